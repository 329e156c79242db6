// A deployed base and a proposed head, with real engines, git repositories and a module registry.
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Session } from '../../../src/engine/session.ts'
import { Redactor } from '../../../src/plan/secrets/redactor.ts'
import { checkDependencies } from '../../../src/upgrade/dependencies.ts'
import { folder, write } from '../../support/files.mjs'
import { program, TOFU } from '../../support/programs.mjs'

const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], { cwd, stdio: 'pipe' })

function commit(root) {
  git(root, 'add', '-A')
  git(root, 'commit', '-qm', 'files', '--allow-empty')
}

/** A git repository with a tag for each main.tf. Gives the function from a tag to its module source. */
export function library(releases) {
  const root = folder()
  git(root, 'init', '-q')
  for (const [tag, main] of Object.entries(releases)) {
    commit(write(root, { 'main.tf': main }))
    git(root, 'tag', tag)
  }
  return (tag) => `git::file://${root}?ref=${tag}`
}

/** An engine that notes each command. `ran('plan')` counts those that start so. */
export function countedEngine(pin = TOFU) {
  const [name, version] = pin.split('@')
  const bin = folder()
  const log = join(bin, 'log')
  write(bin, { [name]: `#!/bin/sh\necho "$@" >> '${log}'\nexec '${program(pin)}' "$@"\n` })
  execFileSync('chmod', ['+x', join(bin, name)])
  const commands = () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [])
  const ran = (start = '') => commands().filter((line) => line.startsWith(start)).length
  return { engine: { name, version, path: join(bin, name) }, commands, ran }
}

export function specIn(root, { runner = 'engine', dir = 'app', ...given } = {}) {
  const lists = { tools: [], varFiles: [], variables: [], backendConfig: [], targets: [], replace: [] }
  const settings = { ...lists, initArgs: [], planArgs: [], lockTimeout: '0s', env: {}, ...given }
  return { name: dir, runner, root, dir, path: join(root, dir), settings, policy: {}, upgrade: {}, dependsOn: [] }
}

export const requiring = (versions) => {
  const entry = ([source, version]) =>
    `    ${source.split('/')[1]} = { source = "${source}", version = "${version}" }\n`
  return `terraform {\n  required_providers {\n${Object.entries(versions).map(entry).join('')}  }\n}\n`
}

export const locking = (source, version, host = 'registry.opentofu.org') =>
  `provider "${host}/${source}" {\n  version = "${version}"\n}\n`

/** `edits` turn the base into the head. With `deploy` the base is applied first, to a local state that git ignores. */
export async function propose(files, edits, { deploy = false, pin = TOFU, ...given } = {}) {
  const ignored = { '.gitignore': '.terraform/\n.terragrunt-cache/\n*.tfstate*\n' }
  const [baseRoot, root] = [folder(files), folder({ ...ignored, ...files })]
  git(root, 'init', '-q')
  commit(root)
  const [base, head] = [specIn(baseRoot, given), specIn(root, given)]
  const counted = countedEngine(pin)
  const terragrunt = given.runner === 'terragrunt' && {
    name: 'terragrunt',
    version: '1.0.6',
    path: program('terragrunt@1.0.6'),
  }
  const tools = { engine: counted.engine, ...(terragrunt && { terragrunt }) }
  if (deploy) {
    const session = new Session(head, tools, new Redactor())
    await session.init()
    await session.must(['apply', '-auto-approve'])
    git(root, 'clean', '-fdxq', '-e', '*.tfstate')
  }
  write(root, edits)
  const comparison = { base, head, tools, changed: Object.keys(edits) }
  const services = { redactor: new Redactor(), log: { info() {} }, toolbox: { toolchain: async () => tools } }
  const session = new Session(head, tools, services.redactor)
  return {
    ...counted,
    comparison,
    services,
    /** As if the head's `init` had not run. */
    notice: () => checkDependencies(comparison, { session }, services),
    async check() {
      const planned = await session
        .init()
        .then(() => session.plan())
        .catch(() => undefined)
      return {
        plan: planned?.plan,
        ...(await checkDependencies(comparison, { session, plan: planned?.plan }, services)),
      }
    },
  }
}

/** `kind subject file:line` of each finding that is not `info`. */
export const hits = (findings) =>
  findings
    .filter(({ severity }) => severity !== 'info')
    .map(({ kind, subject, file, line }) => `${kind} ${subject}${file ? ` ${file}:${line}` : ''}`)
