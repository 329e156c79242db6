// A terminal shows its last lines, so an environment's destroys come after its other changes.
import { destroys, type Change, type ValueDiff } from '../../model/change.ts'
import type { Environment } from '../../model/report.ts'
import { number, plural } from '../../model/text.ts'
import { accessChange, clauseText, widens } from '../view/access.ts'
import { diffLines } from '../view/diff-lines.ts'
import { differenceText } from '../view/objections.ts'
import { sharedEditsOf, type SharedEdit } from '../view/shared-edits.ts'
import { visible } from '../view/spans.ts'
import { asides, fateOf, reasonOf } from '../view/words.ts'
import type { Brush, Style } from './paint.ts'

const MARKS: Record<Change['action'], [string, Style]> = {
  create: ['+', 'green'],
  update: ['~', 'yellow'],
  replace: ['-/+', 'red'],
  delete: ['-', 'red'],
  forget: ['.', 'yellow'],
  read: ['<=', 'dim'],
  import: ['<-', 'cyan'],
  move: ['->', 'cyan'],
  unrecognised: ['?', 'red'],
}

const INDENT = ' '.repeat(8)

const valueLines = (values: readonly ValueDiff[], more?: number) =>
  diffLines(values, more, Infinity, false).map(({ mark, text }) =>
    `${INDENT}${mark === '#' ? '' : `${mark.replace('!', '~')} `}${text}`.trimEnd(),
  )

function accessLines({ internal: { access = [], moreAccess } }: Change, { paint }: Brush): string[] {
  const lines = access.map((row) => {
    const [what, ...scope] = [row.what, ...row.scope].map((clause) => clauseText(clause, visible, visible))
    return `${INDENT}${paint(widens(row) ? 'yellow' : 'dim', `${accessChange(row)}:`)} ${what ?? ''} ${scope.join('; ')}`.trimEnd()
  })
  return moreAccess ? [...lines, `${INDENT}… and ${plural(moreAccess, 'more row')}`] : lines
}

function sharedLines({ values, changes }: SharedEdit, { paint }: Brush): string[] {
  const addresses = changes.map(({ address }) => `  ${paint('yellow', '  ~')} ${visible(address)}`)
  return [...addresses, paint('dim', `${INDENT}in all ${number(changes.length)} above:`), ...valueLines(values)]
}

/** `own` are the values that the change does not share with others. */
function changeLines(change: Change, brush: Brush, own?: ValueDiff[]): string[] {
  const { paint, say } = brush
  const { action, address, internal } = change
  const { values = [], moreValues, order } = internal
  const [mark, style] = MARKS[action]
  const reason = destroys(change) ? reasonOf(change) : ''
  const fate = action === 'create' || action === 'update' ? '' : `${fateOf(change)}${reason && `, because ${reason}`}`
  const note = [fate, ...asides(change)].filter(Boolean).join('; ')
  const line = `  ${paint(style, (order === 'create-first' ? '+/-' : mark).padStart(3))} ${visible(address)}${note && `  ${say(`(${note})`)}`}`
  if (action !== 'update' && action !== 'replace') return [line, ...accessLines(change, brush)]
  // A replacement makes every computed value unknown, which tells nothing.
  const telling = (own ?? values).filter(({ unknown, forces }) => action === 'update' || forces || !unknown)
  return [line, ...valueLines(telling, moreValues), ...accessLines(change, brush)]
}

export function environmentLines({ name, changes, internal }: Environment, brush: Brush): string[] {
  const { outputs = [], drift = [], differences = [] } = internal
  const { edits, own } = sharedEditsOf(changes)
  const isTold = (change: Change) =>
    own.get(change)?.length === 0 && changeLines(change, brush, []).length === 1 && asides(change).length === 0
  const { paint, say } = brush
  const lines = [
    ...drift.map(({ address }) => paint('dim', `      ${visible(address)}  (changed outside the engine)`)),
    ...edits.flatMap((edit) => sharedLines(edit, brush)),
    ...changes
      .filter((change) => !destroys(change) && !isTold(change))
      .flatMap((change) => changeLines(change, brush, own.get(change))),
    ...outputs.flatMap(({ name, action, values, moreValues }) => [
      `  ${paint(MARKS[action][1], MARKS[action][0].padStart(3))} output ${visible(name)}`,
      ...valueLines(values, moreValues),
    ]),
    ...changes.filter(destroys).flatMap((change) => changeLines(change, brush)),
    ...differences.map((difference) => `  ${paint('red', 'Not as reviewed:')} ${say(differenceText(difference))}`),
  ]
  return lines.length > 0 ? [paint('bold', visible(name)), ...lines] : []
}
