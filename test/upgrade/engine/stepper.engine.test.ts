import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parsePin } from '../../../src/model/tools.ts'
import { PinnedProviders } from '../../../src/upgrade/engine/pinned-providers.ts'
import { Stepper } from '../../../src/upgrade/engine/stepper.ts'
import { folder, write } from '../../support/files.mjs'
import { environment, item, services, stateServer, TOFU11 } from './support.ts'

function onCopy(files, state = '') {
  const [copy, place] = [environment(TOFU11, files), folder({ state })]
  const backend = { path: join(place, 'state'), workspace_dir: place }
  const pinned = new PinnedProviders({ text: '', blocks: [] }, 'tofu')
  return { copy, stepper: new Stepper({ copy, backend, pinned, replacements: {} }, services()) }
}

test('a backend that wins over the override after all is found out, and only read', async () => {
  const server = await stateServer()
  const { copy, stepper } = onCopy({ 'main.tf': item('db') })
  write(copy.path, { 'zz_override.tf': server.block })
  await expect(stepper.begin(parsePin(TOFU11), true)).rejects.toThrow(/selected another backend/)
  expect(server.requests.filter((method) => method !== 'GET')).toEqual([])
})

test('a cloud block is overridden, and an engine that lists other objects than the state holds is stopped', async () => {
  const server = await stateServer()
  const cloud = `terraform {\n  cloud {\n    hostname = "${new URL(server.url).host}"\n    organization = "acme"\n    workspaces {\n      name = "app"\n    }\n  }\n}\n`
  const empty = JSON.stringify({ version: 4, terraform_version: '1.5.7', serial: 1, lineage: 'a', resources: [] })
  const step = await onCopy({ 'main.tf': item('db') + cloud }, empty).stepper.begin(parsePin(TOFU11), true)
  await expect(step.takeOver({ providers: [], addresses: ['terraform_data.db'] })).rejects.toThrow(
    'It reads 0 objects from a state that holds 1 object.',
  )
})
