// The values that change appear only inside folds.
import type { Change, OutputChange, ValueDiff } from '../../../model/change.ts'
import { number, plural, shorten } from '../../../model/text.ts'
import { diffLines } from '../../view/diff-lines.ts'
import { kindsOf, perList, type Kinds } from '../../view/kinds.ts'
import type { Shared } from '../../view/notices.ts'
import { sharedEditsOf, type SharedEdit } from '../../view/shared-edits.ts'
import { plain, visible } from '../../view/spans.ts'
import { asides, fateOf, sum } from '../../view/words.ts'
import { someAddresses } from '../instances.ts'
import { lazily, type Row, type Section } from '../layout.ts'
import { fence, paragraphs } from '../syntax.ts'
import { captionOf, listRank, setsOf, summaryOf, type SectionContext } from './context.ts'

const FEW_DESTROYS = 50
const LONGEST_ADDRESS = 2000
/** One resource's values take at most this share of the room, so that it cannot crowd out the others. */
const LARGEST_SHARE = 1 / 6

function valueLines(values: readonly ValueDiff[], more: number | undefined, { room }: SectionContext): string[] {
  return diffLines(values, more, room * LARGEST_SHARE).map(({ mark, text }) => `${mark} ${text}`.trimEnd())
}

const addressText = (address: string) => visible(shorten(address, LONGEST_ADDRESS))

function changeDiff(change: Change, context: SectionContext, own?: readonly ValueDiff[]): string {
  const { values = [], moreValues, deposed } = change.internal
  const notes = [
    ...(deposed ? [`deposed object ${visible(shorten(deposed, 40))}`] : []),
    ...asides(change).map((aside) => plain(aside)),
    ...(own ? [`it also has ${plural(values.length - own.length, 'shared edit')}`] : []),
  ]
  const title = `# ${addressText(change.address)} is ${fateOf(change)}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`
  return [title, ...valueLines(own ?? values, moreValues, context)].join('\n')
}

function sharedDiff({ values, changes }: SharedEdit, context: SectionContext): string {
  const title = `# ${plural(changes.length, 'update')} share this: ${someAddresses(changes, addressText)}`
  return [title, ...valueLines(values, 0, context)].join('\n')
}

/** A change is counted with the last row that tells of it, so that a fold which is cut counts it as left out. */
function* changeRows(changes: readonly Change[], context: SectionContext): Iterable<Row> {
  const { edits, own } = sharedEditsOf(changes)
  const hasRow = (change: Change) => own.get(change)?.length !== 0 || change.internal.moreValues !== undefined
  const lastEdit = new Map(edits.flatMap((edit) => edit.changes.map((change) => [change, edit] as const)))
  for (const edit of edits) {
    const count = edit.changes.filter((change) => !hasRow(change) && lastEdit.get(change) === edit).length
    yield { text: sharedDiff(edit, context), count }
  }
  for (const change of changes)
    if (hasRow(change)) yield { text: changeDiff(change, context, own.get(change)), count: 1 }
}

function outputRows(outputs: readonly OutputChange[], context: SectionContext): Iterable<Row> {
  return lazily(outputs, ({ name, action, values, moreValues }) => {
    const fate = { create: 'is added', update: 'changes', delete: 'is removed' }[action]
    return {
      text: [`# output ${addressText(name)} ${fate}`, ...valueLines(values, moreValues, context)].join('\n'),
      count: 1,
    }
  })
}

type Title = Pick<Section, 'rank' | 'noun'> & { title: (total: number) => string }

function diffFold<Item>(
  sets: readonly Shared<Item[]>[],
  rowsOf: (items: readonly Item[], context: SectionContext) => Iterable<Row>,
  { rank, noun, title }: Title,
  context: SectionContext,
): Section {
  const total = sum(sets, ({ item, environments }) => item.length * environments.length)
  const parts = lazily(sets, ({ item: items, environments }) => ({
    rows: lazily(rowsOf(items, context), ({ text, count }) => ({ text, count: count * environments.length })),
    frame: (texts: string[]) => paragraphs(captionOf(environments, sets.length), fence('diff', texts.join('\n\n'))),
  }))
  return {
    rank,
    total,
    noun,
    summary: summaryOf(
      title(total),
      sets.flatMap(({ environments }) => environments),
      context,
    ),
    parts,
  }
}

const withValues = perList((changes) => changes.filter(({ internal }) => internal.values?.length))

/** A table may leave out a destroy's module. Where no fold lists all the addresses, the diff has them in full. */
const withValuesOrModule = (changes: readonly Change[]) =>
  changes.filter(({ address, internal }) => Boolean(internal.values?.length) || address.startsWith('module.'))

export function diffSections(context: SectionContext): Section[] {
  const changesOf = (kind: keyof Kinds, select: (changes: readonly Change[]) => Change[]) =>
    setsOf(
      context,
      ({ changes }) => select(kindsOf(changes)[kind]),
      ({ address, internal }) => [address, internal.values, internal.moreValues],
    )
  const outputs = setsOf(
    context,
    ({ internal }) => internal.outputs ?? [],
    (output) => output,
  )
  const countOf = (kind: keyof Kinds) => sum(context.environments, ({ changes }) => kindsOf(changes)[kind].length)
  const [lost, kept] = [countOf('destroys'), countOf('others')]

  const destructive = changesOf('destroys', lost > FEW_DESTROYS ? withValues : withValuesOrModule)
  const others = changesOf('others', withValues)
  const titleOf = (all: number, noun: string) => (total: number) =>
    `Diff of ${total < all ? `${number(total)} of the ` : ''}${plural(all, noun)}`
  return [
    diffFold(
      outputs,
      outputRows,
      {
        rank: listRank(sum(outputs, ({ item }) => item.length)),
        noun: ['output change'],
        title: (total) => plural(total, 'output change'),
      },
      context,
    ),
    diffFold(
      destructive,
      changeRows,
      {
        rank: 'destructive-diffs',
        noun: ['diff of a destroy', 'diffs of destroys'],
        title: titleOf(lost, 'destroy'),
      },
      context,
    ),
    diffFold(
      others,
      changeRows,
      { rank: 'diffs', noun: ['diff'], title: titleOf(kept, lost > 0 ? 'other change' : 'change') },
      context,
    ),
  ]
}
