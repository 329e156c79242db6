import { expect, test } from 'vitest'
import { refusalOf } from '../../src/gate/answer.ts'

const set = (digest, ...items) => ({ environment: 'app', digest, items })
const needs = [{ ...set('now', 'a', 'b'), approvers: { logins: ['reviewer', 'author'], self: false } }]
const records = [{ needs, approved: [set('wider', 'a', 'b', 'c'), set('narrower', 'a')], stale: false }]
const attempt = { login: 'Reviewer', permission: 'write', edited: false, digests: ['now'], author: 'author', records }

test.for([
  ['the digest that is shown', {}],
  ['an earlier digest that covers what is needed', { digests: ['wider'] }],
])('%s counts', ([, change]) => expect(refusalOf({ ...attempt, ...change })).toBeUndefined())

test.for([
  ['a malformed command', { digests: [] }, 'The command is'],
  ['an edited comment', { edited: true }, 'Post a new comment'],
  ['a reader', { permission: 'read' }, 'lacks write permission'],
  ['the author', { login: 'author' }, 'author of a pull request cannot'],
  ['an admin who is no approver', { login: 'admin', permission: 'admin' }, 'not among the approvers'],
  ['an unknown digest', { digests: ['other'] }, 'has no digest'],
  ['an earlier digest that covers too little', { digests: ['narrower'] }, 'does not cover'],
  ['a pull request with no record', { records: [] }, 'Run its plan workflow'],
])('%s is told why not', ([, change, reason]) => expect(refusalOf({ ...attempt, ...change })).toContain(reason))
