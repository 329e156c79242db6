// A generator stands for roots that are known only once they are generated.
import { GENERATORS } from '../../engine/generators/generators.ts'
import { isSelected } from '../../environments/discovery/inventory.ts'
import { initRepository } from '../../system/git.ts'
import { messageOf } from '../../model/failure.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import type { Environment } from '../../model/report.ts'
import { isGenerator, type EnvironmentSpec, type GeneratorSpec, type Spec } from '../../model/spec.ts'
import { code } from '../../model/text.ts'
import { failedEnvironment } from '../describe.ts'
import type { Run } from '../run.ts'

export type Generated = Map<string, { spec: GeneratorSpec; roots: EnvironmentSpec[] }>

async function rootsOf({ toolbox, progress, assertMayRunCode }: Run, spec: GeneratorSpec): Promise<EnvironmentSpec[]> {
  // A stack file can run commands, and `report` generates too, though it plans nothing.
  assertMayRunCode?.()
  const program = await toolbox.tool(spec.generator, spec)
  const engine = async () => (await toolbox.toolchain(spec)).engine
  return progress.of(`Generating ${spec.name}`, () => GENERATORS[spec.generator].generate(spec, program, engine))
}

async function generateAll(run: Run, specs: readonly Spec[], onError: (spec: GeneratorSpec, error: unknown) => void) {
  const generated: Generated = new Map()
  for (const spec of specs.filter(isGenerator)) {
    try {
      generated.set(spec.name, { spec, roots: await rootsOf(run, spec) })
    } catch (error) {
      onError(spec, error)
    }
  }
  return generated
}

export async function generateHead(
  run: Run,
  specs: readonly Spec[],
): Promise<{ generated: Generated; failures: Environment[] }> {
  const failures: Environment[] = []
  const generated = await generateAll(run, specs, (spec, error) =>
    failures.push(failedEnvironment(spec.name, error, run.redactor)),
  )
  return { generated, failures }
}

export async function generateBase(
  run: Run,
  specs: readonly Spec[],
): Promise<{ generated: Generated; findings: Finding[] }> {
  const findings: Finding[] = []
  // The base is a bare copy, and Terragrunt's `get_repo_root()` needs a repository.
  const stack = specs.filter(isGenerator).find(({ generator }) => generator === 'terragrunt')
  if (stack) await initRepository(stack.root)
  const generated = await generateAll(run, specs, ({ name }, error) => {
    const message = `${code(name)} could not be generated at the base commit, so its removed roots and upgrades were not checked: ${messageOf(error)}`
    findings.push(notChecked(name, message))
  })
  return { generated, findings }
}

/** Each generator gives way to those of its roots that the run selects. */
export function expanded({ options }: Run, specs: readonly Spec[], generated: Generated): EnvironmentSpec[] {
  const selectedRoots = ({ name, entry = name }: GeneratorSpec) =>
    generated.get(name)?.roots.filter((root) => isSelected(root.name, options, [name, entry])) ?? []
  return specs.flatMap((spec) => (isGenerator(spec) ? selectedRoots(spec) : spec))
}

export const withRoots = (specs: readonly Spec[], generated: Generated) =>
  specs.flatMap((spec) => (isGenerator(spec) ? (generated.get(spec.name)?.roots ?? []) : spec))
