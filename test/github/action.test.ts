// The built action under GitHub's faults. Each ends with one right comment, or with a clear error.
import { expect, onTestFinished, test } from 'vitest'
import { folder } from '../support/files.mjs'
import { Repository } from '../support/repository.mjs'

async function opened(options = {}) {
  const repository = await Repository.create({ programs: [] })
  onTestFinished(() => repository.close())
  const pull = repository.open({ 'notes.txt': '' }, options)
  /** Reports a saved plan that creates one resource. */
  const report = (event, name) => {
    const change = { actions: ['create'], before: null, after: {} }
    const resource = { address: `terraform_data.${name}`, mode: 'managed', type: 'terraform_data', name, change }
    const plan = JSON.stringify({ format_version: '1.2', planned_values: {}, resource_changes: [resource] })
    return repository.run(event, { command: 'report', 'plan-file': `app=${folder({ plan })}/plan` })
  }
  return { forge: repository.forge, pull, report }
}

test.for([
  ['a 502 before the comment is stored', /^POST .*comments$/, { status: 502 }],
  ['a 502 after it is stored', /^POST .*comments$/, { status: 502, stored: true }],
  ['a rate limit', /^POST .*comments$/, { status: 429, headers: { 'retry-after': 1 } }],
  ['a reset while the comments are read', /^GET .*comments$/, { reset: true }],
  ['a 502 while the status is set', /^POST statuses/, { status: 502 }],
])('%s leaves one comment and the status', async ([, pattern, fault]) => {
  const { forge, pull, report } = await opened()
  forge.fail(pattern, fault)
  const run = await report(pull.event, 'one')
  expect(run.code, run.log).toBe(0)
  expect([pull.comments.length, pull.status().state]).toEqual([1, 'success'])
})

test('a rate limit that lasts fails the step with a clear error, and keeps the summary', async () => {
  const { forge, pull, report } = await opened()
  forge.fail(/^POST .*comments$/, { status: 429, headers: { 'retry-after': 3600 }, times: Infinity })
  const run = await report(pull.event, 'one')
  expect([run.code, run.outputs['failure-reason']], run.log).toEqual([1, 'github-failed'])
  expect(run.log).toMatch(/rate limit.*60 minutes/)
  expect(run.summary).toContain('terraform_data.one')
})

test("a fork's token keeps the verdict and the summary, and the log names the permission", async () => {
  const { pull, report } = await opened({ author: 'visitor', fork: true })
  const run = await report(pull.event, 'one')
  expect([run.code, run.outputs.verdict, pull.comments], run.log).toEqual([0, 'pass', []])
  expect(run.summary).toContain('terraform_data.one')
  expect(run.log).toContain('pull-requests: write')
})

test('an older run that ends last leaves the newer comment', async () => {
  const { forge, pull, report } = await opened()
  const held = forge.hold(/^GET .*comments$/)
  const older = report(pull.event, 'older')
  const release = await held
  await report(pull.push({ 'notes.txt': 'More' }), 'newer')
  release()
  await older
  expect(pull.comments).toHaveLength(1)
  expect(pull.text).toContain('terraform_data.newer')
})
