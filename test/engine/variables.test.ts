import { expect, test } from 'vitest'
import { APPLY_SAVED, EngineVariables, withoutVariables } from '../../src/engine/variables.ts'
import { unlistedSpec } from '../../src/model/spec.ts'
import { parsePin } from '../../src/model/tools.ts'
import { folder } from '../support/files.mjs'

const root = folder({ 'a.tfvars': 'a = "one\\n"\nlist = ["x"]\n', 'b.tfvars.json': '{"a": "two", "n": 3}' })
const specWith = (settings) => unlistedSpec({ name: 'app', root, dir: '.', path: root }, settings)
const given = (engine, command, settings) =>
  new EngineVariables(specWith(settings), parsePin(engine)).for(command, root)

test.for([
  ['tofu@1.7.0', ['plan', 'apply', 'refresh']],
  ['tofu@1.9.1', ['plan', 'apply', 'refresh', 'init', 'show', 'state pull', 'state list', 'output', 'workspace show']],
  ['terraform@1.9.8', ['plan', 'apply', 'refresh']],
  ['terraform@1.10.3', ['plan', 'apply', 'refresh', APPLY_SAVED]],
  ['terraform@1.15.5', ['plan', 'apply', 'refresh', APPLY_SAVED, 'init', 'show', 'state pull']],
])('%s gets flags only where it takes them', async ([engine, expected]) => {
  const commands = ['plan', 'apply', 'refresh', APPLY_SAVED, 'init', 'show', 'state pull', 'state list', 'output']
  const taking = []
  for (const command of [...commands, 'workspace show', 'version'])
    if ((await given(engine, command, { varFiles: ['a.tfvars'] })).flags.length) taking.push(command)
  expect(taking).toEqual(expected)
})

test('another command gets the variables in the order of the plan, without a file that is missing', async () => {
  const { flags } = await given('tofu@1.11.5', APPLY_SAVED, {
    env: { TF_CLI_ARGS_plan: `-lock=false -var 'a=b c'`, TF_CLI_ARGS_apply: '-var a=apply', TF_CLI_ARGS: '-var=a=all' },
    varFiles: ['a.tfvars'],
    planArgs: ['-refresh=false', '-var-file', 'b.tfvars.json', '-var-file=missing.tfvars'],
  })
  expect(flags).toEqual([
    '-var=a=b c',
    '-var=a=apply',
    '-var=a=all',
    `-var-file=${root}/a.tfvars`,
    '-var-file=b.tfvars.json',
  ])
})

test('an engine that reads variables but refuses the flags gets them in its environment', async () => {
  const settings = {
    env: { TF_CLI_ARGS_apply: '-parallelism=2 -var-file=a.tfvars' },
    varFiles: ['b.tfvars.json'],
    planArgs: ['-var=url=a=b'],
  }
  const lines = { TF_CLI_ARGS: '', TF_CLI_ARGS_apply: '-parallelism=2' }
  expect(await given('tofu@1.9.1', APPLY_SAVED, settings)).toEqual({
    flags: [],
    env: { ...lines, TF_VAR_a: 'two', TF_VAR_list: '["x"]', TF_VAR_n: '3', TF_VAR_url: 'a=b' },
  })
  expect(await given('terraform@1.9.8', APPLY_SAVED, settings)).toEqual({ flags: [], env: lines })
})

test('settings for other code hold no variable', () => {
  const { settings } = specWith({ varFiles: ['a'], planArgs: ['-var', 'a=1', '-x'], initArgs: ['-var=a=1'] })
  expect(withoutVariables(settings, { TF_CLI_ARGS_plan: '-var a=1 -y' })).toMatchObject({
    varFiles: [],
    planArgs: ['-x'],
    initArgs: [],
    env: { TF_CLI_ARGS_plan: '-y' },
  })
})
