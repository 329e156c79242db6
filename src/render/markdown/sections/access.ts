// Rules and policies have a fold of their own, since a diff of their fields does not show what they allow.
import type { AccessRow, Change } from '../../../model/change.ts'
import { plural } from '../../../model/text.ts'
import { accessChange, clauseText, widens } from '../../view/access.ts'
import { perList } from '../../view/kinds.ts'
import { capital, sum } from '../../view/words.ts'
import { commonModule, collapse, entryCell, headingIn } from '../instances.ts'
import { lazily, type Row, type Section } from '../layout.ts'
import { cell, cellSpan, paragraphs, table, tableRow } from '../syntax.ts'
import { captionOf, setsOf, summaryOf, type SectionContext } from './context.ts'

const withAccess = perList((changes) => changes.filter(({ internal }) => internal.access ?? internal.moreAccess))

const countOf = ({ internal: { access = [], moreAccess = 0 } }: Change) => access.length + moreAccess

function cellsOf(row: AccessRow): string[] {
  const clause = (each: AccessRow['what']) => clauseText(each, cell, cellSpan)
  const change = capital(accessChange(row))
  return [widens(row) ? `**${change}**` : change, clause(row.what), row.scope.map(clause).join('; ')]
}

function* rowsOf(changes: readonly Change[], module: string, environments: number): Iterable<Row> {
  for (const change of changes) {
    const { access = [], moreAccess } = change.internal
    const rows = access.map((row) => ({ cells: cellsOf(row), count: 1 }))
    if (moreAccess) rows.push({ cells: [`… ${plural(moreAccess, 'more row')}`, '', ''], count: moreAccess })
    for (const [at, { cells, count }] of rows.entries()) {
      const resource = at === 0 ? entryCell({ address: change.address, change, count: 1 }, module) : ''
      yield { text: tableRow([resource, ...cells]), count: count * environments }
    }
  }
}

export function accessSection(context: SectionContext): Section {
  const sets = setsOf(
    context,
    ({ changes }) => withAccess(changes),
    ({ address, internal }) => [address, internal.access, internal.moreAccess],
  )
  const total = sum(sets, ({ item, environments }) => sum(item, countOf) * environments.length)
  const resources = sum(sets, ({ item, environments }) => item.length * environments.length)
  const owners = sets.flatMap(({ environments }) => environments)
  const parts = lazily(sets, ({ item: changes, environments }) => {
    const module = commonModule(collapse(changes, Infinity))
    const headings = [headingIn('Resource', module), 'Change', 'What', 'Scope']
    return {
      rows: rowsOf(changes, module, environments.length),
      frame: (texts: string[]) => paragraphs(captionOf(environments, sets.length), table(headings, texts)),
    }
  })
  return {
    rank: 'access',
    total,
    noun: ['row of rules and policies', 'rows of rules and policies'],
    summary: summaryOf(`Rules and policies of ${plural(resources, 'resource')}`, owners, context, 'what is allowed'),
    parts,
  }
}
