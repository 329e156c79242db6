import { expect, test } from 'vitest'
import { backendSecrets } from '../../../src/plan/secrets/credentials.ts'
import { Redactor } from '../../../src/plan/secrets/redactor.ts'
import { described, entry, planOf } from '../plans.ts'

const H = '(sensitive)'
const base64 = (text) => Buffer.from(text).toString('base64')

function knowing(secret) {
  const redactor = new Redactor()
  redactor.add(secret)
  return redactor
}

test.for([
  ['inside other text', 'CANARY-token', 'xCANARY-tokenx', `x${H}x`],
  ['JSON-escaped', 'a"b\\c-CANARY', 'a\\"b\\\\c-CANARY', H],
  ['as jsonencode escapes it', 'a<b>&CANARY', 'a\\u003cb\\u003e\\u0026CANARY', H],
  ['escaped twice', 'a"b-CANARY', 'a\\\\\\"b-CANARY', H],
  ['as HCL escapes it', 'a${b}%{CANARY', 'a$${b}%%{CANARY', H],
  ['as plan text escapes it', 'a\x01\u00adCANARY', 'a\\x01\\u00adCANARY', H],
  ['in a URL', 'p@ss/CANARY', 'db://u:p%40ss%2FCANARY@h', `db://u:${H}@h`],
  [
    'line by line in a diff',
    'first-CANARY\nsecond-CANARY\n',
    '  - first-CANARY\n  + second-CANARY',
    `  - ${H}\n  + ${H}`,
  ],
  ['inside jsonencode(…)', '{"key":"CANARY-inner"}', '  key = "CANARY-inner"', `  key = "${H}"`],
  ['wrapped in a box', 'correct horse battery', '│ is correct horse\n│ battery.', `│ is ${H}.`],
  ['as base64', 'CANARY-token', base64('CANARY-token'), H],
  ['as a number', 48151623, 'port = 48151623', `port = ${H}`],
  ['as the key of a marked map', { 'CANARY-key-7': 1 }, '"CANARY-key-7" = 1', `"${H}" = 1`],
  ['with no half left by an overlap', ['CANARY-left-mid', 'left-mid-right'], 'CANARY-left-mid-right', H],
  ['with no half left by a shorter one', ['CANARY-1', 'CANARY-1-more'], 'CANARY-1-more', H],
  ['however long', 'k3y'.repeat(999), `<${'k3y'.repeat(999)}>`, `<${H}>`],
  ['as a word if it is short', 'admin', 'admin:x administrator is_admin', `${H}:x administrator is_admin`],
  ['as a word after an escape', 'admin', 'x\\nadmin', `x\\n${H}`],
  ['as a whole string if it has three characters', 'abc', 'abc = "abc"', `abc = ${H}`],
])('a secret is hidden %s', ([, secret, text, expected]) => expect(knowing(secret).text(text)).toBe(expected))

test.for(['', 'a', 'ab'])('a secret inside base64 is hidden after %j', (prefix) => {
  const redacted = knowing('CANARY-token').text(base64(`${prefix}CANARY-token and more`))
  expect(redacted).toMatch(/^.{0,3}\(sensitive\).{0,16}$/)
})

test.for([
  ['a digit', '1', 'Plan: 1 to add'],
  ['a boolean', [true, 'true'], 'enabled = true'],
  ['blank text', ['', '   \n'], 'a    b'],
  ['the field names of a marked object', { password: 'CANARY-1', DB_HOST_2: 'CANARY-2' }, 'password DB_HOST_2'],
  ['the placeholder', 'sensitive', `${H} (sensitive value)`],
])('%s wrecks no text', ([, secret, text]) => expect(knowing(secret).text(text)).toBe(text))

test('the types and names of planned resources stay, though a secret equals one', () => {
  const redactor = knowing(['postgres', 'terraform'])
  redactor.learnPlan(planOf([entry(['create'], {}, { address: 'module.postgres.terraform_data.postgres' })]))
  const names = '# module.postgres.terraform_data.postgres\nresource "terraform_data" "postgres" {'
  expect(redactor.text(`${names} "postgres" other_data.postgres`)).toBe(`${names} "${H}" other_data.${H}`)
})

test.for([
  ['a pattern', { patterns: [/key-\d+/] }, 'key-1 key-22', `${H} ${H}`],
  ['a pattern that matches the empty string', { patterns: [/x*/] }, 'axxb', `a${H}b`],
  ['a pattern with flags', { patterns: [/KEY/iy] }, 'a key', `a ${H}`],
  ['a pattern that overlaps a value', { patterns: [/key-\w/], values: ['a-CANARY'] }, 'key-a-CANARY', H],
  ['a value with special characters', { values: ['p(ss+w.rd'] }, 'p(ss+w.rd!', `${H}!`],
  ['a short value', { values: ['42', 'word'] }, '42 420 swords', `${H} 420 s${H}s`],
  ['an empty value', { values: [''] }, 'text', 'text'],
])('the mask of %s', ([, masks, text, expected]) => {
  const redactor = new Redactor(masks)
  expect(redactor.text(text)).toBe(expected)
  expect(redactor.text(expected)).toBe(expected)
})

test.for([
  ['is anchored', /^tok-.*$/, 'tok-CANARY'],
  ['holds what the text escapes', /pw="\w+"/, 'pw="CANARY"'],
  ['starts at the name', /password\s*=.*/, 'CANARY-1'],
])('a mask that %s hides the value in every spelling', ([, pattern, value]) => {
  const redactor = new Redactor({ patterns: [pattern] })
  const description = described(planOf([entry(['create'], { after: { password: value, zone: 'north' } })]), redactor)
  const shown = JSON.stringify(description) + redactor.text(`  + copy = ${JSON.stringify(value)}`)
  expect([shown.includes('CANARY'), shown.includes('north')]).toEqual([false, true])
})

test('the mask that the docs give for a comment without values hides every string', () => {
  const after = { name: 'north', list: ['south'], port: 80 }
  const { changes } = described(planOf([entry(['create'], { after })]), new Redactor({ patterns: [/(?<== )".*"/] }))
  expect(changes[0].internal.values.map((value) => value.after)).toEqual([H, `[${H}]`, '80'])
})

test.for([
  ['a setting', 'secret_key=CANARY-1', ['CANARY-1']],
  ['a file of settings', 'bucket = "open"\n  password = "CANARY-1" # Rotate it.\r\n', ['CANARY-1']],
  ['an address', 'address=https://me:CANARY-1@state.test/a', ['CANARY-1']],
  ['a setting that is only about credentials', 'skip_credentials_validation=true\nsecret_suffix=production', []],
])("a backend's credentials in %s", ([, setting, secrets]) => expect(backendSecrets([setting])).toEqual(secrets))

test.for([
  ['only keys are hidden', 'CANARY-x', 'module.m["CANARY-x"].a.CANARY-x', `module.m["${H}"].a.CANARY-x`],
  ['a key that equals a short word stays', 'prod', 'a.b["prod"]', 'a.b["prod"]'],
  ['an index stays', 1024, 'a.b[1024]', 'a.b[1024]'],
])('in an address, %s', ([, secret, address, expected]) => expect(knowing(secret).address(address)).toBe(expected))

test('a finding keeps its place and loses its secrets', () => {
  const finding = (x) => ({
    kind: 'k',
    severity: 'info',
    subject: x,
    to: x,
    message: x,
    file: 'a.tf',
    internal: { detail: x },
  })
  expect(knowing('CANARY-x').finding(finding('CANARY-x'))).toEqual(finding(H))
})

const S = 'CANARY-secret'
const marked = { resources: [{ values: { a: [{ b: S }] }, sensitive_values: { a: [{ b: true }] } }] }
const calling = (expression) => ({
  root_module: {
    module_calls: { m: { expressions: { v: expression }, module: { variables: { v: { sensitive: true } } } } },
  },
})

test.for([
  [
    'an unchanged resource',
    { resource_changes: [entry(['no-op'], { after: { a: S }, after_sensitive: { a: true } })] },
  ],
  ['the unmarked side', { resource_changes: [entry(['update'], { before: { a: S }, after_sensitive: { a: true } })] }],
  ['drift', { resource_drift: [entry(['delete'], { before: { a: S }, before_sensitive: true })] }],
  ['an output', { output_changes: { o: { actions: ['create'], after: S, after_sensitive: true } } }],
  ['a prior output', { prior_state: { values: { outputs: { o: { sensitive: true, value: S } } } } }],
  ['the prior state', { prior_state: { values: { root_module: { child_modules: [marked] } } } }],
  ['the planned values', { planned_values: { root_module: marked } }],
  [
    'a variable',
    { variables: { v: { value: S } }, configuration: { root_module: { variables: { v: { sensitive: true } } } } },
  ],
  ['a default', { configuration: { root_module: { variables: { v: { sensitive: true, default: [S] } } } } }],
  [
    'a constant output',
    { configuration: { root_module: { outputs: { o: { sensitive: true, expression: { constant_value: S } } } } } },
  ],
  ['a constant passed to a child', { configuration: calling({ constant_value: S }) }],
  [
    'a variable passed to a child',
    { variables: { v: { value: S } }, configuration: calling({ references: ['var.v'] }) },
  ],
])('a secret is learned from %s', ([, parts]) => {
  const redactor = new Redactor()
  redactor.learnPlan(planOf([], parts))
  expect(redactor.text(S)).toBe(H)
})

const instance = (attributes, path) => ({ resources: [{ instances: [{ attributes, sensitive_attributes: [path] }] }] })
const attribute = { type: 'get_attr', value: 'a' }

test.for([
  ['an attribute', instance({ a: S }, [attribute])],
  ['an item', instance({ a: ['string', S] }, [attribute, { type: 'index', value: { value: 1, type: 'number' } }])],
  ['an attribute of any type', instance({ a: { value: S, type: 'string' } }, [attribute])],
  ['an output', { outputs: { o: { sensitive: true, value: S } } }],
  ['an output of terraform 0.11', { modules: [{ outputs: { o: { sensitive: true, value: S } } }] }],
  ['shown values', { values: { root_module: marked } }],
])('a state teaches %s', ([, state]) => {
  const redactor = new Redactor()
  redactor.learnState('{"cut')
  redactor.learnState(JSON.stringify(state))
  expect(redactor.text(`${S} string`)).toBe(`${H} string`)
})
