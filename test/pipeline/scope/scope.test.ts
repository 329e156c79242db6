import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { backend, calls } from '../../environments/repository.ts'
import { outcome, scopeOf } from './scopes.ts'

const WORKFLOW = '.github/workflows/review.yml'
const workflow = (version) =>
  `jobs:\n  plan:\n    steps:\n      - uses: o/plangate@v1\n        with:\n          tofu-version: ${version}\n`
const FILES = {
  'a/main.tf': backend('a') + calls('../m'),
  'b/main.tf': backend('b'),
  'm/main.tf': '',
  'plangate.yml': 'policy: { max-destroy: 1 }\n',
  [WORKFLOW]: workflow('1.9.1'),
}
const padding = Object.fromEntries(Array.from({ length: 120 }, (_, at) => [`notes/${at}.md`, '']))

describe.for([
  ['a small base, which is written whole', FILES],
  ['a large base, which is written in part', { ...FILES, ...padding }],
])('%s', ([, files]) => {
  test.for([
    ['a module affects its callers', { 'm/more.tf': '' }, ['a']],
    ['a deleted root is removed', { 'b/main.tf': null }, ['b removed']],
    ['a moved root keeps its state', { 'b/main.tf': null, 'c/main.tf': backend('b') }, ['c']],
    ['a root that becomes a module is removed', { 'a/more.tf': calls('../b'), 'b/main.tf': '' }, ['a', 'b removed']],
    ['a workflow that uses plangate affects all', { [WORKFLOW]: workflow('1.11.5') }, ['a', 'b']],
    ['another workflow affects none', { '.github/workflows/lint.yml': 'jobs: {}\n' }, []],
  ])('%s', async ([, edits, expected]) => expect(outcome(await scopeOf(files, edits))).toEqual(expected))

  test('what an earlier step writes is not in the base: its root is new, and its policy is not the old one', async () => {
    function prepare(root) {
      writeFileSync(join(root, 'main.tf'), backend('top'))
      writeFileSync(join(root, 'plangate.yml'), 'policy: { max-destroy: 9 }\n')
    }
    const scope = await scopeOf(files, { 'README.md': '' }, { prepare })
    expect([outcome(scope), scope.policiesOf('a').before]).toEqual([['.', 'a', 'b'], { maxDestroy: 1 }])
  })

  test('a predecessor has all its files, and the version that the old workflow named', async () => {
    const inputs = { 'tofu-version': '1.11.5' }
    const { predecessors } = await scopeOf(files, { [WORKFLOW]: workflow('1.11.5') }, { inputs })
    const { path, settings } = predecessors.get('a')
    expect([readdirSync(path), settings.tools[0].versions]).toEqual([['main.tf'], { tofu: '1.9.1' }])
  })
})

test('a teardown that an input asks for covers what the change does not touch', async () => {
  expect(outcome(await scopeOf(FILES, { 'README.md': '' }, { inputs: { destroy: 'true' } }))).toEqual(['a', 'b'])
})
