import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { generate } from '../../../src/engine/generators/tfengine.ts'
import { checkTfengine } from '../../../src/upgrade/tfengine/check.ts'
import { folder } from '../../support/files.mjs'
import { tfengineStandIn } from '../../support/tfengine.mjs'
import { cacheTool, environment, leftCopies, services, TOFU11 } from '../engine/support.ts'

for (const version of ['0.4.0', '0.7.0']) cacheTool(`tfengine@${version}`, tfengineStandIn(version))

/** 0.8.0 is 0.7.0 without the root audit/. It also refuses a config that lacks `region`. */
const newest = join(folder(), 'tfengine')
const script = `grep -q region "\${1#*=}" || { echo 'region is required' >&2; exit 1; }\n${tfengineStandIn('0.7.0')} "$@" && rm -r "\${2#*=}/audit"`
writeFileSync(newest, `#!/bin/sh\n${script}\n`, { mode: 0o755 })
cacheTool('tfengine@0.8.0', newest)

const CONFIG = 'data = {\n  env = "dev"\n}\n'

async function side(version, config = CONFIG) {
  const spec = environment(
    [TOFU11, `tfengine@${version}`],
    { 'dev.hcl': config },
    { generator: 'tfengine', config: 'app/dev.hcl' },
  )
  const { toolbox } = services()
  return { spec, roots: await generate(spec, await toolbox.tool('tfengine', spec), await toolbox.tool('tofu', spec)) }
}

async function check(before, after) {
  const [base, head] = await Promise.all([side(...before), side(...after)])
  return { head, results: await checkTfengine(base, head, services()) }
}

const summary = ({ findings }) =>
  findings.map(({ kind, subject, to, severity }) => [kind, subject, to, severity].filter(Boolean).join(' '))
const RENAME = [
  'core-version-raised terraform info',
  'generated-renamed terraform_data.topic terraform_data.events breaking',
]

test("a new binary renames a topic, and with no other edit the head's roots are the bumped ones", async () => {
  const { head, results } = await check(
    ['0.4.0', `version = "0.4.0"\n${CONFIG}`],
    ['0.7.0', `version = "0.7.0"\n${CONFIG}`],
  )
  expect([...results].map(([name, result]) => [name, summary(result)])).toEqual([
    ['app/audit', []],
    ['app/dev/data', RENAME],
  ])
  expect(results.get('app/dev/data').bumps).toEqual([
    { kind: 'tfengine', subject: 'tfengine', from: '0.4.0', to: '0.7.0' },
  ])
  expect(results.get('app/dev/data').bumped).toBe(head.roots[1])
  expect(leftCopies()).toEqual([])
})

test('new templates are told from an edit that comes with them', async () => {
  const recipe = (version) => `recipe_path = "example.com/suite//data.hcl?ref=templates-v${version}"\n`
  const { results } = await check(
    ['0.7.0', CONFIG + recipe('0.4.0')],
    ['0.7.0', `${CONFIG}state = "/elsewhere"\n${recipe('0.7.0')}`],
  )
  const data = results.get('app/dev/data')
  expect([summary(data), data.bumps]).toEqual([
    RENAME,
    [{ kind: 'tfengine', subject: 'tfengine templates', from: 'templates-v0.4.0', to: 'templates-v0.7.0' }],
  ])
  const bumped = readFileSync(join(data.bumped.path, 'main.tf'), 'utf8')
  expect([bumped.includes('"events"'), bumped.includes('elsewhere')]).toEqual([true, false])
})

test('an edit alone is no upgrade', async () => {
  expect((await check(['0.7.0'], ['0.7.0', CONFIG.replace('dev', 'prod')])).results.size).toBe(0)
})

test('a root that is no longer generated is reported under its own name', async () => {
  const config = `${CONFIG}region = "eu"\n`
  const { results } = await check(['0.7.0', config], ['0.8.0', config])
  expect([summary(results.get('app/audit')), results.get('app/audit').bumped]).toEqual([
    ['generated-removed terraform_data.logs breaking'],
    undefined,
  ])
})

test('an old config that the new version refuses is said to be so, and the head is compared instead', async () => {
  const data = (await check(['0.4.0'], ['0.8.0', `${CONFIG}region = "eu"\n`])).results.get('app/dev/data')
  expect([summary(data), data.bumped]).toEqual([['not-checked tfengine warning', ...RENAME], undefined])
  expect(data.findings[0].message).toContain('region is required')
})
