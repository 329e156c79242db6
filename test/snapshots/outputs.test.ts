// All that users see of a saved plan, from the built action and CLI. Bundle first; `-u` rewrites the snapshots.
//
// A case is a folder of fixtures/. Each folder in it is an environment, with a real engine's plan.json or plan.txt.
// A pull request turns main.tf.before into main.tf, and plangate.yml is the same on both sides.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { test } from 'vitest'
import { PROJECT } from '../support/programs.mjs'
import { Repository } from '../support/repository.mjs'

const FIXTURES = join(import.meta.dirname, 'fixtures')

function readCase(cwd) {
  const find = (...patterns) => globSync(patterns, { cwd }).sort()
  const read = (paths) =>
    Object.fromEntries(paths.map((path) => [path.replace(/\.before$/, ''), readFileSync(join(cwd, path), 'utf8')]))
  return {
    base: read(find('plangate.yml', '*/*.before')),
    head: read(find('*/*.tf', '*/plan.*')),
    plans: find('*/plan.*').map((path) => `${dirname(path)}=${path}`),
  }
}

/** Replaces what differs from run to run. test/formats pins the record. */
const steady = (text, { head, event }) =>
  text
    .replace(/^(<!-- record \d+) \S+/m, '$1 RECORD')
    .replace(new RegExp(`\\b${head.slice(0, 7)}[0-9a-f]*`, 'g'), 'HEAD')
    .replace(new RegExp(`\\b${event.sha.slice(0, 7)}[0-9a-f]*`, 'g'), 'MERGE')
    .replace(/127\.0\.0\.1:\d+/g, 'forge.test')

test.for(readdirSync(FIXTURES))('%s', async (name, { expect, onTestFinished }) => {
  const { base, head, plans } = readCase(join(FIXTURES, name))
  const repository = await Repository.create({ programs: [] })
  onTestFinished(() => repository.close())
  repository.push(base)
  const pull = repository.open(head)

  const action = await repository.run(pull.event, { command: 'report', 'plan-file': plans })
  const args = [join(PROJECT, 'dist/cli.js'), 'report', ...plans.flatMap((plan) => ['--plan-file', plan])]
  const cli = await repository.runner.exec(process.execPath, args, { cwd: action.workspace })
  expect(pull.comments, action.log).toHaveLength(1)

  const outputs = {
    'comment.md': pull.comments[0].body,
    'summary.md': action.summary,
    'terminal.txt': `${cli.stdout}\n[exit code ${cli.code}]\n`,
    'report.json': `${JSON.stringify(action.report, null, 2)}\n`,
  }
  for (const [file, text] of Object.entries(outputs))
    await expect.soft(steady(text, pull)).toMatchFileSnapshot(join(FIXTURES, name, file))
})
