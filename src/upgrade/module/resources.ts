// An object whose address a new version drops or changes is destroyed, in a local child module too.
import { stringOf } from '../../hcl/expressions.ts'
import { localSource, type Configuration, type Module } from '../../hcl/module.ts'
import type { Block } from '../../hcl/syntax.ts'
import { childKey, withoutKeys } from '../../model/address.ts'
import { groupBy } from '../../model/collections.ts'
import { code } from '../../model/text.ts'
import type { VersionDifference } from '../findings.ts'
import { fingerprint, withLocals } from '../meaning.ts'
import { enclosing, movesIn, within, type MovedBlock } from '../moves.ts'
import { revisionOf } from './source.ts'

/** `addresses` are those that its instances may have in a state, without keys. */
export type ResourceDifference = VersionDifference & { area: 'resource'; addresses: string[] }

type Declared = { module: Module; block: Block }

/** Fetched modules are left out, since each of those has versions of its own. */
function ownModules(configuration: Configuration): Configuration {
  const own = new Map([...configuration].filter(([key]) => key === ''))
  for (const [key, module] of own) {
    for (const [name, call] of module.calls) {
      const child = configuration.get(childKey(key, name))
      if (child && localSource(call)) own.set(childKey(key, name), child)
    }
  }
  return own
}

function declaredIn(configuration: Configuration): Map<string, Declared> {
  return new Map(
    [...configuration].flatMap(([key, module]) =>
      [...module.calls.values(), ...module.resources.values()]
        .filter(({ type }) => type === 'module' || type === 'resource')
        .map((block) => {
          const address = (block.type === 'module' ? ['module', ...block.labels] : block.labels).join('.')
          return [within(key, address), { module, block }] as const
        }),
    ),
  )
}

const isFetched = ({ block }: Declared) => block.type === 'module' && !localSource(block)
const repetition = ({ block }: Declared) => ['count', 'for_each'].find((name) => block.attributes.has(name))
const keysOf = ({ module, block }: Declared) =>
  withLocals(module, block.attributes.get('for_each')?.value).map(fingerprint)
const revision = ({ block }: Declared) =>
  revisionOf({ source: stringOf(block, 'source') ?? '', version: stringOf(block, 'version') })

/** An old address lives on as a block of the new version, or where its moves send it. */
class Successors {
  readonly #declared: Map<string, Declared>
  readonly #moves: Map<string, MovedBlock[]>

  constructor(configuration: Configuration) {
    this.#declared = declaredIn(configuration)
    this.#moves = groupBy(movesIn(configuration), ({ from }) => withoutKeys(from))
  }

  movesOf = (address: string) => enclosing(address).flatMap((outer) => this.#moves.get(outer) ?? [])

  /** The moves may end inside a fetched module, where there is an address and no known block. */
  find(start: string): { address: string; declared?: Declared } | undefined {
    const reached = new Set([start])
    for (const address of reached) {
      const declared = this.#declared.get(address)
      if (declared) return { address, declared }
      const around = enclosing(address).flatMap((outer) => this.#declared.get(outer) ?? [])
      if (address !== start && around.some(isFetched)) return { address }
      for (const { from, to } of this.movesOf(address)) {
        const next = to && withoutKeys(to) + address.slice(withoutKeys(from).length)
        // A module that moves into itself would grow the address for ever.
        if (next && !(address !== start && next.startsWith(`${withoutKeys(from)}.`))) reached.add(next)
      }
    }
    return undefined
  }
}

type Verdict = [kind: string, severity: VersionDifference['severity'], predicate: string]

function repetitionChange(old: Declared, now: Declared, keyed: boolean): Verdict | undefined {
  const [was, is] = [repetition(old), repetition(now)]
  if (!was && is === 'count') {
    const kept = old.block.type === 'resource' || keyed
    const effect = kept ? 'where the count is 0' : 'unless the engine moves it to index 0'
    return ['resource-conditional', 'breaking', `gains ${code('count')}, and is destroyed ${effect}`]
  }
  if (was === is) {
    const [before, after] = [keysOf(old), keysOf(now)]
    if (before.join() === after.join()) return undefined
    const effect = `${code('for_each')}; an instance whose key changes is destroyed`
    if (before[0] === after[0]) return ['resource-keys-changed', 'info', `reads a changed local in its ${effect}`]
    return ['resource-keys-changed', 'warning', `has another ${effect}`]
  }
  const change =
    was && is ? `goes from ${code(was)} to ${code(is)}` : is ? `gains ${code(is)}` : `loses ${code(was ?? '')}`
  if (keyed)
    return ['resource-keys-changed', 'info', `${change}; instances that no ${code('moved')} block names are destroyed`]
  if (was === 'count' && !is && old.block.type === 'resource') {
    return ['resource-keys-changed', 'info', `${change}; the engine keeps index 0 and destroys any other`]
  }
  return [
    'resource-keys-changed',
    'breaking',
    `${change} with no ${code('moved')} block, so it is destroyed and created again`,
  ]
}

function revisionChange(old: Declared, now: Declared): Verdict | undefined {
  if (!isFetched(old) || !isFetched(now) || revision(old) === revision(now)) return undefined
  const name = (side: Declared) => code(revision(side) || 'any version')
  return ['module-call-changed', 'info', `goes from ${name(old)} to ${name(now)}, which is a diff of its own`]
}

function difference(subject: string, [kind, severity, predicate]: Verdict, successor = subject): ResourceDifference {
  return {
    area: 'resource',
    kind,
    severity,
    subject,
    clause: `${code(subject)} ${predicate}`,
    addresses: [subject, successor],
  }
}

export function diffResources(oldAll: Configuration, nowAll: Configuration): ResourceDifference[] {
  const [old, now] = [ownModules(oldAll), ownModules(nowAll)]
  const [before, successors] = [declaredIn(old), new Successors(now)]
  const isForgotten = (address: string) => successors.movesOf(address).some(({ to }) => to === undefined)
  const destroyed = [...before].filter(
    ([address, declared]) =>
      (declared.block.type === 'resource' || isFetched(declared)) && !successors.find(address) && !isForgotten(address),
  )
  const lossIn = new Set(destroyed.flatMap(([address]) => enclosing(address)))

  function removal(address: string, { block }: Declared): Verdict {
    if (isForgotten(address))
      return ['resource-removed', 'info', 'is removed, and its objects are forgotten, not destroyed']
    if (!lossIn.has(address)) return ['resource-removed', 'info', 'is removed, and nothing in it is destroyed']
    const predicate =
      block.type === 'module'
        ? `is removed, so all in it that no ${code('moved')} block names is destroyed`
        : `is removed with no ${code('moved')} block, so it is destroyed`
    return ['resource-removed', 'breaking', predicate]
  }

  const changed = [...before].flatMap(([address, declared]): ResourceDifference[] => {
    const found = successors.find(address)
    if (!found) return [difference(address, removal(address, declared))]
    if (!found.declared) return []
    const keyed = successors
      .movesOf(address)
      .some(({ from, to = '' }) => withoutKeys(from) === address && /\]$/m.test(`${from}\n${to}`))
    const verdicts = [repetitionChange(declared, found.declared, keyed), revisionChange(declared, found.declared)]
    return verdicts.flatMap((verdict) => (verdict ? [difference(address, verdict, found.address)] : []))
  })
  const known = new Set(movesIn(old).map(({ from, to }) => `${from} ${to ?? ''}`))
  const moved = movesIn(now).flatMap(({ from, to }) =>
    to && !known.has(`${from} ${to}`)
      ? [{ ...difference(from, ['resource-moved', 'info', `is moved to ${code(to)}`]), to }]
      : [],
  )
  return [...changed, ...moved]
}
