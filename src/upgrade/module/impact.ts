// The differences between two versions of a module hit each call of it in other places.
import { constantOf } from '../../hcl/expressions.ts'
import type { Configuration } from '../../hcl/module.ts'
import type { Block } from '../../hcl/syntax.ts'
import { moduleAddress, printAddress, withoutKeys, type Address } from '../../model/address.ts'
import { groupBy, unique } from '../../model/collections.ts'
import type { Place } from '../../model/failure.ts'
import type { Bump, Finding } from '../../model/finding.ts'
import { printPin, type Pin } from '../../model/tools.ts'
import { code, list } from '../../model/text.ts'
import { allows, conflict, forProvider } from '../constraints.ts'
import type { Deployed } from '../deployed.ts'
import { forCaller, hitIn, inDoubt, placeIn, type Hit } from '../findings.ts'
import { requirementsOf } from '../provider/versions.ts'
import type { ModuleTree } from '../module-tree.ts'
import { readsOf, type At } from '../usage.ts'
import { variableEdits, type Arguments } from './arguments.ts'
import type { ModuleDifference } from './diff.ts'
import { covers, enclosing, movesIn, within } from '../moves.ts'
import type { OutputDifference } from './outputs.ts'
import { reachOf } from './reach.ts'
import type { RequirementDifference } from './requirements.ts'
import type { ResourceDifference } from './resources.ts'
import type { VariableDifference } from './variables.ts'

/** `key` is that of the called module. It is empty for a Terragrunt unit's source, which has no `parent`. */
export type ModuleCall = { key: string; parent?: string; at: At; arguments: Arguments }

type Caller = { tree: ModuleTree; call: ModuleCall; engine: Pin; deployed: Deployed }

const callPlace = ({ tree, call }: Caller, at = call.at): Place =>
  call.parent === undefined ? { file: at.file, line: at.line } : placeIn(tree.configuration, call.parent, at)

function editAt(caller: Caller, at: At, edit: string): Hit {
  const { parent } = caller.call
  return parent === undefined
    ? { place: callPlace(caller, at), advice: edit }
    : hitIn(caller.tree.configuration, parent, at, edit)
}

function requirementHits({ provider, constraint }: RequirementDifference, caller: Caller): Hit[] {
  const { tree, call, engine, deployed } = caller
  if (deployed.deleted) return []
  if (provider === undefined) {
    const advice = `This environment runs ${code(printPin(engine))}: upgrade the engine first.`
    return allows(constraint, engine.version) ? [] : [{ place: callPlace(caller), advice }]
  }
  const needed = forProvider(constraint)
  const pins = (requirementsOf(tree.configuration).get(provider) ?? [])
    .filter(({ key, version }) => key !== call.key && version && conflict(forProvider(version), needed))
    .map((pin) =>
      hitIn(tree.configuration, pin.key, pin, `This constraint, ${code(pin.version ?? '')}, rules that out: raise it.`),
    )
  const locked = tree.locked.get(provider)
  if (!locked || allows(needed, locked.version)) return pins
  const advice = `The lock file holds ${code(locked.version)}: run ${code('init -upgrade')} and commit it.`
  return [...pins, { place: { file: tree.lockFile, line: locked.line }, advice }]
}

/** Where the plan succeeded, an argument is breaking only if the plan changes something that it can reach. */
function variableHits(difference: VariableDifference, caller: Caller): Hit[] {
  const { tree, call, deployed } = caller
  const edits = variableEdits(difference, call.arguments, deployed.deleted !== undefined)
  if (edits.length === 0) return []
  const [module, name] = [tree.configuration.get(call.key), difference.successor?.variable ?? difference.subject]
  const reaches = module?.variables.has(name) ? reachOf(module, call.key, name) : () => true
  const works = deployed.changed && !deployed.changed.some(reaches)
  return edits.map(([at = call.at, edit, doubtful]) => {
    const hit = editAt(caller, at, edit)
    return doubtful && !deployed.changed ? inDoubt(hit, deployed) : { ...hit, works }
  })
}

/** A local or a child's output can pass a value on to anything, so any change counts for those. */
function mayChange(block: Block, key: string, { changed = [] }: Deployed): boolean {
  const isLast = block.type === 'resource' || block.type === 'module' || (block.type === 'output' && key === '')
  if (!isLast) return changed.length > 0
  const address = within(key, (block.type === 'resource' ? block.labels : [block.type, ...block.labels]).join('.'))
  return changed.some((each) => enclosing(each).includes(address))
}

function outputHits({ kind, severity, subject, to }: OutputDifference, caller: Caller): Hit[] {
  const { key, parent } = caller.call
  const module = parent === undefined ? undefined : caller.tree.configuration.get(parent)
  if (parent === undefined || !module || severity === 'info') return []
  return readsOf(module, ['module', key.replace(/.*\./, ''), subject]).flatMap((read) => {
    const { deployed } = caller
    const isChanged = mayChange(read.block, parent, deployed)
    const hit = (edit: string) => [{ ...editAt(caller, read, edit), works: deployed.changed && !isChanged }]
    const doubt = (edit: string) => (deployed.changed ? hit(edit) : [inDoubt(editAt(caller, read, edit), deployed)])
    if (to !== undefined) return hit(`Read ${code(to)} here instead.`)
    if (kind === 'output-removed') return hit('Stop reading it here.')
    if (kind === 'output-value-changed') return doubt('Check that the new value suits this use.')
    if (read.unmarked || constantOf(read.block, 'sensitive') === true) return []
    if (read.block.type === 'output' && parent === '') return hit(`Add ${code('sensitive = true')} to this output.`)
    return doubt(`Mark each root output that this value reaches as sensitive, and keep it out of ${code('for_each')}.`)
  })
}

/** Each instance is found under the address of its block, and under that of each module around it. */
function byBlock(addresses: readonly Address[]) {
  const entries = addresses
    .map(printAddress)
    .flatMap((instance) => enclosing(instance).map((block) => ({ block, instance })))
  return groupBy(entries, ({ block }) => block)
}

/** Without a plan the code must tell what a move keeps. The module's own moves of whole blocks are in the diff already. */
function keptByMove(configuration: Configuration, key: string) {
  const inside = key ? `${moduleAddress(key)}.` : ''
  const moves = movesIn(configuration).filter((move) => {
    const own = `${moduleAddress(move.key)}.`.startsWith(inside)
    return withoutKeys(move.from).startsWith(inside) && (!own || move.from.endsWith(']'))
  })
  return (instance: string) => moves.some(({ from }) => covers(from, instance))
}

function resourceHits(caller: Caller): (difference: ResourceDifference) => Hit[] {
  const { deployed, call, tree } = caller
  const atRisk = byBlock(deployed.deleted ?? deployed.instances)
  const isKept = keptByMove(tree.configuration, call.key)
  return ({ kind, severity, addresses }) => {
    if (kind === 'resource-moved' || kind === 'module-call-changed') return []
    const found = unique(
      addresses.flatMap((address) => atRisk.get(within(call.key, address)) ?? []).map(({ instance }) => instance),
    )
    const lost = deployed.deleted ? found : found.filter((instance) => severity === 'breaking' && !isKept(instance))
    if (lost.length === 0) return []
    const remedy =
      kind === 'resource-conditional'
        ? 'set the variables that turn it on'
        : `add a ${code('moved')} block, or a ${code('removed')} block with ${code('destroy = false')}`
    const advice = `${deployed.deleted ? 'The plan destroys' : 'The state holds'} ${list(lost.map(code), 3)}. To keep that, ${remedy}.`
    // Only a plan tells whether a new `count` is 0.
    return [{ place: callPlace(caller), advice, works: !deployed.deleted && kind === 'resource-conditional' }]
  }
}

export function moduleImpact(differences: readonly ModuleDifference[], bump: Bump, caller: Caller): Finding[] {
  const inState = resourceHits(caller)
  function hitsOf(difference: ModuleDifference): Hit[] {
    switch (difference.area) {
      case 'requirement':
        return requirementHits(difference, caller)
      case 'variable':
        return variableHits(difference, caller)
      case 'output':
        return outputHits(difference, caller)
      case 'resource':
        return inState(difference)
    }
  }
  return differences.flatMap((difference) => forCaller(difference, hitsOf(difference), bump))
}
