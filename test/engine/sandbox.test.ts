import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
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
