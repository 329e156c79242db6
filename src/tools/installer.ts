// The signature is checked first, then the checksum, and only then is a program unpacked and cached.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { Failure } from '../model/failure.ts'
import type { Log } from '../model/log.ts'
import type { Options } from '../model/options.ts'
import { code } from '../model/text.ts'
import { answered, download } from '../system/download.ts'
import { runnableOn, thisPlatform } from './platform.ts'
import { Signers } from './signers.ts'
import { addToCache, findCached } from './tool-cache.ts'
import { isZip, type Release } from './vendors.ts'

export type InstallOptions = Pick<Options, 'mirrors' | 'signingKey' | 'checksums' | 'token'>

const failure = (message: string) => new Failure('install-failed', message)
const sha256 = (data: Buffer) => createHash('sha256').update(data).digest('hex')

function readChecksums(text: string): Map<string, string> {
  const lines = [...text.matchAll(/^([\da-f]{64}) [ *](\S+)/gim)]
  return new Map(lines.map(([, digest = '', file = '']) => [file, digest]))
}

function checkDigest(file: string, actual: string, expected: string | undefined, source: string) {
  if (expected === undefined || expected.toLowerCase() === actual) return
  throw failure(
    `The SHA-256 checksum of ${code(file)} is ${code(actual)}, but ${code(source)} says ${code(expected)}. ` +
      'Nothing was installed. Check the mirror or proxy that served it, and any pin.',
  )
}

/** Where there are checksums, they tell which builds exist. */
function chooseBuild(release: Release, checksums?: Map<string, string>) {
  return runnableOn(thisPlatform())
    .flatMap((platform) => {
      const file = release.file(platform)
      return file && (!checksums || checksums.has(file)) ? [{ file, arch: platform.arch }] : []
    })
    .at(0)
}

export class Installer {
  readonly #signers: Signers

  constructor(
    private readonly options: InstallOptions,
    private readonly log: Log,
  ) {
    this.#signers = new Signers(options, options.signingKey)
  }

  /** A bare program may have been cached before it was pinned, so it is compared with its pin each time. */
  async fromCache(release: Release): Promise<string | undefined> {
    const [path, file] = [await findCached(release.name, release.version), chooseBuild(release)?.file]
    if (!path || !file || isZip(file)) return path
    const pin = this.options.checksums[file]
    if (release.signed && !pin) return path
    const digest = sha256(readFileSync(path))
    if (!pin) this.#warnUnsigned(release, file, digest)
    return !pin || pin.toLowerCase() === digest ? path : undefined
  }

  async fromVendor(release: Release): Promise<string> {
    const { name, version } = release
    this.log.info(`Downloading ${name} ${version}.`)
    const checksums = await this.#checksums(release)
    const file = this.#build(release, checksums)
    const body = await this.#get(release, file)
    const digest = sha256(body)
    if (release.checksums) checkDigest(file, digest, checksums?.get(file), release.checksums)
    if (!release.signed && !this.options.checksums[file]) this.#warnUnsigned(release, file, digest)
    return addToCache(name, version, file, body)
  }

  #build(release: Release, checksums?: Map<string, string>): string {
    const [{ os, arch }, build] = [thisPlatform(), chooseBuild(release, checksums)]
    const missing = `${release.name} ${release.version} has no build for ${code(`${os}_${arch}`)}`
    if (!build) {
      const where = release.checksums ? ` in ${code(release.checksums)}` : ''
      throw failure(`${missing}${where}. Use another version, or a runner of another platform.`)
    }
    if (build.arch !== arch) this.log.annotate('notice', `${missing}, so the ${build.arch} build runs emulated.`)
    return build.file
  }

  async #get({ name, version, folder }: Release, file: string): Promise<Buffer> {
    const { body } = await download(`${folder}/${file}`, this.options).catch((error: unknown) => {
      if (!answered(404, error)) throw error
      throw failure(`${name} ${version} was not found. ${error.message} Check that this release of ${name} exists.`)
    })
    const pin = this.options.checksums[file]
    if (pin) checkDigest(file, sha256(body), pin, 'checksums')
    return body
  }

  async #checksums(release: Release): Promise<Map<string, string> | undefined> {
    const { checksums, signed } = release
    if (!checksums) return undefined
    const body = await this.#get(release, checksums)
    if (signed) await this.#signers.verify(checksums, body, await this.#signature(release, signed.files), signed.key)
    return readChecksums(body.toString())
  }

  async #signature({ name, version, folder }: Release, files: readonly string[]): Promise<Buffer> {
    for (const file of files) {
      try {
        return (await download(`${folder}/${file}`, this.options)).body
      } catch (error) {
        if (!answered(404, error)) throw error
      }
    }
    throw failure(
      `The signature ${files.map(code).join(' or ')} is missing, although the vendor signs ${name} ${version}. ` +
        'Nothing was installed. A mirror has to serve that file too.',
    )
  }

  #warnUnsigned({ name, version, checksums }: Release, file: string, digest: string) {
    const lacking = checksums ? 'no signature' : 'no published checksum or signature'
    this.log.annotate(
      'warning',
      `${name} ${version} has ${lacking}, so its origin is not verified. ` +
        `To pin this file, add ${code(`${digest}  ${file}`)} to ${code('checksums')}.`,
    )
  }
}
