import fc from 'fast-check'
import { expect, test } from 'vitest'
import { diffModules } from '../../../src/upgrade/module/command.ts'
import { countedEngine, library } from '../dependencies/world.ts'
import {
  block,
  forgotten,
  moduleFolder,
  moved,
  needing,
  output,
  resource,
  typed,
  using,
  validated,
  variable,
} from './modules.ts'

const noEngine = () => Promise.reject(new Error('Folders need no engine.'))
const diff = (old, now) => diffModules(moduleFolder(old), moduleFolder(now), noEngine)
const brief = ({ severity, kind, subject, to }) => [severity, kind, subject, to].filter(Boolean).join(' ')

const about = (name, text, ...lines) => variable(name, `description = "${text}"`, 'default = null', ...lines)
const child = (name, text) => ({ 'main.tf': block(`module "${name}"`, 'source = "./part"'), 'part/main.tf': text })
const fetched = (version) => block('module "dns"', 'source = "acme/dns/cloud"', `version = "${version}"`)

test.for([
  ['a block that changes its file', { 'a.tf': variable('v') }, { 'b.tf': variable('v') }],
  [
    'a type with another layout',
    typed('object({ a = string, b = bool })'),
    typed('object({\nb = bool # why\na = string\n})'),
  ],
  ['a quoted type', typed('"string"'), typed('string')],
  ['no type, which is any', variable('v', 'default = null'), typed('any')],
  [
    'a default with its keys in another order',
    variable('v', 'default = { a = 1, b = 2 }'),
    variable('v', 'default = { "b" = 2, a = 1 }'),
  ],
  [
    'the same in JSON',
    variable('v', 'type = list(string)', 'default = ["$${x}"]') + output('o', 'var.v'),
    {
      'main.tf.json': JSON.stringify({
        variable: { v: { '//': 'why', type: 'list(string)', default: ['${x}'] } },
        output: { o: { value: '${var.v}' } },
      }),
    },
  ],
  [
    'an override that restores a default',
    variable('v', 'default = 1'),
    { 'a.tf': variable('v', 'default = 2'), 'override.tf': variable('v', 'default = 1') },
  ],
  ['an interpolation that is unwrapped', output('o', '"${box.a.id}"'), output('o', 'box.a.id')],
  ['a new variable whose default is null', '#\n', variable('v', 'default = null')],
  ['a variable that gains a default', variable('v'), variable('v', 'default = 1')],
  ['nullable = true', variable('v'), variable('v', 'nullable = true')],
  ['a constraint that widens', using('~> 3.1'), using('>= 3.1')],
  ['a data source that goes', block('data "box" "a"'), '#\n'],
  ['a moved block that both have', resource('b') + moved('box.a', 'box.b'), resource('b') + moved('box.a', 'box.b')],
  ["a child module's variable", child('m', variable('v', 'default = 1')), child('m', '#\n')],
])('no finding for %s', async ([, old, now]) => expect(await diff(old, now)).toEqual([]))

test.for([
  ['a higher engine floor', needing('>= 1.0'), needing('~> 1.3'), ['breaking core-version-raised terraform']],
  ['a higher provider floor', using('~> 2.4'), using('>= 3, < 4'), ['breaking provider-version-raised cloud']],
  ['a new provider', '#\n', using('>= 1'), ['breaking provider-added cloud']],
  ['a provider from another source', using('>= 1'), using('>= 1', 'fork/cloud'), ['breaking provider-added cloud']],
  [
    'a removed and an unrelated required variable',
    variable('a'),
    variable('b'),
    ['breaking variable-removed a', 'breaking variable-required b'],
  ],
  [
    'a rename by name',
    variable('enable_logs'),
    variable('log_enabled'),
    ['breaking variable-renamed enable_logs log_enabled'],
  ],
  [
    'a rename by description',
    about('a', 'Size of the disk'),
    about('b', 'The disk size'),
    ['breaking variable-renamed a b'],
  ],
  [
    'a rename by use, through a local',
    variable('a') + resource('r', 'size = var.a'),
    variable('b') + block('locals', 'x = var.b') + resource('r', 'size = local.x'),
    ['breaking variable-renamed a b'],
  ],
  [
    'two switches for one argument of a child module, which are no rename',
    variable('a', 'default = true') + block('module "m"', 'source = "./m"', 'key = var.a ? 1 : 2'),
    variable('b', 'default = true') + block('module "m"', 'source = "./m"', 'key = var.b ? null : 2'),
    ['breaking variable-removed a'],
  ],
  [
    'a tie, which is no rename',
    about('a', 'Disk'),
    about('b', 'Disk') + about('c', 'Disk'),
    ['breaking variable-removed a'],
  ],
  [
    'variables that become one object',
    variable('disk_size') + variable('disk_kind'),
    variable('disk', 'type = object({ size = number, kind = string })', 'default = null'),
    ['breaking variable-renamed disk_size disk.size', 'breaking variable-renamed disk_kind disk.kind'],
  ],
  [
    'a default that becomes null',
    variable('v', 'default = 1'),
    variable('v', 'default = null'),
    ['breaking variable-default-changed v'],
  ],
  [
    'a default that is only unquoted',
    variable('v', 'default = "true"'),
    variable('v', 'default = true'),
    ['info variable-default-changed v'],
  ],
  ['a lost default', variable('v', 'default = null'), variable('v'), ['breaking variable-default-removed v']],
  ['nullable = false', variable('v'), variable('v', 'nullable = false'), ['breaking variable-nullable-changed v']],
  ['another validation', validated('var.v > 0'), validated('var.v > 1'), ['breaking variable-validation-changed v']],
  ['a lost validation', validated('var.v > 0'), variable('v', 'default = 1'), ['info variable-validation-changed v']],
  ['a type that becomes any', typed('list(any)'), typed('any'), ['breaking variable-type-changed v']],
  [
    'a new optional attribute',
    typed('object({})'),
    typed('object({ a = optional(bool) })'),
    ['info variable-type-changed v'],
  ],
  ['a removed output', output('a', 'box.a.id'), output('b', 'box.b.id'), ['breaking output-removed a']],
  [
    'an output renamed, by its value',
    output('a', 'box.a[*].id'),
    output('b', 'box.a[0].id'),
    ['breaking output-renamed a b'],
  ],
  ['a sensitive output', output('o', '1'), output('o', '1', 'sensitive = true'), ['breaking output-sensitive o']],
  [
    'an output that reads something else',
    output('o', 'box.a.id'),
    output('o', 'box.a.name'),
    ['warning output-value-changed o'],
  ],
  [
    'an output that loses its guard',
    output('o', 'length(box.a) > 0 ? box.a[0].id : ""'),
    output('o', 'one(box.a[*].id)'),
    ['info output-value-changed o'],
  ],
  ['a removed resource', resource('a'), resource('b'), ['breaking resource-removed box.a']],
  ['a forgotten resource', resource('a'), forgotten('box.a'), ['info resource-removed box.a']],
  [
    'a chain of moves',
    resource('a'),
    resource('c') + moved('box.a', 'box.b') + moved('box.b', 'box.c'),
    ['info resource-moved box.a box.b', 'info resource-moved box.b box.c'],
  ],
  [
    'a move to nothing',
    resource('a'),
    moved('box.a', 'box.b'),
    ['breaking resource-removed box.a', 'info resource-moved box.a box.b'],
  ],
  [
    'a move into a fetched module',
    resource('a'),
    fetched('1.0') + moved('box.a', 'module.dns.box.a'),
    ['info resource-moved box.a module.dns.box.a'],
  ],
  [
    'a moved module',
    child('m', resource('a')),
    { ...child('n', resource('a')), 'moved.tf': moved('module.m', 'module.n') },
    ['info resource-moved module.m module.n'],
  ],
  [
    'a move of part of a module',
    child('m', resource('a') + resource('b')),
    resource('a') + moved('module.m.box.a', 'box.a'),
    [
      'breaking resource-removed module.m',
      'breaking resource-removed module.m.box.b',
      'info resource-moved module.m.box.a box.a',
    ],
  ],
  ['a fetched module that goes', fetched('1.0'), '#\n', ['breaking resource-removed module.dns']],
  ['a fetched module with another version', fetched('1.0'), fetched('2.0'), ['info module-call-changed module.dns']],
  ['a resource that gains count', resource('a'), resource('a', 'count = 1'), ['breaking resource-conditional box.a']],
  [
    'count to for_each',
    resource('a', 'count = 1'),
    resource('a', 'for_each = {}'),
    ['breaking resource-keys-changed box.a'],
  ],
  [
    'count to for_each, with a move',
    resource('a', 'count = 1'),
    resource('a', 'for_each = {}') + moved('box.a[0]', 'box.a["x"]'),
    ['info resource-keys-changed box.a', 'info resource-moved box.a[0] box.a["x"]'],
  ],
  [
    'another for_each',
    resource('a', 'for_each = var.a'),
    resource('a', 'for_each = var.b'),
    ['warning resource-keys-changed box.a'],
  ],
])('%s', async ([, old, now, expected]) => expect((await diff(old, now)).map(brief)).toEqual(expected))

test.for([
  [
    'a removed attribute',
    'map(object({ a = object({ b = bool }) }))',
    'map(object({ a = object({}) }))',
    '`a.b` is removed',
  ],
  [
    'a renamed attribute',
    'object({ enable_x = bool })',
    'object({ x_enabled = optional(bool) })',
    'probably renamed to `x_enabled`',
  ],
  ['a required attribute', 'list(object({ a = optional(bool) }))', 'list(object({ a = bool }))', '`a` is required'],
  [
    'a default',
    'object({ a = optional(number, 1) })',
    'object({ a = optional(number, 2) })',
    'default of `a` changes from `1` to `2`',
  ],
  ['a type', 'object({ a = string })', 'object({ a = set(string) })', '`a` goes from `string` to `set(string)`'],
])('inside an object type, the message names %s', async ([, old, now, text]) => {
  expect(await diff(typed(old), typed(now))).toMatchObject([
    { severity: 'breaking', message: expect.stringContaining(text) },
  ])
})

test("a rename tells what else changes, and a sensitive variable's default is not shown", async () => {
  const [old, now] = [
    ['api_key', 'one-secret'],
    ['key_api', 'two-secret'],
  ].map(([name, value]) => variable(name, `default = "${value}"`, 'sensitive = true'))
  expect((await diff(old, now)).map(({ message }) => message)).toEqual([
    'The variable `api_key` is removed, and probably renamed to `key_api`; it changes its default.',
  ])
})

test('a file that cannot be parsed gives not-checked alone, in a child module too', async () => {
  const findings = await diff(variable('v'), child('m', 'resource {{'))
  expect(findings).toMatchObject([{ kind: 'not-checked', message: expect.stringContaining('part/main.tf') }])
})

test.for([
  ['a missing folder', () => './no/such', /neither a folder nor a module source/],
  ['a folder without code', () => moduleFolder({}), /holds no/],
])('%s is bad input', async ([, source, message]) => {
  await expect(diffModules(source(), source(), noEngine)).rejects.toMatchObject({
    reason: 'bad-input',
    message: expect.stringMatching(message),
  })
})

test('a source is fetched by the engine, and a missing tag is not checked', async () => {
  const at = library({ v1: variable('v') })
  const engine = async () => countedEngine().engine
  expect((await diffModules(at('v1'), moduleFolder('#\n'), engine)).map(brief)).toEqual(['breaking variable-removed v'])
  expect(await diffModules(at('v9'), at('v1'), engine)).toMatchObject([
    { kind: 'not-checked', internal: { detail: expect.stringContaining('v9') } },
  ])
})

test('every name that goes is reported once, and no successor is used twice', async () => {
  const name = fc.subarray(['disk', 'size', 'log', 'zone'], { minLength: 1 }).map((words) => words.join('_'))
  const names = fc.uniqueArray(name, { maxLength: 6 })
  const text = (all) => `#\n${all.map((each) => variable(each, 'default = 1')).join('')}`
  const property = fc.asyncProperty(names, names, async (old, now) => {
    const findings = await diff(text(old), text(now))
    const successors = findings.flatMap(({ to }) => to ?? [])
    expect(findings.map(({ subject }) => subject)).toEqual(old.filter((each) => !now.includes(each)))
    expect(now.filter((each) => !old.includes(each) && successors.includes(each))).toHaveLength(successors.length)
  })
  await fc.assert(property, { numRuns: 40 })
})
