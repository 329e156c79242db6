import { expect, test } from 'vitest'
import { jsonWithoutTraces, tidyFinding } from '../../src/pipeline/through/traces.ts'
import { markerAfter } from '../../src/plan/upstream/marker.ts'

const marker = markerAfter('old-id')
const kept = (document) => JSON.parse(jsonWithoutTraces(JSON.stringify(document), '/copy/repo', '/work/repo'))

test('a kept plan has an unknown value wherever a marker was', () => {
  const after = { subnet: marker, ids: ['a', marker], name: 'db' }
  const plan = kept({
    variables: { subnet: { value: marker } },
    planned_values: { root_module: { resources: [{ values: after }] } },
    resource_changes: [{ address: 'box.db', change: { after, after_unknown: { id: true } } }],
    output_changes: { subnet: { after: marker, after_unknown: false } },
  })
  expect(plan.resource_changes[0].change).toMatchObject({
    after: { ids: ['a', null], name: 'db' },
    after_unknown: { id: true, subnet: true, ids: [false, true] },
  })
  expect(plan.output_changes).toEqual({ subnet: { after_unknown: true } })
  expect(JSON.stringify(plan)).not.toContain('old-id')
})

test('a kept plan names neither the copy nor what was added to it', () => {
  const config = { path: '/tmp/plangate-scratch-a1B2c3/outputs-d4E5f6/terraform.tfstate' }
  const own = { backend: 'local', config: { path: '../own.tfstate' } }
  expect(
    kept({
      variables: { plangate_instance: { value: '' } },
      states: [{ backend: 'local', config, workspace: null, outputs: { id: 1 } }, own],
      references: ['var.plangate_instance', 'local.plangate_copy', 'local.plangate_remote_state_net.outputs'],
      file: '/copy/repo/app/a.zip',
    }),
  ).toEqual({
    variables: {},
    states: [{ outputs: { id: 1 } }, own],
    references: ['data.terraform_remote_state.net.outputs'],
    file: '/work/repo/app/a.zip',
  })
})

test('a kept plan has every digit of a long number', () => {
  const json = '{"serial":12345678901234567890123}'
  expect(jsonWithoutTraces(json, '/copy', '/work')).toBe(json)
})

test('a finding quotes no marker', () => {
  const [subject, message, detail] = [`box.db["${marker}"]`, `The name ${marker} is bad.`, `name = "${marker}"`]
  expect(tidyFinding({ kind: 'plan-error', subject, message, internal: { detail } })).toMatchInlineSnapshot(`
    {
      "internal": {
        "detail": "name = (known after apply)",
      },
      "kind": "plan-error",
      "message": "The name (known after apply) is bad.",
      "subject": "box.db[(known after apply)]",
    }
  `)
})
