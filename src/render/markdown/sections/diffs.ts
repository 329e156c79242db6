// The values that change. They appear only here, inside folds.
import type { Change, OutputChange, ValueDiff } from '../../../model/change.ts'
import type { Environment } from '../../../model/report.ts'
import { number, plural, shorten } from '../../../model/text.ts'
import { kindsOf, perList, type Kinds } from '../../view/kinds.ts'
import { lazily, type Section } from '../layout.ts'
import { fence, paragraphs } from '../syntax.ts'
import { merge, type Shared } from '../../view/notices.ts'
import { plain, visible } from '../../view/spans.ts'
import { asides, fateOf, sum, valueMarker, valueText } from '../../view/words.ts'
import { captionOf, listRank, summaryOf, type SectionContext } from './context.ts'

const FEW_DESTROYS = 50
const WIDEST_PATH = 40
const LONGEST_ADDRESS = 2000
/** One resource's values stop after this many characters, so that it cannot crowd out the others. */
const LONGEST_DIFF = 6000

function valueLines(values: readonly ValueDiff[], more = 0): string[] {
  const width = values.reduce((most, { path }) => (path.length > WIDEST_PATH ? most : Math.max(most, path.length)), 0)
  const lines: string[] = []
  let length = 0
  for (const value of values) {
    if (length > LONGEST_DIFF) break
    const line = `${valueMarker(value)} ${visible(valueText(value, width))}`
    lines.push(line)
    length += line.length
  }
  const left = more + values.length - lines.length
  return left > 0 ? [...lines, `# … and ${plural(left, 'more value')}`] : lines
}

function changeDiff(change: Change): string {
  const { values = [], moreValues, deposed } = change.internal
  const notes = [
    ...(deposed ? [`deposed object ${visible(shorten(deposed, 40))}`] : []),
    ...asides(change).map((aside) => plain(aside)),
  ]
  const title = `# ${visible(shorten(change.address, LONGEST_ADDRESS))} is ${fateOf(change)}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`
  return [title, ...valueLines(values, moreValues)].join('\n')
}

function outputDiff({ name, action, values }: OutputChange): string {
  const fate = { create: 'is added', update: 'changes', delete: 'is removed' }[action]
  return [`# output ${visible(shorten(name, LONGEST_ADDRESS))} ${fate}`, ...valueLines(values)].join('\n')
}

/** Environments share a fence only where their values are equal too. */
function setsOf<Item>(
  { groups }: SectionContext,
  itemsOf: (environment: Environment) => Item[],
  shown: (item: Item) => unknown,
): Shared<Item[]>[] {
  return groups
    .flatMap((group) => {
      const each = group.map((environment) => ({ item: itemsOf(environment), environments: [environment.name] }))
      return each.length > 1 ? merge(each, (items) => JSON.stringify(items.map(shown))) : each
    })
    .filter(({ item }) => item.length > 0)
}

type Title = Pick<Section, 'rank' | 'noun'> & { title: (total: number) => string }

function diffFold<Item>(
  sets: readonly Shared<Item[]>[],
  diffOf: (item: Item) => string,
  { rank, noun, title }: Title,
  context: SectionContext,
): Section {
  const total = sum(sets, ({ item, environments }) => item.length * environments.length)
  const parts = lazily(sets, ({ item: items, environments }) => ({
    rows: lazily(items, (item) => ({ text: diffOf(item), count: environments.length })),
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
      ({ address, internal }) => [address, internal.values],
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
      outputDiff,
      {
        rank: listRank(sum(outputs, ({ item }) => item.length)),
        noun: ['output change'],
        title: (total) => plural(total, 'output change'),
      },
      context,
    ),
    diffFold(
      destructive,
      changeDiff,
      {
        rank: 'destructive-diffs',
        noun: ['diff of a destroy', 'diffs of destroys'],
        title: titleOf(lost, 'destroy'),
      },
      context,
    ),
    diffFold(
      others,
      changeDiff,
      { rank: 'diffs', noun: ['diff'], title: titleOf(kept, lost > 0 ? 'other change' : 'change') },
      context,
    ),
  ]
}
