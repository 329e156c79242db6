// A Plan becomes a part of the Report here: redacted, and small whatever the plan.
import type { AttributePath } from '../model/address.ts'
import type { Cause, Change, Counts, OutputChange } from '../model/change.ts'
import { cached, unique } from '../model/collections.ts'
import { planError, planWarning, type Finding, type Redacted } from '../model/finding.ts'
import { code, plural, shorten } from '../model/text.ts'
import { FIREWALLS } from './access/firewalls.ts'
import { AccessTable } from './diff/access.ts'
import { LineBudget, withoutNoise, type ShownValues } from './diff/budget.ts'
import { differencesIn, sidesOf } from './diff/differences.ts'
import { driftOf } from './diff/drift.ts'
import { showPath } from './diff/print.ts'
import { alignedLeaves, forcingPaths, forcingTest } from './diff/values.ts'
import { identity, isChange, type OutputValues, type Plan, type ResourceChange } from './plan.ts'
import type { Redactor } from './secrets/redactor.ts'

/** Beyond this many, `forcedBy` names whole attributes. */
const MOST_FORCING = 12

/** Changes get their values in this order, since there may be too many to show. Other actions change none. */
const SHOWN_FIRST: readonly ResourceChange['action'][] = [
  'unrecognised',
  'replace',
  'update',
  'delete',
  'create',
  'read',
]

/** An annotation is what the analyses have found out about one change, raw. `cause` is the id of its RootCause. */
export type Annotation = Readonly<{ causes?: Cause[]; cause?: string; follows?: string[]; origin?: Change['origin'] }>
/** Annotations are keyed by the change's raw `identity`, since two redacted addresses can be equal. */
export type Annotations = ReadonlyMap<string, Annotation>

export type Description = {
  status: 'changes' | 'no-changes' | 'error'
  counts: Counts
  changes: Change[]
  findings: Redacted<Finding>[]
  outputs: OutputChange[]
  drift: Change[]
}

function actionOf({ action, importing }: ResourceChange): Change['action'] {
  if (action !== 'no-op') return action
  return importing ? 'import' : 'move'
}

function outline(resource: ResourceChange, redactor: Redactor): Change {
  const { deposed, order, reason, previousAddress } = resource
  const change: Change = { address: redactor.address(resource.address), action: actionOf(resource), internal: {} }
  if (previousAddress !== undefined) change.previousAddress = redactor.address(previousAddress)
  if (deposed !== undefined) change.internal.deposed = deposed
  if (order !== undefined) change.internal.order = order
  if (reason !== undefined) change.internal.reason = reason
  if (resource.importing) change.internal.importing = true
  if (resource.action === 'unrecognised') {
    change.internal.verbs = resource.verbs.map((verb) => shorten(redactor.text(verb), 100))
  }
  return change
}

function forcedBy(forcing: readonly AttributePath[], redactor: Redactor): string[] {
  const paths = forcing.length > MOST_FORCING ? forcing.map((path) => path.slice(0, 1)) : forcing
  const names = paths.map((path) => showPath(path, redactor))
  return names.length > 1 ? unique(names) : names
}

function setValues(change: Change, { values, more }: ShownValues): void {
  if (values.length > 0) change.internal.values = values
  if (more > 0) change.internal.moreValues = more
}

function addValues(change: Change, resource: ResourceChange, budget: LineBudget): void {
  const { action } = resource
  // An update is still compared when nothing more fits, since the lists tell those apart that only become unknown.
  const onlyCounts = budget.isSpent && action !== 'update'
  const leaves = action === 'replace' || onlyCounts ? alignedLeaves(resource) : []
  const forcing = action === 'replace' ? forcingPaths(resource, leaves) : []
  if (forcing.length > 0) change.forcedBy = forcedBy(forcing, budget.redactor)
  if (onlyCounts) {
    setValues(change, { values: [], more: leaves.length })
    return
  }

  const options = { action, forces: forcing.length > 0 ? forcingTest(resource) : undefined }
  const ruleLists = FIREWALLS.get(resource.type)?.map(({ block }) => block)
  const differences = withoutNoise(differencesIn(sidesOf(resource), { ruleLists }), options)
  if (action === 'update' && differences.length > 0 && differences.every(({ unknown }) => unknown === true)) {
    change.internal.onlyUnknown = true
  }
  setValues(change, budget.show(differences, options))
}

/** Plan text hides the fields of an edited rule that stay, so only what comes or goes whole can be read from it. */
function addAccess(change: Change, resource: ResourceChange, table: AccessTable, { source, unmarked }: Plan): void {
  if (unmarked || (source === 'text' && !['create', 'delete', 'read'].includes(resource.action))) return
  const { rows, more } = table.rowsOf(resource)
  if (rows.length > 0) change.internal.access = rows
  if (more > 0) change.internal.moreAccess = more
}

/** Thousands of changes can share one chain, so each chain and step is redacted once. */
function annotator(annotations: Annotations, redactor: Redactor) {
  const [steps, chains, ids] = [new Map<Cause, Cause>(), new Map<Cause[], Cause[]>(), new Map<string, string>()]
  const step = (cause: Cause) =>
    cached(steps, cause, () => ({
      ...cause,
      subject: redactor.address(cause.subject),
      message: redactor.text(cause.message),
    }))
  return (change: Change, resource: ResourceChange) => {
    const { causes, cause, follows, origin } = annotations.get(identity(resource)) ?? {}
    if (causes) change.causes = cached(chains, causes, () => causes.map(step))
    if (cause) change.internal.cause = cached(ids, cause, () => redactor.text(cause))
    if (follows) change.internal.follows = follows.map((address) => redactor.address(address))
    if (origin) change.origin = origin
  }
}

function describeResources(plan: Plan, redactor: Redactor, annotations: Annotations = new Map()): Change[] {
  const described = plan.resources
    .filter(isChange)
    .map((resource) => ({ resource, change: outline(resource, redactor) }))
  const budget = new LineBudget(described.length, redactor, plan.unmarked ?? false)
  const table = new AccessTable(redactor)
  for (const action of SHOWN_FIRST) {
    for (const { resource, change } of described) {
      if (resource.action !== action) continue
      if (action !== 'read') addValues(change, resource, budget)
      addAccess(change, resource, table, plan)
    }
  }
  const annotate = annotator(annotations, redactor)
  for (const { resource, change } of described) annotate(change, resource)
  return described.map(({ change }) => change)
}

function describeDrift(plan: Plan, redactor: Redactor): Change[] {
  const drifted = driftOf(plan)
  const budget = new LineBudget(drifted.length, redactor, plan.unmarked ?? false)
  return drifted.map(({ resource, differences }) => {
    const change = outline(resource, redactor)
    setValues(change, budget.show(differences, { action: resource.action }))
    return change
  })
}

/** Null against empty is no noise in an output, since other code reads the difference. */
function describeOutputs(outputs: readonly OutputValues[], redactor: Redactor): OutputChange[] {
  const changed = outputs.filter(
    (output): output is OutputValues & Pick<OutputChange, 'action'> => output.action !== 'no-op',
  )
  const budget = new LineBudget(changed.length, redactor, false)
  return changed.map(({ name, action, ...sides }) => {
    const differences = differencesIn(sidesOf(sides)).map((each) => ({ ...each, path: [name, ...each.path] }))
    const { values, more } = budget.show(differences, { action })
    return { name, action, values, ...(more > 0 && { moreValues: more }) }
  })
}

function unrecognised({ address, internal: { verbs = [] } }: Change): Finding {
  const what =
    verbs.length > 0 ? `the action ${code(verbs.join(', '))}, which plangate does not know` : 'no readable action'
  const fix = 'Upgrade plangate, or check that the plan is as the engine wrote it.'
  return planError(address, `${code(address)} has ${what}, so it may be destroyed. ${fix}`)
}

function invocationWarning(count: number): Finding {
  const message = `Applying this plan invokes ${plural(count, 'provider action')}, whose effects a plan does not show.`
  return planWarning('actions', message)
}

/** The redactor must have learned the plan. */
export function describePlan(plan: Plan, redactor: Redactor, annotations?: Annotations): Description {
  const { counts, invocations = 0 } = plan
  const changes = describeResources(plan, redactor, annotations)
  const outputs = describeOutputs(plan.outputs, redactor)
  const errors = changes.filter(({ action }) => action === 'unrecognised').map(unrecognised)
  // A read changes nothing, and a `check` block plans one on every run.
  const hasChanges = changes.some(({ action }) => action !== 'read') || outputs.length + invocations > 0
  return {
    status: errors.length > 0 ? 'error' : hasChanges ? 'changes' : 'no-changes',
    counts,
    changes,
    findings: (invocations > 0 ? [...errors, invocationWarning(invocations)] : errors).map((one) =>
      redactor.finding(one),
    ),
    outputs,
    drift: describeDrift(plan, redactor),
  }
}
