// An analysis only adds to a plan that is made or read, so it never changes the counts.
import { loadDecoders } from '../../plan/diff/documents.ts'
import { NO_ANALYSIS, type Analysis, type Outcome } from '../outcome.ts'
import { explain, type ExplainContext } from './explain.ts'
import { partialFindings } from './partial.ts'
import { assessRisks } from './risks.ts'
import type { UpgradeChecks } from './upgrades.ts'

/** Only a review has `upgrades`, since they compare it with its base. */
type Context = ExplainContext & { upgrades?: UpgradeChecks }

type Analyser = (outcome: Outcome, context: Context) => Promise<Partial<Analysis>> | Partial<Analysis> | undefined

/** Each one sees what those before it have found. */
const ANALYSES: readonly Analyser[] = [
  (outcome, { upgrades }) => upgrades?.dependencies(outcome),
  (outcome, { upgrades }) => upgrades?.attribution(outcome),
  (outcome, context) => (outcome.kind === 'planned' ? explain(outcome.planned.plan, context) : undefined),
  (outcome, context) =>
    outcome.kind === 'planned' ? assessRisks(outcome.planned.plan, context, outcome.analysis) : undefined,
  (outcome) => (outcome.kind === 'planned' ? { findings: partialFindings(outcome) } : undefined),
]

function mergeAnnotations(earlier: Analysis['annotations'], later: Analysis['annotations']): Analysis['annotations'] {
  if (earlier.size === 0) return later
  const merged = new Map(earlier)
  for (const [identity, annotation] of later) merged.set(identity, { ...merged.get(identity), ...annotation })
  return merged
}

export function withAnalysis<Analysed extends Outcome>(outcome: Analysed, found: Partial<Analysis> = {}): Analysed {
  const [earlier, later] = [outcome.analysis, { ...NO_ANALYSIS, ...found }]
  const analysis: Analysis = {
    findings: [...earlier.findings, ...later.findings],
    bumps: [...earlier.bumps, ...later.bumps],
    causes: [...earlier.causes, ...later.causes],
    annotations: mergeAnnotations(earlier.annotations, later.annotations),
  }
  return { ...outcome, analysis }
}

export async function analyse<Analysed extends Outcome>(outcome: Analysed, context: Context): Promise<Analysed> {
  // Describing a plan is synchronous, so what it needs is loaded here.
  if (outcome.kind === 'planned') await loadDecoders(outcome.planned.plan)
  let analysed = outcome
  for (const analyser of ANALYSES) analysed = withAnalysis(analysed, await analyser(analysed, context))
  return analysed
}
