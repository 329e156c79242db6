import { violationsOf } from '../../src/gate/violations.ts'
import { readPlanJson } from '../../src/plan/json/read.ts'

export const pullRef = { repository: 'acme/infra', pull: 7 }

/** 'delete a.b' as a Change. */
export function change(text, { previousAddress, ...internal } = {}) {
  const [action, ...address] = text.split(' ')
  return { action, address: address.join(' '), previousAddress, internal }
}

export function environment(changes, name = 'app') {
  const all = changes.map((item) => (typeof item === 'string' ? change(item) : item))
  return {
    name,
    status: 'changes',
    engine: null,
    counts: null,
    changes: all,
    findings: [],
    approval: null,
    internal: {},
  }
}

export const violations = (changes, before, policies = {}, inputs = {}) =>
  violationsOf(environment(changes), { before, after: before, ...policies }, inputs)

const VERBS = { replace: ['delete', 'create'] }

/** A plan from entries such as { address, action, before, after, after_unknown }. */
export function plan(entries, outputs = {}) {
  const resource_changes = entries.map(
    ({ address = 'a.b', action, deposed, previous_address, action_reason, ...change }) => ({
      address,
      mode: 'managed',
      type: 'a',
      name: 'b',
      deposed,
      previous_address,
      action_reason,
      change: { actions: VERBS[action] ?? [action], before: null, after: null, ...change },
    }),
  )
  return readPlanJson(
    JSON.stringify({ format_version: '1.2', planned_values: {}, resource_changes, output_changes: outputs }),
  )
}
