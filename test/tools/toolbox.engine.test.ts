import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { folder, write } from '../support/files.mjs'
import { program } from '../support/programs.mjs'
import { versionScript } from '../support/vendors.mjs'
import { isolate, onPath, requiring, shop, subject } from './subjects.ts'

isolate()

async function stocked() {
  const vendors = await shop()
  for (const version of ['1.12.0-rc1', '1.9.1', '1.11.5', '1.9.0']) await vendors.publish('tofu', version)
  for (const version of ['1.5.7', '1.9.8', '1.15.5+ent']) await vendors.publish('terraform', version)
  await vendors.publish('terragrunt', '1.0.6')
  return vendors
}
const listings = (requests) => requests.filter((url) => /\.json$|\/releases\?/.test(url))

describe('the choice of a release', () => {
  test.for([
    ['an exact version needs no listing', {}, [{ tofu: '1.9.1' }], '1.9.1', 0, /^app: tofu 1.9.1, from the inputs/],
    ['latest is the highest final release', {}, [{ tofu: 'latest' }], '1.11.5', 1, /`latest` from the inputs/],
    ['an enterprise build is no release', {}, [{ terraform: 'latest' }], '1.9.8', 1, /terraform 1.9.8/],
    [
      'a constraint gives the newest that fits',
      { '.opentofu-version': '~> 1.9.0' },
      [],
      '1.9.1',
      1,
      /opentofu-version/,
    ],
    ['required_version comes last', requiring('< 1.9'), [{ engine: 'terraform' }], '1.5.7', 1, /app\/versions\.tf/],
    ['with nothing named it is the newest', {}, [], '1.11.5', 1, /no version is named/],
  ])('%s', async ([, files, levels, version, listed, message]) => {
    const { toolbox, requests, said } = await stocked()
    expect((await toolbox().toolchain(subject(files, levels))).engine.version).toBe(version)
    expect(listings(requests)).toHaveLength(listed)
    expect(said.at(-1)).toMatch(message)
  })

  test.for([
    ['wins where the version floats', 'latest', { name: 'tofu', version: '1.9.0' }, '1.9.0'],
    ['loses to an exact version', '1.9.1', { name: 'tofu', version: '1.9.0' }, '1.9.1'],
    ['loses where the constraint excludes it', '> 1.9.0', { name: 'tofu', version: '1.9.0' }, '1.11.5'],
    ['means nothing for another engine', 'latest', { name: 'terraform', version: '1.9.0' }, '1.11.5'],
  ])('the reviewed version %s', async ([, tofu, reviewed, version]) => {
    const { toolbox } = await stocked()
    expect((await toolbox().toolchain(subject({}, [{ tofu }]), reviewed)).engine.version).toBe(version)
  })

  test('callers at once share one listing and one download', async () => {
    const { toolbox, requests } = await stocked()
    const [box, spec] = [toolbox(), subject({}, [{ tofu: 'latest' }])]
    await Promise.all([box.toolchain(spec), box.tool('tofu', spec), box.install('tofu', 'v1.11.5')])
    expect(requests.map((url) => url.split(/[._]/).at(-1)).sort()).toEqual(['SHA256SUMS', 'gpgsig', 'json', 'zip'])
  })

  test('a unit gets Terragrunt too, and a guess is told', async () => {
    const { toolbox } = await stocked()
    expect(await toolbox().toolchain(subject({}, [], { runner: 'terragrunt' }))).toMatchObject({
      engine: { name: 'tofu' },
      terragrunt: { name: 'terragrunt', version: '1.0.6' },
      guessed: true,
    })
  })

  test.for(['terragrunt', 'tfengine'])('a bad %s version is refused before any download', async (kind) => {
    const { toolbox, requests } = await stocked()
    const spec = subject(
      {},
      [{ tofu: '1.9.1', [kind]: 'banana' }],
      kind === 'tfengine' ? { generator: kind } : { runner: kind },
    )
    await expect(toolbox().toolchain(spec)).rejects.toMatchObject({ reason: 'bad-input' })
    await expect(toolbox().install('tofu', '../1.9.1')).rejects.toMatchObject({ reason: 'bad-input' })
    expect(requests).toEqual([])
  })

  test('a constraint that nothing fits names the newest release', async () => {
    const { toolbox } = await stocked()
    await expect(toolbox().toolchain(subject(requiring('~> 1.5.0')))).rejects.toThrow(/`~> 1.5.0`.*1\.11\.5.*`engine`/)
  })

  test("GitHub's pages are all read, without drafts, prereleases and other tags", async () => {
    const { toolbox, files } = await stocked()
    const first = [
      { tag_name: 'v2.0.0', draft: true },
      { tag_name: 'v1.9.0', prerelease: true },
      { tag_name: 'v0.9.0' },
    ]
    const second = ['templates-v3.0.0', 'v1.1.0-beta2024', 'latest', 'v1.0.6'].map((tag_name) => ({ tag_name }))
    files.set('https://api.github.com/repos/gruntwork-io/terragrunt/releases', ({ url }, response) => {
      if (url.endsWith('&page=1')) response.writeHead(200, { link: '<next>; rel="next"' }).end(JSON.stringify(first))
      else response.end(JSON.stringify(second))
    })
    expect((await toolbox().tool('terragrunt', subject())).version).toBe('1.0.6')
  })

  test('a listing that is something else says that an exact version needs none', async () => {
    const { toolbox, files } = await stocked()
    files.set('https://get.opentofu.org/tofu/api.json', '<html>Sign in</html>')
    await expect(toolbox().toolchain(subject())).rejects.toThrow(/not a list of releases.*exact version/)
  })
})

describe('PATH', () => {
  const linkTerraform = (bin, name = 'terraform') => symlinkSync(program('terraform@1.5.7'), join(bin, name))

  test.for([
    ['serves when no version is named', {}, [], true],
    ['serves if it satisfies required_version', requiring('~> 1.4'), [], true],
    ['serves an exact version that it has', {}, [{ terraform: '1.5.7' }], true],
    ["serves asdf's system", { '.tool-versions': 'terraform system' }, [], true],
    ['is passed by if it does not satisfy required_version', requiring('>= 1.9'), [], false],
    ['is passed by for latest', {}, [{ terraform: 'latest' }], false],
  ])('%s', async ([, files, levels, serves]) => {
    const [{ toolbox, requests }, bin] = [await stocked(), onPath()]
    linkTerraform(bin)
    const { engine } = await toolbox().toolchain(subject(files, levels))
    expect([engine.path.startsWith(bin), requests.length === 0]).toEqual([serves, serves])
    expect(engine.version).toBe(serves ? '1.5.7' : '1.9.8')
  })

  test.for(['tofu@1.11.5', 'terraform@0.11.14'])('the real %s tells its version', async (pin) => {
    const [{ toolbox }, [name, version], bin] = [await shop(), pin.split('@'), onPath()]
    symlinkSync(program(pin), join(bin, name))
    expect(await toolbox().install(name, version)).toEqual({ name, version, path: join(bin, name) })
  })

  test.for([
    ['1.0.6', '1.0.6', true],
    ['latest', undefined, true],
    ['latest', '1.0.6', false],
  ])(
    'a Terragrunt that calls itself %s, where the version named is %s, serves: %s',
    async ([answer, terragrunt, serves]) => {
      const { toolbox } = await stocked()
      const bin = onPath({ terragrunt: `#!/bin/sh\necho "terragrunt version ${answer.replace(/^\d/, 'v$&')}"\n` })
      const { path } = await toolbox().tool('terragrunt', subject({}, [{ terragrunt }]))
      expect(path.startsWith(bin)).toBe(serves)
    },
  )

  test('the tool cache comes first', async () => {
    const { toolbox } = await shop()
    linkTerraform(onPath())
    const dir = `terraform/1.5.7/${process.arch}`
    const cache = write(process.env.RUNNER_TOOL_CACHE, { [`${dir}/terraform`]: '', [`${dir}.complete`]: '' })
    expect((await toolbox().install('terraform', '1.5.7')).path).toBe(join(cache, dir, 'terraform'))
  })

  test("setup-terraform's wrapper gives way to the program beside it", async () => {
    const [{ toolbox }, bin] = [await shop(), onPath({ terraform: versionScript('terraform', '1.5.7') })]
    linkTerraform(bin, 'terraform-bin')
    expect((await toolbox().toolchain(subject())).engine.path).toBe(join(bin, 'terraform-bin'))
  })

  test('a program is asked once, with its update check off', async () => {
    const [{ toolbox }, calls] = [await shop(), join(folder(), 'calls')]
    vi.stubEnv('CHECKPOINT_DISABLE', undefined)
    onPath({ tofu: `${versionScript('tofu', '1.9.1')}echo "$1 $CHECKPOINT_DISABLE" >>${calls}` })
    const [box, spec] = [toolbox(), subject({ 'other/main.tf': '' })]
    await Promise.all([box.toolchain(spec), box.toolchain({ ...spec, dir: 'other', path: join(spec.root, 'other') })])
    expect(readFileSync(calls, 'utf8')).toBe('version 1\n')
  })

  test('a shim serves where it gives the right version, and never where the folder is unknown', async () => {
    const { toolbox } = await stocked()
    const bin = onPath({ terraform: '#!/bin/sh\nread v <.terraform-version || v=1.9.8\necho "Terraform v$v"\n' })
    const [box, files] = [toolbox(), { 'envs/.terraform-version': '1.5.7\n' }]
    const tools = [
      await box.tool('terraform', subject(files)),
      await box.tool('terraform', subject(files, [{ terraform: '1.9.8' }])),
      await box.install('terraform', '1.9.8'),
    ]
    expect(tools.map(({ path }) => path.startsWith(bin))).toEqual([true, false, false])
  })

  test.for([
    ['fails', '#!/bin/sh\nexit 1\n'],
    ['cannot start', '#!/no/such/shell\n'],
    ['is the other engine', versionScript('tofu', '1.9.1')],
  ])('a program that %s is passed by', async ([, terraform]) => {
    const { toolbox } = await stocked()
    onPath({ terraform })
    expect((await toolbox().toolchain(subject())).engine.version).toBe('1.9.8')
  })
})

test.for([
  ['its loader', '#!/lib/no-such-loader\n'],
  ['half of glibc', '#!/bin/sh\necho "Error relocating tfengine: __vfprintf_chk: symbol not found" >&2\nexit 127\n'],
])('an old tfengine that lacks %s is refused with both fixes', async ([, program]) => {
  const { toolbox, publish } = await shop()
  await publish('tfengine', '0.4.0', { program })
  await expect(toolbox().tool('tfengine', subject({}, [{ tfengine: '0.4.0' }]))).rejects.toThrow(
    /Alpine.*0\.7\.0 or later.*glibc image/,
  )
})
