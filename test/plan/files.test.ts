import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readYaml } from '../../src/config/yaml.ts'
import { readPlans } from '../../src/plan/read.ts'
import { readText } from '../../src/system/files.ts'
import { folder } from '../support/files.mjs'
import { block, entry, planJson, planText } from './plans.ts'

const TEXT = planText(
  block('will be destroyed', '-', '- a = <<-EOT\n    {\n  EOT'),
  '0 to add, 0 to change, 1 to destroy',
)
const NOTHING = 'No changes. Your infrastructure matches the configuration.\n'
const JSON_PLAN = `${planJson([entry(['delete'])])}\n`
const EMPTY_JSON = `${planJson([])}\n`
const PRETTY = `${JSON.stringify(JSON.parse(JSON_PLAN), null, 2)}\n`
const found = (text) => readPlans(text).map(({ plan }) => `${plan.source} ${plan.counts.destroy}`)

test.for([
  ['JSON after text', NOTHING + JSON_PLAN, ['text 0', 'json 1']],
  ['indented JSON after text', NOTHING + PRETTY, ['text 0', 'json 1']],
  ['text after JSON', EMPTY_JSON + TEXT, ['json 0', 'text 1']],
  ['text between documents', `Initializing...\n${EMPTY_JSON}${TEXT}${EMPTY_JSON}`, ['json 0', 'text 1', 'json 0']],
  ['lines that end in a lone CR', (NOTHING + TEXT).replaceAll('\n', '\r'), ['text 0', 'text 1']],
  ['a header with no-break spaces', TEXT.replace(' will be ', '\u00a0will\u00a0be '), ['text 1']],
  ['two documents on one line', EMPTY_JSON.trim() + JSON_PLAN, ['json 0', 'json 1']],
  ['one plan as text and then as JSON', TEXT + JSON_PLAN, ['json 1']],
  ['two plans in both forms', JSON_PLAN + TEXT + JSON_PLAN + TEXT, ['json 1', 'json 1']],
  ["text among another tool's JSON lines", `Start\n{"level":"info"}\n${TEXT}`, ['text 1']],
])('no plan is dropped from %s', ([, text, plans]) => expect(found(text)).toEqual(plans))

test.for([
  ['gh run view --log', 'plan\tRun tofu plan\t2026-03-01T10:00:00.1234567Z '],
  ['whole seconds', '2026-03-01T10:00:00Z '],
  ['Jenkins', '[2026-03-01T10:00:00.123+01:00] '],
  ['GitLab', '2026-03-01T10:00:00.123456Z 01O '],
])('the prefixes of %s are taken off', ([, prefix]) => {
  for (const plan of [TEXT, PRETTY]) expect(found(plan.replace(/^/gm, prefix))).toEqual([expect.stringMatching(/ 1$/)])
})

test.for([
  ['an unknown prefix', TEXT.replace(/^/gm, 'tofu-1 | '), /prefix/],
  ['an unknown prefix before "No changes"', `10:00:00 ${NOTHING}`, /prefix/],
  ['a second plan with an unknown prefix', NOTHING + TEXT.replace(/^/gm, 'tofu-1 | '), /prefix/],
  ['cut JSON after text', NOTHING + JSON_PLAN.slice(0, -4), /cut short/],
  ['cut text after JSON', EMPTY_JSON + TEXT.replace(/Plan:.*/, ''), /cut short/],
  ['JSON that shares its line', `${NOTHING}plan: ${JSON_PLAN}`, /not valid JSON/],
  ["a job's log of a step that failed", `${TEXT}##[error]Process completed with exit code 1.`, /failed plan/],
  ['UTF-16 without a mark', Buffer.from(JSON_PLAN, 'utf16le').toString(), /UTF-16/],
])('%s is refused', ([, text, message]) => expect(() => readPlans(text)).toThrow(message))

const thing = (name, fields = {}) => ({ address: `demo_thing.${name}`, mode: 'managed', ...fields })
const of15 = (entries, root, state = []) =>
  planJson(entries, {
    terraform_version: '1.5.7',
    configuration: { root_module: root },
    prior_state: { values: { root_module: { resources: state } } },
  })

test.for([
  ['a resource of the state', of15([], {}, [thing('db["key"]')]), 'demo_thing.db'],
  ['a new resource', of15([], { module_calls: { m: { module: { resources: [thing('db')] } } } }), 'demo_thing.db'],
  ['an output', of15([], { outputs: { url: {} } }), 'output.url'],
])('JSON of terraform 1.5 that leaves out %s may have failed', ([, text, name]) => {
  expect(() => readPlans(text)).toThrow(`It leaves out \`${name}\``)
})

test.for([
  ['a block without instances', of15([], { resources: [thing('db', { count_expression: {} })] })],
  ['a move', of15([entry(['no-op'], {}, { previous_address: 'demo_thing.db' })], {}, [thing('db')])],
  ['a teardown', of15([entry(['delete'])], { resources: [thing('it'), thing('db')] }, [thing('it')])],
  ['a target, beside its text', NOTHING + of15([], {}, [thing('db')])],
])('JSON of terraform 1.5 with %s is whole', ([, text]) => expect(readPlans(text)).toHaveLength(1))

const saved = (name, content) => join(folder({ [name]: content }), name)
const marked = '\ufeffzürich'

test.for([
  ['UTF-8', Buffer.from(marked)],
  ['UTF-16', Buffer.from(marked, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(marked, 'utf16le').swap16()],
])('%s with a byte order mark is read', ([, bytes]) => expect(readText(saved('plan', bytes))).toBe('zürich'))

test('other bytes are refused, but for those that an engine takes in a comment', () => {
  const bytes = Buffer.from('# zürich', 'latin1')
  expect(() => readText(saved('plangate.yml', bytes))).toThrow('`plangate.yml` is not valid UTF-8')
  expect(readText(saved('main.tf', bytes))).toMatch(/^# z.rich$/)
})

test('a huge config is refused before it is read or parsed', () => {
  const path = saved('plangate.yml', '')
  truncateSync(path, 600 * 2 ** 20)
  expect(() => readText(path)).toThrow('`plangate.yml` is over the limit of 256 MiB')
  expect(readYaml('#'.repeat(5 * 2 ** 20)).mistakes[0].message).toMatch(/over the limit of 4 MiB/)
})
