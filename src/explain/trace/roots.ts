// A root cause stands in the open in the comment, so neither its title nor its remedy holds an attribute's value.
import { posix } from 'node:path'
import { code, list } from '../../model/text.ts'
import { placeOf, type SourceRange } from '../source-range.ts'

export type Root = {
  /** The key is equal for the same reason at the same line, so that environments share a cause. */
  key: string
  title: string
  remedy?: string
  range?: SourceRange
  avoidable?: boolean
  /** The remedy of an ordering names every `depends_on` on the way. */
  ordering?: 'module' | 'lookup'
  /** The cause may be a deleted line, which no diff of the remaining ones shows. */
  byOmission?: boolean
}

function keyAt(reason: string, range: SourceRange, title: string): string {
  const { file, line } = placeOf(range)
  if (file && line) return `${reason} ${file}:${line}`
  return `${reason} ${file ?? `${range.module.path} ${posix.basename(range.file)}:${range.line}`} ${title}`
}

export const rootAt = (reason: string, range: SourceRange, title: string, more: Partial<Root> = {}): Root => ({
  key: keyAt(reason, range, title),
  title,
  range,
  ...more,
})

/** A root without a line is shared by everything that has its title. */
export const sharedRoot = (title: string, more: Partial<Root> = {}): Root => ({ key: title, title, ...more })

/** Without the code, the forcing attribute is all that a plan gives. */
export function forcedRoot(type: string, attribute: string | undefined, unknown: boolean): Root {
  if (attribute === undefined) return sharedRoot('the plan does not say what forces the replacement')
  return sharedRoot(`${code(attribute)} of ${code(type)} ${unknown ? 'is unknown until apply' : 'has a new value'}`)
}

export const volatileRoot = (name: string, range: SourceRange) =>
  rootAt(name, range, `${code(name)} replaces a resource on every run`, {
    remedy: `If that is intended, list the resource under ${code('exempt')} in the policy. If not, use a value that changes only when it should, or add the attribute to ${code('ignore_changes')}.`,
  })

export const orderingRoot = (ordering: 'module' | 'lookup', range: SourceRange) =>
  rootAt(
    'depends_on',
    range,
    ordering === 'module'
      ? `a module-level ${code('depends_on')} delays lookups until apply`
      : `${code('depends_on')} delays a lookup until apply`,
    { ordering, avoidable: true },
  )

/** `others` are the further lines that pass the delay on. */
export function orderingRemedy({ ordering, range }: Root, others: readonly string[]): string {
  if (!range || !placeOf(range).file) {
    const outside = range?.file ? `That ${code('depends_on')} is not in this repository's own code. ` : ''
    const first = `pply the change that it waits for first, with ${code('target')}`
    return outside
      ? `${outside}A${first}.`
      : `Remove that ${code('depends_on')} if references already give the order, or a${first}.`
  }
  const places = list(['there', ...others.map((place) => `at ${code(place)}`)], 6)
  const start = `Remove ${code('depends_on')} ${places} if`
  return ordering === 'module'
    ? `${start} the module inputs already give the order, or do the lookups outside the module and pass the results in.`
    : `${start} the lookup does not need to wait, or use the resource's own attributes in place of the lookup.`
}

export const shiftRoot = (name: string, range: SourceRange) =>
  rootAt('shift', range, `items move to another position in a list, and ${code('count')} goes by position`, {
    remedy: `Switch ${code(name)} to ${code('for_each')} in a change of its own, with ${code('moved')} blocks, so that each item keeps its resource.`,
    avoidable: true,
  })

export const driftRoot = (title: string, range: SourceRange) =>
  rootAt('drift', range, `${title} was changed outside this code`, {
    remedy: `To keep the outside change, write it into the code or add the attribute to ${code('ignore_changes')}.`,
  })

/** These values of the engine's `action_reason` say it all, so nothing is traced. */
export const STATED = new Map<string | undefined, { message: string; root: Root }>([
  [
    'replace_because_tainted',
    {
      message: 'is tainted: its creation failed part-way, or someone marked it.',
      root: sharedRoot('a tainted resource is always replaced', {
        remedy: `If the object is sound, run ${code('untaint')} on it and plan again.`,
      }),
    },
  ],
  [
    'replace_by_request',
    {
      message: `is replaced on request, by the ${code('replace')} option.`,
      root: sharedRoot('the replacement was requested', {
        remedy: `Take the address out of ${code('replace')} afterwards, or every apply replaces it again.`,
      }),
    },
  ],
])

export const TRIGGERED = sharedRoot(`${code('replace_triggered_by')} names something that changes`)

export const TOO_DEEP = sharedRoot('the chain of causes is too long to follow')

export const DEPOSED = sharedRoot('an earlier replacement left the old object behind')

export const UNEXPLAINED_DELETE = sharedRoot('the plan does not say why it destroys these')

const KEEP = `If it was renamed, add a ${code('moved')} block. To keep the object and stop managing it, use a ${code('removed')} block with ${code('destroy = false')}.`

export const REMOVED_BLOCKS = sharedRoot('resources are no longer in the code', { remedy: KEEP })

export const removedModuleRoot = (name: string) =>
  sharedRoot(`${code(name)} is no longer in the code`, { remedy: KEEP })
