// A comment has one alert, so it must give both the rule that fails and what clears it.
import { groupBy, unique } from '../../model/collections.ts'
import type { Overview, EnvironmentSummary } from '../../model/overview.ts'
import { list, number, plural, shorten } from '../../model/text.ts'
import { bytes, lazily, single, take } from './layout.ts'
import { fence, paragraphs, prose } from './syntax.ts'
import { differenceText, objectionsOf } from '../view/objections.ts'
import { named, visible } from '../view/spans.ts'
import { byResultKind, namesOf, objects, totalOf, wasTried } from '../view/summaries.ts'
import { nameList, sum } from '../view/words.ts'

const MOST_LINES = 5
export const MOST_DIFFERENCES = 10
/** Each of the alert's three lists gets this many bytes. */
const LIST_ROOM = 2000

function listed(
  messages: readonly string[],
  most: number,
  more: (count: number) => string,
  total = messages.length,
): string[] {
  const { texts } = take(
    lazily(messages.slice(0, most), (message) => single(prose(message))),
    LIST_ROOM,
  )
  return total > texts.length ? [...texts, more(total - texts.length)] : texts
}

const bullets = (lines: readonly string[]) => lines.map((line) => `- ${line}`).join('\n')
const passage = (lines: readonly string[]) => (lines.length > 1 ? bullets(lines) : lines.join(''))

function differences(refused: readonly EnvironmentSummary[]): string {
  const isAlone = refused.length === 1
  const all = refused.flatMap(({ name, differences = [] }) =>
    differences.map((difference) => `${isAlone ? '' : `In ${named(name)}, `}${differenceText(difference)}`),
  )
  const total = all.length + sum(refused, ({ moreDifferences = 0 }) => moreDifferences)
  return bullets(
    listed(
      all,
      MOST_DIFFERENCES,
      (count) => `and ${plural(count, 'more resource')}; the job summary lists them`,
      total,
    ),
  )
}

function errors({ error }: Overview, failed: readonly EnvironmentSummary[]): string {
  const told = failed.flatMap(({ name, error }) => (error === undefined ? [] : [{ name, error }]))
  const messages = [...groupBy(told, ({ error }) => error)].map(
    ([error, group]) => `${nameList(namesOf(group))}: ${error}`,
  )
  if (error !== undefined) messages.unshift(error)
  const total = messages.length + failed.length - told.length
  return passage(listed(messages, MOST_LINES, (count) => `${plural(count, 'more error')}: see the job summary.`, total))
}

function avoidable(blocked: readonly EnvironmentSummary[]): string {
  const count = sum(blocked, ({ avoidable }) => avoidable?.count ?? 0)
  if (count === 0) return ''
  const { destroy } = totalOf(blocked)
  const causes = unique(blocked.flatMap(({ avoidable }) => avoidable?.causes ?? [])).sort((a, b) => a - b)
  const all = count === 1 ? 'The destroy' : `All ${number(count)}`
  const which = count < destroy ? `${number(count)} of the ${number(destroy)}` : all
  return `**${which} may be avoidable** (${causes.length > 1 ? 'causes' : 'cause'} ${list(causes.map(String), 4)}).`
}

const onlyDestroys = (summaries: readonly EnvironmentSummary[]) =>
  summaries.every(
    (summary) =>
      objects(summary, 'max-destroy') &&
      summary.objections?.every(({ rule }) => rule === 'max-destroy' || rule === 'protect'),
  )

export const digestOf = ({ approval, deployApproval }: EnvironmentSummary) =>
  visible(shorten((approval ?? deployApproval)?.digest ?? '', 64))

function command(blocked: readonly EnvironmentSummary[], room: number): string {
  const { texts } = take(
    lazily(blocked, (summary) => single(digestOf(summary))),
    room,
  )
  const left = blocked.length - texts.length
  const rest = left > 0 && `The job summary has the digests of ${plural(left, 'more environment')}.`
  return paragraphs(fence('', `/plangate approve ${texts.join(' ')}`), rest)
}

const howToApprove = (summaries: readonly EnvironmentSummary[]) =>
  summaries.every(({ byReview }) => byReview) ? '**approves this pull request in a review**, or comments:' : 'comments:'

/** Where no rule is set the merge is free, and the deploy waits before it loses data. */
function beforeDeploy({ environments, stage }: Overview, room: number): string {
  const waiting = environments.filter(({ deployApproval }) => deployApproval?.approvedBy === null)
  if (waiting.length === 0) return ''
  const stops = `**The deploy will stop before it loses data in ${prose(nameList(namesOf(waiting)))}.**`
  const how = stage === 'plan' ? howToApprove(waiting) : 'comments:'
  return `${stops} To let it go on, someone with write permission ${how}\n${command(waiting, room)}`
}

function request({ stage }: Overview, blocked: readonly EnvironmentSummary[]): string {
  if (stage === 'apply') {
    const then = blocked.some(wasTried) ? ', then **re-run the deploy**' : ''
    return `To go on, have an approver post this comment${then}:`
  }
  const { destroy } = totalOf(blocked)
  const what = onlyDestroys(blocked) && destroy > 1 ? (destroy === 2 ? 'both' : `all ${number(destroy)}`) : 'this'
  return `${avoidable(blocked)} To accept ${what}, an approver ${howToApprove(blocked)}`.trim()
}

function approval(overview: Overview, blocked: readonly EnvironmentSummary[], room: number): string {
  const rules = listed(
    objectionsOf(blocked),
    MOST_LINES,
    (count) => `${plural(count, 'more rule')}: see the job summary.`,
  )
  const differing = differences(blocked)
  const ask = `${request(overview, blocked)}\n${command(blocked, room)}`
  if (rules.length === 1 && !differing) return `${passage(rules)} ${ask}`
  return paragraphs(passage(rules), differing && rules.length > 1 && 'What differs:', differing, ask)
}

const quoted = (kind: string, body: string) => `[!${kind}]\n${body}`.replace(/^/gm, '> ').replace(/^> $/gm, '>')

/** `digestRoom` is for the command alone. `withErrors` is for a block with no section of errors below it. */
export function alertOf(overview: Overview, digestRoom: number, withErrors: boolean): string {
  const { failed, blocked, unapplied } = byResultKind(overview)
  const hasFailed = failed.length > 0 || overview.error !== undefined
  const body = paragraphs(
    withErrors && errors(overview, failed),
    blocked.length > 0 && approval(overview, blocked, digestRoom),
    blocked.length > 0 && hasFailed && 'No approval clears a failure: that must be fixed too.',
  )
  const later = beforeDeploy(overview, digestRoom - bytes(body))
  if (body) return quoted('CAUTION', paragraphs(body, later))
  const refused = unapplied.filter(wasTried)
  const step =
    refused.length > 0 && `Nothing is written to ${prose(nameList(namesOf(refused)))} until you **re-run the deploy**.`
  const steps = paragraphs(step, differences(refused), later)
  return steps && quoted('IMPORTANT', steps)
}
