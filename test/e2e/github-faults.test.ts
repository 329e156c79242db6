// The built action under GitHub's faults. Each ends with one right comment, or with a clear error.
import { expect, onTestFinished, test } from 'vitest'
import { folder } from '../support/files.mjs'
import { BOT } from '../support/forge.mjs'
import { Repository } from '../support/repository.mjs'

async function opened(options = {}) {
  const repository = await Repository.create({ programs: [] })
  onTestFinished(() => repository.close())
  const pull = repository.open({ 'notes.txt': '' }, options)
  /** Reports a saved plan that creates one resource. */
  const report = (event, name, inputs = {}) => {
    const change = { actions: ['create'], before: null, after: {} }
    const resource = { address: `terraform_data.${name}`, mode: 'managed', type: 'terraform_data', name, change }
    const plan = JSON.stringify({ format_version: '1.2', planned_values: {}, resource_changes: [resource] })
    return repository.run(event, { command: 'report', 'plan-file': `app=${folder({ plan })}/plan`, ...inputs })
  }
  return { forge: repository.forge, pull, report }
}

test('a fault in each kind of request leaves one comment and the status', async () => {
  const { forge, pull, report } = await opened()
  forge.fail(/^GET .*comments$/, { reset: true })
  forge.fail(/^POST .*comments$/, { status: 429, headers: { 'retry-after': 0 } })
  forge.fail(/^POST .*comments$/, { status: 502, stored: true })
  forge.fail(/^POST statuses/, { status: 502 })
  const run = await report(pull.event, 'one')
  expect([run.code, pull.comments.length, pull.status().state], run.log).toEqual([0, 1, 'success'])
})

test('two runs that have each posted the comment leave one after the next', async () => {
  const { forge, pull, report } = await opened()
  await report(pull.event, 'one')
  forge.addComment(pull.number, BOT, pull.comments[0].body)
  await report(pull.push({ 'notes.txt': 'More' }), 'two')
  expect([pull.comments.length, pull.text]).toEqual([1, expect.stringContaining('terraform_data.two')])
})

test('an older run posts nothing where a newer one may have had no news', async () => {
  const { pull, report } = await opened()
  const older = pull.event
  pull.push({ 'notes.txt': 'More' })
  expect([(await report(older, 'one', { comment: 'on-change' })).code, pull.comments]).toEqual([0, []])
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
