import { expect, test } from 'vitest'
import { credentialsIn, maskCredentials, urlPasswords, withoutCredentials } from '../../src/model/url.ts'

test.for([
  ['a password', 'git::https://me:p@ss@h.test/m?ref=v1', 'git::https://***@h.test/m?ref=v1', ['p@ss']],
  ['a token as the user', 'git::https://tok@h.test/m', 'git::https://***@h.test/m', ['tok']],
  [
    'a key in the query',
    'git::ssh://git@h.test/m?sshkey=a2V5&ref=v1',
    'git::ssh://git@h.test/m?sshkey=***&ref=v1',
    ['a2V5'],
  ],
])('%s of a source is hidden', ([, source, shown, secrets]) => {
  expect([maskCredentials(source), credentialsIn(source)]).toEqual([shown, secrets])
})

test.for([
  ['the whole of a password that holds an @', 'at postgres://me:p@ss@db.test/x: refused', ['p@ss']],
  ['a long lone user', 'https://ghp_0123456789abcdef@h.test', ['ghp_0123456789abcdef']],
  ['no short lone user, and no port', 'https://me@h.test and http://h.test:80/a@b', []],
])('in any text, %s', ([, text, found]) => expect(urlPasswords(text)).toEqual(found))

test('an address is the same whoever connects', () => {
  expect(withoutCredentials('postgres://me:p@ss@db.test/x?password=y')).toBe('postgres://db.test/x')
})
