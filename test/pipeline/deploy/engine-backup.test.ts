import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { backUpForEngine } from '../../../src/pipeline/deploy/engine-backup.ts'
import { specIn } from '../../engine/sessions.ts'
import { folder } from '../../support/files.mjs'

const engine = { name: 'tofu', version: '1.11.5' }
const clear = {
  version: 4,
  terraform_version: '1.11.5',
  serial: 7,
  lineage: 'l',
  outputs: { word: { value: 'canary' } },
}
const encrypted = (serial) => JSON.stringify({ serial, lineage: 'l', encrypted_data: 'AAAA' })

/** No private copy can be made of a root with a `state_store`. */
async function backups(files, options = {}) {
  const code = 'terraform {\n  encryption {}\n  state_store "box" {}\n}\n'
  const spec = specIn(folder({ 'main.tf': code, ...files }), { tools: [] })
  const session = {
    spec,
    folder: spec.path,
    tools: { engine },
    unit() {},
    pullState: async () => JSON.stringify(clear),
  }
  const kept = folder()
  await backUpForEngine({ options, log: { info() {} } }, session, { isRecorded: false }, { folder: kept, writes: true })
  return readdirSync(kept).map((name) => readFileSync(join(kept, name), 'utf8'))
}

describe('an encrypted state that cannot be rehearsed', () => {
  test('is backed up from its local file', async () => {
    expect(await backups({ 'terraform.tfstate': encrypted(7) })).toEqual([encrypted(7)])
  })

  test.for([{}, { 'terraform.tfstate': encrypted(6) }])('stops the deploy where no file holds it: %j', (files) =>
    expect(backups(files)).rejects.toThrow(/nothing was applied.*`upgrade-from: tofu@1.11.5`/),
  )

  test('needs no backup once the user names the same engine', async () => {
    expect(await backups({}, { upgradeFrom: engine })).toEqual([])
  })
})
