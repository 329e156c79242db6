// Address patterns. Only `*` is special. A pattern matches in the root or inside any module, and one that names a
// resource or a module also matches its instances and contents.
import { parseAddress, printAddress, withoutKeys, type AddressStep } from '../model/address.ts'
import { unique } from '../model/collections.ts'
import { HIDDEN } from '../model/text.ts'
import { matchesWildcard } from '../model/wildcard.ts'

/** Past this depth, the spellings with only some of the module keys are left out: their number doubles at each level. */
const MIXED_DEPTH = 6

function spellings(steps: readonly AddressStep[]): string[] {
  if (steps.length > MIXED_DEPTH) {
    return [steps.map(({ name, key }) => name + key).join('.'), steps.map(({ name }) => name).join('.')]
  }
  const extend = (starts: string[], { name, key }: AddressStep) =>
    starts.flatMap((start) => unique([name, name + key]).map((step) => (start ? `${start}.${step}` : step)))
  return steps.reduce(extend, [''])
}

/** A pattern may start in any enclosing module, so a resource has a name as seen from each. */
function namesOf(text: string): { resource: string[]; modules: string[] } {
  const address = parseAddress(text)
  if (!address) return { resource: [text], modules: [] }
  const modules = address.modules.map(({ name, key }) => ({ name: `module.${name}`, key }))
  const steps = [...modules, { name: printAddress({ ...address, modules: [], key: '' }), key: address.key }]
  return {
    resource: steps.flatMap((_, from) => spellings(steps.slice(from))),
    modules: modules.flatMap((_, from) =>
      modules.slice(from).flatMap((_, more) => spellings(modules.slice(from, from + more + 1))),
    ),
  }
}

export function matchesAddress(patterns: readonly string[] | undefined, address: string): boolean {
  if (!patterns?.length) return false
  const { resource, modules } = namesOf(address)
  return [...resource, ...modules].some((name) => patterns.some((pattern) => matchesWildcard(pattern, name)))
}

/** A key that is hidden as a secret may be any key. */
export function mayMatchAddress(patterns: readonly string[] | undefined, address: string): boolean {
  return matchesAddress(address.includes(HIDDEN) ? patterns?.map(withoutKeys) : patterns, address)
}

/** `paths` are an attribute's path and those of the values that enclose it. */
export function matchesAttribute(patterns: readonly string[], address: string, paths: readonly string[]): boolean {
  if (patterns.length === 0) return false
  const names = namesOf(address).resource.flatMap((name) => paths.map((path) => `${name}.${path}`))
  return names.some((name) => patterns.some((pattern) => matchesWildcard(pattern, name)))
}
