import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { mockedOutputs } from '../../../src/engine/terragrunt/mocks.ts'
import { readRendered } from '../../../src/engine/terragrunt/rendered.ts'
import { resolvedUnit } from '../../../src/engine/terragrunt/unit.ts'
import { unlistedSpec } from '../../../src/model/spec.ts'
import { folder } from '../../support/files.mjs'

const specIn = (root, settings = {}) =>
  unlistedSpec({ name: 'app', root, dir: 'app', path: join(root, 'app') }, settings)

test.for([
  ['for every action', { exclude: { if: true, actions: ['all'] } }, true],
  ['for all but output', { exclude: { if: true, actions: ['all_except_output'] } }, true],
  ['for apply alone', { exclude: { if: true, actions: ['apply'] } }, true],
  ['with the older skip', { skip: true }, true],
  ['under a false condition', { exclude: { if: false, actions: ['all'] } }, false],
  ['for destroy alone', { exclude: { if: true, actions: ['destroy'] } }, false],
  ['for destroy, in a teardown', { exclude: { if: true, actions: ['destroy'] } }, true, { destroy: true }],
])('a unit that excludes itself %s', ([, rendered, excluded, settings]) => {
  expect(resolvedUnit(rendered, specIn('/r', settings)).excluded).toBe(excluded)
})

test.for(['', '{"exclude": {"if": "yes"}}'])('a configuration that cannot be read is no empty one: %j', (text) => {
  expect(() => readRendered(text)).toThrow('nothing tells whether the unit is excluded')
})

const mock_outputs = { vpc: 'mock-vpc', zones: { east: 'mock-east', west: 'mock-west' }, subnet: 'mock-subnet' }
const real = { vpc: 'real', zones: { east: 'real' } }
const shallow = { mock_outputs_merge_strategy_with_state: 'shallow' }
const deep = { mock_outputs_merge_strategy_with_state: 'deep_map_only' }

test.for([
  ['a dependency without outputs', {}, {}, '.vpc', ['vpc']],
  ['real outputs, not merged', {}, real, '', []],
  ['a shallow merge', shallow, real, '', ['subnet']],
  ['the older switch for it', { mock_outputs_merge_with_state: true }, real, '["subnet"]', ['subnet']],
  ['a merged mock that nothing reads', shallow, real, '.vpc', []],
  ['a deep merge', deep, real, '.zones', ['zones.west']],
  ['a deep merge of which only real parts are read', deep, real, '.zones.east', []],
  ['a computed key', deep, real, '.zones[local.side]', ['zones.west']],
  ['skipped outputs', { skip: true }, real, '.vpc', ['vpc']],
  ['mocks that a plan may not use', { mock_outputs_allowed_terraform_commands: ['validate'] }, {}, '', []],
  ['a disabled block whose mock gets through', { enabled: false }, real, '.subnet', ['subnet']],
  ['a disabled block whose mock does not', { enabled: false }, real, '.vpc', []],
])('mocks with %s', async ([, block, outputs, read, expected]) => {
  const root = folder({ 'app/terragrunt.hcl': `inputs = { a = dependency.net.outputs${read} }\n` })
  const rendered = {
    dependency: { net: { config_path: '../net', mock_outputs, ...block } },
    inputs: { a: 'mock-subnet' },
  }
  const found = await mockedOutputs(specIn(root), rendered, async (config) => {
    expect(readFileSync(config, 'utf8')).toContain(JSON.stringify(join(root, 'net')))
    return { inputs: { unit0: outputs } }
  })
  expect(found).toEqual(expected.length ? [{ unit: 'net', outputs: expected }] : [])
})

test('where an included file cannot be found, every mock counts as read', async () => {
  const root = folder({ 'app/terragrunt.hcl': 'include {\n  path = run_cmd("where")\n}\n' })
  const rendered = { dependency: { net: { config_path: '../net', skip: true, mock_outputs: { id: 1 } } } }
  expect(await mockedOutputs(specIn(root), rendered, async () => ({}))).toEqual([{ unit: 'net', outputs: ['id'] }])
})
