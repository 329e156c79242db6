import { spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PROJECT } from '../support/programs.mjs'
import { released } from './example.mjs'

test('the demo runs without node_modules, and prints the comment with its cause and its risk', () => {
  const cwd = released()
  for (const name of ['package.json', 'examples/demo', 'test/support']) {
    cpSync(join(PROJECT, name), join(cwd, name), { recursive: true })
  }
  const { status, stdout, stderr } = spawnSync('npm', ['run', '--silent', 'demo'], { cwd, encoding: 'utf8' })
  expect(status, stderr).toBe(0)
  for (const part of ['terraform_data.database', 'envs/network/main.tf', 'tcp 5432', '/plangate approve']) {
    expect(stdout).toContain(part)
  }
  expect(stdout).not.toContain('<!-- record')
})
