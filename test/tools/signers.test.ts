import * as openpgp from 'openpgp'
import { afterEach, expect, test, vi } from 'vitest'
import { Signers } from '../../src/tools/signers.ts'
import { newKey, sign } from '../support/vendors.mjs'
import { shop } from './subjects.ts'

const DATA = Buffer.from('checksums\n')
const KEY_URL = 'https://www.hashicorp.com/.well-known/pgp-key.txt'
const SECOND_URL = 'https://keybase.io/hashicorp/pgp_keys.asc'
const YEAR = 365 * 24 * 3600
const year = (number) => new Date(`${number}-06-01`)
const armor = (...keys) => keys.map((key) => key.toPublic().armor()).join('\n')

// A key of 2010 that signs with a subkey and lasts five years, and its renewal of 2014, which lasts until 2020.
const first = await newKey({ date: year(2010), keyExpirationTime: 5 * YEAR, subkeys: [{ sign: true }] })
const renewal = { userIDs: [{ name: 'Releases' }], date: year(2014), keyExpirationTime: 10 * YEAR, format: 'object' }
const { privateKey: renewed } = await openpgp.reformatKey({ privateKey: first, ...renewal })
const { privateKey: revoked } = await openpgp.revokeKey({ key: renewed, date: year(2018), format: 'object' })
const [early, late] = [await sign(DATA, first, year(2011)), await sign(DATA, renewed, year(2017))]
const stranger = await newKey()

async function verify(published, signature, { signingKey, second, data = DATA } = {}) {
  const { files, options, requests } = await shop()
  files.set(KEY_URL, published).set(SECOND_URL, second)
  const vendor = { urls: [KEY_URL, SECOND_URL], fingerprint: first.getFingerprint().toUpperCase() }
  await new Signers(options, signingKey).verify('SHA256SUMS', data, signature, vendor)
  return requests
}

afterEach(() => void vi.useRealTimers())

test('the fixture signs with its subkey', async () => {
  const [signer] = (await openpgp.readSignature({ binarySignature: late })).getSigningKeyIDs()
  expect(signer.toHex()).toBe(first.subkeys[0].getKeyID().toHex())
})

test.for([
  ['a key that has expired since', armor(first), early],
  ['two blocks, for a signature before the renewal', armor(first, renewed), early],
  ['two blocks, for a signature after the first expiry', armor(first, renewed), late],
  ['two blocks in the other order', armor(renewed, first), early],
  [
    'blocks among other text, with CRLF',
    `Our keys:\n${armor(stranger, first, renewed)}`.replaceAll('\n', '\r\n'),
    late,
  ],
])('%s verifies', async ([, published, signature]) => {
  expect(await verify(published, signature)).toEqual([KEY_URL])
})

test.for([
  ['a clock in the future', year(2060), armor(first, renewed), late],
  ["a clock behind the signer's", year(2016), armor(first, renewed), late],
  ['a renewed key alone, while it is valid,', year(2016), armor(renewed), early],
])('%s changes nothing', async ([, now, published, signature]) => {
  vi.useFakeTimers({ now, toFake: ['Date'] })
  expect(await verify(published, signature)).toEqual([KEY_URL])
})

test.for([
  ['a signature made after the expiry', armor(first), late, /expired/],
  ['a revocation in any block', armor(first, renewed, revoked), late, /revoked/],
  ['a key that merely lies beside the pinned one', armor(first, stranger), await sign(DATA, stranger), /signing key/],
  ['a page in place of the key', '<html>', early, /no key with the vendor's fingerprint/],
  ['a key that cannot be fetched', undefined, early, /HTTP 404.*`signing-key`/],
])('%s is refused', async ([, published, signature, message]) => {
  await expect(verify(published, signature)).rejects.toThrow(message)
})

test.for([
  ['is missing', undefined],
  ['holds another key', armor(stranger)],
])('a second source serves where the first %s', async ([, published]) => {
  expect(await verify(published, early, { second: armor(first) })).toEqual([KEY_URL, SECOND_URL])
})

test('a second source cannot hide a revocation, nor bring a key of its own', async () => {
  await expect(verify(armor(renewed, revoked), late, { second: armor(renewed) })).rejects.toThrow(/revoked/)
  const forged = await sign(DATA, stranger)
  await expect(verify(undefined, forged, { second: armor(stranger) })).rejects.toThrow(/no key with the vendor's/)
})

test('changed data is refused', async () => {
  await expect(verify(armor(first), early, { data: Buffer.from('checksums\r\n') })).rejects.toThrow(/digest/)
})

test("the user's key needs no download, even if it was pasted with an indent", async () => {
  const signingKey = armor(first, stranger).replace(/^/gm, '  ')
  expect(await verify(undefined, await sign(DATA, stranger), { signingKey })).toEqual([])
})

test("the vendor's key still counts beside the user's", async () => {
  expect(await verify(armor(first), early, { signingKey: armor(stranger) })).toEqual([KEY_URL])
})

test('a signing-key that is no public key is bad input, and is not quoted', async () => {
  const failure = await verify(armor(first), early, { signingKey: stranger.armor() }).catch((error) => error)
  expect([failure.reason, failure.message.includes('PRIVATE')]).toEqual(['bad-input', false])
})
