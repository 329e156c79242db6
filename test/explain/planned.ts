// Applies one side of a change with a real engine, and plans the other.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Session } from '../../src/engine/session.ts'
import { cached } from '../../src/model/collections.ts'
import { explain } from '../../src/pipeline/plan/explain.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { editedLines as editedSince } from '../../src/system/git.ts'
import { folder, write } from '../support/files.mjs'
import { program } from '../support/programs.mjs'

export function commit(cwd) {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd })
  git('init', '-q')
  git('add', '.')
  git('commit', '-qm', 'Add the code')
  return cwd
}

export async function planned(engine, { before, after }, options = {}) {
  const { dir = '.', meanwhile = async () => {}, terragrunt, original, ...given } = options
  const root = commit(folder(before))
  const lists = { tools: [], varFiles: [], variables: [], backendConfig: [], targets: [], initArgs: [], planArgs: [] }
  const settings = { ...lists, replace: [], lockTimeout: '0s', env: {}, ...given }
  const spec = {
    name: 'test',
    dependsOn: [],
    runner: terragrunt ? 'terragrunt' : 'engine',
    root,
    dir,
    path: join(root, dir),
    settings,
  }
  const tool = (pin) => pin && { name: pin.split('@')[0], version: pin.split('@')[1], path: program(pin) }
  const session = new Session(spec, { engine: tool(engine), terragrunt: tool(terragrunt) }, new Redactor())
  session.original = original && join(root, original)
  await session.init()
  await session.must(['apply', '-auto-approve', '-no-color'])
  await meanwhile(session)
  write(root, { ...Object.fromEntries(Object.keys(before).map((path) => [path, null])), ...after })
  execFileSync('git', ['add', '--', ...Object.keys(after)], { cwd: root })
  await session.init()
  const { plan, text } = await session.plan()

  const linesOf = (file) => readFileSync(join(root, file), 'utf8').split('\n')
  const edits = new Map()
  const editedLines = (file) => cached(edits, file, () => editedSince(root, 'HEAD', file))
  const { source } = session
  return {
    root,
    plan,
    text,
    session,
    source,
    explain: (context = {}) => explain(plan, { redactor: session.redactor, source, editedLines, ...context }),
    /** The text of the line that a step or a root cause points at. */
    lineOf: ({ file, line }) => file && linesOf(file)[line - 1].trim().replace(/ +/g, ' '),
  }
}

/** A change's chain and its root cause. */
export function story({ annotations: changes, causes }, address) {
  const { causes: steps = [], cause, follows } = changes.get(address) ?? {}
  return { steps, subjects: steps.map(({ subject }) => subject), root: causes.find(({ id }) => id === cause), follows }
}

/** One root module that calls each case as `module.cN`, so that one plan serves a whole table. */
export function together(cases, more = {}) {
  const calls = cases.map((_, i) => `module "c${i}" {\n  source = "./c${i}"\n}\n`)
  const files = cases.flatMap((given, i) => {
    const own = typeof given === 'string' ? { 'main.tf': given } : given
    return Object.entries(own).map(([path, text]) => [`c${i}/${path}`, text])
  })
  return { 'cases.tf': calls.join(''), ...Object.fromEntries(files), ...more }
}
