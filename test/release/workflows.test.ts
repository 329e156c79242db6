import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
import { describe, expect, test } from 'vitest'
import { program, PROJECT } from '../support/programs.mjs'
import { released } from './example.mjs'
import { folder } from '../support/files.mjs'
import { git } from '../support/repository-origin.mjs'
import { ACTIONLINT } from './setup.mjs'

const [ours, examples] = ['.github', 'examples/**'].map((dir) =>
  globSync(`${dir}/workflows/*.{yml,yaml}`, { cwd: PROJECT, dot: true }),
)

/** GitHub's `concurrency.queue` is newer than this actionlint. */
function lint(cwd, file) {
  const args = ['-no-color', '-ignore', 'unexpected key "queue"', file]
  const { status, stdout, stderr } = spawnSync(program(ACTIONLINT), args, { cwd, encoding: 'utf8' })
  return { status, output: stdout + stderr }
}

test('there are workflows to check', () => {
  expect([ours.length > 0, examples.length > 0]).toEqual([true, true])
})

describe('actionlint accepts', () => {
  test.for(ours)('%s', (file) => {
    expect(lint(PROJECT, file)).toEqual({ status: 0, output: '' })
  })

  // It checks inputs and outputs only of an action that lies in the same repository.
  test.for(examples)('%s, with its inputs and outputs', (file) => {
    const text = readFileSync(join(PROJECT, file), 'utf8').replaceAll('OWNER/plangate@v1', './plangate')
    const cwd = folder({ '.github/workflows/example.yml': text })
    git(cwd, 'init', '--quiet')
    released(join(cwd, 'plangate'))
    expect(lint(cwd, '.github/workflows/example.yml')).toEqual({ status: 0, output: '' })
  })
})
