// A heading names what a plan puts at stake, since that is all that a notification shows.
import type { EnvironmentSummary, RiskTotal } from '../../model/overview.ts'
import { plural } from '../../model/text.ts'
import { risksIn, risksText } from './risks.ts'
import { isOrphaned, objects, placesOf, totalOf } from './summaries.ts'
import { sum } from './words.ts'

const MOST_RISKS = 3

/** A destroy that is a data loss is told as its risk, so only the others are counted. */
export function dangers(summaries: readonly EnvironmentSummary[]): string {
  const risks = risksIn(summaries)
  if (risks.length === 0) return ''
  const losses = sum(risks, ({ kind, count }) => (kind === 'data-loss' ? count : 0))
  const others = totalOf(summaries).destroy - losses
  const noun = losses > 0 ? 'other resource' : 'resource'
  const destroyed = others > 0 ? `${risks.length > MOST_RISKS ? ';' : ','} ${plural(others, noun)} destroyed` : ''
  const where = summaries.filter(({ risks, counts }) => risks ?? counts?.destroy)
  return `${risksText(risks, MOST_RISKS)}${destroyed} in ${placesOf(where)}`
}

/** The destroys lead, since they are what most policies block. */
function dangersAtStake(summaries: readonly EnvironmentSummary[], verb: string): (string | false)[] {
  const isLoss = ({ kind }: RiskTotal) => kind === 'data-loss'
  const [losses, others] = [risksIn(summaries).filter(isLoss), risksIn(summaries).filter((risk) => !isLoss(risk))]
  const destructive = summaries.filter(({ counts }) => counts?.destroy)
  const { destroy, replace } = totalOf(destructive)
  const fate = replace === destroy ? 'destroyed and recreated' : 'destroyed'
  const among =
    losses.length > 0
      ? `, among them ${risksText(
          losses.map((loss) => ({ ...loss, event: '' })),
          MOST_RISKS,
        )}`
      : ''
  const destroyed =
    sum(losses, ({ count }) => count) === destroy
      ? `${risksText(losses, MOST_RISKS, verb)} in ${placesOf(destructive)}`
      : `${plural(destroy, 'resource')} ${verb} ${fate} in ${placesOf(destructive)}${among}`
  const risky = summaries.filter(({ risks }) => risks?.some((risk) => !isLoss(risk)))
  return [destroy > 0 && destroyed, risky.length > 0 && `${risksText(others, MOST_RISKS, verb)} in ${placesOf(risky)}`]
}

/** An approval accepts all of these, so its heading names them. */
export function stakes(summaries: readonly EnvironmentSummary[], will: 'would' | 'will'): string {
  const orphaned = summaries.filter(isOrphaned)
  const loosened = summaries.filter((summary) => objects(summary, 'policy'))
  const moved = summaries.filter((summary) => objects(summary, 'protect') && !summary.counts?.destroy)
  const upgraded = summaries.filter((summary) => objects(summary, 'upgrade'))
  const doubted = summaries.filter((summary) => objects(summary, 'state'))
  const phrases = [
    doubted.length > 0 && `a state of ${placesOf(doubted)} may be lost`,
    ...dangersAtStake(summaries, `${will} be`),
    orphaned.length > 0 && `the resources of ${placesOf(orphaned)} ${will} be orphaned`,
    moved.length > 0 && `protected resources ${will} be moved or forgotten in ${placesOf(moved)}`,
    loosened.length > 0 && `the policy of ${placesOf(loosened)} ${will} be loosened`,
    upgraded.length > 0 && `an upgrade ${will} affect ${placesOf(upgraded)}`,
    summaries.some((summary) => objects(summary, 'base-config')) && 'the policy of the base commit cannot be read',
  ].filter((phrase) => phrase !== false)
  return (
    phrases.slice(0, summaries.some(({ risks }) => risks) ? 3 : 2).join('; ') ||
    `the plan of ${placesOf(summaries)}${will === 'would' ? ' needs an approval' : ''}`
  )
}
