// A difference is redacted as it enters the Report, and whatever does not fit is counted.
import type { DiffLine, ValueDiff } from '../../model/change.ts'
import { clip, HIDDEN } from '../../model/text.ts'
import { hasMark, mergeMarks } from '../marks.ts'
import { digitsOf } from '../numbers.ts'
import type { Redactor } from '../secrets/redactor.ts'
import { differencesIn, type Difference } from './differences.ts'
import { decodeBoth, marksByName } from './documents.ts'
import { printLine, printLines, showPath, showText } from './print.ts'
import { LONG_LINE, textDiff } from './text.ts'
import { veiler } from './veil.ts'

const LONGEST_NAME = 80
/** A document may hold another as a string, as a ConfigMap does. */
const DEEPEST_DOCUMENT = 4

/** `reformatted` says that two JSON texts have the same values. */
export type OpenedDifference = Difference & { inDocument?: boolean; reformatted?: boolean }

const isText = (value: unknown): value is string => typeof value === 'string' && digitsOf(value) === undefined

const textsOf = ({ before, after, sensitive }: Difference) =>
  isText(before) && isText(after) && !hasMark(sensitive) ? ([before, after] as const) : undefined

/** An edit inside a string that holds JSON or YAML is told value by value. */
export function openDocuments(difference: Difference, redactor: Redactor, depth = 0): OpenedDifference[] {
  const texts = depth < DEEPEST_DOCUMENT ? textsOf(difference) : undefined
  if (!texts?.every((text) => /^\s*[[{]|\n/.test(text))) return [difference]
  const veil = veiler(redactor)
  const [before, after] = decodeBoth(veil(texts[0]), veil(texts[1])) ?? []
  if (!before) return [difference]
  const sensitive = mergeMarks(marksByName(before), marksByName(after))
  const inner = differencesIn({ before, after, unknown: false, sensitive }, { inDocument: true })
  if (inner.length === 0) return [{ ...difference, reformatted: true }]
  return inner.flatMap(({ path, item = difference.item, ...rest }) => {
    const placed: OpenedDifference = { ...rest, path: [...difference.path, ...path], item, inDocument: true }
    return openDocuments(placed, redactor, depth + 1)
  })
}

/** The lines that do not fit are counted by kind, so that none is cut in silence. */
function fit(lines: DiffLine[], room: number): DiffLine[] {
  if (lines.length <= room + 2) return lines
  const rest = lines.slice(room)
  const counts = (['-', '+'] as const).map((mark) => ({
    mark,
    text: '',
    omitted: rest.reduce((sum, line) => sum + (line.mark === mark ? (line.omitted ?? 1) : 0), 0),
  }))
  return [...lines.slice(0, room), ...counts.filter(({ omitted }) => omitted > 0)]
}

function editedText(before: string, after: string, redactor: Redactor, room: number): DiffLine[] | undefined {
  const isShort = (text: string) => text.length <= LONG_LINE && !text.trimEnd().includes('\n')
  if (isShort(before) && isShort(after)) return undefined
  const veil = veiler(redactor)
  const [old, now] = [veil(before), veil(after)]
  return isShort(old) && isShort(now) ? undefined : textDiff(old, now, room)
}

function sidesShown(difference: OpenedDifference, redactor: Redactor, room: number): Partial<ValueDiff> {
  const { path, before, after, unknown, sensitive, inDocument: exact } = difference
  const texts = textsOf(difference)
  const edit = texts && editedText(...texts, redactor, room)
  if (edit) return { lines: fit(edit, room) }

  const isBlock = typeof path.at(-1) === 'number'
  const old = { value: before, sensitive, isBlock, exact }
  if (unknown === true || (hasMark(unknown) && (after === undefined || sensitive === true))) {
    // What an unknown value replaces may well come back, so its start is enough.
    return { ...(before !== undefined && { before: clip(printLine(old, redactor), LONG_LINE) }), unknown: true }
  }
  const olds = before === undefined ? [] : printLines(old, redactor)
  const news = after === undefined ? [] : printLines({ ...old, value: after, unknown }, redactor)
  if (olds.length <= 1 && news.length <= 1)
    return { ...(olds[0] && { before: clip(olds[0]) }), ...(news[0] && { after: clip(news[0]) }) }
  const most = olds.length > 0 && news.length > 0 ? Math.ceil(room / 2) : room
  const side = (mark: '+' | '-', all: string[]) =>
    fit(
      all.map((text) => ({ mark, text: clip(text) })),
      most,
    )
  return { whole: true, lines: [...side('-', olds), ...side('+', news)] }
}

/** `room` is the number of lines that it may take. */
export function showDifference(difference: OpenedDifference, redactor: Redactor, room: number): ValueDiff {
  const { item, reordered, reformatted } = difference
  const path = showPath(difference.path, redactor)
  const diff: ValueDiff = reformatted
    ? { path, note: 'reformatted' }
    : { path, ...sidesShown(difference, redactor, room) }
  const name = item === undefined ? HIDDEN : showText(item, redactor)
  if (name !== HIDDEN) diff.item = clip(name, LONGEST_NAME)
  if (reordered) diff.note = 'reordered'
  return diff
}
