// Only the envelope of `show -json` is checked, since a schema over every value costs more than all the rest.
import { isObject } from '../../model/collections.ts'
import { code } from '../../model/text.ts'
import { countChanges } from '../counts.ts'
import { readOutputs, readResources } from './entries.ts'
import { child, childAt, itemsOf } from '../marks.ts'
import type { Plan } from '../plan.ts'
import { emptyFile, failedPlan, invalidJson, MAKE_A_PLAN, refuse, tooDeep } from '../refusals.ts'
import { decodeJson, scanJson } from '../scan.ts'
import { resourcesInValues } from '../state-values.ts'

export const MAX_PLAN_BYTES = 256 * 1024 * 1024

type Document = Record<string, unknown>

export function checkSize(text: string): void {
  if (text.length <= MAX_PLAN_BYTES) return
  throw refuse(`It is over the limit of ${MAX_PLAN_BYTES / 2 ** 20} MiB. Split the configuration into smaller roots.`)
}

export function readDocument(text: string, start: number): { value: unknown; end: number } {
  const scanned = scanJson(text, start)
  if ('value' in scanned) return scanned
  if (scanned.fault === 'invalid') throw invalidJson()
  if (scanned.fault === 'deep') throw tooDeep()
  throw refuse(
    'Its JSON is cut short. Check that the step which writes it ran to its end, and that nothing truncates it.',
  )
}

function whatItIs(document: Document): string {
  if ('@level' in document) return `It is the event stream of ${code('plan -json')}, not a plan. ${MAKE_A_PLAN}`
  if ('verdict' in document) return `It is a Report, not a plan. Give it as ${code('reports')}.`
  const isShownState = 'values' in document || Object.keys(document).join() === 'format_version'
  return `${isShownState || 'lineage' in document ? 'It is a state file' : 'It is JSON'}, not a plan. ${MAKE_A_PLAN}`
}

function checkFormat({ format_version: version }: Document): void {
  if (version === undefined || (typeof version === 'string' && /^[01](\.\d+)*$/.test(version))) return
  const named = typeof version === 'string' && /^\d{1,3}\.\d{1,3}$/.test(version) ? code(version) : 'unknown'
  throw refuse(`Its ${code('format_version')} is ${named}, and this plangate reads 0.x and 1.x. Upgrade plangate.`)
}

/** Terraform 1.5 saves a failed plan without `errored`. A failed condition shows it, unless it is a `check` block's. */
function hasFailed({ errored, checks }: Document): boolean {
  if (errored !== undefined) return errored !== false
  const isFatal = (check: unknown) => childAt(check, 'address', 'kind') !== 'check'
  return itemsOf(checks).some((check) => child(check, 'status') === 'fail' && isFatal(check))
}

/** An empty or a refresh-only plan has no `resource_changes` either, but it plans no managed resource. */
const plansResources = (values: unknown) => resourcesInValues(values).some((each) => child(each, 'mode') !== 'data')

function checkEnvelope(document: unknown): asserts document is Document {
  if (!isObject(document)) throw refuse(whatItIs({}))
  checkFormat(document)
  if (!('planned_values' in document || 'resource_changes' in document)) throw refuse(whatItIs(document))
  if (hasFailed(document)) throw failedPlan()
  if (!document.resource_changes && plansResources(document.planned_values)) {
    throw refuse(
      `It lists resources but has no ${code('resource_changes')}, so it does not tell what changes. ${MAKE_A_PLAN}`,
    )
  }
  for (const key of ['resource_changes', 'resource_drift']) {
    if (!Array.isArray(document[key] ?? [])) throw refuse(`Its ${code(key)} is not a list. ${MAKE_A_PLAN}`)
  }
  if (!isObject(document.output_changes ?? {}))
    throw refuse(`Its ${code('output_changes')} is not a map. ${MAKE_A_PLAN}`)
}

/** Both engines write `terraform_version`. Only the providers' registry tells them apart. */
function engineOf({ terraform_version: version }: Document, { resources }: Pick<Plan, 'resources'>): Plan['engine'] {
  if (typeof version !== 'string') return undefined
  const uses = (host: string) => resources.some(({ provider }) => provider?.startsWith(host))
  if (uses('registry.opentofu.org/')) return { name: 'tofu', version }
  return /^(0|1\.[0-5])\./.test(version) || uses('registry.terraform.io/')
    ? { name: 'terraform', version }
    : { version }
}

export function planOf(document: unknown): Plan {
  checkEnvelope(document)
  const entries = itemsOf(document.resource_changes)
  const resources = readResources(entries, 'resource_changes')
  return {
    source: 'json',
    engine: engineOf(document, { resources }),
    counts: countChanges(resources),
    resources,
    outputs: readOutputs(document),
    drift: readResources(itemsOf(document.resource_drift), 'resource_drift'),
    invocations: itemsOf(document.action_invocations).length,
    incomplete: document.complete === false,
    deferred: readResources(
      itemsOf(document.deferred_changes).map((each) => child(each, 'resource_change')),
      'deferred_changes',
    ).map(({ address }) => address),
    unmarked: document.format_version === '0.1' && resources.every((each) => each.afterSensitive === undefined),
    configuration: document.configuration,
    priorState: document.prior_state,
    plannedValues: document.planned_values,
    variables: document.variables,
    relevantAttributes: document.relevant_attributes,
  }
}

/** The text must be exactly the output of `show -json FILE`, with no line around it. */
export function readPlanJson(text: string): Plan {
  checkSize(text)
  const start = text.search(/\S/)
  if (start < 0) throw emptyFile()
  if (text[start] !== '{' && text[start] !== '[') throw invalidJson()
  const { value, end } = readDocument(text, start)
  const plan = planOf(value)
  if (text.slice(end).trim()) throw invalidJson()
  return plan
}

/** What a failed plan has saved is incomplete, and good only for learning its secrets. */
export function readFailedPlanJson(text: string): Plan {
  const document = decodeJson(text)
  return planOf(isObject(document) ? { ...document, errored: false } : document)
}
