import { expect, test } from 'vitest'
import { parsePin } from '../../../src/model/tools.ts'
import { leftOutFindings } from '../../../src/upgrade/engine/findings.ts'
import { leftOutSteps } from '../../../src/upgrade/engine/unknown-settings.ts'
import { environment, services, T13, TOFU11, TOFU9 } from './support.ts'

const s3 = (settings) => ({ 'backend.tf': `terraform {\n  backend "s3" {\n    ${settings}\n  }\n}\n` })

test.for([
  ['in the block', s3('use_lockfile = true'), [], [T13, TOFU9]],
  ['on the command line', s3(''), ['use_lockfile=true'], [T13, TOFU9]],
  ['that came earlier', s3('use_path_style = true'), [], [T13]],
  ['that the new pin lacks too', s3('misspelt = true'), [], []],
])('the steps that lack a setting %s', async ([, files, backendConfig, expected]) => {
  const steps = [T13, TOFU9, TOFU11].map(parsePin)
  const copy = environment(TOFU11, files, { settings: { backendConfig, env: { AWS_EC2_METADATA_DISABLED: 'true' } } })
  const leftOut = await leftOutSteps(copy, steps, steps.at(-1), services())
  expect(leftOut.map(({ pin }) => pin)).toEqual(expected.map(parsePin))
})

test('where the other steps fail, one that is left out gives the way through', () => {
  const leftOut = [{ pin: parsePin(TOFU9), unknown: ['use_lockfile'] }]
  expect(leftOutFindings(leftOut, [{ error: new Error('no') }])).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('keep the old backend settings') },
  ])
})
