import { expect, test } from 'vitest'
import { Changes } from '../../src/environments/affected/changes.ts'
import { pinsVersions, versionFolders } from '../../src/source/version-files.ts'
import { changesOnlyVersions } from '../../src/upgrade/versions-only.ts'
import { folder } from '../support/files.mjs'

const isOnlyABump = (path) => {
  const side = { root: folder(), dir: 'envs/app', settings: {} }
  return changesOnlyVersions({ base: side, head: side, changed: [path] })
}

test.for([
  ['envs/.terraform-version', true],
  ['.tfswitchrc', true],
  ['mise.local.toml', true],
  ['envs/.mise/config.toml', true],
  ['.config/mise.toml', true],
  ['envs/app/.config/mise/config.toml', true],
  ['.config/mise.local.toml.bak', false],
  ['envs/promise.toml', false],
])('choosing a version, choosing environments and judging a bump agree on %s', async ([path, counts]) => {
  const isRead = versionFolders(folder({ [path]: '' }), 'envs/app').length > 0
  const affects = new Changes([path]).versionFile('envs/app') === path
  expect([isRead, affects, await isOnlyABump(path)]).toEqual([counts, counts, counts])
})

test('a lock file pins versions, but only for its own folder', () => {
  const path = 'envs/.terraform.lock.hcl'
  expect([pinsVersions(path), new Changes([path]).versionFile('envs/app')]).toEqual([true, undefined])
})
