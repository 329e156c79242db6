import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { sandbox } from '../../src/engine/sandbox.ts'
import { folder } from '../support/files.mjs'
import { specIn } from './sessions.ts'

test("a copy of the base gets the checkout's untracked data, and none of its code or providers", async () => {
  const base = folder({ 'main.tf': '', 'both.tfvars': 'base', '.terraform/x': '' })
  const checkout = folder({ 'made.tfvars': '', 'both.tfvars': 'head', 'new.tf': '', '.terraform.lock.hcl': '' })
  execFileSync('git', ['init', '-q'], { cwd: checkout })
  const { path } = await sandbox(specIn(base), checkout)
  expect(readdirSync(path).sort()).toEqual(['both.tfvars', 'made.tfvars', 'main.tf'])
  expect(readFileSync(join(path, 'both.tfvars'), 'utf8')).toBe('base')
})

test("a copy meets the checkout's state, by the folder's name and by the selected workspace", async () => {
  const checkout = folder({ 'main.tf': '', '.terraform/environment': 'blue', 'plangate-moved-1.tf': '' })
  execFileSync('git', ['init', '-q'], { cwd: checkout })
  for (const root of [checkout, folder({ 'main.tf': '' })]) {
    const { path } = await sandbox(specIn(root), checkout)
    expect([basename(path), readFileSync(join(path, '.terraform/environment'), 'utf8')]).toEqual([
      basename(checkout),
      'blue',
    ])
    expect(readdirSync(path).sort()).toEqual(['.terraform', 'main.tf'])
  }
})
