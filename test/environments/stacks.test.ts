import { expect, test } from 'vitest'
import { GENERATORS } from '../../src/engine/generators/generators.ts'
import { touchedBy } from '../../src/environments/affected/touched.ts'
import { baseAndHead, inventoryOf, runs } from './repository.ts'

const item = (type, source, more = '') => `${type} "it" {\n  source = ${source}\n  path = "it"\n${more}\n}\n`
const FILES = {
  'live/terragrunt.stack.hcl':
    'locals {\n  env = read_terragrunt_config("../env.hcl")\n}\n' +
    item('stack', '"../stacks/inner"') +
    item('unit', '"../units/beside"', 'no_dot_terragrunt_stack = true'),
  'env.hcl': '',
  'stacks/inner/terragrunt.stack.hcl': item('unit', '"${get_repo_root()}/units/deep"'),
  'units/deep/terragrunt.hcl': runs('${get_repo_root()}/modules/m'),
  'units/beside/terragrunt.hcl': '',
  'units/unused/terragrunt.hcl': '',
  'elsewhere/terragrunt.hcl': 'inputs = { a = try(values.a, 1) }\n',
  'modules/m/main.tf': '',
  'live/it/terragrunt.hcl': '',
  'plain/terragrunt.hcl': '',
}

test.for([{}, { 'working-directory': '**\n!modules' }, { environment: 'live/it\nplain' }])(
  'templates and generated units are no environments, with %j',
  async (inputs) => {
    const { selected } = await inventoryOf(FILES, inputs)
    expect(selected.map(({ name, generator }) => [name, generator])).toEqual([
      ['live', 'terragrunt'],
      ['plain', undefined],
    ])
  },
)

test.for([
  ['live/terragrunt.stack.hcl', true],
  ['env.hcl', true],
  ['stacks/inner/terragrunt.stack.hcl', true],
  ['units/deep/more.tf', true],
  ['units/unused/terragrunt.hcl', false],
  ['README.md', false],
])('an edit to %s touches the whole stack: %s', async ([path, expected]) => {
  const { base, head } = await baseAndHead(FILES, { [path]: `${FILES[path] ?? ''}\n` })
  expect((await touchedBy(head, base, [path], GENERATORS)).has('live')).toBe(expected)
})

test('with no stack left, a unit that cannot do without values is still no environment', async () => {
  const { all } = await inventoryOf({
    'needs/terragrunt.hcl': 'inputs = { a = values.a }\n',
    'tries/terragrunt.hcl': 'inputs = { a = try(values.a, 1) }\n',
  })
  expect(all.map(({ name }) => name)).toEqual(['tries'])
})

test('generated units that are committed and listed in place of their stack are planned when they change', async () => {
  const path = 'live/.terragrunt-stack/it/terragrunt.hcl'
  const files = { 'live/terragrunt.stack.hcl': item('unit', '"../units/a"'), [path]: '' }
  const { base, head } = await baseAndHead(files, { [path]: '\n' }, { 'working-directory': 'live/.terragrunt-stack/*' })
  expect([...(await touchedBy(head, base, [path], GENERATORS)).keys()]).toEqual(['live/.terragrunt-stack/it'])
})
