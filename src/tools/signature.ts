// Only this file loads the OpenPGP library, and only on first use, since it is large.
import type { PublicKey } from 'openpgp'
import { groupBy } from '../model/collections.ts'
import { messageOf } from '../model/failure.ts'

const library = () => import('openpgp')

const BLOCK = /-----BEGIN PGP PUBLIC KEY BLOCK-----[^]*?-----END PGP PUBLIC KEY BLOCK-----/g

/** `update` keeps only a subkey's newest binding, and an older one may be all that held when a release was signed. */
async function merge(first: PublicKey, second: PublicKey): Promise<PublicKey> {
  const merged = await first.update(second)
  const copies = [...first.subkeys, ...second.subkeys]
  for (const subkey of merged.subkeys) {
    const same = copies.filter((copy) => copy.getFingerprint() === subkey.getFingerprint())
    subkey.bindingSignatures = same.flatMap((copy) => copy.bindingSignatures)
  }
  return merged
}

/** A renewed key comes as two blocks, so blocks of one fingerprint are merged. */
export async function readKeys(text: string): Promise<Map<string, PublicKey>> {
  const openpgp = await library()
  const blocks = (text.match(BLOCK) ?? []).map((block) => block.replace(/^[ \t]+/gm, ''))
  const read = await Promise.allSettled(blocks.map((armoredKeys) => openpgp.readKeys({ armoredKeys })))
  const copies = read
    .flatMap((result) => (result.status === 'fulfilled' ? result.value : []))
    .map((key) => key.toPublic())
  const keys = new Map<string, PublicKey>()
  for (const [fingerprint, [first, ...others]] of groupBy(copies, (key) => key.getFingerprint().toUpperCase())) {
    let key = first
    for (const other of others) key = await merge(key, other)
    keys.set(fingerprint, key)
  }
  return keys
}

/** There is no fault if the signature vouches for `data`. A key's expiry counts at signing time. */
export async function faultOf(data: Uint8Array, detached: Uint8Array, keys: PublicKey[]): Promise<string | undefined> {
  const openpgp = await library()
  try {
    const signature = await openpgp.readSignature({ binarySignature: detached })
    const signedAt = signature.packets.map(({ created }) => created?.getTime() ?? 0)
    await openpgp.verify({
      message: await openpgp.createMessage({ binary: data }),
      signature,
      verificationKeys: keys,
      expectSigned: true,
      format: 'binary',
      // A runner's clock may be behind the signer's.
      date: new Date(Math.max(Date.now(), ...signedAt)),
      // As in gpg, a key that was certified anew after signing, and is valid today, still vouches for that signature.
      config: { allowInsecureVerificationWithReformattedKeys: true },
    })
    return undefined
  } catch (error) {
    return messageOf(error).replace('Error verifying signed message: ', '')
  }
}
