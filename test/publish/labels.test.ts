import { expect, test } from 'vitest'
import { assemble, withoutPlan } from '../../src/model/report.ts'
import { keepLabel, labelFor } from '../../src/publish/labels.ts'
import { connected } from '../support/forge-client.ts'

const planned = (action, internal = {}) => ({
  ...withoutPlan('app', 'changes'),
  changes: [{ address: 'terraform_data.one', action, internal }],
})
const report = (environments, failure?) => assemble(environments, { stage: 'plan', findings: [], failure })

test.for([
  ['nothing planned is no change', report([withoutPlan('app', 'skipped')]), 'no-changes'],
  ['an empty plan is no change', report([withoutPlan('app', 'no-changes')]), 'no-changes'],
  ['a move is a change, though its counts are zero', report([planned('move')]), 'changes'],
  ['a removed environment is a change', report([withoutPlan('app', 'removed')]), 'changes'],
  ['a replacement that forgets destroys nothing', report([planned('replace', { order: 'forget-old' })]), 'changes'],
  ['a delete outranks other changes', report([planned('create'), planned('delete')]), 'destroy'],
  ['a replacement destroys', report([planned('replace')]), 'destroy'],
  ['an error outranks a destroy', report([planned('delete'), withoutPlan('other', 'error')]), 'error'],
  ['a run that stopped early is an error', report([], 'install-failed'), 'error'],
])('%s', async ([, result, label]) => {
  const { github, forge } = await connected()
  await keepLabel(forge, 1, labelFor(result))
  expect([...github.labelsOf(1)]).toEqual([`plangate:${label}`])
})

test('our old labels go, from any page, and those of others stay', async () => {
  const { github, forge } = await connected()
  github.pageSize = 2
  github.labels.set(1, new Set(['theirs', 'plangate:skip', 'plangate:error', 'Plangate:No-Changes']))
  await keepLabel(forge, 1, 'plangate:changes')
  expect([...github.labelsOf(1)]).toEqual(['theirs', 'plangate:skip', 'plangate:changes'])
})

test('the right label is not written again', async () => {
  const { github, forge } = await connected()
  github.labelsOf(1).add('plangate:changes')
  await keepLabel(forge, 1, 'plangate:changes')
  expect(github.lines()).toEqual(['GET issues/1/labels'])
})

test('a failure halfway leaves no label that understates the plan', async () => {
  const { github, forge } = await connected()
  github.labelsOf(1).add('plangate:no-changes')
  github.fail(/^DELETE/, { status: 502, stored: true })
  github.fail(/^POST/, { status: 502, times: Infinity })
  await expect(keepLabel(forge, 1, 'plangate:destroy')).rejects.toThrow(/plangate:destroy/)
  expect([...github.labelsOf(1)]).toEqual([])
})
