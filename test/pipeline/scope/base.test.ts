import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { violationsOf } from '../../../src/gate/violations.ts'
import { withoutPlan } from '../../../src/model/report.ts'
import { scopeOfPlanFiles } from '../../../src/pipeline/report/scope.ts'
import { noComparison } from '../../../src/pipeline/scope/orphans.ts'
import { policiesAmong } from '../../../src/pipeline/scope/policies.ts'
import { backend, config, optionsOf, recordingLog } from '../../environments/repository.ts'
import { folder, write } from '../../support/files.mjs'
import { git } from '../../support/repository-origin.mjs'
import { outcome, scopeOf } from './scopes.ts'

const STRICT = 'policy: { max-destroy: 0 }\n'
const LAX = 'policy: { max-destroy: 9 }\n'
const ROOTS = { 'a/main.tf': backend('a'), 'b/main.tf': backend('b') }
const naming = (file) => ({
  '.github/workflows/review.yml': `jobs:\n  plan:\n    steps:\n      - uses: o/plangate@v1\n        with: { config: ${file} }\n`,
})

describe("the policy is the base's when the config is", () => {
  test.for([
    ['moved', { 'plangate.yml': STRICT }, { 'plangate.yml': null, 'ci/plangate.yml': LAX }, 'ci/plangate.yml'],
    ['renamed', { 'rules.yml': STRICT }, { 'rules.yml': null, 'gate.yml': LAX }, 'gate.yml'],
    ['deleted along with its input', { 'ci/rules.yml': STRICT }, { 'ci/rules.yml': null }, ''],
    ['left in place, beside a new one', { 'rules.yml': STRICT }, { 'gate.yml': LAX }, 'gate.yml'],
    ['swapped for one that was there', { 'x.yml': STRICT, 'y.yml': LAX, ...naming('x.yml') }, naming('y.yml'), 'y.yml'],
  ])('%s', async ([, files, edits, input]) => {
    const scope = await scopeOf({ ...ROOTS, ...files }, { ...edits, 'b/main.tf': null }, { inputs: { config: input } })
    expect([outcome(scope), scope.policiesOf('a').before]).toEqual([['a', 'b removed'], { maxDestroy: 0 }])
  })

  test('written by an earlier step', async () => {
    const prepare = (root) => write(root, { 'plangate.yml': STRICT })
    const scope = await scopeOf(ROOTS, { 'a/more.tf': '' }, { prepare })
    expect(scope.policiesOf('a').before).toEqual({ maxDestroy: 0 })
  })
})

test('two files that may have been the config need approval', async () => {
  const edits = { 'x.yml': null, 'y.yml': null, 'plangate.yml': LAX }
  const scope = await scopeOf({ ...ROOTS, 'x.yml': STRICT, 'y.yml': LAX }, edits)
  expect(scope.policiesOf('a').baseUnreadable).toBe(true)
})

test("a first config does not take another tool's file for its past", async () => {
  const files = { ...ROOTS, 'other.yml': 'policy: open\n' }
  const scope = await scopeOf(files, { 'other.yml': null, 'plangate.yml': STRICT })
  expect(scope.policiesOf('a')).toEqual({ before: {}, after: { maxDestroy: 0 } })
})

test('a base that git cannot fetch is an error that gives the reason', async () => {
  const prepare = (root) => git(root, 'remote', 'set-url', 'origin', join(folder(), 'gone'))
  await expect(scopeOf(ROOTS, { 'b/main.tf': null }, { prepare })).rejects.toThrow(/git cannot fetch commit .*gone/)
})

test("with a branch's head checked out, main's new root is not removed, and its new policy holds", async () => {
  const since = { 'c/main.tf': backend('c'), 'plangate.yml': STRICT }
  const scope = await scopeOf({ ...ROOTS, 'plangate.yml': LAX }, { 'a/more.tf': '', 'b/main.tf': null }, { since })
  expect(outcome(scope)).toEqual(['a', 'b removed'])
  expect(scope.policiesOf('a')).toEqual({ before: { maxDestroy: 0 }, after: { maxDestroy: 0 } })
})

describe('in a sparse checkout', () => {
  const prepare = (root) => git(root, 'sparse-checkout', 'set', '--cone', 'a')
  const listed = { 'plangate.yml': config(['a', 'b'].map((name) => ({ name, 'working-directory': name }))) }

  test('a root that is left out is not removed, and its edit is named', async () => {
    const { findings, ...scope } = await scopeOf(ROOTS, { 'a/more.tf': '', 'b/more.tf': '' }, { prepare })
    expect(outcome(scope)).toEqual(['a'])
    expect(findings).toMatchObject([{ kind: 'not-checked', message: expect.stringContaining('`b`') }])
  })

  test('a listed root may be left out, unless the change edits it', async () => {
    expect(outcome(await scopeOf({ ...ROOTS, ...listed }, { 'a/more.tf': '' }, { prepare }))).toEqual(['a'])
    await expect(scopeOf({ ...ROOTS, ...listed }, { 'b/more.tf': '' }, { prepare })).rejects.toThrow(/edits `b`/)
  })

  test('a deleted root is still removed', async () => {
    expect(outcome(await scopeOf(ROOTS, { 'b/main.tf': null }, { prepare }))).toEqual(['b removed'])
  })
})

test('a file that an earlier step writes names the same state at the base', async () => {
  const files = { 'a/main.tf': backend('${yamldecode(file("../out/env.yaml")).name}') }
  const prepare = (root) => write(root, { 'out/env.yaml': 'name: prod\n' })
  expect(outcome(await scopeOf(files, { 'a/more.tf': '' }, { prepare }))).toEqual(['a'])
})

test('a placeholder that an earlier step fills in is no new state', async () => {
  const prepare = (root) => write(root, { 'a/main.tf': backend('prod') })
  expect(outcome(await scopeOf({ 'a/main.tf': backend('@KEY@') }, { 'a/more.tf': '' }, { prepare }))).toEqual(['a'])
})

test.for(['plangate.yml', 'infra/rules.yml'])(
  'with no checkout, a plan file is gated by the config in its old place, %s',
  async (old) => {
    vi.stubEnv('GITHUB_WORKFLOW_REF', 'acme/infra/.github/workflows/ci.yml@refs/pull/1/merge')
    onTestFinished(() => vi.unstubAllEnvs())
    const steps = [old, 'other.yml'].map((config) => ({ uses: 'acme/plangate@v1', with: { config } }))
    const workflow = JSON.stringify({ jobs: { review: { steps } } })
    const commits = {
      base: { [old]: STRICT, 'other.yml': LAX, '.github/workflows/ci.yml': workflow },
      head: { 'ci/gate.yml': LAX, 'other.yml': LAX },
    }
    const fileAt = async (path, commit) => commits[commit][path] && Buffer.from(commits[commit][path])
    const run = { root: folder(), options: optionsOf({ config: 'ci/gate.yml' }), log: recordingLog() }
    const scope = await scopeOfPlanFiles(run, { commit: 'base', gates: true, fileAt }, 'head')
    expect(scope.policiesOf('plan')).toEqual({ before: { maxDestroy: 0 }, after: { maxDestroy: 9 } })
  },
)

test('the roots of a generator that cannot run at the base need approval', () => {
  const generator = { name: 'study', generator: 'tfengine', policy: { maxDestroy: 0 } }
  const root = { name: 'study/data', runner: 'engine', generatedBy: generator, policy: generator.policy }
  const base = { kind: 'read', all: [generator], config: { policy: generator.policy, environments: [] } }
  const policiesOf = policiesAmong({ all: [root] }, base, { ...noComparison(), ungenerated: [generator] })
  const { objections } = violationsOf(withoutPlan(root.name, 'no-changes'), policiesOf(root.name), {})
  expect(objections).toMatchObject([{ rule: 'state' }])
})
