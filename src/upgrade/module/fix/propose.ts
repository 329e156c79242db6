// Some differences between two versions of a module have a fix that needs no judgement. Only a trial plan proves one.
import type { Attribute, Expression } from '../../../hcl/syntax.ts'
import { callOf, moduleAddress } from '../../../model/address.ts'
import { code } from '../../../model/text.ts'
import type { UnitModule } from '../../../source/terragrunt/module.ts'
import { shown } from '../../meaning.ts'
import type { ModuleTree } from '../../module-tree.ts'
import { isNull, lookUp, readsOf } from '../../usage.ts'
import type { SharedCall } from '../calls.ts'
import type { ModuleDifference } from '../diff.ts'
import type { ModuleCall } from '../impact.ts'
import type { OutputDifference } from '../outputs.ts'
import { reachOf } from '../reach.ts'
import { printType, type TypeDifference } from '../types.ts'
import type { Aspect, VariableDifference } from '../variables.ts'
import type { ArgumentHolder, SourceEdit } from './edit.ts'

/** This argument keeps a variable's old default. Its `title` can open a sentence. */
export type OldDefault = {
  edit: Extract<SourceEdit, { kind: 'add-argument' }>
  title: string
  reaches: (address: string) => boolean
}

export type ProposedFix = {
  /** This is the subject of the bump that it belongs to. */
  bump: string
  /** The call does not work, or does not say what it said before, without these. */
  needed: SourceEdit[]
  /** Each of these is worth making only if it spares the plan a change. */
  defaults: OldDefault[]
  /** The new version declares other addresses in the module with this key, so a `moved` block may help there. */
  movesIn?: string
}

/** New arguments go here. A call that cannot take any has no target. */
type Target = { file: string; holder?: ArgumentHolder } | undefined

function lastObject(value: Expression): Expression | undefined {
  if (value.kind === 'object') return value
  return value.kind === 'call' && value.name === 'merge'
    ? value.args.findLast(({ kind }) => kind === 'object')
    : undefined
}

function inputsOf({ file }: UnitModule): Target {
  const inputs = file?.attributes.get('inputs')
  const holder = inputs && lastObject(inputs.value)
  return file && (holder || !inputs) ? { file: file.path, holder } : undefined
}

/** Other units may still use the old version, so an included file is edited only if it holds the version too. */
function isEditable({ file }: Attribute, { parent, at }: ModuleCall, { configuration, unit }: ModuleTree): boolean {
  if (parent === undefined) return file === at.file || file === unit?.file?.path
  return configuration.get(parent)?.inRepository === true
}

function targetOf({ key, parent }: ModuleCall, { configuration, unit }: ModuleTree): Target {
  if (parent === undefined) return unit && inputsOf(unit)
  const caller = configuration.get(parent)
  const holder = caller?.inRepository ? caller.calls.get(callOf(key).name) : undefined
  return holder && { file: holder.file, holder }
}

function renamedAttributes(aspect: Aspect, given: Attribute): SourceEdit[] {
  if (aspect.kind !== 'type-changed') return []
  return aspect.inside.flatMap((difference) => {
    if (difference.kind !== 'removed' || difference.to === undefined) return []
    const [name = '', to] = [difference.path.at(-1), difference.to]
    return lookUp(given, difference.path).set.map(({ file, line }) => ({
      kind: 'rename-argument',
      file,
      line,
      name,
      to,
    }))
  })
}

/** A value under a variable's old name has the old type. Under the same name, only a literal shows which it has. */
function madeList(aspect: Aspect, given: Attribute, isRenamed: boolean): SourceEdit[] {
  const { file, line, name, value } = given
  const becomesList = (difference: TypeDifference) =>
    difference.kind === 'retyped' &&
    difference.path.length === 0 &&
    /^(string|number|bool)$/.test(difference.from.name) &&
    [`list(${difference.from.name})`, `set(${difference.from.name})`].includes(printType(difference.to))
  const isSingle = !isNull(given) && (value.kind === 'literal' || (isRenamed && value.kind !== 'tuple'))
  return aspect.kind === 'type-changed' && aspect.inside.some(becomesList) && isSingle
    ? [{ kind: 'make-list', file, line, name, value: value.text }]
    : []
}

function argumentEdits(difference: VariableDifference, given: Attribute, call: ModuleCall): SourceEdit[] {
  const [{ kind, successor, aspects }, { file, line, name, value }] = [difference, given]
  // A value that goes into an attribute of an object may need others beside it.
  if (successor?.attribute) return []
  if (kind === 'variable-removed' || (successor && call.arguments.has(successor.variable)))
    return [{ kind: 'remove-argument', file, line, name, value: value.text }]
  const inside = aspects.flatMap((aspect) => [
    ...renamedAttributes(aspect, given),
    ...madeList(aspect, given, !!successor),
  ])
  return successor ? [{ kind: 'rename-argument', file, line, name, to: successor.variable }, ...inside] : inside
}

function outputEdits(
  { subject: name, to }: OutputDifference,
  { key, parent }: ModuleCall,
  tree: ModuleTree,
): SourceEdit[] {
  const caller = parent === undefined ? undefined : tree.configuration.get(parent)
  if (to === undefined || !caller?.inRepository) return []
  return readsOf(caller, ['module', callOf(key).name, name]).map(({ file, line, text: reference }) => ({
    kind: 'rename-output',
    file,
    line,
    reference,
    name,
    to,
  }))
}

function oldDefault(name: string, value: Expression, call: ModuleCall, tree: ModuleTree): OldDefault[] {
  const [target, module] = [targetOf(call, tree), tree.configuration.get(call.key)]
  if (!target || !module) return []
  const where = call.key ? code(moduleAddress(call.key)) : code('inputs')
  return [
    {
      edit: { kind: 'add-argument', ...target, name, value: value.text },
      title: `Setting ${code(name)} to ${shown(value) ?? 'its old default'} in ${where}`,
      reaches: reachOf(module, call.key, name),
    },
  ]
}

export function proposeFix(differences: readonly ModuleDifference[], call: SharedCall, tree: ModuleTree): ProposedFix {
  const fix: ProposedFix = { bump: call.subject, needed: [], defaults: [] }
  for (const difference of differences) {
    if (difference.area === 'output') fix.needed.push(...outputEdits(difference, call, tree))
    if (difference.area === 'resource' && difference.kind !== 'resource-moved') fix.movesIn = call.key
    if (difference.area !== 'variable') continue
    const name = difference.successor?.variable ?? difference.subject
    const given = call.arguments.get(difference.subject)
    if (given && isEditable(given, call, tree)) fix.needed.push(...argumentEdits(difference, given, call))
    if (given ?? call.arguments.has(name)) continue
    for (const aspect of difference.aspects) {
      const kept = 'from' in aspect && aspect.from && !aspect.harmless ? oldDefault(name, aspect.from, call, tree) : []
      if (aspect.kind === 'default-removed') fix.needed.push(...kept.map(({ edit }) => edit))
      else fix.defaults.push(...kept)
    }
  }
  return fix
}
