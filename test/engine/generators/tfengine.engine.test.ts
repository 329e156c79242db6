import { chmodSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { generate } from '../../../src/engine/generators/tfengine.ts'
import { messageOf } from '../../../src/model/failure.ts'
import { folder } from '../../support/files.mjs'
import { program, TOFU } from '../../support/programs.mjs'
import { tfengineStandIn } from '../../support/tfengine.mjs'

const tofu = { name: 'tofu', version: '1.11.5', path: program(TOFU) }
const standIn = (version) => ({ name: 'tfengine', version, path: tfengineStandIn(version) })
const DEV = 'data = {\n  env = "dev"\n}\n'

function study(config = DEV, env = {}) {
  const root = folder({ 'my deploy/dev.hcl': config })
  const place = { root, dir: 'my deploy', path: join(root, 'my deploy'), config: 'my deploy/dev.hcl' }
  const rest = { settings: { env }, policy: { maxDestroy: 0 }, upgrade: {}, dependsOn: ['org'], sharesFolder: true }
  return { name: 'study', generator: 'tfengine', ...place, ...rest }
}

function script(text) {
  const path = join(folder({ tfengine: text }), 'tfengine')
  chmodSync(path, 0o755)
  return { name: 'tfengine', version: '0.4.0', path }
}
const writing = (files) => script(`#!/bin/sh\ncp -R ${folder(files)}/. "\${2#*=}"\n`)
const mainOf = ({ path }) => readFileSync(join(path, 'main.tf'), 'utf8')

test('each root is an environment like its parent, outside the checkout', async () => {
  const spec = study()
  const roots = await generate(spec, standIn('0.7.0'), tofu)
  const shared = {
    ...spec,
    generator: undefined,
    config: undefined,
    runner: 'engine',
    generatedBy: spec,
    sharesFolder: false,
    links: [],
    linkDoubts: [],
  }
  expect(roots).toEqual([
    { ...shared, name: 'study/audit', path: expect.stringMatching(/\/audit$/) },
    { ...shared, name: 'study/dev/data', path: expect.stringMatching(/\/dev\/data$/) },
  ])
  expect(readdirSync(spec.root, { recursive: true })).toEqual(['my deploy', 'my deploy/dev.hcl'])
})

test('`terraform fmt` is the given engine, whatever PATH holds', async () => {
  const [audit] = await generate(study(DEV, { PATH: folder() }), standIn('0.7.0'), tofu)
  expect(mainOf(audit)).toContain('\n  triggers_replace = "dev-logs"')
})

test('calls at once do not collide', async () => {
  const spec = study()
  const [before, after] = await Promise.all(['0.4.0', '0.7.0'].map((version) => generate(spec, standIn(version), tofu)))
  expect([before[1], after[1]].map((root) => mainOf(root).match(/"(topic|events)"/g))).toEqual([
    ['"topic"'],
    ['"events"'],
  ])
})

const BACKEND = 'terraform {\n  backend "gcs" {}\n}\n'
const CALL = 'module "m" {\n  source = "../m"\n}\n'
test.for([
  ['a called folder is no root', { 'a/main.tf': CALL, 'm/main.tf': '', 'docs/README.md': '' }, ['study/a']],
  [
    'with any backend, only those count',
    { 'b/x.tf': BACKEND, 'a/b/x.tf': BACKEND, 'c/x.tf': '' },
    ['study/a/b', 'study/b'],
  ],
  [
    'an unreadable folder is left to the engine',
    { 'a/main.tf': BACKEND, 'b/main.tf': `${BACKEND}x {` },
    ['study/a', 'study/b'],
  ],
  ["a root at the top has its parent's name", { 'main.tf': '', '.terraform/modules/m/main.tf': '' }, ['study']],
])('%s', async ([, files, names]) => {
  expect((await generate(study(), writing(files), tofu)).map(({ name }) => name)).toEqual(names)
})

test.for([
  ['no root at all', 'data = {}', standIn('0.7.0'), 'plan-failed', /^my deploy\/dev\.hcl: .*no root module/],
  [
    'a version that the config refuses',
    `version = ">= 0.7.0"\n${DEV}`,
    standIn('0.4.0'),
    'plan-failed',
    /needs tfengine `>= 0\.7\.0`: change `tfengine-version`.* in my deploy\/dev\.hcl$/,
  ],
  ['a git:// recipe', 'recipe_path = "git://github.com/o/r//a.hcl"', standIn('0.7.0'), 'plan-failed', /insteadOf/],
  [
    'a failure after output',
    DEV,
    script('#!/bin/sh\ntouch "${2#*=}/a.tf"\necho oh >&2\nexit 1'),
    'plan-failed',
    /1\..*oh$/,
  ],
  ['a killed generator', DEV, script('#!/bin/sh\nkill -9 $$'), 'plan-failed', /ended by SIGKILL/],
  ['a missing program', DEV, { version: '0.4.0', path: '/no/tfengine' }, 'install-failed', /could not start/],
  ['a missing config', null, standIn('0.7.0'), 'bad-input', /`my deploy\/dev\.hcl`, which is not a file/],
])('%s is a failure that says why', async ([, config, tfengine, reason, message]) => {
  const failure = await generate(study(config), tfengine, tofu).catch((error) => error)
  expect([failure.reason, messageOf(failure)]).toEqual([reason, expect.stringMatching(message)])
})
