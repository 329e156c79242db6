// The secrets that belong to a run as a whole: those of the job, and those of environments that it does not plan.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { learnFromSource } from '../engine/secrets/source.ts'
import type { Environment } from '../model/report.ts'
import { isEnvironment, type Options, type Spec } from '../model/settings.ts'
import { backendSecrets } from '../plan/secrets/credentials.ts'
import { valuesAssignedTo } from '../plan/secrets/loose-source.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import { eachUnmarked } from '../plan/secrets/unmarked.ts'
import { isFile, isFolder, readBytes } from '../system/files.ts'

/** `NAME: ${{ secrets.X }}`, or `name = "${{ secrets.X }}"` in the `variables` input. */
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
  eachUnmarked({ ...process.env }, redactor.suspect)
}

/** An error can quote a copy of what another environment marks, also one that is untouched or never got its turn. */
export async function learnFromAll(specs: readonly Spec[], redactor: Redactor): Promise<void> {
  const learn = specs
    .filter(isEnvironment)
    .map((spec) => learnFromSource({ spec, folder: spec.path, engine: 'tofu' }, redactor))
  await Promise.allSettled(learn)
}

/** A finding that was made early in a run knew only the secrets that were learned until then. */
export function redactedAgain(environment: Environment, redactor: Redactor): Environment {
  return { ...environment, findings: environment.findings.map((finding) => redactor.finding(finding)) }
}
