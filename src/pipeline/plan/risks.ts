// Each risk becomes a finding at its line. The code is read only where there is something to find.
import { InstanceTree } from '../../explain/instance-tree.ts'
import { originOf, placeIn } from '../../explain/origins.ts'
import { definitionsInPlan } from '../../explain/plan-definitions.ts'
import type { Edits } from '../../explain/source-range.ts'
import { cached, unique } from '../../model/collections.ts'
import { messageOf, type Place } from '../../model/failure.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import { identity, type Plan } from '../../plan/plan.ts'
import type { Risk } from '../../risk/inspection.ts'
import { findRisks, riskFinding } from '../../risk/risks.ts'
import type { Analysis } from '../outcome.ts'
import { readCode, type ExplainContext } from './explain.ts'

async function readTree(plan: Plan, context: ExplainContext, findings: Finding[]): Promise<InstanceTree | undefined> {
  try {
    const definitions = (await readCode(plan, context))?.definitions ?? definitionsInPlan(plan.configuration)
    return new InstanceTree(plan, definitions)
  } catch (error) {
    findings.push(notChecked('risks', `The code could not be read, so risks lack their lines: ${messageOf(error)}`))
    return undefined
  }
}

/** A resource whose block is gone has no line, so its risk takes that of the cause of its destroy. */
async function placer(
  risks: readonly Risk[],
  tree: InstanceTree | undefined,
  { editedLines }: ExplainContext,
  analysis: Analysis,
) {
  const files = unique(risks.flatMap(({ resource }) => tree?.instance(resource)?.block?.file || []))
  const edited = new Map<string, ReadonlySet<number> | undefined>()
  for (const file of files) edited.set(file, await editedLines?.(file))
  const edits: Edits = (file) => edited.get(file)
  const causes = new Map(analysis.causes.map((cause) => [cause.id, cause]))
  return ({ resource, path }: Risk): Place => {
    const { file, line } = causes.get(analysis.annotations.get(identity(resource))?.cause ?? '') ?? {}
    const ofCause = file === undefined ? undefined : { file, line }
    if (resource.action === 'delete' && ofCause) return ofCause
    const instance = tree?.instance(resource)
    return instance ? placeIn(instance, path, edits) : {}
  }
}

/** `analysis` is what is known so far, with the causes of destroys. */
export async function assessRisks(
  plan: Plan,
  context: ExplainContext,
  analysis: Analysis,
): Promise<Pick<Analysis, 'findings'>> {
  const failures: Finding[] = []
  const redacted = new Map<string, string>()
  const redact = (text: string) => cached(redacted, text, () => context.redactor.text(text))
  const asked = new Set<string>()
  const first = findRisks(plan, { redact, originOf: (_, attribute) => void asked.add(attribute) })
  const needsCode = asked.size > 0 || (first.risks.length > 0 && context.source !== undefined)
  const tree = needsCode ? await readTree(plan, context, failures) : undefined
  // Reading the code may teach the redactor more.
  redacted.clear()
  const { risks, unchecked } =
    tree && asked.size > 0
      ? findRisks(plan, {
          redact,
          originOf(resource, attribute) {
            const instance = tree.instance(resource)
            return instance && originOf(instance, attribute)
          },
        })
      : first
  const placeOf = context.source ? await placer(risks, tree, context, analysis) : () => ({})
  return { findings: [...risks.map((risk) => riskFinding(risk, placeOf(risk), redact)), ...unchecked, ...failures] }
}
