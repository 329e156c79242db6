// A loopback stand-in for the vendors' download sites. It signs with a key that it makes when it starts.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { crc32 } from 'node:zlib'
import * as openpgp from 'openpgp'

const ORIGINS = [
  'https://github.com',
  'https://api.github.com',
  'https://get.opentofu.org',
  'https://releases.hashicorp.com',
  'https://www.hashicorp.com',
  'https://gruntwork.io',
  'https://keys.openpgp.org',
  'https://keybase.io',
  'https://raw.githubusercontent.com',
]
const REPOSITORIES = {
  tofu: 'opentofu/opentofu',
  terragrunt: 'gruntwork-io/terragrunt',
  tfengine: 'GoogleCloudPlatform/healthcare-data-protection-suite',
}
const PLATFORM = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`

export const sha256 = (data) => createHash('sha256').update(data).digest('hex')

/** Serves `handler` on a loopback port. */
export async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const close = () => server.close().closeAllConnections()
  return { server, url: `http://127.0.0.1:${server.address().port}`, close }
}

/** A zip with one file, stored. */
export function zip(name, content) {
  const [file, data] = [Buffer.from(name), Buffer.from(content)]
  const int = (bytes, value) => Buffer.from(new Uint32Array([value]).buffer, 0, bytes)
  const sizes = [int(4, crc32(data)), int(4, data.length), int(4, data.length), int(2, file.length), int(2, 0)]
  const header = Buffer.concat([int(2, 10), Buffer.alloc(6), int(2, 0x21), ...sizes])
  const entry = Buffer.concat([int(4, 0x04034b50), header, file, data])
  const index = Buffer.concat([int(4, 0x02014b50), int(2, 10), header, Buffer.alloc(14), file])
  const end = [
    int(4, 0x06054b50),
    int(4, 0),
    int(2, 1),
    int(2, 1),
    int(4, index.length),
    int(4, entry.length),
    int(2, 0),
  ]
  return Buffer.concat([entry, index, ...end])
}

export const newKey = async (options = {}) =>
  (await openpgp.generateKey({ userIDs: [{ name: 'Releases' }], format: 'object', ...options })).privateKey

export async function sign(data, key, date) {
  const message = await openpgp.createMessage({ binary: Buffer.from(data) })
  return Buffer.from(await openpgp.sign({ message, signingKeys: key, detached: true, format: 'binary', date }))
}

/** A script that tells its version as the tool does. */
export function versionScript(name, version) {
  const answers = {
    tofu: `OpenTofu v${version}`,
    terraform: `Terraform v${version}`,
    terragrunt: `terragrunt version v${version}`,
    tfengine: `v${version} (built on 2021-03-01)`,
  }
  return `#!/bin/sh\necho "${answers[name]}"\n`
}

function layout(name, version) {
  const prefix = `${name}_${version}`
  const folder = `https://github.com/${REPOSITORIES[name]}/releases/download/v${version}`
  if (name === 'tfengine') return { folder, file: (platform) => `tfengine_v${version}_${platform.replace('_', '-')}` }
  if (name === 'terragrunt') {
    return { folder, file: (platform) => `terragrunt_${platform}`, sums: 'SHA256SUMS', suffix: 'gpgsig' }
  }
  const zipped = { file: (platform) => `${prefix}_${platform}.zip`, sums: `${prefix}_SHA256SUMS` }
  if (name === 'tofu') return { ...zipped, folder, suffix: 'gpgsig' }
  return { ...zipped, folder: `https://releases.hashicorp.com/terraform/${version}`, suffix: '72D7468F.sig' }
}

function listing(name, versions) {
  if (name === 'tofu') return ['https://get.opentofu.org/tofu/api.json', { versions: versions.map((id) => ({ id })) }]
  if (name === 'terraform') {
    const entries = versions.map((version) => [version, { version }])
    return ['https://releases.hashicorp.com/terraform/index.json', { versions: Object.fromEntries(entries) }]
  }
  const releases = versions.map((version) => ({ tag_name: `v${version}`, draft: false, prerelease: false }))
  return [`https://api.github.com/repos/${REPOSITORIES[name]}/releases`, releases]
}

/**
 * `options` send every download here. `files` maps a vendor's URL to its content, or to a function that answers the
 * request. `requests` are the vendor's URLs that were asked for.
 */
export async function startVendors() {
  const [key, files, requests, versions] = [await newKey(), new Map(), [], {}]
  const { url, close } = await serve((request, response) => {
    requests.push(`https:/${request.url}`)
    const found = files.get(`https:/${request.url.split('?')[0]}`)
    if (typeof found === 'function') found(request, response)
    else response.writeHead(found === undefined ? 404 : 200).end(found)
  })

  /** Gives the URLs of the release's file for the first platform, its checksums and their signature. */
  async function publish(name, version, { program = versionScript(name, version), platforms = [PLATFORM] } = {}) {
    const { folder, file, sums, suffix } = layout(name, version)
    const builds = platforms.map(file).map((build) => [build, build.endsWith('.zip') ? zip(name, program) : program])
    for (const [build, content] of builds) files.set(`${folder}/${build}`, content)
    const urls = {
      file: `${folder}/${builds[0][0]}`,
      sums: `${folder}/${sums}`,
      signature: `${folder}/${sums}.${suffix}`,
    }
    if (sums) {
      const text = builds.map(([build, content]) => `${sha256(content)}  ${build}\n`).join('')
      files.set(urls.sums, text).set(urls.signature, await sign(text, key))
    }
    const [index, content] = listing(name, (versions[name] = [...(versions[name] ?? []), version]))
    files.set(index, JSON.stringify(content))
    return urls
  }

  const mirrors = Object.fromEntries(ORIGINS.map((origin) => [origin, `${url}/${new URL(origin).host}`]))
  const options = { mirrors, signingKey: key.toPublic().armor(), checksums: {} }
  return { key, files, requests, options, publish, close }
}
