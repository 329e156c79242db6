import { createHash } from 'node:crypto'
import { afterEach, expect, test, vi } from 'vitest'
import { reviewOf } from '../../../src/gate/review.ts'
import { learnFromJob } from '../../../src/pipeline/secrets.ts'
import { Redactor } from '../../../src/plan/secrets/redactor.ts'
import { readPlanText } from '../../../src/plan/text/read.ts'
import { folder } from '../../support/files.mjs'
import { block, described, entry, planOf, planText } from '../plans.ts'

const S = 'Zq4nB8wLc3Ty'
const H = '(sensitive)'
const base64 = (text) => Buffer.from(text).toString('base64')
const creating = (after, marks, fields) => entry(['create'], { after, after_sensitive: marks }, fields)
const stateWith = (resource) => ({ values: { root_module: { resources: [resource] } } })
const remote = (outputs) => stateWith({ mode: 'data', type: 'terraform_remote_state', values: { outputs } })

function knowing(entries, parts) {
  const redactor = new Redactor()
  redactor.learnPlan(planOf(entries, parts))
  return redactor
}

afterEach(() => vi.unstubAllEnvs())

test.for([
  ['under a key', (secret) => ({ db: { password: secret } })],
  ['in a list', (secret) => ({ passwords: [secret] })],
  ['beside its name', (secret) => ({ env: [{ value: secret, name: 'API_TOKEN' }] })],
  ['in a map of secrets', (secret) => ({ secrets: { stripe: secret } })],
  ['in a URL', (secret) => ({ url: `amqp://app:${secret}@queue` })],
  [
    'in a document',
    (secret) => ({ tasks: JSON.stringify([{ value: `${secret}"`, name: 'DB_PASS' }]), a: `${secret}"` }),
  ],
  ['in an encoded script', (secret) => ({ script: base64(`#!/bin/sh\nexport API_KEY=${secret}\nstart\n`) })],
])('a secret %s is hidden with its copies, and is in no hash of the review', ([, valuesWith]) => {
  const shown = (secret) => {
    const values = valuesWith(secret)
    const plan = planOf([creating({ ...values, copy: `x ${values.a ?? secret}`, zone: 'north' })])
    const redactor = new Redactor()
    return JSON.stringify([described(plan, redactor), reviewOf(plan, redactor)])
  }
  expect(shown(S)).toContain('north')
  expect(shown(S)).toBe(shown('Zm7cV2xRd9Ky'))
})

test('a password that is too short or too common to look for is hidden where it stands', () => {
  const { changes } = described(planOf([creating({ password: 'ab', pw: 'default', mode: 'default' })]))
  expect(changes[0].internal.values.map(({ after }) => after)).toEqual([H, H, '"default"'])
})

test.for([
  ['a variable', { variables: { db_secret: { value: 'open-sesame' } } }],
  ['an output', { output_changes: { admin_password: { actions: ['create'], after: 'open-sesame' } } }],
  [
    "a module's argument",
    {
      configuration: {
        root_module: { module_calls: { m: { expressions: { token: { constant_value: 'open-sesame' } } } } },
      },
    },
  ],
  ['a data source', { prior_state: stateWith({ mode: 'data', values: { result: { api_key: 'open-sesame' } } }) }],
])('the name of %s gives its value away', ([, parts]) => expect(knowing([], parts).text('open-sesame')).toBe(H))

test('no guess hides a plain instance key, which a policy may name', () => {
  const redactor = knowing([creating({ token: 'orders-db', password: S })])
  expect(['orders-db', S].map((key) => redactor.address(`a.b["${key}"]`))).toEqual(['a.b["orders-db"]', `a.b["${H}"]`])
})

test("the job's secrets are known by their names, or by where the workflow takes them from", () => {
  const workflow = 'env:\n  TF_VAR_seed: ${{ secrets.SEED }}\nwith:\n  variables: salt = "${{ secrets.SALT }}"\n'
  const env = { TF_VAR_seed: 'first-value', ARM_CLIENT_SECRET: 'second-value', TF_VAR_zone: 'open-value' }
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
  const redactor = new Redactor()
  const settings = { variables: [{ text: 'salt = "third-value"' }], backendConfig: [], planArgs: [] }
  learnFromJob({ settings }, folder({ '.github/workflows/plan.yml': workflow }), redactor)
  expect(redactor.text('first-value second-value third-value open-value')).toBe(`${H} ${H} ${H} open-value`)
})

test.for(['md5', 'sha1', 'sha256', 'sha512'])("a short secret's %s is hidden, and another value's is not", (kind) => {
  const redactor = knowing([creating({ pin: '4829' }, { pin: true })])
  const digests = (text) => ['hex', 'base64'].map((form) => createHash(kind).update(text).digest(form)).join(' ')
  expect(redactor.text(`[id=${digests('4829')}] ${digests('open')}`)).toBe(`[id=${H} ${H}] ${digests('open')}`)
})

test('in plan text, a digest beside a hidden value is hidden', () => {
  const md5 = createHash('md5').update('4829').digest('hex')
  const lines = `      - content = (sensitive value) -> null\n      - content_md5 = "${md5}" -> null`
  const redactor = new Redactor()
  redactor.learnPlan(
    readPlanText(planText(block('will be destroyed', '-', lines), '0 to add, 0 to change, 1 to destroy')),
  )
  expect(redactor.text(md5)).toBe(H)
})

const policy = (resource) =>
  JSON.stringify(
    { Version: '2012-10-17', Statement: [{ Effect: 'Allow', Action: ['s3:GetObject'], Resource: resource }] },
    null,
    2,
  )
const parameter = (type, name, value) => creating({ type, name, value }, { value: true }, { type: 'aws_ssm_parameter' })

test.for([
  ['a region', creating({ a: 'eu-west-1' }, { a: true }), 'arn:aws:sqs:eu-west-1:1:jobs'],
  ['a stage', creating({ a: 'production' }, { a: true }), 'orders-production'],
  ['an open parameter', parameter('String', '/app/queue', 'orders-queue'), 'orders-queue'],
  ['a policy', creating({ a: policy(`arn:aws:s3:::${S}`) }, { a: true }), policy('*')],
  ["an object's settings", creating({ a: { port: 5432, engine: 'postgres', pw: S } }, { a: true }), 'postgres:5432'],
  ['a manifest', creating({ a: `kind: Secret\nmetadata:\n  x: ${S}\n` }, { a: true }), 'kind: Secret\nmetadata:\n'],
])('%s that is marked is hidden there, and blanks nothing else', ([, marked, other]) => {
  const redactor = new Redactor()
  expect(described(planOf([marked]), redactor).changes[0].internal.values.at(-1).after).toBe(H)
  expect(redactor.text(other)).toBe(other)
})

test.for([
  ['a secure parameter', parameter('SecureString', '/app/queue', 'orders-queue'), 'orders-queue'],
  ['an open parameter that is named so', parameter('String', '/app/password', 'open-sesame'), 'open-sesame'],
  ['an open parameter that looks so', parameter('String', '/app/seed', S), S],
  ['a part of a policy', creating({ a: policy(`arn:aws:s3:::${S}`) }, { a: true }), `arn:aws:s3:::${S}`],
  ['a part of an object', creating({ a: { word: 'swordfish' } }, { a: true }), 'swordfish'],
])('a copy of %s is still hidden', ([, marked, copy]) => expect(knowing([marked]).text(copy)).toBe(H))

test("a sensitive output of a whole resource hides only what the resource's own marks do", () => {
  const after = { name: 'orders-db', key: S }
  const redactor = knowing([creating(after, { key: true })], {
    output_changes: { db: { actions: ['create'], after, after_sensitive: true } },
    configuration: { root_module: { outputs: { db: { expression: { references: ['demo_thing.it'] } } } } },
  })
  expect(redactor.text(`orders-db ${S}`)).toBe(`orders-db ${H}`)
})

test("another root's outputs are hidden until their owner says that they are not sensitive", () => {
  const reexported = { admin: { actions: ['create'], after: S } }
  const prior = remote({ admin: S, build: 'Bx81kQ2z', queue: 'orders-queue' })
  const redactor = knowing([], { prior_state: prior, output_changes: reexported })
  expect(redactor.text(`${S} Bx81kQ2z orders-queue`)).toBe(`${H} ${H} orders-queue`)
  redactor.learnPlan(planOf([], { output_changes: { build: { actions: ['no-op'], after: 'Bx81kQ2z' } } }))
  expect(redactor.text(`${S} Bx81kQ2z`)).toBe(`${H} Bx81kQ2z`)
})

test('what an apply creates is hidden by the marks of its plan, though the state has none', () => {
  const redactor = knowing([entry(['create'], { after_unknown: { result: true }, after_sensitive: { result: true } })])
  const instances = [{ attributes: { result: S, id: 'open-value' } }]
  redactor.learnState(JSON.stringify({ resources: [{ type: 'demo_thing', name: 'it', instances }] }))
  expect(redactor.text(`${S} open-value`)).toBe(`${H} open-value`)
})

test.for([
  ['as it is', (secret) => secret],
  ['by one of its lines', (secret) => secret.split('\n')[700]],
  ['escaped', (secret) => JSON.stringify(secret).slice(1, -1)],
  ['as base64', base64],
])('a large secret is hidden %s', ([, copyOf]) => {
  const secret = Array.from({ length: 1000 }, (_, at) => `"${S}"-${at}-${S}`).join('\n')
  const redactor = knowing([creating({ a: secret }, { a: true })])
  expect(redactor.text(copyOf(secret)).replaceAll(H, '').trim()).toBe('')
})
