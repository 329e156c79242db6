// An entry of a JSON plan that makes no sense becomes `unrecognised`, so that it is shown and fails the run.
import { parseAddress, type AttributePath } from '../../model/address.ts'
import { isObject } from '../../model/collections.ts'
import { child, childAt, entriesOf, itemsOf, markOutputLikeInput } from '../marks.ts'
import type { OutputValues, ResourceChange } from '../plan.ts'
import { isSame } from '../same.ts'

type Meaning = Pick<ResourceChange, 'action' | 'order'>

const NO_OP: Meaning = { action: 'no-op' }
const UNRECOGNISED: Meaning = { action: 'unrecognised' }
const MEANINGS = new Map<string, Meaning>([
  ['no-op', NO_OP],
  ['create', { action: 'create' }],
  ['update', { action: 'update' }],
  ['delete', { action: 'delete' }],
  ['forget', { action: 'forget' }],
  ['read', { action: 'read' }],
  ['delete create', { action: 'replace', order: 'destroy-first' }],
  ['create delete', { action: 'replace', order: 'create-first' }],
  ['forget create', { action: 'replace', order: 'forget-old' }],
  ['create forget', { action: 'replace', order: 'forget-old' }],
])

const fieldsOf = (value: unknown) => (isObject(value) ? value : {})
const textOf = (value: unknown) => (typeof value === 'string' && value !== '' ? value : undefined)
const isText = (value: unknown) => typeof value === 'string'
const isStep = (step: unknown) => typeof step === 'string' || typeof step === 'number'

function verbsOf(actions: unknown): readonly string[] {
  return Array.isArray(actions) && actions.every(isText) ? actions : []
}

function meaningOf(verbs: readonly string[], mode: unknown): Meaning {
  const words = verbs.join(' ')
  // The engine neither prints nor counts these: no real object is touched.
  if ((mode === 'data' && words === 'delete') || (mode === 'ephemeral' && words === 'open')) return NO_OP
  return MEANINGS.get(words) ?? UNRECOGNISED
}

/** A step into a set is the element itself, so such a path ends at the set. */
function pathOf(path: unknown): AttributePath {
  const steps = itemsOf(path)
  const end = steps.findIndex((step) => !isStep(step))
  return (end < 0 ? steps : steps.slice(0, end)) as AttributePath
}

function readResource(entry: Record<string, unknown>, address: string, isNamed: boolean): ResourceChange {
  const change = fieldsOf(entry.change)
  const verbs = verbsOf(change.actions)
  const { action, order } = isNamed ? meaningOf(verbs, entry.mode) : UNRECOGNISED
  const previousAddress = textOf(entry.previous_address)
  const resource: ResourceChange = {
    address,
    deposed: textOf(entry.deposed),
    previousAddress: previousAddress === address ? undefined : previousAddress,
    importing: isObject(change.importing),
    importId: child(change.importing, 'id') ?? child(change.importing, 'identity'),
    mode: entry.mode === 'data' || entry.mode === 'ephemeral' ? 'data' : 'managed',
    type: textOf(entry.type) ?? parseAddress(address)?.type ?? '',
    provider: textOf(entry.provider_name),
    action,
    verbs,
    order,
    reason: textOf(entry.action_reason),
    replacePaths: itemsOf(change.replace_paths).map(pathOf),
    before: change.before,
    after: change.after,
    afterUnknown: change.after_unknown,
    beforeSensitive: change.before_sensitive,
    afterSensitive: change.after_sensitive,
  }
  markOutputLikeInput(resource)
  return resource
}

/** An entry without an address is named by its place in `list`. */
export function readResources(entries: readonly unknown[], list: string): ResourceChange[] {
  return entries.map((entry, index) => {
    const fields = fieldsOf(entry)
    const address = textOf(fields.address)
    return readResource(fields, address ?? `${list}[${index}]`, address !== undefined)
  })
}

function outputAction(actions: unknown): OutputValues['action'] {
  const words = verbsOf(actions).join(' ')
  return words === 'no-op' || words === 'create' || words === 'delete' ? words : 'update'
}

export function readOutputs(document: Record<string, unknown>): OutputValues[] {
  const prior = childAt(document.prior_state, 'values', 'outputs')
  const declared = childAt(document.configuration, 'root_module', 'outputs')
  const places = [prior, child(document.planned_values, 'outputs'), declared]
  return entriesOf(document.output_changes).map(([name, entry]) => {
    const change = fieldsOf(entry)
    // Old engines put no marks on the change itself.
    const sensitive = places.some((outputs) => childAt(outputs, name, 'sensitive') === true)
    const output: OutputValues = {
      name,
      action: outputAction(change.actions),
      before: change.before,
      after: change.after,
      afterUnknown: change.after_unknown,
      beforeSensitive: change.before_sensitive,
      afterSensitive: sensitive || change.after_sensitive,
    }
    // Terraform 0.12 and 0.13 call every output new, on every plan.
    const known = child(prior, name)
    if (document.format_version !== '0.1' || output.action !== 'create' || known === undefined) return output
    const before = child(known, 'value')
    return { ...output, before, action: isSame(before, output.after) ? 'no-op' : 'update' }
  })
}
