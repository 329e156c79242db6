import { expect, test } from 'vitest'
import { planWarning } from '../../src/model/finding.ts'
import { partialFindings } from '../../src/pipeline/plan/partial.ts'
import { readPlanText } from '../../src/plan/text/read.ts'
import { block, entry, planOf, planText, thrown } from '../plan/plans.ts'

const told = (planned, settings) =>
  partialFindings({ planned, session: settings && { spec: { settings } } }).map(({ message }) => message)
const deferredText = `${planText(block('will be created', '+'), '1 to add, 0 to change, 0 to destroy')}\n${block('was deferred', '+', '', 'demo_thing.later')}`

test.for([
  ['the mark of its JSON', { plan: planOf([], { complete: false }) }, undefined, /not complete/],
  [
    'deferred changes',
    { plan: planOf([], { deferred_changes: [{ resource_change: entry(['create']) }] }) },
    undefined,
    /defers `demo_thing.it`/,
  ],
  ['deferred changes in text', { plan: readPlanText(deferredText) }, undefined, /defers `demo_thing.later`/],
  [
    "the engine's warning",
    { plan: planOf([]), warnings: [planWarning('plan', 'Resource targeting is in effect')] },
    undefined,
    /targets only some/,
  ],
  ['being refresh-only', { plan: planOf([], { resource_drift: [entry(['update'])] }) }, undefined, /only refreshes/],
  ['its targets', { plan: planOf([]) }, { targets: ['module.a'] }, /targets only `module.a`/],
  ['its arguments', { plan: planOf([]) }, { planArgs: ['-exclude=module.a'] }, /targets only some/],
])('a plan is partial by %s', ([, planned, settings, message]) => {
  expect(told(planned, settings)).toEqual([expect.stringMatching(message)])
})

test('a complete plan is not', () => expect(told({ plan: planOf([], { complete: true }) })).toEqual([]))

test('JSON that plans resources and has no resource_changes is refused', () => {
  const planned_values = { root_module: { child_modules: [{ resources: [{ mode: 'managed' }] }] } }
  expect(thrown(() => planOf(undefined, { planned_values })).message).toContain('resource_changes')
})
