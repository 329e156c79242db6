import { expect, test } from 'vitest'
import { printOutputs } from '../../../src/pipeline/deploy/outputs.ts'
import { decodeJson } from '../../../src/plan/scan.ts'
import { Redactor } from '../../../src/plan/secrets/redactor.ts'

function printed(stored) {
  const redactor = new Redactor()
  redactor.add('CANARY-secret')
  const said = []
  return { json: printOutputs([{ environment: 'app', stored }], redactor, { info: (line) => said.push(line) }), said }
}

test.for([
  ['is sensitive', 'it', { value: 'plain', sensitive: true }],
  ['holds a known secret', 'it', { value: 'user:CANARY-secret@host' }],
  ['holds one deep inside', 'it', { value: { a: [{ b: 'CANARY-secret' }] } }],
  ['has one as a key', 'it', { value: { 'CANARY-secret': true } }],
  ['is named as a secret', 'db_password', { value: 'Xk4rT9pLw2Qz' }],
])('an output that %s is left out', ([, name, output]) => {
  const { json, said } = printed({ [name]: output, url: { value: 'https://app.test' } })
  expect(json).toBe('{"app":{"url":"https://app.test"}}')
  expect(said).toEqual(output.sensitive ? [] : [expect.stringContaining(`\`${name}\``)])
})

test('values keep their type and their digits', () => {
  const stored = decodeJson('{"id": {"value": 9007199254740993}, "on": {"value": false}, "zones": {"value": ["a"]}}')
  expect(printed(stored).json).toBe('{"app":{"id":9007199254740993,"on":false,"zones":["a"]}}')
})
