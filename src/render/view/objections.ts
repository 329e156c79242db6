// The comment and the terminal give the same reasons for a block or a refused deploy.
import { groupBy } from '../../model/collections.ts'
import type { EnvironmentSummary } from '../../model/overview.ts'
import type { ReviewDifference } from '../../model/review.ts'
import { shorten } from '../../model/text.ts'
import { named } from './spans.ts'
import { namesOf } from './summaries.ts'
import { capital, eachOf, nameList, sentence } from './words.ts'

/** A rule gets one sentence, however many environments fail it. */
export function objectionsOf(blocked: readonly EnvironmentSummary[]): string[] {
  const all = blocked.flatMap(({ name, objections = [] }) => {
    const messages = objections.length > 0 ? objections.map(({ message }) => message) : ['needs an approval']
    return messages.map((message) => ({ name, message }))
  })
  return [...groupBy(all, ({ message }) => message)].map(([message, group]) =>
    sentence(`${capital(eachOf(namesOf(group)))} ${message}`),
  )
}

export function differenceText({ address, action, attributes }: ReviewDifference): string {
  const what = attributes.length > 0 ? `differs in ${nameList(attributes, 6)}` : 'was not in the review'
  return `${named(address, 200)} (${shorten(action, 40)}) ${what}`
}
