import { dirname, join } from 'node:path'
import { spawnSync } from 'node:child_process'
import { expect, onTestFinished } from 'vitest'
import { folder } from '../support/files.mjs'
import { program, PROJECT, TOFU } from '../support/programs.mjs'
import { Repository } from '../support/repository.mjs'

/** A resource that is updated when `input` changes, and replaced when `trigger` does. */
export const thing = (name, input = '"a"', trigger = '"a"') =>
  `resource "terraform_data" "${name}" {\n  input            = ${input}\n  triggers_replace = ${trigger}\n}\n`
export const things = (...names) => names.map((name) => thing(name)).join('')

/** A plangate.yml with tofu pinned. An environment is its name, which is also its folder, or an entry. */
export function config(policy, environments = ['app'], rest = {}) {
  const entries = environments.map((entry) => (typeof entry === 'string' ? { name: entry } : entry))
  const listed = entries.map((entry) => ({ 'working-directory': entry.name, ...entry }))
  return {
    'plangate.yml': JSON.stringify({ 'tofu-version': '1.11.5', policy, environments: listed, ...rest }, null, 2),
  }
}

export async function emptyRepository(options) {
  const repository = await Repository.create(options)
  onTestFinished(() => repository.close())
  return repository
}

/** A repository whose roots, { folder: main.tf }, are deployed, each with a state of its folder's name. */
export async function deployed(roots, files = config({}, Object.keys(roots)), options = undefined) {
  const repository = await emptyRepository(options)
  const sources = Object.entries(roots).flatMap(([dir, main]) => [
    [`${dir}/main.tf`, main],
    [`${dir}/backend.tf`, repository.backend.block(dir.replaceAll('/', '-'))],
  ])
  repository.push({ ...Object.fromEntries(sources), ...files })
  await repository.deploy(Object.keys(roots))
  return repository
}

/** Asserts how a step ends: with this `failure-reason`, or well. */
export async function ends(step, reason = '') {
  const run = await step
  expect([run.outputs['failure-reason'], run.code], run.log.slice(-3000)).toEqual([reason, reason ? 1 : 0])
  expect(run.log).not.toMatch(/^\s+at .*:\d+:\d+\)?$/m)
  return run
}

export const statuses = ({ report }) =>
  Object.fromEntries(report.environments.map(({ name, status }) => [name, status]))
export const named = ({ report }, name) => report.environments.find((environment) => environment.name === name)
export const kinds = ({ findings }) => findings.map(({ kind, subject }) => `${kind} ${subject}`)
export const approval = (run) =>
  `/plangate approve ${run.report.environments.flatMap((one) => one.approval?.digest ?? []).join(' ')}`

/** Runs `gate` as its workflow does: with no checkout. */
export const gate = (repository, event) => ends(repository.run(event, { command: 'gate' }, { workspace: folder() }))

/** Opens a pull request, has it reviewed, and merges it. Gives the pull request and the push. */
export async function reviewedMerge(repository, files, { method = 'squash', inputs = {} } = {}) {
  const pull = repository.open(files)
  await ends(repository.run(pull.event, inputs))
  return { pull, push: pull.merge(method) }
}

export function cli(args, cwd, env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(PROJECT, 'dist/cli.js'), ...args], {
    cwd,
    encoding: 'utf8',
    env: {
      PATH: `${dirname(program(TOFU))}:/usr/bin:/bin`,
      HOME: folder(),
      TMPDIR: process.env.TMPDIR,
      TF_CLI_CONFIG_FILE: process.env.TF_CLI_CONFIG_FILE,
      ...env,
    },
  })
  expect(stderr).not.toMatch(/^\s+at .*:\d+:\d+\)?$/m)
  return { code: status, stdout, stderr }
}
