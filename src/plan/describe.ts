// A Plan as a part of the Report: redacted, and small whatever the plan.
import type { AttributePath } from '../model/address.ts'
import type { Cause, Change, Counts, OutputChange, ValueDiff } from '../model/change.ts'
import { cached, unique } from '../model/collections.ts'
import { planError, planWarning, type Finding, type Redacted } from '../model/finding.ts'
import { code, plural, shorten } from '../model/text.ts'
import { isContainer } from './marks.ts'
import { identity, isChange, type OutputValues, type Plan, type ResourceChange } from './plan.ts'
import type { Redactor } from './secrets/redactor.ts'
import { insideJson, showLeaf, showPath } from './diff/show.ts'
import { alignedLeaves, coveringPath, forcingPaths, type Leaf } from './diff/values.ts'

/** Of a plan's changes, its outputs and its drift, each. This is more than a comment holds. */
const MOST_VALUES = 2000
const MOST_PER_CHANGE = 40
const FEWEST_PER_CHANGE = 4
/** Beyond this many, `forcedBy` names whole attributes. */
const MOST_FORCING = 12

/** Who is served first when there are too many values to show. Other actions change none. */
const SHOWN_FIRST: readonly ResourceChange['action'][] = ['unrecognised', 'replace', 'update', 'delete', 'create']

/** What the analyses have found out about one change, raw. `cause` is the id of its RootCause. */
export type Annotation = Readonly<{ causes?: Cause[]; cause?: string; follows?: string[]; origin?: Change['origin'] }>
/** Annotations are keyed by the change's raw `identity`, since two redacted addresses can be equal. */
export type Annotations = ReadonlyMap<string, Annotation>

type Description = {
  status: 'changes' | 'no-changes' | 'error'
  counts: Counts
  changes: Change[]
  findings: Redacted<Finding>[]
  outputs: OutputChange[]
  drift: Change[]
}

type Shown = { values: ValueDiff[]; more: number }

/** A replacement makes every computed attribute unknown or blank. Those come last, after what was edited. */
function rank({ unknown, after }: Leaf, forces: boolean): number {
  if (forces) return 0
  if (unknown) return 3
  const isBlank = after === undefined || after === '' || (isContainer(after) && Object.keys(after).length === 0)
  return isBlank ? 2 : 1
}

/** Shares a number of values among the entries of one list. */
class ValueBudget {
  #left = MOST_VALUES
  readonly #each: number

  constructor(
    entries: number,
    readonly redactor: Redactor,
    readonly hidesAll: boolean,
  ) {
    this.#each = Math.max(FEWEST_PER_CHANGE, Math.min(MOST_PER_CHANGE, Math.floor(MOST_VALUES / entries)))
  }

  show(leaves: Leaf[], forcing: readonly AttributePath[] = []): Shown {
    if (this.#left === 0) return { values: [], more: leaves.length }
    const ranked = leaves
      .flatMap((leaf) => (this.hidesAll ? { ...leaf, sensitive: true } : insideJson(leaf, this.redactor)))
      .map((leaf) => ({ leaf, forces: coveringPath(forcing, leaf.path) !== undefined }))
      .sort((a, b) => rank(a.leaf, a.forces) - rank(b.leaf, b.forces))
    const values = ranked.slice(0, Math.min(this.#each, this.#left)).map(({ leaf, forces }) => {
      const diff = showLeaf(leaf, this.redactor)
      return forces ? { ...diff, forces } : diff
    })
    this.#left -= values.length
    return { values, more: ranked.length - values.length }
  }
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

function addValues(change: Change, resource: ResourceChange, budget: ValueBudget): void {
  const leaves = alignedLeaves(resource)
  const forcing = resource.action === 'replace' ? forcingPaths(resource, leaves) : []
  if (forcing.length > 0) change.forcedBy = forcedBy(forcing, budget.redactor)
  if (resource.action === 'update' && leaves.length > 0 && leaves.every(({ unknown }) => unknown)) {
    change.internal.onlyUnknown = true
  }
  const { values, more } = budget.show(leaves, forcing)
  if (values.length > 0) change.internal.values = values
  if (more > 0) change.internal.moreValues = more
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

function describeResources(
  resources: readonly ResourceChange[],
  redactor: Redactor,
  hidesAll: boolean,
  annotations: Annotations = new Map(),
): Change[] {
  const described = resources.map((resource) => ({ resource, change: outline(resource, redactor) }))
  const budget = new ValueBudget(resources.length, redactor, hidesAll)
  for (const action of SHOWN_FIRST) {
    for (const { resource, change } of described) if (resource.action === action) addValues(change, resource, budget)
  }
  const annotate = annotator(annotations, redactor)
  for (const { resource, change } of described) annotate(change, resource)
  return described.map(({ change }) => change)
}

function describeOutputs(outputs: readonly OutputValues[], redactor: Redactor): OutputChange[] {
  const changed = outputs.filter(
    (output): output is OutputValues & Pick<OutputChange, 'action'> => output.action !== 'no-op',
  )
  const budget = new ValueBudget(changed.length, redactor, false)
  return changed.map(({ name, action, ...values }) => {
    const leaves = alignedLeaves(values).map((leaf) => ({ ...leaf, path: [name, ...leaf.path] }))
    return { name, action, values: budget.show(leaves).values }
  })
}

/** The engine also lists an object that only moved, or whose stored form alone changed. */
const hasDrifted = (resource: ResourceChange) =>
  resource.action === 'update' ? alignedLeaves(resource).length > 0 : resource.action !== 'no-op'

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
  const { counts, invocations = 0, unmarked = false } = plan
  const changes = describeResources(plan.resources.filter(isChange), redactor, unmarked, annotations)
  const outputs = describeOutputs(plan.outputs, redactor)
  const errors = changes.filter(({ action }) => action === 'unrecognised').map(unrecognised)
  const hasChanges = changes.length + outputs.length + invocations > 0
  return {
    status: errors.length > 0 ? 'error' : hasChanges ? 'changes' : 'no-changes',
    counts,
    changes,
    findings: (invocations > 0 ? [...errors, invocationWarning(invocations)] : errors).map((one) =>
      redactor.finding(one),
    ),
    outputs,
    drift: describeResources(plan.drift.filter(hasDrifted), redactor, unmarked),
  }
}
