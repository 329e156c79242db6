// The verdict is one sentence, since it must stand alone in a notification, a commit status and a terminal.
import { unique } from '../../model/collections.ts'
import type { FailureReason } from '../../model/failure.ts'
import type { Overview, EnvironmentSummary } from '../../model/overview.ts'
import type { Stage } from '../../model/report.ts'
import { number, plural } from '../../model/text.ts'
import { dangers, stakes } from './stakes.ts'
import { approversOf, byResultKind, namesOf, outputsOf, placesOf, totalOf, wasTried } from './summaries.ts'
import { appliedText, capital, countsText, nameList, places } from './words.ts'

export type Headline = {
  tone: 'failed' | 'blocked' | 'waiting' | 'warning' | 'passed'
  /** The text is a message, with `code()` spans. */
  text: string
  /** It gives the plan's counts, so nothing below it need repeat them. */
  hasCounts?: boolean
}

const FAILED: Record<Stage, string> = { plan: 'Plan failed', apply: 'Apply failed', upgrade: 'Upgrade failed' }

/** These reasons mean that a deploy wrote nothing. Any other failure may have come halfway. */
const REFUSALS: Partial<Record<FailureReason, readonly [one: string, many: string]>> = {
  blocked: ['needs an approval', 'need an approval'],
  'plan-changed': ['differs from the reviewed plan', 'differ from the reviewed plan'],
  'not-reviewed': ['has no reviewed plan', 'have no reviewed plan'],
  'upgrade-pending': ['awaits an engine upgrade', 'await an engine upgrade'],
  'state-locked': ['has its state locked', 'have their state locked'],
  superseded: ['has a newer deploy', 'have a newer deploy'],
  'plan-failed': ['could not be planned', 'could not be planned'],
  'install-failed': ['lacks a tool that could not be installed', 'lack a tool that could not be installed'],
  'bad-input': ['has a wrong setting', 'have a wrong setting'],
}

export const wasRefused = (failure: FailureReason | undefined) => failure !== undefined && failure in REFUSALS

function notApplied(summaries: readonly EnvironmentSummary[]): string {
  const reasons = new Set(summaries.map(({ failure = 'blocked' }) => REFUSALS[failure]))
  const [reason] = reasons
  if (!reason || reasons.size > 1) return `Not applied to ${placesOf(summaries)}`
  return `Not applied: ${placesOf(summaries)} ${reason[summaries.length > 1 ? 1 : 0]}`
}

function stoppedEarly({ stage, failure }: Overview): string {
  if (failure === 'superseded') return 'Not applied: a newer commit has its own deploy'
  const verdict = stage === 'apply' && wasRefused(failure) ? 'Not applied' : FAILED[stage]
  return `${verdict}: the run ${failure === 'cancelled' ? 'was cancelled' : 'stopped early'}`
}

function failure(failed: readonly EnvironmentSummary[], { stage, environments }: Overview): string {
  const broken = stage === 'apply' ? failed.filter(({ failure }) => !wasRefused(failure)) : failed
  if (broken.length === 0) return notApplied(failed)
  const isPart = broken.length > 2 && broken.length < environments.length
  const where = isPart ? `${number(broken.length)} of ${plural(environments.length, 'environment')}` : placesOf(broken)
  return `${FAILED[stage]} in ${where}`
}

function waitingText(waiting: readonly EnvironmentSummary[]): string {
  const own = new Set(namesOf(waiting))
  const upstreams = unique(waiting.flatMap(({ waitingOn = [] }) => waitingOn)).filter((name) => !own.has(name))
  if (upstreams.length === 0) return `${placesOf(waiting)} not planned yet`
  return `${placesOf(waiting)} can be planned only after ${places(upstreams)} ${upstreams.length > 1 ? 'are' : 'is'} applied`
}

function unchangedText({ stage, untouched }: Overview, unchanged: readonly EnvironmentSummary[]): string {
  if (unchanged.length === 0) {
    return `Nothing needed planning${untouched > 0 ? `: ${plural(untouched, 'environment')} untouched` : ''}`
  }
  const opening = { plan: 'No changes', apply: 'Nothing to be applied: no changes', upgrade: 'Nothing to upgrade' }[
    stage
  ]
  return `${opening} in ${placesOf(unchanged)}${untouched > 0 ? `; ${number(untouched)} untouched` : ''}`
}

/** The tick is kept for a result that leaves nothing to look at. */
function passing(overview: Overview): Headline {
  const { stage, environments, drift } = overview
  const approved = stage === 'plan' ? environments.filter((summary) => approversOf([summary]).length > 0) : []
  const rest = approved.length > 0 ? environments.filter((summary) => !approved.includes(summary)) : environments
  const { orphaned, risky, destructive, changed, waiting, unchanged } = byResultKind({
    ...overview,
    environments: rest,
  })
  const dangerous = [...risky, ...destructive]
  const changing = [...dangerous, ...changed]
  const tone = dangerous.length + orphaned.length + waiting.length > 0 ? 'warning' : 'passed'
  const countsIn = (summaries: readonly EnvironmentSummary[]) =>
    summaries.length > 0 &&
    `${countsText(totalOf(summaries), outputsOf(summaries))} ${summaries.length > 2 ? 'across' : 'in'} ${placesOf(summaries)}`
  const told = (...phrases: (string | false)[]) =>
    capital(
      [
        ...phrases,
        orphaned.length > 0 && `the resources of ${placesOf(orphaned)} will be orphaned`,
        waiting.length > 0 && waitingText(waiting),
      ]
        .filter(Boolean)
        .join('; '),
    )

  if (approved.length > 0) {
    const approval = `Approved by ${nameList(approversOf(approved))}: ${stakes(approved, 'will')}`
    return { tone, text: told(approval, dangers(dangerous) || countsIn(dangerous)) }
  }
  if (drift && changing.length > 0) {
    const differs = changing.length > 1 ? 'differ from their code' : 'differs from its code'
    const counts = countsText(totalOf(changing), outputsOf(changing))
    return { tone: 'warning', text: told(`${placesOf(changing)} ${differs}: ${counts}`), hasCounts: true }
  }
  if (risky.length > 0) return { tone, text: told(dangers(dangerous)) }
  const retired = unchanged.filter(({ tornDown }) => tornDown)
  const removal = retired.length > 0 && `removed after a teardown: ${placesOf(retired)}`
  return { tone, text: told(countsIn(changing), removal) || unchangedText(overview, unchanged), hasCounts: true }
}

/** These never block, but a heading that passes must not read as all clear over them. */
function withCautions(headline: Headline, { environments, breaking, unchecked }: Overview): Headline {
  const partial = environments.filter((summary) => summary.partial)
  const which = partial.length < environments.length ? ` of ${placesOf(partial)}` : ''
  const emptied = environments.filter((summary) => summary.emptyState && !summary.approval)
  const cautions = [
    emptied.length > 0 && `the state of ${placesOf(emptied)} may be lost`,
    partial.length > 0 && (partial.length > 1 ? `the plans${which} are partial` : `the plan${which} is partial`),
    breaking && plural(breaking, 'breaking finding'),
    unchecked && `${plural(unchecked, 'check')} could not run`,
  ]
  const tone = partial.length + emptied.length > 0 || breaking || unchecked ? 'warning' : headline.tone
  return { ...headline, tone, text: [headline.text, ...cautions].filter(Boolean).join('; ') }
}

export function headlineOf(overview: Overview): Headline {
  const { stage, error } = overview
  const { failed, blocked, unapplied, applied } = byResultKind(overview)
  const done = applied.length > 0 ? `; ${stage === 'upgrade' ? 'upgraded' : 'applied to'} ${placesOf(applied)}` : ''
  if (error !== undefined) return { tone: 'failed', text: stoppedEarly(overview) + done }
  if (failed.length > 0) return { tone: 'failed', text: failure(failed, overview) + done }
  if (blocked.length > 0) {
    return {
      tone: 'blocked',
      text: stage === 'apply' ? notApplied(blocked) + done : `Blocked: ${stakes(blocked, 'would')}`,
    }
  }
  const refused = unapplied.filter(wasTried)
  if (refused.length > 0) {
    const approvers = approversOf(refused)
    const opening = approvers.length > 0 ? `Approved by ${nameList(approvers)}, not applied yet` : 'Not applied yet'
    return { tone: 'waiting', text: `${opening}: re-run the deploy of ${placesOf(refused)}` }
  }
  if (unapplied.length > 0) {
    const first = applied.length > 0 ? `Applied to ${placesOf(applied)}; not` : 'Not'
    return { tone: 'waiting', text: `${first} applied to ${placesOf(unapplied)} yet` }
  }
  if (applied.length === 0) return withCautions(passing(overview), overview)
  const text =
    stage === 'upgrade'
      ? `Upgraded the state of ${placesOf(applied)}; no infrastructure changed`
      : `Applied to ${placesOf(applied)}: ${appliedText(totalOf(applied), outputsOf(applied))}`
  return { tone: 'passed', text, hasCounts: true }
}
