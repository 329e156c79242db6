// Terraform 0.11 has no headers, and prints flat attributes such as `tags.Name: "a" => "b"`.
import type { AttributePath } from '../../model/address.ts'
import { child, isContainer } from '../marks.ts'
import type { ResourceChange } from '../plan.ts'
import { MAX_DEPTH } from '../scan.ts'
import { QUOTED, unquote, type Cursor } from './cursor.ts'
import { blankResource } from './resources.ts'

const RESOURCE = /^\s*(-\/\+|\+\/-|<=|!?~|[-+]) +([\w-]+(?:\.[\w-]+(?:\[\d+\])?)+)((?: \([a-z ]+\))*)\s*$/
const VALUE = `${QUOTED}|<computed>|<sensitive>`
const ATTRIBUTE = new RegExp(String.raw`^\s*(\S.{0,500}?): +(?:(${VALUE}) => )?(${VALUE})(.*)$`, 's')
const ACTIONS: Record<string, ResourceChange['action']> = {
  '+': 'create',
  '-': 'delete',
  '~': 'update',
  '!~': 'update',
  '<=': 'read',
}

/** A map's keys may hold dots, so all that follows the name of a map is one key. Long numbers are a set's hashes. */
function pathOf(name: string, maps: ReadonlySet<string>): AttributePath {
  const steps = name.split('.', MAX_DEPTH)
  const map = steps.findIndex((_, at) => maps.has(steps.slice(0, at).join('.')))
  const outer = (map > 0 ? steps.slice(0, map) : steps).map((step, at) =>
    at && /^\d{1,3}$/.test(step) ? Number(step) : step,
  )
  return map > 0 ? [...outer, steps.slice(map).join('.')] : outer
}

function withValue(tree: unknown, [step, ...rest]: AttributePath, value: unknown): unknown {
  if (step === undefined) return value
  const fits = isContainer(tree) && (typeof step === 'number' || !Array.isArray(tree))
  const parent = (fits ? tree : typeof step === 'number' ? [] : Object.create(null)) as Record<string, unknown>
  parent[step] = withValue(child(parent, step), rest, value)
  return parent
}

/** The empty string stands for a value that is not set, and a boolean for one that the text hides. */
function valueOf(printed: string | undefined, hidden: boolean): unknown {
  if (printed === '<sensitive>') return hidden
  return printed?.startsWith('"') ? unquote(printed) || undefined : undefined
}

function readAttributes(cursor: Cursor, resource: ResourceChange): void {
  const maps = new Set<string>()
  const forces: AttributePath[] = []
  for (let match; (match = ATTRIBUTE.exec(cursor.peek() ?? '')); cursor.advance()) {
    const [, printed = '', before, after, notes = ''] = match
    const name = printed.replace(/\.[%#]$/, '')
    const path = pathOf(name, maps)
    if (printed.endsWith('.%')) maps.add(name)
    // Every replacement marks its `id`.
    if (notes.includes('(forces new resource)') && name !== 'id') forces.push(path)
    if (after === '<computed>') resource.afterUnknown = withValue(resource.afterUnknown, path, true)
    if (name !== printed) continue
    resource.before = before ? withValue(resource.before, path, valueOf(before, false)) : resource.before
    resource.after = withValue(resource.after, path, valueOf(after, true))
    if (before === '<sensitive>') resource.beforeSensitive = withValue(resource.beforeSensitive, path, true)
    if (after === '<sensitive>') resource.afterSensitive = withValue(resource.afterSensitive, path, true)
  }
  if (resource.action === 'replace') resource.replacePaths = forces
}

export function readFlatResource(cursor: Cursor): ResourceChange | undefined {
  const [, symbol, address, notes = ''] = RESOURCE.exec(cursor.line) ?? []
  if (!symbol || !address) return undefined
  // Create-before-destroy has the same symbol, so the order stays unknown.
  const resource = blankResource(address, ACTIONS[symbol] ?? 'replace')
  if (resource.action === 'replace') {
    resource.reason = notes.includes('(tainted)') ? 'replace_because_tainted' : 'replace_because_cannot_update'
  }
  if (resource.action === 'delete' && notes.includes('(deposed)')) resource.deposed = 'unnamed'
  readAttributes(cursor, resource)
  return resource
}
