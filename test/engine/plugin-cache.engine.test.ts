import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { shareProviders } from '../../src/engine/plugin-cache.ts'
import { folder } from '../support/files.mjs'
import { TERRAFORM } from '../support/programs.mjs'
import { scripted, sessionIn } from './sessions.ts'

test('an init that shares a cache overlaps no other command', async () => {
  const log = join(folder(), 'log')
  const script = `echo "<$1" >>${log}; sleep 0.1; echo "$1>" >>${log}`
  const run = (command) => scripted(script, { env: { TF_PLUGIN_CACHE_DIR: folder() } }, TERRAFORM).run([command])
  await Promise.all(['init', 'init', 'plan', 'plan', 'init', 'show'].map(run))
  expect(readFileSync(log, 'utf8').replaceAll('\n', '')).toMatch(
    /^(<initinit>){2}(<plan|plan>){4}<initinit><showshow>$/,
  )
})

test('a provider is installed once for all environments', async () => {
  shareProviders()
  const sessions = [1, 2, 3].map(() => sessionIn({ 'main.tf': 'resource "null_resource" "it" {}\n' }, {}, TERRAFORM))
  await Promise.all(sessions.map((session) => session.init()))
  expect(sessions.filter(({ transcript }) => transcript[0].includes('Installing hashicorp/null')).length).toBe(1)
})
