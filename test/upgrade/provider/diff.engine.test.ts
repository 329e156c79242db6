import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseAddress } from '../../../src/model/address.ts'
import { ofBump } from '../../../src/upgrade/findings.ts'
import { diffProviders } from '../../../src/upgrade/provider/command.ts'
import { diffSchemas } from '../../../src/upgrade/provider/diff.ts'
import { providerImpact } from '../../../src/upgrade/provider/impact.ts'
import { countedEngine } from '../dependencies/world.ts'
import { block, configurationOf, output } from '../module/modules.ts'

const [optional, required, computed] = ['optional', 'required', 'computed'].map((flag) => ({
  type: 'string',
  [flag]: true,
}))
const schema = (body, version = 0, section = 'resource_schemas') => ({
  [section]: { acme_box: { version, block: body } },
})
const a = (attribute) => ({ attributes: attribute ? { a: attribute } : {} })
const rule = (body, more) => ({ block_types: { rule: { nesting_mode: 'list', block: body, ...more } } })
const nested = (body, mode) => ({
  attributes: { rule: { optional: true, nested_type: { ...body, nesting_mode: mode } } },
})
const objects = (fields) => a({ computed: true, type: ['list', ['object', fields]] })

test.for([
  ['a removed attribute', a(optional), a(), ['attribute-removed acme_box.a']],
  ['a new optional attribute', a(), a(optional), []],
  ['a new required attribute', a(), a(required), ['attribute-required acme_box.a']],
  ['optional to required', a(optional), a(required), ['attribute-required acme_box.a']],
  ['required to computed', a(required), a(computed), ['attribute-read-only acme_box.a']],
  ['optional that gains computed', a(optional), a({ ...optional, ...computed }), []],
  ['id that loses optional', { attributes: { id: optional } }, { attributes: { id: computed } }, []],
  ['another type', a(optional), a({ ...optional, type: 'number' }), ['attribute-type-changed acme_box.a']],
  ['a deprecation', a(optional), a({ ...optional, deprecated: true }), ['attribute-deprecated acme_box.a']],
  ['inside a block', rule(rule(a(optional))), rule(rule(a())), ['attribute-removed acme_box.rule.rule.a']],
  [
    'inside a nested attribute',
    nested(a(optional), 'map'),
    nested(a(required), 'map'),
    ['attribute-required acme_box.rule.a'],
  ],
  ['inside an object type', objects({ b: 'bool' }), objects({ c: 'bool' }), ['attribute-removed acme_box.a.b']],
  ['a block that becomes an attribute', rule(a()), nested(a(), 'list'), ['attribute-type-changed acme_box.rule']],
  ['a block that becomes required', rule(a()), rule(a(), { min_items: 1 }), ['attribute-required acme_box.rule']],
  ['a new block with a required attribute', a(), rule(a(required)), []],
  [
    'an attribute named like a built-in',
    { attributes: { constructor: optional } },
    a(),
    ['attribute-removed acme_box.constructor'],
  ],
])('%s', ([, old, now, expected]) => {
  expect(diffSchemas(schema(old), schema(now)).map(({ kind, subject }) => `${kind} ${subject}`)).toEqual(expected)
})

test('a schema does not differ from its copy', () => {
  const type = fc.constantFrom('string', ['set', 'number'], ['map', ['object', { x: 'bool' }]], ['tuple', ['bool']])
  const attribute = fc.record({ type, required: fc.boolean(), optional: fc.boolean(), deprecated: fc.boolean() })
  const property = fc.property(fc.dictionary(fc.string(), attribute), (attributes) => {
    const one = schema({ attributes, ...rule({ attributes }, { min_items: 1 }) })
    const copy = JSON.parse(JSON.stringify(one))
    fc.pre(!('rule' in attributes))
    expect(diffSchemas(one, copy)).toEqual([])
  })
  fc.assert(property)
})

const box = (...lines) => block('resource "acme_box" "b"', ...lines)
const change = (old, now, section) => [schema(old, 0, section), schema(now, 0, section)]
const removed = change(a(optional), a())
const removedInside = change(rule(a(optional)), rule(a()))
const bump = { kind: 'provider', subject: 'hashicorp/acme', from: '1.0.0', to: '2.0.0' }
const stored = (schemaVersion, provider) => [{ ...parseAddress('acme_box.b'), schemaVersion, provider }]

test.for([
  ['an argument that is set', removed, box('a = 1'), [2]],
  ['an argument that is not set', removed, box('b = 1'), []],
  ['an attribute that is read', removed, box() + output('o', 'one(acme_box.b[*]).a'), [4]],
  ['an attribute whose changes are ignored', removed, box('lifecycle { ignore_changes = [a] }'), [2]],
  ['the same type from another provider', removed, box('provider = acme-beta.eu', 'a = 1'), []],
  ['the data source of the same name', removed, block('data "acme_box" "b"', 'a = 1'), []],
  [
    'a data source',
    change(a(computed), a(), 'data_source_schemas'),
    block('data "acme_box" "b"') + output('o', 'data.acme_box.b.a'),
    [4],
  ],
  ["the provider's own argument", [{ provider: { block: a(optional) } }, {}], block('provider "acme"', 'a = 1'), [2]],
  ['each of several blocks', removedInside, box('rule { a = 1 }', 'rule {}', 'rule { a = 2 }'), [2, 4]],
  ['a dynamic block', removedInside, box('dynamic "rule" {', 'content { a = 1 }', '}'), [3]],
  [
    'a map of objects',
    change(nested(a(optional), 'map'), nested(a(), 'map')),
    box('rule = {', 'k = { a = 1 }', '}'),
    [3],
  ],
  ['a required argument that is omitted', change(a(optional), a(required)), box(), [1]],
  ['a required argument of an unused block', change(rule(a(optional)), rule(a(required))), box(), []],
  [
    'a read-only attribute that is only read',
    change(a(optional), a(computed)),
    box('a = null') + output('o', 'acme_box.b.a'),
    [],
  ],
  ['more blocks than the new limit', change(rule(a()), rule(a(), { max_items: 1 })), box('rule {}', 'rule {}'), [3]],
  ['a removed type in the code', [schema(a()), {}], box(), [1]],
  ['a removed type in the state alone', [schema(a()), {}], '#\n', [undefined], stored(0)],
  ['a raised schema version with no state', [schema(a()), schema(a(), 1)], box(), []],
  ['a raised schema version in the state', [schema(a()), schema(a(), 1)], box(), [1], stored(0)],
  [
    "a raised schema version in another provider's state",
    [schema(a()), schema(a(), 1)],
    box(),
    [],
    stored(0, 'fork/acme'),
  ],
  ['a lowered schema version that the state has passed', [schema(a(), 1), schema(a())], box(), [1], stored(1)],
  ['a lowered schema version that the state has not', [schema(a(), 1), schema(a())], box(), [], stored(0)],
])('impact: %s', async ([, [old, now], main, lines, instances = []]) => {
  const findings = providerImpact(diffSchemas(old, now), bump, await configurationOf(main), { instances })
  expect(findings).not.toEqual([])
  expect(findings.filter(({ severity }) => severity !== 'info').map(({ line }) => line)).toEqual(lines)
})

test('thousands of harmless changes are only counted, and no hit is lost', async () => {
  const attributes = Object.fromEntries(Array.from({ length: 3000 }, (_, at) => [`a${at}`, optional]))
  const differences = diffSchemas(schema({ attributes }), schema(a()))
  const impact = providerImpact(differences, bump, await configurationOf(box('a2999 = 1')), { instances: [] })
  const findings = ofBump(impact, bump, 'diff-provider')
  expect([findings.length, findings[0].subject]).toEqual([2, 'acme_box.a2999'])
  expect(findings.at(-1).message).toContain('2,999 changes')
})

test('the command finds a new protocol and a removed argument in real releases', async () => {
  const findings = await diffProviders('gitlabhq/gitlab', '3.20.0', '>= 16', countedEngine().engine)
  expect(findings[0]).toMatchObject({
    kind: 'provider-protocol',
    severity: 'breaking',
    message: expect.stringContaining('1.0'),
  })
  expect(findings).toContainEqual(expect.objectContaining({ kind: 'attribute-removed', severity: 'breaking' }))
})

test('the command gives not-checked for a missing version, and refuses what is no source', async () => {
  const diff = (source) => diffProviders(source, '98.0.0', '99.0.0', countedEngine().engine)
  expect(await diff('hashicorp/null')).toMatchObject([{ kind: 'not-checked', subject: 'hashicorp/null' }])
  await expect(diff('not a source')).rejects.toMatchObject({ reason: 'bad-input' })
})
