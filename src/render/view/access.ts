// The words of a row that tells what rules or a policy newly allow, or no longer allow.
import type { AccessRow } from '../../model/change.ts'
import { list, number } from '../../model/text.ts'

export const accessChange = ({ added, effect }: AccessRow) =>
  `${added ? 'newly' : 'no longer'} ${effect === 'allow' ? 'allowed' : 'denied'}`

export const widens = ({ added, effect }: AccessRow) => added === (effect === 'allow')

/** The caller marks the words and the names, since a row can be longer than a message may be. */
export function clauseText(
  { word, names, more }: AccessRow['what'],
  asWords: (text: string) => string,
  asName: (text: string) => string,
): string {
  const items = [...names.map((name) => asName(name)), ...(more ? [`${number(more)} more`] : [])]
  return `${asWords(word)} ${list(items)}`.trim()
}
