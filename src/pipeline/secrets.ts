// Some secrets belong to a run as a whole: those of the job, and those of environments that it does not plan.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { learnFromSource } from '../engine/secrets/source.ts'
import type { Environment } from '../model/report.ts'
import type { Options } from '../model/options.ts'
import { isEnvironment, type EnvironmentSpec, type Spec } from '../model/spec.ts'
import { child, entriesOf } from '../plan/marks.ts'
import type { Plan } from '../plan/plan.ts'
import { isSame } from '../plan/same.ts'
import { backendSecrets } from '../plan/secrets/credentials.ts'
import { valuesAssignedTo } from '../plan/secrets/loose-source.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import { eachUnmarked } from '../plan/secrets/unmarked.ts'
import { readUnitModule } from '../source/terragrunt/module.ts'
import { isFile, isFolder, readBytes } from '../system/files.ts'

/** A workflow gives a secret as `NAME: ${{ secrets.X }}`, or as `name = "${{ secrets.X }}"` in the `variables` input. */
const FROM_SECRETS = /([\w-]+)["']?[ \t]*[:=][ \t]*["']?\$\{\{\s*secrets[.[]/g

/** The runner hides a workflow's secrets in the log alone, and does not tell a step which they are. */
function namesGivenSecrets(root: string): Set<string> {
  const folder = join(root, '.github/workflows')
  const files = (isFolder(folder) ? readdirSync(folder) : []).map((name) => join(folder, name)).filter(isFile)
  const matches = files.flatMap((file) => [...readBytes(file).toString().matchAll(FROM_SECRETS)])
  return new Set(matches.map(([, name = '']) => name))
}

export function learnFromJob({ settings }: Options, root: string, redactor: Redactor): void {
  const names = namesGivenSecrets(root)
  const given = [
    ...settings.variables.flatMap((level) => ('text' in level ? level.text : [])),
    ...settings.backendConfig,
  ]
  const args = settings.planArgs.map((arg) => arg.replace(/^--?var[= ]/, ''))
  redactor.add(backendSecrets(settings.backendConfig))
  redactor.suspect([...names].map((name) => process.env[name]))
  redactor.suspect([...given, ...args].map((text) => valuesAssignedTo(names, text)))
  // `PWD` is the working folder, whatever its name says.
  eachUnmarked({ ...process.env, PWD: undefined }, redactor.suspect)
}

/** An error can quote a copy of what another environment marks, also one that is untouched or never got its turn. */
export async function learnFromAll(specs: readonly Spec[], redactor: Redactor): Promise<void> {
  const learn = specs
    .filter(isEnvironment)
    .map((spec) => learnFromSource({ spec, folder: spec.path, engine: 'tofu' }, redactor))
  await Promise.allSettled(learn)
}

/** Terragrunt hands a dependency's outputs over as variables, and a plan file does not tell which those are. */
async function doubtInputs({ variables, configuration }: Plan, spec: EnvironmentSpec, redactor: Redactor) {
  const { inputs } = await readUnitModule(spec)
  const declared = child(child(configuration, 'root_module'), 'variables')
  for (const [name, variable] of entriesOf(variables)) {
    const value = child(variable, 'value')
    const isDefault = isSame(value, child(child(declared, name), 'default'))
    if (!isDefault && (inputs.get(name)?.value.text.includes('dependency') ?? true)) redactor.doubt(value)
  }
}

/** A plan that was made elsewhere lacks some marks, which the code of its environment and of its upstreams can supply. */
export async function learnAround(plan: Plan, spec: EnvironmentSpec, all: readonly Spec[], redactor: Redactor) {
  const upstream = new Set(spec.links.map((link) => link.upstream))
  await learnFromAll([spec, ...all.filter(({ name }) => upstream.has(name))], redactor)
  if (spec.links.some(({ kind }) => kind === 'dependency')) await doubtInputs(plan, spec, redactor)
}

/** A finding that was made early in a run knew only the secrets that were learned until then. */
export function redactedAgain(environment: Environment, redactor: Redactor): Environment {
  return { ...environment, findings: environment.findings.map((finding) => redactor.finding(finding)) }
}
