// A tfengine environment stands for roots that are known only once they are generated.
import { generate } from '../../engine/generators/tfengine.ts'
import { isSelected } from '../../environments/discovery/inventory.ts'
import { messageOf } from '../../model/failure.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import type { Environment } from '../../model/report.ts'
import type { EnvironmentSpec } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import { failedEnvironment } from '../describe.ts'
import type { Run } from '../run.ts'

/** By the name of the tfengine environment. */
export type Generated = Map<string, { spec: EnvironmentSpec; roots: EnvironmentSpec[] }>

async function rootsOf({ toolbox, progress }: Run, spec: EnvironmentSpec): Promise<EnvironmentSpec[]> {
  const [tfengine, { engine }] = [await toolbox.tool('tfengine', spec), await toolbox.toolchain(spec)]
  return progress.of(`Generating ${spec.name}`, () => generate(spec, tfengine, engine))
}

async function generateAll(
  run: Run,
  specs: readonly EnvironmentSpec[],
  onError: (spec: EnvironmentSpec, error: unknown) => void,
) {
  const generated: Generated = new Map()
  for (const spec of specs.filter(({ kind }) => kind === 'tfengine')) {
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
  specs: readonly EnvironmentSpec[],
): Promise<{ generated: Generated; failures: Environment[] }> {
  const failures: Environment[] = []
  const generated = await generateAll(run, specs, (spec, error) =>
    failures.push(failedEnvironment(spec.name, error, run.redactor)),
  )
  return { generated, failures }
}

export async function generateBase(
  run: Run,
  specs: readonly EnvironmentSpec[],
): Promise<{ generated: Generated; findings: Finding[] }> {
  const findings: Finding[] = []
  const generated = await generateAll(run, specs, ({ name }, error) => {
    const message = `${code(name)} could not be generated at the base commit, so its removed roots and upgrades were not checked: ${messageOf(error)}`
    findings.push(notChecked(name, message))
  })
  return { generated, findings }
}

/** Each tfengine environment gives way to those of its roots that the run selects. */
export function expanded({ options }: Run, specs: readonly EnvironmentSpec[], generated: Generated): EnvironmentSpec[] {
  const selectedRoots = ({ name }: EnvironmentSpec) =>
    generated.get(name)?.roots.filter((root) => isSelected(root.name, options, name)) ?? []
  return specs.flatMap((spec) => (spec.kind === 'tfengine' ? selectedRoots(spec) : spec))
}

export const withRoots = (specs: readonly EnvironmentSpec[], generated: Generated) =>
  specs.flatMap((spec) => (spec.kind === 'tfengine' ? (generated.get(spec.name)?.roots ?? []) : spec))
