import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { TERRAFORM } from '../../support/programs.mjs'
import { MODULE, registry } from './registry.ts'
import { hits, library, locking, propose, requiring } from './world.ts'

const V1 = `variable "use_cache" {
  description = "Keep a cache."
  default     = false
}
variable "spare" { default = 1 }
resource "terraform_data" "token" {}
output "url" { value = "u" }
`
const V2 = `variable "cache_use" {
  description = "Keep a cache."
  default     = false
}
output "url" {
  value     = "u"
  sensitive = true
}
`
const calling = (source, rest = '') => `module "web" {\n  source = "${source}"\n${rest}}\n`
const main = (text) => ({ 'app/main.tf': text })

test('a new ref names the lines that break, though the plan fails', async () => {
  const at = library({ v1: V1, v2: V2 })
  const caller = (tag) => main(`${calling(at(tag), '  use_cache = true\n')}output "url" { value = module.web.url }\n`)
  const { plan, bumps, findings } = await (await propose(caller('v1'), caller('v2'), { deploy: true })).check()
  expect([plan, bumps]).toEqual([undefined, [{ kind: 'module', subject: 'module.web', from: 'v1', to: 'v2' }]])
  expect(hits(findings)).toEqual([
    'variable-renamed use_cache app/main.tf:3',
    'output-sensitive url app/main.tf:5',
    'resource-removed terraform_data.token app/main.tf:1',
  ])
  expect(findings.at(-1)).toMatchObject({ severity: 'info', subject: 'spare', internal: { bump: 'module.web' } })
})

test.for([undefined, TERRAFORM])(
  'where the new version stops init, the base still gives the state (%s)',
  async (pin) => {
    const at = library({ v1: V1, v2: 'terraform {\n  required_version = ">= 99.0"\n}\n' })
    const backend = { 'app/backend.tf': 'terraform {\n  backend "local" { path = "own.tfstate" }\n}\n' }
    const world = await propose({ ...backend, ...main(calling(at('v1'))) }, main(calling(at('v2'))), {
      deploy: true,
      pin,
    })
    expect(hits((await world.check()).findings)).toEqual([
      'core-version-raised terraform app/main.tf:1',
      'resource-removed terraform_data.token app/main.tf:1',
    ])
  },
)

test('calls are followed through local modules and into a bumped one', async () => {
  const inner = library({ v1: V1, v2: V2 })
  const outer = library({ a: calling(inner('v1')), b: calling(inner('v2')) })
  const wrapper = (tag) => ({ 'modules/w/main.tf': `\n${calling(outer(tag))}` })
  const world = await propose({ ...main(calling('../modules/w')), ...wrapper('a') }, wrapper('b'), { deploy: true })
  const { bumps, findings } = await world.check()
  expect(bumps.map(({ subject, to }) => `${subject} ${to}`)).toEqual([
    'module.web.module.web b',
    'module.web.module.web.module.web v2',
  ])
  expect([hits(findings), world.ran('get')]).toEqual([['resource-removed terraform_data.token modules/w/main.tf:2'], 2])
})

test('a module that asks for a newer provider bumps that too, and the lock file is in the way', async () => {
  const at = library({
    v1: requiring({ 'hashicorp/random': '~> 3.1.0' }),
    v2: requiring({ 'hashicorp/random': '>= 3.5' }),
  })
  const lock = { 'app/.terraform.lock.hcl': locking('hashicorp/random', '3.1.0') }
  const { bumps, findings } = await (
    await propose({ ...lock, ...main(calling(at('v1'))) }, main(calling(at('v2'))))
  ).check()
  expect(bumps[1]).toEqual({ kind: 'provider', subject: 'hashicorp/random', from: '3.1.0', to: '3.9.0' })
  expect(hits(findings)).toEqual(['provider-version-raised random app/.terraform.lock.hcl:2'])
})

test.for([
  ['exact versions', '1.0.0', '2.0.0', ['1.0.0 2.0.0'], 2],
  ['a higher floor', '~> 1.0', '~> 1.1', [], 0],
  ['an exact version that the new constraint selects', '1.1.0', '~> 1.0', [], 0],
  ['one part after ~>, which has no ceiling', '~> 1', '~> 1.0', ['2.0.0 1.1.0'], 2],
  ['a ceiling that changes nothing', '< 3.0', '< 4.0', [], 2],
])('a private registry, reached through env: %s', async ([, from, to, expected, fetches]) => {
  const env = await registry({ '1.0.0': V1, '1.1.0': V1, '2.0.0': V2 })
  const caller = (version) => main(calling(MODULE, `  version = "${version}"\n`))
  const world = await propose(caller(from), caller(to), { env })
  const { bumps } = await world.check()
  expect([bumps.map((bump) => `${bump.from} ${bump.to}`), world.ran('get')]).toEqual([expected, fetches])
})

test('two calls of one pair fetch it once, and a ref may come from a local', async () => {
  const at = library({ v1: V1, v2: V2 })
  const calls = calling(at('${local.release}')) + calling(at('${local.release}')).replace('web', 'api')
  const release = (tag) => ({ 'app/locals.tf': `locals {\n  release = "${tag}"\n}\n` })
  const world = await propose({ ...main(calls), ...release('v1') }, release('v2'))
  expect([(await world.notice()).bumps.length, world.ran('get')]).toEqual([2, 2])
})

test('a ref from a var file is a bump, through a local module and under a new name', async () => {
  const at = library({ v1: V1, v2: V2 })
  const wrapper = (name) => ({
    'modules/w/main.tf': `variable "tag" {}\n${calling(at('${var.tag}')).replace('web', name)}`,
  })
  const root = main(`variable "release" {}\n${calling('../modules/w', '  tag = var.release\n')}`)
  const values = (tag) => ({ 'app/prod.tfvars': `release = "${tag}"\n` })
  for (const [edits, name] of [
    [{}, 'web'],
    [wrapper('site'), 'site'],
  ]) {
    const world = await propose(
      { ...root, ...wrapper('web'), ...values('v1') },
      { ...values('v2'), ...edits },
      { varFiles: ['prod.tfvars'] },
    )
    expect((await world.notice()).bumps).toEqual([
      { kind: 'module', subject: `module.web.module.${name}`, from: 'v1', to: 'v2' },
    ])
  }
})

test('a ref that only a run can tell is not checked', async () => {
  const caller = (name) => main(calling(`git::file:///m?ref=\${file("${name}")}`))
  expect(hits((await (await propose(caller('v1'), caller('v2'))).notice()).findings)).toEqual([
    'not-checked module.web',
  ])
})

test('a release that cannot be parsed gives no partial diff', async () => {
  const at = library({ v1: V1, v2: 'variable "a" {{\n' })
  const { findings } = await (await propose(main(calling(at('v1'))), main(calling(at('v2'))))).notice()
  expect(findings).toMatchObject([
    { kind: 'not-checked', message: expect.stringContaining('`main.tf` in the new version') },
  ])
})

test('a source that cannot be fetched is not checked, and its credentials stay hidden', async () => {
  const server = createServer((_, response) => response.writeHead(404).end())
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  onTestFinished(() => void server.close())
  const caller = (name) =>
    main(calling(`http://me:s3cr3t-word@127.0.0.1:${server.address().port}/${name}.zip?token=t0ken-word`))
  const checked = await (await propose(caller('m-1'), caller('m-2'))).notice()
  expect(hits(checked.findings)).toEqual(['not-checked module.web'])
  expect(checked.findings[0].internal.detail).toContain('404')
  expect(JSON.stringify(checked)).not.toMatch(/s3cr3t|t0ken/)
})

test("a Terragrunt unit's ref is a bump, and its inputs are the call", async () => {
  const at = library({ v1: V1, v2: V2 })
  const common = { 'common.hcl': `locals {\n  repo = "${at('').replace('?ref=', '')}"\n}\n` }
  const unit = (tag) => ({
    'app/terragrunt.hcl': `include "common" {
  path   = find_in_parent_folders("common.hcl")
  expose = true
}
terraform {
  source = "\${include.common.locals.repo}//?ref=${tag}"
}
inputs = {
  use_cache = true
}
`,
  })
  const { bumps, findings } = await (
    await propose({ ...common, ...unit('v1') }, unit('v2'), { runner: 'terragrunt' })
  ).check()
  expect(bumps).toEqual([{ kind: 'module', subject: 'terraform.source', from: 'v1', to: 'v2' }])
  expect(hits(findings)).toEqual(['variable-renamed use_cache app/terragrunt.hcl:9'])
})
