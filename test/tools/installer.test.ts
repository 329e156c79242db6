import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { releaseOf } from '../../src/tools/vendors.ts'
import { folder, write } from '../support/files.mjs'
import { newKey, sha256, sign, versionScript, zip } from '../support/vendors.mjs'
import { isolate, shop } from './subjects.ts'

isolate()

const warnings = (said) => said.filter((line) => line.startsWith('warning'))

test.for(['tofu@1.9.1', 'terraform@1.5.7', 'terragrunt@1.0.6'])(
  '%s is verified, cached and found again',
  async (pin) => {
    const [{ toolbox, publish, requests, said }, [name, version]] = [await shop(), pin.split('@')]
    const urls = await publish(name, version)
    const dir = join(process.env.RUNNER_TOOL_CACHE, name, version, process.arch)
    const tool = await toolbox().install(name, version)
    expect([tool.path, existsSync(`${dir}.complete`)]).toEqual([join(dir, name), true])
    expect(execFileSync(tool.path, { encoding: 'utf8' })).toContain(version)
    expect(await toolbox().install(name, version)).toEqual(tool)
    expect([requests, warnings(said)]).toEqual([[urls.sums, urls.signature, urls.file], []])
  },
)

test('unzip gets none of the inputs', async () => {
  const { toolbox, publish } = await shop()
  await publish('tofu', '1.9.1')
  const bin = folder({ unzip: '#!/bin/sh\nexport -p >"$0.env"\n' })
  chmodSync(join(bin, 'unzip'), 0o755)
  vi.stubEnv('PATH', bin)
  vi.stubEnv('INPUT_TOKEN', 'canary')
  await expect(toolbox().install('tofu', '1.9.1')).rejects.toThrow('holds no such file')
  const seen = readFileSync(join(bin, 'unzip.env'), 'utf8')
  expect([seen.includes('PATH'), seen.includes('canary')]).toEqual([true, false])
})

describe('nothing is cached after', () => {
  const other = zip('tofu', 'another program')
  const resign = async ({ files, key }, urls, text) =>
    files.set(urls.sums, text).set(urls.signature, await sign(text, key))

  test.for([
    ['another archive', ({ files }, urls) => files.set(urls.file, other), /checksum of `tofu_1.9.1_\w+.zip`/],
    [
      'checksums that fit another archive',
      ({ files }, urls) => files.set(urls.file, other).set(urls.sums, `${sha256(other)}  ${basename(urls.file)}\n`),
      /signature of .* could not be verified/,
    ],
    ['no signature', ({ files }, urls) => files.delete(urls.signature), /signature .*gpgsig` is missing/],
    ['an empty signature', ({ files }, urls) => files.set(urls.signature, ''), /could not be verified/],
    ['a page for a signature', ({ files }, urls) => files.set(urls.signature, '<html>'), /could not be verified/],
    [
      'an unknown signer',
      async ({ files }, urls) => files.set(urls.signature, await sign(files.get(urls.sums), await newKey())),
      /could not be verified/,
    ],
    [
      "its signer's key in place of the vendor's",
      ({ files, options }) => {
        files.set('https://get.opentofu.org/opentofu.asc', options.signingKey)
        delete options.signingKey
      },
      /no key with the vendor's fingerprint `E3E6E43D/,
    ],
    [
      'a right pin without the signature',
      ({ files, options }, urls) => {
        options.checksums[basename(urls.file)] = sha256(files.get(urls.file))
        files.delete(urls.signature)
      },
      /signature/,
    ],
    [
      'a wrong pin',
      ({ options }, urls) => (options.checksums[basename(urls.file)] = '0'.repeat(64)),
      /`checksums` says/,
    ],
    [
      'checksums of a longer file name',
      (vendors, urls) => resign(vendors, urls, vendors.files.get(urls.sums).replace('.zip', '.zip.sbom')),
      /no build for/,
    ],
    [
      'an archive without the program',
      (vendors, urls) => {
        vendors.files.set(urls.file, zip('README', ''))
        return resign(vendors, urls, `${sha256(zip('README', ''))}  ${basename(urls.file)}\n`)
      },
      /could not be unpacked/,
    ],
    ['a version that does not exist', ({ files }) => files.clear(), /tofu 1.9.1 was not found/],
    ['a missing unzip', () => vi.stubEnv('PATH', folder()), /`unzip` is needed/],
  ])('%s', async ([, spoil, message]) => {
    const vendors = await shop()
    await spoil(vendors, await vendors.publish('tofu', '1.9.1'))
    const expected = { reason: 'install-failed', message: expect.stringMatching(message) }
    await expect(vendors.toolbox().install('tofu', '1.9.1')).rejects.toMatchObject(expected)
    expect(readdirSync(process.env.RUNNER_TOOL_CACHE)).toEqual([])
  })
})

test("HashiCorp's plain signature serves where the one by its key id is absent", async () => {
  const { toolbox, publish, files } = await shop()
  const { sums, signature } = await publish('terraform', '1.5.7')
  files.set(`${sums}.sig`, files.get(signature)).delete(signature)
  expect((await toolbox().install('terraform', '1.5.7')).version).toBe('1.5.7')
})

describe.for(['terragrunt@0.97.2', 'terragrunt@0.17.0', 'tfengine@0.7.0'])('the unsigned %s', (pin) => {
  const [name, version] = pin.split('@')
  const digest = sha256(versionScript(name, version))

  test('warns in every run, with the line that pins it', async () => {
    const { toolbox, publish, said, files } = await shop()
    const { file, signature } = await publish(name, version)
    files.delete(signature)
    await toolbox().install(name, version)
    await toolbox().install(name, version)
    expect(warnings(said)).toEqual(Array(2).fill(expect.stringContaining(`${digest}  ${basename(file)}`)))
  })

  test('does not warn once pinned, and a cached copy must fit the pin too', async () => {
    const { toolbox, publish, said } = await shop()
    const file = basename((await publish(name, version)).file)
    await toolbox({ checksums: { [file]: digest } }).install(name, version)
    await expect(toolbox({ checksums: { [file]: '0'.repeat(64) } }).install(name, version)).rejects.toThrow(/checksum/)
    expect(warnings(said)).toEqual([])
  })
})

describe('the tool cache', () => {
  async function install() {
    const { toolbox, publish } = await shop()
    await publish('tofu', '1.9.1')
    return (await toolbox().install('tofu', '1.9.1')).path
  }

  test('does not count an entry without its marker', async () => {
    write(process.env.RUNNER_TOOL_CACHE, { [`tofu/1.9.1/${process.arch}/tofu`]: 'half' })
    expect(readFileSync(await install(), 'utf8')).toBe(versionScript('tofu', '1.9.1'))
  })

  test('is filled once by jobs that install at the same time', async () => {
    const { toolbox, publish } = await shop()
    await publish('tofu', '1.9.1')
    const installs = [1, 2, 3].map(async () => statSync((await toolbox().install('tofu', '1.9.1')).path).ctimeMs)
    expect(new Set(await Promise.all(installs)).size).toBe(1)
    const entry = readdirSync(join(process.env.RUNNER_TOOL_CACHE, 'tofu/1.9.1'))
    expect(entry).toEqual([process.arch, `${process.arch}.complete`])
  })

  test("is under the user's cache folder outside a runner", async () => {
    vi.stubEnv('RUNNER_TOOL_CACHE', undefined).stubEnv('XDG_CACHE_HOME', folder())
    expect(await install()).toBe(join(process.env.XDG_CACHE_HOME, 'plangate/tools/tofu/1.9.1', process.arch, 'tofu'))
  })

  test('is named if it cannot be written', async () => {
    vi.stubEnv('RUNNER_TOOL_CACHE', join(folder({ file: '' }), 'file'))
    await expect(install()).rejects.toThrow(/could not be written.*RUNNER_TOOL_CACHE/)
  })
})

describe('platforms', () => {
  function pretend(values) {
    for (const [name, value] of Object.entries(values)) {
      const real = Object.getOwnPropertyDescriptor(process, name)
      Object.defineProperty(process, name, { value })
      onTestFinished(() => void Object.defineProperty(process, name, real))
    }
  }

  test.for([
    ['an arm64 Mac takes its own build', 'darwin', ['darwin_arm64', 'darwin_amd64'], []],
    ['an arm64 Mac falls back to amd64, and says so', 'darwin', ['darwin_amd64'], [expect.stringMatching(/amd64/)]],
    ['arm64 Linux takes its own build', 'linux', ['linux_arm64', 'linux_amd64'], []],
  ])('%s', async ([, platform, platforms, notices]) => {
    const { toolbox, publish, requests, said } = await shop()
    const { file } = await publish('terraform', '1.0.1', { platforms })
    pretend({ platform, arch: 'arm64' })
    expect((await toolbox().install('terraform', '1.0.1')).path).toMatch(/1\.0\.1\/arm64\/terraform$/)
    expect([requests.at(-1), said.filter((line) => line.startsWith('notice'))]).toEqual([file, notices])
  })

  test('arm64 Linux has no fallback', async () => {
    const { toolbox } = await shop()
    pretend({ platform: 'linux', arch: 'arm64' })
    await expect(toolbox().install('tfengine', '0.7.0')).rejects.toThrow('no build for `linux_arm64`')
  })

  test('Windows files have the names that their vendors give them', () => {
    const file = (name) => releaseOf(name, '1.9.1').file({ os: 'windows', arch: 'amd64' })
    expect(['tofu', 'terragrunt', 'tfengine'].map(file)).toEqual([
      'tofu_1.9.1_windows_amd64.zip',
      'terragrunt_windows_amd64.exe',
      'tfengine_v1.9.1_windows-amd64',
    ])
  })
})
