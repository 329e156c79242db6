import { existsSync, readFileSync, statSync } from 'node:fs'
import { join, relative } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { planKeeper, planPath } from '../../src/pipeline/plan-folder.ts'
import { folder } from '../support/files.mjs'

test.for([
  ['envs/prod', 'envs/prod/plan.json'],
  ['.', 'plan.json'],
  ['eu west: é', 'eu west: é/plan.json'],
  ['../up', '%2E%2E/up/plan.json'],
  ['/etc', '%/etc/plan.json'],
  ['a/plan.json', 'a/plan%2Ejson/plan.json'],
])('the plan of %j is %j', ([name, path]) => expect(planPath(name)).toBe(path))

test('two names never share a file, and none leaves the folder', () => {
  const name = fc.array(fc.constantFrom('.', '..', '/', '%', '%2E', '\\', 'a', 'plan.json'), {
    minLength: 1,
    maxLength: 4,
  })
  fc.assert(
    fc.property(name, name, (first, second) => {
      const [a, b] = [first.join(''), second.join('')]
      expect(planPath(a) === planPath(b)).toBe(a === b)
      expect(relative('/plans', join('/plans', planPath(a))).split('/')).not.toContain('..')
    }),
  )
})

test("an earlier step's plan goes at once, and the new one is private", () => {
  const root = folder({ 'plans/app/plan.json': 'old' })
  const run = { root, options: { planFolder: 'plans' } }
  const keep = planKeeper(run, 'app')
  expect(existsSync(join(root, 'plans/app/plan.json'))).toBe(false)
  keep('new')
  planKeeper(run, 'eu/db')('{}')
  const mode = (path) => statSync(join(root, 'plans', path)).mode & 0o777
  expect([readFileSync(join(root, 'plans/app/plan.json'), 'utf8'), mode('app/plan.json'), mode('eu')]).toEqual([
    'new',
    0o600,
    0o700,
  ])
})

test('a folder that cannot be written is named', () => {
  const run = { root: folder({ plans: 'a file' }), options: { planFolder: 'plans' } }
  expect(() => planKeeper(run, 'app')('{}')).toThrow('`plan-folder` is `plans`, where no plan can be written')
})
