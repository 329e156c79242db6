// A reviewer asks of rules and policies what they allow, which a diff of their fields does not show.
import { isDeepStrictEqual } from 'node:util'
import type { AccessRow } from '../../model/change.ts'
import { unique } from '../../model/collections.ts'
import { clip, HIDDEN } from '../../model/text.ts'
import { accessChanges, type AccessChange } from '../access/changes.ts'
import { accessEntries } from '../access/entries.ts'
import { printTraffic, type FirewallRule } from '../access/rules.ts'
import type { NameSet, PolicyCondition, Statement } from '../access/statements.ts'
import { isContainer } from '../marks.ts'
import type { ResourceChange } from '../plan.ts'
import { holdsSecret } from '../secrets/names.ts'
import type { Redactor } from '../secrets/redactor.ts'
import { showText } from './print.ts'
import { veiler } from './veil.ts'

const MOST_ROWS = 1000
const MOST_PER_CHANGE = 100
const MOST_ACTIONS = 200
const MOST_NAMES = 20
const LONGEST_NAME = 300

const NO_ROWS = { rows: [], more: 0 }

type Clause = AccessRow['what']

function mapStrings(value: unknown, map: (text: string) => string): unknown {
  if (typeof value === 'string') return map(value)
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, map))
  if (!isContainer(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, map)]))
}

function conditionText({ test, key, values }: PolicyCondition): string {
  const shown = values.map((value) => (holdsSecret(key, value) ? HIDDEN : value))
  return [key, test, shown.join(', ')].filter(Boolean).join(' ')
}

/** The changes of one plan share a number of rows, so that a Report stays small. */
export class AccessTable {
  #left = MOST_ROWS

  constructor(readonly redactor: Redactor) {}

  /** What is marked as sensitive gets no row. The diff says that it changes. */
  #changesOf(resource: ResourceChange): AccessChange[] {
    const changes = accessChanges(resource).filter(({ sensitive }) => !sensitive)
    if (this.#left <= 0 || !changes.some(({ kind }) => kind === 'policy')) return changes
    // A secret may span several values of a document, so the document is redacted before it is read.
    const veil = veiler(this.redactor)
    const inDocuments = (text: string) => (text.trimStart().startsWith('{') ? veil(text) : text)
    const [before, after] = [resource.before, resource.after].map((side) => mapStrings(side, inDocuments))
    if (isDeepStrictEqual([before, after], [resource.before, resource.after])) return changes
    return accessChanges({ ...resource, before, after }).filter(({ sensitive }) => !sensitive)
  }

  /** What widens access comes first, so that it is the last to be left out. */
  rowsOf(resource: ResourceChange): { rows: AccessRow[]; more: number } {
    const all = this.#changesOf(resource).map(accessEntries)
    if (all.length === 0) return NO_ROWS
    const entries = (['gained', 'lost', 'kept'] as const).flatMap((change) =>
      all.flatMap((each) => each[change].map((entry) => ({ entry, change }))),
    )
    const narrows = ({ entry, change }: (typeof entries)[number]) =>
      Number(change !== (entry.effect === 'deny' ? 'lost' : 'gained'))
    const rows = entries
      .sort((a, b) => narrows(a) - narrows(b))
      .slice(0, Math.min(MOST_PER_CHANGE, this.#left))
      .map(({ entry, change }) => ({
        // A plan does not hold the earlier result of a data source.
        change: resource.action === 'read' ? ('planned' as const) : change,
        effect: entry.effect === 'deny' ? ('deny' as const) : ('allow' as const),
        ...('peers' in entry ? this.#rule(entry) : this.#statement(entry)),
      }))
    this.#left -= rows.length
    return { rows, more: entries.length - rows.length }
  }

  #clause(word: string, all: readonly string[], most = MOST_NAMES): Clause {
    const distinct = unique(all)
    const names = distinct.slice(0, most).map((name) => clip(showText(name, this.redactor), LONGEST_NAME))
    return { word, names, ...(distinct.length > most && { more: distinct.length - most }) }
  }

  #rule(rule: FirewallRule): Pick<AccessRow, 'what' | 'scope'> {
    const { direction, peers, targets, priority } = rule
    const scope = [
      this.#clause(direction === 'outbound' ? 'to' : 'from', peers),
      this.#clause('only for', targets),
      this.#clause('at priority', priority === undefined ? [] : [String(priority)]),
    ]
    return { what: this.#clause(direction, [printTraffic(rule)]), scope: scope.filter(({ names }) => names.length > 0) }
  }

  #statement({ principals, actions, resources, conditions }: Statement): Pick<AccessRow, 'what' | 'scope'> {
    const part = ({ names, except }: NameSet, word: string, allBut: string, most?: number) =>
      this.#clause(except ? allBut : word, names, most)
    const scope = [
      part(principals, 'by', 'by everyone except'),
      part(resources, 'on', 'on everything except'),
      this.#clause('if', conditions.map(conditionText)),
    ]
    return {
      what: part(actions, '', 'every action except', MOST_ACTIONS),
      scope: scope.filter(({ names }) => names.length > 0),
    }
  }
}
