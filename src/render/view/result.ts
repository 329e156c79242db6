// The comment's table and the terminal give each environment the same result.
import type { EnvironmentSummary } from '../../model/overview.ts'
import type { Stage } from '../../model/report.ts'
import { wasRefused } from './headline.ts'
import { approversOf, resultKindOf, type ResultKind } from './summaries.ts'
import { nameList } from './words.ts'

export function resultOf(summary: EnvironmentSummary, stage: Stage): [icon: string, words: string] {
  const approvers = approversOf([summary])
  const approved = approvers.length > 0 && `Approved by ${nameList(approvers)}`
  const tick = summary.partial || summary.emptyState || summary.unchecked ? '⚠️' : '✅'
  const results: Record<ResultKind, [string, string]> = {
    failed: ['❌', stage === 'apply' && wasRefused(summary.failure) ? 'Not applied' : 'Failed'],
    blocked: ['⛔', stage === 'apply' ? 'Not applied, needs approval' : 'Needs approval'],
    unapplied: ['⏳', approved ? `${approved}, not applied yet` : 'Not applied yet'],
    orphaned: approved ? ['✅', approved] : ['⚠️', 'Orphaned'],
    risky: approved ? ['✅', approved] : ['⚠️', 'Risks to look at'],
    destructive: approved ? ['✅', approved] : ['⚠️', 'Destroys, allowed'],
    changed: [tick, approved || 'Changes'],
    applied: ['✅', stage === 'upgrade' ? 'State upgraded' : 'Applied'],
    waiting: ['⏳', `Waiting on ${nameList(summary.waitingOn ?? []) || 'another'}`],
    unchanged: [
      tick,
      summary.tornDown ? 'Removed after its teardown' : approved ? `${approved}, no changes` : 'No changes',
    ],
  }
  return results[resultKindOf(summary, stage)]
}
