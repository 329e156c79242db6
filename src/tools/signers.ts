// A signature counts if it is by the vendor's pinned key or by the user's own.
import { cached } from '../model/collections.ts'
import { badInput, Failure } from '../model/failure.ts'
import { code } from '../model/text.ts'
import { download, DownloadFailure, type Network } from '../system/download.ts'
import { faultOf, readKeys } from './signature.ts'
import type { VendorKey } from './vendors.ts'

const SUPPLY_KEY = `To trust another key, give it as ${code('signing-key')}.`

/** A further source is asked only where the one before gives no key, so that it cannot hide a revocation. */
async function fetchKey({ urls, fingerprint }: VendorKey, network: Network) {
  const problems: string[] = []
  for (const url of urls) {
    try {
      const key = (await readKeys((await download(url, network)).body.toString())).get(fingerprint)
      if (key) return key
      problems.push(`${code(url)} holds no key with the vendor's fingerprint ${code(fingerprint)}.`)
    } catch (error) {
      if (!(error instanceof DownloadFailure)) throw error
      problems.push(error.message)
    }
  }
  throw new Failure('install-failed', problems.join(' '))
}

export class Signers {
  readonly #vendorKeys = new Map<string, ReturnType<typeof fetchKey>>()

  constructor(
    private readonly network: Network,
    private readonly signingKey?: string,
  ) {}

  /** This throws unless a trusted key signed `data`. The vendor's key is fetched only if the user's did not. */
  async verify(file: string, data: Buffer, signature: Buffer, vendor: VendorKey): Promise<void> {
    const own = await this.#ownKeys()
    const ownFault = own && (await faultOf(data, signature, own))
    if (own && !ownFault) return
    const vendorFault = await this.#vendorFault(data, signature, vendor)
    if (!vendorFault) return
    const advice = ownFault ? `With ${code('signing-key')}: ${ownFault}.` : SUPPLY_KEY
    throw new Failure(
      'install-failed',
      `The signature of ${code(file)} could not be verified, so nothing was installed. ${vendorFault} ${advice}`,
    )
  }

  async #ownKeys() {
    if (!this.signingKey) return undefined
    const keys = [...(await readKeys(this.signingKey)).values()]
    if (keys.length > 0) return keys
    throw badInput(
      `${code('signing-key')} holds no public key. Give the whole output of ${code('gpg --armor --export')}.`,
    )
  }

  async #vendorFault(data: Buffer, signature: Buffer, vendor: VendorKey): Promise<string | undefined> {
    try {
      const key = await cached(this.#vendorKeys, vendor.fingerprint, () => fetchKey(vendor, this.network))
      const fault = await faultOf(data, signature, [key])
      return fault && `With the vendor's key: ${fault}.`
    } catch (error) {
      if (error instanceof Failure && error.reason !== 'cancelled') return error.message
      throw error
    }
  }
}
