import { expect, test, vi } from 'vitest'
import { UpgradeChecks } from '../../../src/pipeline/plan/upgrades.ts'

vi.mock('../../../src/upgrade/engine/check.ts', () => ({
  checkEngine: async () => ({ legacyState: true, planned: 'the rehearsal' }),
}))

test.for([
  ['a plan', false, 'the rehearsal'],
  ['no teardown', true, undefined],
])('the rehearsal of a state that is too old to read stands for %s', async ([, destroy, rehearsed]) => {
  const head = { name: 'app', settings: { destroy } }
  const scope = { predecessors: new Map([['app', head]]) }
  const checks = new UpgradeChecks({ options: { upgradeChecks: true } }, scope, head)
  expect((await checks.toolchain({ kind: 'failed', session: {} })).rehearsed).toBe(rehearsed)
})
