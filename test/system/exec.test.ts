import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { exec } from '../../src/system/exec.ts'
import { folder } from '../support/files.mjs'

test('a short command may lie in any folder, prints nothing, and sees no input', async () => {
  const name = 'my "own" tools/probe'
  const program = join(folder({ [name]: '#!/bin/sh\necho "$1,$INPUT_TOKEN,${GONE-unset}"; exit 3' }), name)
  chmodSync(program, 0o755)
  vi.stubEnv('INPUT_TOKEN', 'token').stubEnv('GONE', 'here')
  const printed = vi.spyOn(process.stdout, 'write')
  onTestFinished(() => void (vi.unstubAllEnvs(), printed.mockRestore()))
  const output = await exec(program, ['a b'], { env: { GONE: undefined } })
  expect([output.exitCode, output.stdout, printed.mock.calls]).toEqual([3, 'a b,,unset\n', []])
})
