// A step can run plangate through reusable workflows and composite actions, so those are followed.
import { posix } from 'node:path'
import { cached, isObject } from '../../../model/collections.ts'
import type { FileTree } from '../../../source/file-tree.ts'
import { substituted, type ExpressionContexts, type Texts } from './expressions.ts'

/** A step in a matrix job counts once for each combination. */
export type WorkflowStep = {
  /** The workflow comes first, then each file on the way to the step. */
  files: string[]
  job: string
  inputs: Texts
  env: Texts
}

type WorkflowSteps = {
  steps: WorkflowStep[]
  /** These files and folders can change what those steps do. */
  sources: Set<string>
}

const FOLDERS = ['.github/workflows', '.gitea/workflows', '.forgejo/workflows']
const ACTION_FILES = ['action.yml', 'action.yaml']
/** GitHub refuses a larger matrix, and deeper nesting. */
const MOST_JOBS = 256
const MOST_DEPTH = 10

export const isWorkflow = (path: string) => FOLDERS.includes(posix.dirname(path)) && /\.ya?ml$/.test(path)
export const isAction = (path: string) => ACTION_FILES.includes(posix.basename(path))

type Yaml = Record<string, unknown>
const mapIn = (value: unknown): Yaml => (isObject(value) ? value : {})
const mapsIn = (value: unknown): Yaml[] => (Array.isArray(value) ? value.filter(isObject) : [])

function textsIn(value: unknown, contexts: ExpressionContexts): Texts {
  const texts = Object.entries(mapIn(value)).filter((entry): entry is [string, string] => typeof entry[1] === 'string')
  return Object.fromEntries(texts.map(([name, text]) => [name, substituted(text, contexts).trim()]))
}

const defaultsIn = (declared: unknown): Yaml =>
  Object.fromEntries(Object.entries(mapIn(declared)).map(([name, input]) => [name, mapIn(input).default ?? '']))

/** A matrix that an expression gives has one combination, whose values stay unknown. */
function combinationsOf(matrix: unknown): Yaml[] {
  const { include, exclude, ...axes } = mapIn(matrix)
  const agrees = (one: Yaml, other: Yaml, names: string[]) =>
    names.every((name) => JSON.stringify(one[name]) === JSON.stringify(other[name]))
  const lists = Object.entries(axes).filter((axis): axis is [string, unknown[]] => Array.isArray(axis[1]))
  const product = lists.reduce<Yaml[]>(
    (rows, [name, values]) =>
      rows.flatMap((row) => values.map((value) => ({ ...row, [name]: value }))).slice(0, MOST_JOBS),
    lists.length > 0 ? [{}] : [],
  )
  const rows = product.filter((row) => !mapsIn(exclude).some((one) => agrees(row, one, Object.keys(one))))
  const added = mapsIn(include).filter((extra) => {
    const shared = Object.keys(extra).filter((name) => name in axes)
    return rows.filter((row) => agrees(row, extra, shared)).map((row) => Object.assign(row, extra)).length === 0
  })
  return rows.length + added.length > 0 ? [...rows, ...added] : [{}]
}

type Way = Pick<WorkflowStep, 'files' | 'job' | 'env'> & { inputs?: Yaml; matrix?: Yaml }

class Reader {
  readonly steps: WorkflowStep[] = []
  readonly sources = new Set<string>()
  readonly reached = new Set<string>()

  constructor(
    readonly yamlAt: (path: string) => Yaml,
    readonly isPlangate: (uses: string) => boolean,
    readonly tree: FileTree,
  ) {}

  #found({ files, job, env }: Way, inputs: Texts) {
    const named = Object.entries(inputs).map(([name, text]) => [name.toLowerCase(), text] as const)
    this.steps.push({ files, job, env, inputs: Object.fromEntries(named) })
    for (const file of files) this.sources.add(file)
  }

  #enter(path: string, way: Way): Yaml {
    if (way.files.length > 0) this.reached.add(path)
    return way.files.includes(path) || way.files.length > MOST_DEPTH ? {} : this.yamlAt(path)
  }

  workflow(path: string, way: Way) {
    const { on, env, jobs } = this.#enter(path, way)
    const declared = mapIn(mapIn(on).workflow_call).inputs
    const inputs = way.inputs && { ...defaultsIn(declared), ...way.inputs }
    for (const [job, body] of Object.entries(mapIn(jobs))) {
      for (const matrix of combinationsOf(mapIn(mapIn(body).strategy).matrix)) {
        this.#job(mapIn(body), { files: [...way.files, path], job, inputs, matrix, env: textsIn(env, { inputs }) })
      }
    }
  }

  #job({ uses, with: given, env, container, steps }: Yaml, way: Way) {
    if (typeof uses === 'string') {
      const inputs = textsIn(given, way)
      if (uses.startsWith('./')) this.workflow(posix.normalize(uses), { ...way, inputs })
      // Another repository's workflow cannot be read. It may pass its inputs on under the same names.
      else if (this.isPlangate(uses)) this.#found(way, inputs)
      return
    }
    const all = { ...textsIn(mapIn(container).env, way), ...way.env, ...textsIn(env, way) }
    const [before, folders] = [this.steps.length, this.#steps(steps, { ...way, env: all })]
    // Any local action of such a job can write variables or files for plangate.
    if (this.steps.length > before) for (const folder of folders) this.sources.add(folder)
  }

  /** The folders of the local actions are given back, since they can affect plangate too. */
  #steps(steps: unknown, outer: Way): string[] {
    return mapsIn(steps).flatMap(({ uses, with: given, env }) => {
      if (typeof uses !== 'string') return []
      const way = { ...outer, env: { ...outer.env, ...textsIn(env, outer) } }
      const inputs = textsIn(given, way)
      const folder = uses.startsWith('./') ? posix.join(uses, '.') : undefined
      const file = folder && ACTION_FILES.map((name) => posix.join(folder, name)).find(this.tree.isFile)
      if (file && mapIn(this.yamlAt(file).runs).using === 'composite') {
        return [folder === '.' ? file : folder, ...this.action(file, { ...way, inputs })]
      }
      if (this.isPlangate(file ? `${uses} ${String(this.yamlAt(file).name)}` : uses)) this.#found(way, inputs)
      return []
    })
  }

  action(path: string, way: Way): string[] {
    const { inputs: declared, runs } = this.#enter(path, way)
    const inputs = way.inputs && { ...defaultsIn(declared), ...way.inputs }
    return this.#steps(mapIn(runs).steps, { ...way, inputs, files: [...way.files, path] })
  }
}

/** `actions` are read even where no workflow of this tree leads to them, since another repository's may. */
export async function workflowSteps(
  tree: FileTree,
  actions: readonly string[],
  isPlangate: (uses: string) => boolean,
): Promise<WorkflowSteps> {
  const { parseDocument } = await import('yaml')
  const documents = new Map<string, Yaml>()
  function parse(path: string): Yaml {
    // The failsafe schema keeps 1.10 as it is written. GitHub does not run a file that has a mistake.
    const document = parseDocument(tree.text(path) ?? '', { schema: 'failsafe' })
    return document.errors.length > 0 ? {} : mapIn(document.toJS({ maxAliasCount: 10_000 }))
  }
  const reader = new Reader((path) => cached(documents, path, () => parse(path)), isPlangate, tree)
  const start = { files: [], job: '', env: {} }
  const workflows = FOLDERS.flatMap((folder) => tree.fileNames(folder).map((name) => `${folder}/${name}`))
  for (const path of workflows.filter(isWorkflow)) reader.workflow(path, start)
  for (const path of actions) reader.action(path, start)
  // A file that another one calls was also read by itself, without its caller's inputs.
  return { steps: reader.steps.filter(({ files }) => !reader.reached.has(files[0] ?? '')), sources: reader.sources }
}
