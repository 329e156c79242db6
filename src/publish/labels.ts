import type { Forge } from '../github/forge.ts'
import { destroys } from '../model/change.ts'
import type { Report } from '../model/report.ts'

const COLORS = {
  'plangate:no-changes': '1a7f37',
  'plangate:changes': '0969da',
  'plangate:destroy': 'cf222e',
  'plangate:error': '9a6700',
}

function labelFor({ verdict, environments }: Report): keyof typeof COLORS {
  if (verdict === 'error') return 'plangate:error'
  if (environments.some(({ changes }) => changes.some(destroys))) return 'plangate:destroy'
  const quiet = environments.every(({ status }) => status === 'no-changes' || status === 'skipped')
  return quiet ? 'plangate:no-changes' : 'plangate:changes'
}

/** Leaves the pull request with the one label of ours that tells the result, and with all labels of others. */
export async function keepLabel(forge: Forge, pullNumber: number, report: Report): Promise<void> {
  const wanted = labelFor(report)
  const ours = (await forge.labels.of(pullNumber)).filter(({ name }) => Object.hasOwn(COLORS, name.toLowerCase()))
  const stale = ours.filter(({ name }) => name.toLowerCase() !== wanted)
  // Removing comes first: after a failure halfway, no label is better than one that calls a destroy harmless.
  for (const label of stale) await forge.labels.remove(pullNumber, label)
  if (stale.length === ours.length) await forge.labels.add(pullNumber, wanted, COLORS[wanted])
}
