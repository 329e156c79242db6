import { expect, test } from 'vitest'
import { parseAddress } from '../../src/model/address.ts'
import { toldOnce, unusedText } from '../../src/render/view/bumps.ts'
import { ofBump } from '../../src/upgrade/findings.ts'
import { graft } from '../../src/upgrade/module-tree.ts'
import { diffInterfaces } from '../../src/upgrade/module/diff.ts'
import { moduleImpact } from '../../src/upgrade/module/impact.ts'
import { diffSchemas } from '../../src/upgrade/provider/diff.ts'
import { providerImpact } from '../../src/upgrade/provider/impact.ts'
import { weighedByPlan } from '../../src/upgrade/tfengine/diff.ts'
import { block, configurationOf, output, resource, validated, variable } from './module/modules.ts'

const planned = (...changed) => ({ deleted: [], changed })
const failedAt = (line) => ({ errors: [{ file: 'main.tf', line }] })

const bump = { kind: 'provider', subject: 'hashicorp/acme', from: '1.0.0', to: '2.0.0' }
const optional = { type: 'string', optional: true }
const box = (attributes, version = 0) => ({ resource_schemas: { acme_box: { version, block: { attributes } } } })

async function ofProvider(old, now, deployed = {}, main = block('resource "acme_box" "b"', 'a = 1')) {
  const instances = [{ ...parseAddress('acme_box.b'), schemaVersion: 0 }]
  const impact = providerImpact(diffSchemas(old, now), bump, await configurationOf(main), { instances, ...deployed })
  return ofBump(impact, bump, 'diff-provider')
}

test.for([
  ['a removed argument', box({}), {}, 'breaking'],
  ['a deprecated argument', box({ a: { ...optional, deprecated: true } }), failedAt(2), 'warning'],
  ['a raised schema version', box({ a: optional }, 1), {}, 'warning'],
  ['a new type that the plan takes', box({ a: { ...optional, type: 'number' } }), planned(), 'warning'],
  ['a new type where the plan fails', box({ a: { ...optional, type: 'bool' } }), failedAt(2), 'breaking'],
  ['a new type, and an error elsewhere', box({ a: { ...optional, type: 'number' } }), failedAt(9), 'warning'],
])('a provider: %s', async ([, now, deployed, severity]) => {
  expect(await ofProvider(box({ a: optional }), now, deployed)).toMatchObject([{ severity }])
})

const using = (fallback) =>
  `${variable('v', `default = ${fallback}`)}locals { l = var.v }\n${resource('a', 'x = local.l')}${resource('b', 'x = box.a.id')}${resource('c')}`
const passing = (fallback) => variable('v', `default = ${fallback}`) + output('o', 'var.v')

test.for([
  ['a new default, where the plan failed', using(1), using(2), {}, 'breaking'],
  ['a new default that changes nothing', using(1), using(2), planned(), 'warning'],
  ['a new default that reaches a change', using(1), using(2), planned('module.m["eu"].box.b[0]'), 'breaking'],
  ['a new default beside other changes', using(1), using(2), planned('module.m.box.c', 'box.a'), 'warning'],
  ['a new default that leaves the module', passing(1), passing(2), planned('box.a'), 'breaking'],
  ['a validation that stops the plan', using(1), validated('var.v > 1'), failedAt(3), 'breaking', 'v = 1'],
  ['a validation, and an error elsewhere', using(1), validated('var.v > 1'), failedAt(9), 'warning', 'v = 1'],
])('a module: %s', async ([, old, now, deployed, severity, given = '']) => {
  const [before, after] = [await configurationOf(old), await configurationOf(now)]
  const configuration = new Map(await configurationOf(block('module "m"', 'source = "acme/m/cloud"', given)))
  graft(configuration, 'm', after)
  const at = configuration.get('').calls.get('m')
  const call = { key: 'm', parent: '', at, arguments: at.attributes }
  const caller = { tree: { configuration }, call, deployed: { instances: [], ...deployed } }
  expect(moduleImpact(diffInterfaces(before, after), bump, caller)[0].severity).toBe(severity)
})

test('generated code is breaking where the plan changes it, and for the backend', () => {
  const plan = { resources: [{ address: 'module.m.box.a[0]', action: 'update' }], outputs: [] }
  const findings = [
    ['generated-changed', 'module.m', 'info'],
    ['generated-changed', 'box.a', 'info'],
    ['generated-removed', 'box.b', 'breaking'],
    ['generated-changed', 'terraform.backend', 'breaking'],
  ].map(([kind, subject, severity]) => ({ kind, subject, severity, message: '' }))
  const severities = weighedByPlan(findings, plan).map(({ severity }) => severity)
  expect(severities).toEqual(['breaking', 'info', 'warning', 'breaking'])
})

test('a difference is told once for all environments, and what they do not use is a count', async () => {
  const old = box({ a: optional, b: optional, spare: optional })
  const noticesIn = async (name, ...lines) => {
    const findings = await ofProvider(old, box({}), {}, { [`${name}.tf`]: block('resource "acme_box" "b"', ...lines) })
    return findings.map((item) => ({ item, environments: [name] }))
  }
  const notices = [...(await noticesIn('east', 'a = 1')), ...(await noticesIn('west', 'b = 1', 'a = 1'))]
  expect(JSON.stringify(notices)).not.toContain('spare')
  const [first, ...rest] = toldOnce(notices.filter(({ item }) => item.severity === 'breaking'))
  expect([first.environments, first.advice[0].places.length, rest.length]).toEqual([['east', 'west'], 2, 1])
  expect(unusedText({ item: bump, environments: ['east', 'west'] }, notices)).toBe('1 to 2 with no effect here')
})
