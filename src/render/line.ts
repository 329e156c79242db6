import type { Overview } from '../model/overview.ts'
import { shorten } from '../model/text.ts'
import { headlineOf } from './view/headline.ts'
import { plain } from './view/spans.ts'

const LONGEST_STATUS = 140

/** GitHub refuses a status description with a character beyond U+FFFF. */
const EMOJI = /[\u{10000}-\u{10ffff}]|\p{Extended_Pictographic}/gu

/** The commit status and the `summary` output take only one plain line. */
export function summaryLine(overview: Overview): string {
  const { text } = headlineOf(overview)
  const error = overview.error ?? overview.environments.find(({ status }) => status === 'error')?.error
  const line = error ? `${plain(text)}${text.includes(':') ? '.' : ':'} ${plain(error)}` : plain(text)
  return shorten(line.replace(EMOJI, '?'), LONGEST_STATUS)
}
