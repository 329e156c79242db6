import type { Forge } from '../github/forge.ts'
import { destroys } from '../model/change.ts'
import { verdictIn, type Overview } from '../model/overview.ts'
import type { Report } from '../model/report.ts'

const COLORS = {
  'plangate:no-changes': '1a7f37',
  'plangate:changes': '0969da',
  'plangate:destroy': 'cf222e',
  'plangate:error': '9a6700',
}

export type ResultLabel = keyof typeof COLORS

/** A pull request has one label for all its steps and keys, so the results of the `others` count too. */
export function labelFor({ verdict, environments }: Report, others: readonly Overview[] = []): ResultLabel {
  if (verdict === 'error' || others.some((overview) => verdictIn(overview) === 'error')) return 'plangate:error'
  const summaries = others.flatMap((overview) => overview.environments)
  if (environments.some(({ changes }) => changes.some(destroys)) || summaries.some(({ counts }) => counts?.destroy))
    return 'plangate:destroy'
  const quiet = [...environments, ...summaries].every(({ status }) => status === 'no-changes' || status === 'skipped')
  return quiet ? 'plangate:no-changes' : 'plangate:changes'
}

/** The pull request is left with this one of our labels, and with all labels of others. */
export async function keepLabel(forge: Forge, pullNumber: number, wanted: ResultLabel): Promise<void> {
  const ours = (await forge.labels.of(pullNumber)).filter(({ name }) => Object.hasOwn(COLORS, name.toLowerCase()))
  const stale = ours.filter(({ name }) => name.toLowerCase() !== wanted)
  // Removing comes first: after a failure halfway, no label is better than one that calls a destroy harmless.
  for (const label of stale) await forge.labels.remove(pullNumber, label)
  if (stale.length === ours.length) await forge.labels.add(pullNumber, wanted, COLORS[wanted])
}
