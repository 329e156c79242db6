import { describePlan } from '../../src/plan/describe.ts'
import { readPlanJson } from '../../src/plan/json/read.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'

/** An entry of `resource_changes`. */
export const entry = (actions, change = {}, fields = {}) => ({
  address: 'demo_thing.it',
  mode: 'managed',
  type: 'demo_thing',
  change: { actions, before: null, after: null, ...change },
  ...fields,
})

export const planJson = (entries, rest = {}) =>
  JSON.stringify({ format_version: '1.2', planned_values: {}, resource_changes: entries, ...rest })

export const planOf = (entries, rest = {}) => readPlanJson(planJson(entries, rest))

export function described(plan, redactor = new Redactor()) {
  redactor.learnPlan(plan)
  return describePlan(plan, redactor)
}

/** Plan text around some blocks. */
export const planText = (body, summary) =>
  `OpenTofu will perform the following actions:\n\n${body}\n\nPlan: ${summary}.\n`

export const block = (phrase, symbol, lines = '', address = 'demo_thing.it') =>
  `  # ${address} ${phrase}\n${symbol.padStart(3)} resource "demo_thing" "it" {\n${lines}\n    }`

/** What a call throws. */
export function thrown(call) {
  try {
    call()
  } catch (error) {
    return error
  }
  return undefined
}
