// What is not destroyed is listed in folds, so that destroys and risks stay in view.
import type { Change, ValueDiff } from '../../../model/change.ts'
import { groupBy, unique } from '../../../model/collections.ts'
import { number, plural } from '../../../model/text.ts'
import { collapse, commonModule, entryCell, headingIn, someAddresses } from '../instances.ts'
import { kindsOf, type Kinds } from '../../view/kinds.ts'
import { inTurn, lazily, type Part, type Section } from '../layout.ts'
import { cell, cellSpan, paragraphs, table, tableRow } from '../syntax.ts'
import { sharedEditsOf } from '../../view/shared-edits.ts'
import { namesOf } from '../../view/summaries.ts'
import { asides, fateOf, nameList, sum } from '../../view/words.ts'
import { captionOf, listRank, summaryOf, type SectionContext } from './context.ts'

/** Up to this many changes of a kind, each instance has its own row. */
const FEW = 25

/** Each of the named environments has these changes. */
type Batch = { names: string[]; changes: Change[] }

function batchesOf({ groups }: SectionContext, kind: keyof Kinds): Batch[] {
  const batches = groups.map((group) => ({ names: namesOf(group), changes: kindsOf(group[0].changes)[kind] }))
  return batches.filter(({ changes }) => changes.length > 0)
}

const sizeOf = (batches: readonly Batch[]) => sum(batches, ({ names, changes }) => names.length * changes.length)
const ownersOf = (batches: readonly Batch[]) => batches.flatMap(({ names }) => names)

/** `noteOf` gives a message. `module` is the one that the table's addresses leave out. */
type Columns = {
  heading: string
  noteHeading: string
  noteOf: (change: Change, module?: string) => string
  joinsShared?: boolean
}

/** Updates that have one shared edit and nothing else to tell take one row together. */
function sameEdits(changes: readonly Change[]): [Change, ...Change[]][] {
  const groups = sharedEditsOf(changes).edits.flatMap(({ alone }) => [
    ...groupBy(alone, (change) => asides(change).join()).values(),
  ])
  return groups.filter(({ length }) => length > 1)
}

function tables(
  batches: readonly Batch[],
  { heading, noteHeading, noteOf, joinsShared }: Columns,
  parts = batches.length,
): Iterable<Part> {
  return lazily(batches, ({ names, changes }) => {
    const groups = joinsShared ? sameEdits(changes) : []
    const joined = new Set(groups.flat())
    const entries = collapse(joined.size > 0 ? changes.filter((change) => !joined.has(change)) : changes, FEW)
    const module = groups.length > 0 ? '' : commonModule(entries)
    const hasNotes = groups.length > 0 || entries.some(({ change }) => noteOf(change))
    const headings = [headingIn(heading, module), ...(hasNotes ? [noteHeading] : [])]
    const rows = lazily(entries, (entry) => ({
      text: tableRow([entryCell(entry, module), ...(hasNotes ? [cell(noteOf(entry.change, module))] : [])]),
      count: entry.count * names.length,
    }))
    const groupRows = lazily(groups, (group) => ({
      text: tableRow([
        someAddresses(group, cellSpan),
        cell(`${noteOf(group[0])}, the same edit in all ${number(group.length)}`),
      ]),
      count: group.length * names.length,
    }))
    const frame = (texts: string[]) => paragraphs(captionOf(names, parts), table(headings, texts))
    return { rows: inTurn(groupRows, rows), frame }
  })
}

const notes = (...phrases: string[]) => phrases.filter(Boolean).join('; ')

/** Where many values change, they are named by their outermost attribute. */
function attributesOf({ internal: { values = [], moreValues } }: Change): string {
  const known = values.filter(({ unknown }) => !unknown)
  // An index means nothing without the diff, so a change among a list's items is named by the list.
  const nameOf = ({ path, item }: ValueDiff) =>
    path.replace(item === undefined ? /(?<=.)\[\d+\]$/ : /(?<=.)\[\d+\].*/, '')
  const paths = unique((known.length > 0 ? known : values).map(nameOf))
  const names = paths.length > 4 || moreValues ? unique(paths.map((path) => /^[\w-]+/.exec(path)?.[0] ?? path)) : paths
  return nameList(names, 4)
}

function updateSection(context: SectionContext): Section {
  const numbers = new Map<string, number>()
  for (const { cause, number } of context.destroys.groups) numbers.set(cause.id, number)
  const why = (change: Change, module?: string) => {
    const { follows: addresses = [], cause } = change.internal
    const follows = addresses.map((address) =>
      module && address.startsWith(`${module}.`) ? address.slice(module.length + 1) : address,
    )
    const number = cause === undefined ? undefined : numbers.get(cause)
    return notes(
      follows.length > 0 ? `follows ${nameList(follows)}` : '',
      number ? `cause ${number}` : '',
      ...asides(change),
    )
  }
  const valued = batchesOf(context, 'valued')
  const unknown = batchesOf(context, 'unknown')
  const reads = batchesOf(context, 'reads')
  const owners = ownersOf([...valued, ...unknown, ...reads])
  const parts = new Set([...valued, ...unknown, ...reads].map(({ names }) => names[0])).size
  const kinds = [
    tables(
      valued,
      {
        heading: 'Updated',
        noteHeading: 'New values',
        joinsShared: true,
        noteOf: (change) => notes(attributesOf(change), ...asides(change)),
      },
      parts,
    ),
    tables(
      unknown,
      {
        heading: 'Only unknown until apply',
        noteHeading: 'Why',
        noteOf: (change, module) =>
          why(change, module) || (change.internal.values?.length ? `unknown: ${attributesOf(change)}` : ''),
      },
      parts,
    ),
    tables(reads, { heading: 'Read during apply', noteHeading: 'Why', noteOf: why }, parts),
  ]
  const [withValues, onlyUnknown, lookups] = [sizeOf(valued), sizeOf(unknown), sizeOf(reads)]
  const updates = withValues + onlyUnknown
  const read = `${plural(lookups, 'data source')} read during apply`
  const split = [
    withValues > 0 && onlyUnknown > 0 && `${number(withValues)} with new values`,
    onlyUnknown > 0 && `${number(onlyUnknown)} that only ${onlyUnknown > 1 ? 'become' : 'becomes'} unknown until apply`,
  ].filter(Boolean)
  return {
    rank: 'lists',
    total: updates + lookups,
    noun: lookups > 0 ? ['update or read', 'updates and reads'] : ['update'],
    summary:
      updates > 0
        ? summaryOf(plural(updates, 'update'), owners, context, split.join(', '))
        : summaryOf(read, owners, context),
    parts: inTurn(...kinds),
  }
}

function listOf(
  context: SectionContext,
  batches: readonly Batch[],
  noun: Section['noun'],
  columns: Partial<Columns>,
  rest = '',
): Section {
  const total = sizeOf(batches)
  const defaults = { heading: 'Resource', noteHeading: 'Note', noteOf: (change: Change) => notes(...asides(change)) }
  const summary = summaryOf(plural(total, ...noun), ownersOf(batches), context, rest)
  return { rank: listRank(total), total, noun, summary, parts: tables(batches, { ...defaults, ...columns }) }
}

/** An import or a move can ride on another action, which its row must then name too. */
const alsoOf = (change: Change, own: Change['action']) => (change.action === own ? '' : `then ${fateOf(change)}`)

export function listSections(context: SectionContext): Section[] {
  const creates = batchesOf(context, 'creates')
  const imports = batchesOf(context, 'imports')
  const moves = batchesOf(context, 'moves')
  const forgets = batchesOf(context, 'forgets')
  const drift = context.environments.flatMap(({ name, internal }) =>
    internal.drift?.length ? { names: [name], changes: internal.drift } : [],
  )
  const withoutImport = (change: Change) => asides({ ...change, action: 'import' })
  return [
    updateSection(context),
    { ...listOf(context, creates, ['new resource'], { heading: 'Created' }), rank: 'lists' },
    listOf(context, imports, ['import'], {
      heading: 'Imported',
      noteOf: (change) => notes(alsoOf(change, 'import'), ...withoutImport(change)),
    }),
    listOf(context, moves, ['move'], {
      heading: 'Moved',
      noteOf: (change) => notes(...asides({ ...change, action: 'move' }), alsoOf(change, 'move')),
    }),
    listOf(
      context,
      forgets,
      ['removal from state', 'removals from state'],
      {
        heading: 'Removed from state',
        noteOf: (change) => notes(change.action === 'replace' ? 'a new one is created' : '', ...asides(change)),
      },
      'not destroyed, but no longer managed',
    ),
    listOf(
      context,
      drift,
      ['drifted resource'],
      {
        heading: 'Drifted',
        noteHeading: 'What differs',
        noteOf: (change) => (change.action === 'delete' ? 'it no longer exists' : attributesOf(change)),
      },
      'changed outside the engine, and not counted above',
    ),
  ]
}
