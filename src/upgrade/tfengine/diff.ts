// A tfengine upgrade can add, drop or rename blocks of a generated root, though nobody edited them.
import { unique } from '../../model/collections.ts'
import type { Finding } from '../../model/finding.ts'
import { printPin, type Pin } from '../../model/tools.ts'
import { code, list } from '../../model/text.ts'
import type { Plan } from '../../plan/plan.ts'
import { satisfies } from '../../tools/constraint.ts'
import { isRaised } from '../constraints.ts'
import { changedBy } from '../deployed.ts'
import { enclosing } from '../moves.ts'
import { BACKEND, type Item, type GeneratedRoot } from './items.ts'
import { findRenames } from './renames.ts'

const finding = (kind: string, breaks: boolean, subject: string, message: string): Finding => ({
  kind,
  severity: breaks ? 'breaking' : 'info',
  subject,
  message,
})

function changedParts(before: Item, after: Item): string {
  const names = unique([...before.parts.keys(), ...after.parts.keys()])
  return list(names.filter((name) => before.parts.get(name) !== after.parts.get(name)).map(code), 8)
}

const isMoved = ({ address }: Item, moves: GeneratedRoot['moves']) => enclosing(address).some((each) => moves.has(each))

function added({ address, parts }: Item): Finding {
  const lacksValue = address.startsWith('var.') && !parts.has('default') && !parts.has('value')
  const message = lacksValue ? `${code(address)} is new, and needs a value.` : `${code(address)} is new.`
  return finding('generated-added', lacksValue, address, message)
}

function removed(item: Item, moves: GeneratedRoot['moves']): Finding {
  const destroys = item.holdsObjects && !isMoved(item, moves)
  const message = `${code(item.address)} is no longer generated${destroys ? ', so what it manages is destroyed' : ''}.`
  return finding('generated-removed', destroys, item.address, message)
}

function renamed(before: Item, after: Item, moves: GeneratedRoot['moves']): Finding {
  const recreates = before.holdsObjects && !isMoved(before, moves)
  const parts = changedParts(before, after)
  const message = [
    `${code(before.address)} is now ${code(after.address)}${parts && `, with another ${parts}`}.`,
    ...(recreates ? [`No ${code('moved')} block covers that, so it is destroyed and created again.`] : []),
  ].join(' ')
  return { ...finding('generated-renamed', recreates, before.address, message), to: after.address }
}

function changed(before: Item, after: Item): Finding[] {
  const parts = changedParts(before, after)
  if (!parts) return []
  const isBackend = before.address === BACKEND
  const effect = isBackend ? ' The state may have to be moved first.' : ''
  return [
    finding('generated-changed', isBackend, before.address, `${code(before.address)} changes in ${parts}.${effect}`),
  ]
}

function raisedRequirement(before: GeneratedRoot, after: GeneratedRoot, engine: Pin): Finding[] {
  const [old = '', needed] = [before, after].map(({ constraints }) => unique(constraints).join(', '))
  if (!needed || needed === old) return []
  const fits = satisfies(engine.version, needed)
  if (fits && !isRaised(old, needed)) return []
  const message = `The generated code now requires ${code(needed)}${old ? ` in place of ${code(old)}` : ''}, which ${code(printPin(engine))} ${fits ? 'meets' : 'does not meet'}.`
  return [finding('core-version-raised', !fits, 'terraform', message)]
}

/** `ownMoves` are those of the root that will really run, where the change has added some. */
export function diffRoots(
  before: GeneratedRoot,
  after: GeneratedRoot,
  engine: Pin,
  ownMoves: GeneratedRoot['moves'] = new Map(),
): Finding[] {
  const moves = new Map([...after.moves, ...ownMoves])
  const gone = [...before.items.values()].filter(({ address }) => !after.items.has(address))
  const fresh = [...after.items.values()].filter(({ address }) => !before.items.has(address))
  const renames = findRenames(gone, fresh, moves)
  const targets = new Set(renames.values())
  return [
    ...raisedRequirement(before, after, engine),
    ...[...renames].map(([from, to]) => renamed(from, to, moves)),
    ...gone.filter((item) => !renames.has(item)).map((item) => removed(item, moves)),
    ...[...before.items.values()].flatMap((item) => changed(item, after.items.get(item.address) ?? item)),
    ...fresh.filter((item) => !targets.has(item)).map(added),
  ]
}

/** Nothing plans a root that is gone, so what it manages is not destroyed but forgotten. */
export function removedRoot(name: string, root: GeneratedRoot): Finding[] {
  const managed = [...root.items.values()].filter(({ holdsObjects }) => holdsObjects).map(({ address }) => address)
  const start = `The new version no longer generates ${code(name)}`
  if (managed.length === 0) return [finding('generated-removed', false, name, `${start}.`)]
  return managed.map((address) =>
    finding('generated-removed', true, address, `${start}, so nothing manages ${code(address)} any more.`),
  )
}

/** The generated code tells what may happen, and the plan tells what does. No plan shows a change of backend. */
export function weighedByPlan(findings: readonly Finding[], plan: Plan): Finding[] {
  const changed = new Set(changedBy(plan).flatMap(enclosing))
  return findings.map((each): Finding => {
    if (!each.kind.startsWith('generated-') || each.subject === BACKEND) return each
    if (changed.has(each.subject)) return { ...each, severity: 'breaking' }
    if (each.severity !== 'breaking') return each
    return { ...each, severity: 'warning', message: `${each.message} The plan changes nothing at that address.` }
  })
}
