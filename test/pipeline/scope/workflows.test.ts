import { describe, expect, test } from 'vitest'
import { workflowChange } from '../../../src/pipeline/scope/workflows/change.ts'
import { FileTree } from '../../../src/source/file-tree.ts'
import { backend, optionsOf, tree } from '../../environments/repository.ts'
import { outcome, scopeOf } from './scopes.ts'

// JSON is YAML.
const REVIEW = '.github/workflows/review.yml'
const step = (inputs = {}, more = {}) => ({ uses: 'o/plangate@v1', with: inputs, ...more })
const job = (body, top = {}, path = REVIEW) => ({ [path]: JSON.stringify({ ...top, jobs: { plan: body } }) })
const steps = (...list) => job({ steps: list })
const composite = (inputs, declared = {}) => ({
  'ci/infra/action.yml': JSON.stringify({ inputs: declared, runs: { using: 'composite', steps: [step(inputs)] } }),
})
const key = (value) => ({ 'backend-config': `key=${value}` })
const matrix = (...stage) => job({ strategy: { matrix: { stage } }, steps: [step(key('${{ matrix.stage }}'))] })

function changeOf(files, edits, inputs = {}, env = {}) {
  const trees = { base: new FileTree(tree(files)), head: new FileTree(tree({ ...files, ...edits })) }
  return workflowChange({ options: optionsOf(inputs), env }, trees, Object.keys(edits))
}

describe('the base has its own input', () => {
  const called = job({ steps: [step(key('${{ inputs.name }}'))] }, {}, '.github/workflows/infra.yml')
  const calling = (name) => job({ uses: './.github/workflows/infra.yml', with: { name } })
  const viaEnv = (name) => job({ steps: [step(key('${{ env.NAME }}'))] }, { env: { NAME: name } })
  const viaAction = (name) => steps({ uses: './ci/infra', with: { name } })
  const byDefault = (name) => composite(key('${{ inputs.name }}'), { name: { default: name } })
  const remote = (name) => job({ uses: 'o/shared/.github/workflows/plangate.yml@v1', with: key(name) })
  test.for([
    ['in a step', steps(step(key('old'))), steps(step(key('new')))],
    ['among other steps', steps(step(key('x')), step(key('old'))), steps(step(key('new')), step(key('x')))],
    [
      'in a renamed workflow',
      job({ steps: [step(key('old'))] }, {}, '.github/workflows/a.yml'),
      { '.github/workflows/a.yml': null, ...steps(step(key('new'))) },
    ],
    ["in the workflow's env", viaEnv('old'), viaEnv('new')],
    ['in a matrix', matrix('dev', 'old'), matrix('new', 'dev')],
    ['in a composite action', composite(key('old')), composite(key('new'))],
    [
      "in a composite action's caller",
      { ...composite(key('${{ inputs.name }}')), ...viaAction('old') },
      viaAction('new'),
    ],
    ["in a composite action's default", { ...byDefault('old'), ...steps({ uses: './ci/infra' }) }, byDefault('new')],
    ["in a reusable workflow's caller", { ...called, ...calling('old') }, calling('new')],
    ["in the caller of another repository's", remote('old'), remote('new')],
    ['where a literal gives way to a variable', steps(step(key('old'))), steps(step(key('${{ vars.NAME }}')))],
    [
      'beside an expression',
      steps(step(key('ol${{ vars.D }}'))),
      steps(step({ ...key('new'), workspace: '${{vars.D}}' })),
      { workspace: 'd' },
    ],
  ])('%s', async ([, files, edits, more = {}]) => {
    const { edited, before } = await changeOf(files, edits, { ...key('new'), ...more })
    expect([edited, before.options.settings.backendConfig]).toEqual([expect.any(String), ['key=old']])
  })
})

test('a value that the base took from elsewhere does not pass for the present one', async () => {
  const { before } = await changeOf(steps(step(key('${{ vars.OLD }}'))), steps(step(key('new'))), key('new'))
  expect(before.options.settings.backendConfig).not.toEqual(['key=new'])
})

test('only a new row of a matrix is a new step', async () => {
  const isNew = async (stage) => (await changeOf(matrix('dev'), matrix('dev', 'new'), key(stage))).isNew
  expect([await isNew('dev'), await isNew('new')]).toEqual([false, true])
})

test('the base has its own variables, and lacks the new ones', async () => {
  const [files, edits] = [job({ env: { A: 'old' }, steps: [step()] }), steps(step({}, { env: { A: 'new', B: 'b' } }))]
  const { before } = await changeOf(files, edits, {}, { A: 'new', B: 'b', C: 'c' })
  expect(before.env).toEqual({ A: 'old', C: 'c' })
})

test.for([
  ['an untouched row of a matrix', matrix('dev', 'old'), matrix('dev', 'new'), key('dev')],
  ['a new row of a matrix', matrix('dev'), matrix('dev', 'new'), key('new')],
  ['a step whose input was refused', steps(step({ 'tofu-version': '^1' })), steps(step(key('a'))), key('a'), []],
  [
    'the review, when the deploy is edited',
    {
      ...steps(step(key('a'))),
      ...job({ steps: [step({ command: 'apply', ...key('b') })] }, {}, '.github/workflows/d.yml'),
    },
    job({ steps: [step({ command: 'apply', ...key('a') })] }, {}, '.github/workflows/d.yml'),
    key('a'),
  ],
])('%s raises no alarm', async ([, files, edits, inputs, expected = [inputs['backend-config']]]) => {
  expect((await changeOf(files, edits, inputs)).before.options.settings.backendConfig).toEqual(expected)
})

test.for([
  ["a script of an action in plangate's job", { 'ci/login/run.sh': 'b' }, {}, true],
  ['an action of another job', { 'ci/lint/action.yml': 'name: b' }, {}, false],
  ['another workflow', { '.github/workflows/lint.yml': 'name: b' }, {}, false],
  [
    'the workflow that runs',
    { '.github/workflows/x.yml': '' },
    { GITHUB_WORKFLOW_REF: 'o/r/.github/workflows/x.yml@refs/pull/1/merge' },
    true,
  ],
])('whether an edit to %s plans everything', async ([, edits, env, expected]) => {
  const login = { 'ci/login/action.yml': 'runs: { using: composite, steps: [] }', 'ci/login/run.sh': 'a' }
  const { edited } = await changeOf({ ...login, ...steps({ uses: './ci/login' }, step()) }, edits, {}, env)
  expect(edited !== undefined).toBe(expected)
})

describe('the states that a workflow edit leaves', () => {
  const roots = { 'a/main.tf': backend('a'), 'b/main.tf': backend('b') }
  const planning = (...dirs) => steps(...dirs.map((dir) => step({ 'working-directory': dir })))
  test.for([
    ['a folder leaves the list', planning('a\nb'), { ...planning('a'), 'b/main.tf': null }, ['a', 'b removed']],
    ['a step goes', planning('a', 'b'), planning('a'), ['a', 'b removed']],
    ['a step is split in two', planning('a\nb'), planning('a', 'b'), ['a']],
  ])('%s', async ([, files, edits, expected]) => {
    const scope = await scopeOf({ ...roots, ...files }, edits, { inputs: { 'working-directory': 'a' } })
    expect(outcome(scope)).toEqual(expected)
  })

  test('a variable selects another workspace', async ({ onTestFinished }) => {
    const selecting = (TF_WORKSPACE) => job({ env: { TF_WORKSPACE }, steps: [step()] })
    process.env.TF_WORKSPACE = 'new'
    onTestFinished(() => void delete process.env.TF_WORKSPACE)
    expect(outcome(await scopeOf({ ...roots, ...selecting('old') }, selecting('new')))).toEqual(['a moved', 'b moved'])
  })
})
