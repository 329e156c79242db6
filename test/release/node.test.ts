import { expect, onTestFinished, test } from 'vitest'
import { Repository } from '../support/repository.mjs'
import { INPUTS, proposeReplacement, released } from './example.mjs'
import { node } from './setup.mjs'

test.for([20, 24])('on Node %i, action.yml and dist alone review and apply', async (major) => {
  const repository = await Repository.create()
  onTestFinished(() => repository.close())
  const pull = await proposeReplacement(repository)
  const options = { action: released(), node: node(major) }

  const review = await repository.run(pull.event, INPUTS, options)
  expect(review.outputs, review.log).toMatchObject({ verdict: 'pass', 'to-replace': '1' })
  // A line number shows that the HCL grammar was loaded from the bundle.
  expect(review.report.environments[0].changes[0].causes.at(-1)).toMatchObject({ file: 'app/main.tf', line: 2 })
  expect(pull.text).toContain('terraform_data.database')

  const apply = await repository.run(pull.merge('squash'), { ...INPUTS, command: 'apply' }, options)
  expect(apply.code, apply.log).toBe(0)
  expect(repository.backend.states.get('app')).toContain('large')
  expect(review.log + apply.log).not.toMatch(/^\(node:\d+\)/m)
})
