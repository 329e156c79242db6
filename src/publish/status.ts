import type { Forge } from '../github/forge.ts'
import type { Overview } from '../model/overview.ts'
import { verdictOf } from '../model/report.ts'
import { summaryLine } from '../render/line.ts'

const STATES = { pass: 'success', blocked: 'failure', error: 'error' } as const

const verdictIn = (overview: Overview) => (overview.error === undefined ? verdictOf(overview.environments) : 'error')

/** The one status that a branch rule can require. */
export function setGateStatus(forge: Forge, commit: string, key: string, overview: Overview): Promise<void> {
  const context = key ? `plangate/${key}` : 'plangate'
  const status = {
    context,
    state: STATES[verdictIn(overview)],
    description: summaryLine(overview),
    url: overview.runUrl,
  }
  return forge.setStatus(commit, status)
}
