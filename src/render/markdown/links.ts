import { placeText, type Place } from '../../model/failure.ts'
import { span } from './syntax.ts'

export type Links = {
  /** The run's page shows its job summary. */
  run?: string
  /** The planned commit's files lie under this URL: `https://github.com/OWNER/REPOSITORY/blob/SHA`. */
  blob?: string
}

const LONGEST_RUN_URL = 200
const LONGEST_SOURCE_URL = 600

const percent = (char: string) => Buffer.from(char).toString('hex').toUpperCase().replace(/../g, '%$&')

/** `label` is Markdown, and stands alone where there is no usable URL. */
function link(label: string, url: string | undefined, longest: number): string {
  const target = url?.replace(/[^\w.:/?=%#~-]/gu, percent)
  return target && target.length <= longest && /^https?:\/\//.test(target) ? `[${label}](${target})` : label
}

export const runLink = (label: string, url: string | undefined) => link(label, url, LONGEST_RUN_URL)

export const jobSummary = (url: string | undefined) => `the ${runLink('job summary', url)}`

export const withSource = (text: string, place: Place, links: Links) =>
  place.file ? `${text} (${sourceLink(place, links)})` : text

/** A link is pinned to the planned commit, since a later push moves the lines. */
export function sourceLink({ file, line }: Place, { blob }: Links): string {
  if (!file) return ''
  const label = placeText({ file, line })
  const isInside = file.length < LONGEST_SOURCE_URL && !/^\/|(^|\/)\.\.(\/|$)/.test(file)
  if (!blob || !isInside) return span(label)
  const url = `${blob}/${file.replace(/[^\w./-]/gu, percent)}${line ? `#L${line}` : ''}`
  return link(span(label), url, LONGEST_SOURCE_URL)
}
