// Applies one side of a change with a real engine, and plans the other.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Session } from '../../src/engine/session.ts'
import { parsePin } from '../../src/model/settings.ts'
import { explain } from '../../src/pipeline/explain.ts'
import { Redactor } from '../../src/plan/redactor.ts'
import { folder, write } from '../support/files.mjs'
import { program } from '../support/programs.mjs'

export async function planned(engine, { before, after }, { dir = '.', replace = [], meanwhile = async () => {} } = {}) {
  const root = folder(before)
  const lists = { tools: [], varFiles: [], variables: [], backendConfig: [], targets: [], initArgs: [], planArgs: [] }
  const settings = { ...lists, replace, lockTimeout: '0s', env: {} }
  const spec = { name: 'test', kind: 'root', root, dir, path: join(root, dir), settings }
  const session = new Session(spec, { engine: { ...parsePin(engine), path: program(engine) } }, new Redactor())
  await session.init()
  await session.must(['apply', '-auto-approve', '-no-color'])
  await meanwhile(session)
  write(root, { ...Object.fromEntries(Object.keys(before).map((path) => [path, null])), ...after })
  await session.init()
  const { plan, text } = await session.plan()

  const linesOf = (file) => readFileSync(join(root, file), 'utf8').split('\n')
  async function editedLines(file) {
    const old = new Set(before[file]?.split('\n'))
    return new Set(linesOf(file).flatMap((line, i) => (old.has(line) ? [] : [i + 1])))
  }
  const source = { folder: spec.path, root, engine: session.tools.engine.name }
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
export function story({ changes, causes }, address) {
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
