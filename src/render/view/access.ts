// The comment and the terminal use the same words for what rules and policies allow.
import type { AccessRow } from '../../model/change.ts'
import { list, number } from '../../model/text.ts'

const CHANGES = { gained: 'newly', lost: 'no longer', kept: 'still', planned: 'will be' }

export const accessChange = ({ change, effect }: AccessRow) =>
  `${CHANGES[change]} ${effect === 'allow' ? 'allowed' : 'denied'}`

export const widens = ({ change, effect }: AccessRow) => change === (effect === 'allow' ? 'gained' : 'lost')

/** The caller marks the words and the names, since a row can be longer than a message may be. */
export function clauseText(
  { word, names, more }: AccessRow['what'],
  asWords: (text: string) => string,
  asName: (text: string) => string,
): string {
  const items = [...names.map((name) => asName(name)), ...(more ? [`${number(more)} more`] : [])]
  return `${asWords(word)} ${list(items)}`.trim()
}
