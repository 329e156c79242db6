// A `terraform_remote_state` is evaluated for each instance of its module, since the arguments can locate its state.
import { mergeFiles } from '../hcl/module.ts'
import { blocksOf, type Block } from '../hcl/syntax.ts'
import { printModules, type AddressStep } from '../model/address.ts'
import { cached } from '../model/collections.ts'
import type { OutputNames, RemoteStateRef } from '../model/links.ts'
import { generatedText } from './backend.ts'
import type { ParsedTree } from './file-tree.ts'
import { callsOf, moduleScope } from './module-calls.ts'
import { outputsRead } from './output-names.ts'
import { sourceFolders } from './reads.ts'
import { variableDefaults } from './root-scope.ts'
import { attributeOf, bodyFields, deferred, type StaticScope } from './static/evaluate.ts'
import {
  fieldOf,
  fieldsOf,
  print,
  rooted,
  unknown,
  Unknown,
  UNKNOWN_TEXT,
  type Fields,
  type StaticValue,
} from './static/value.ts'
import type { Surroundings } from './surroundings.ts'
import { mergedFiles, openUnit } from './terragrunt/files.ts'

export type RemoteState = {
  ref: RemoteStateRef
  backend: StaticValue
  config: StaticValue
  workspace: StaticValue
  /** Terragrunt writes a generated block, so no file of the tree has it. */
  isGenerated?: true
}

const TYPE = 'terraform_remote_state'
const RELEVANT = /terraform_remote_state|\bmodule\b/
/** Past this many instances of modules and blocks in one root, the keys of the rest count as unknown. */
const MOST_INSTANCES = 2000

const UNTOLD = unknown('remote state')

type Instance = { key?: string | number; scope: StaticScope }

function instancesOf(block: Block, scope: StaticScope, most: number): Instance[] {
  const instance = (name: string, fields: Fields, key?: string | number) => ({
    key,
    scope: { ...scope, variables: new Map(scope.variables).set(name, () => fields) },
  })
  const [count, forEach] = [attributeOf(block, 'count', scope), attributeOf(block, 'for_each', scope)]
  if (count !== undefined) {
    const length = count instanceof Unknown ? NaN : Number(print(count))
    if (!(length <= most)) return [instance('count', fieldsOf({ index: UNTOLD }))]
    return Array.from({ length }, (_, index) => instance('count', fieldsOf({ index }), index))
  }
  if (forEach === undefined) return [{ scope }]
  const isSet = Array.isArray(forEach) && forEach.every((item) => typeof item === 'string')
  const items = isSet ? fieldsOf(Object.fromEntries(forEach.map((item) => [item, item]))) : forEach
  if (!(items instanceof Map) || items.size > most || [...items.keys()].some((key) => UNKNOWN_TEXT.test(key))) {
    return [instance('each', fieldsOf({ key: UNTOLD, value: UNTOLD }))]
  }
  return [...items].map(([key, value]) => instance('each', fieldsOf({ key }).set('value', value), key))
}

type Reading = Pick<RemoteStateRef, 'module' | 'outputs'>

function statesOf(block: Block, scope: StaticScope, reading: Reading, most: number): RemoteState[] {
  const { file, line, labels } = block
  return instancesOf(block, scope, most).map(({ key, scope: inner }) => {
    const fields = bodyFields(block, inner)
    return {
      ref: { ...reading, name: labels[1] ?? '', key, file, line },
      backend: fieldOf(fields, 'backend') ?? UNTOLD,
      config: fieldOf(fields, 'config') ?? fieldsOf({}),
      workspace: fieldOf(fields, 'workspace') ?? fieldOf(fields, 'environment') ?? 'default',
    }
  })
}

const isRemoteState = ({ type, labels }: Block) => type === 'data' && labels[0] === TYPE

const untold = (ref: Pick<RemoteStateRef, 'module' | 'file' | 'line'>): RemoteState => ({
  ref: { ...ref, name: '', outputs: 'all' },
  backend: UNTOLD,
  config: UNTOLD,
  workspace: UNTOLD,
})

/** Each module of a tree is read once, however many roots call it. */
export class RemoteStates {
  readonly #mentions = new Map<string, boolean>()
  readonly #modules = new Map<string, ReturnType<typeof readModule>>()

  constructor(readonly tree: ParsedTree) {}

  /** This looks at a module and all that it calls, and parses next to nothing, since most have no remote state. */
  mayHave(dir: string): boolean {
    const known = this.#mentions.get(dir)
    if (known !== undefined) return known
    // A module that calls itself must not go round for ever.
    this.#mentions.set(dir, false)
    const found =
      this.tree.sources(dir).some(({ text }) => text.includes(TYPE)) ||
      callsOf(this.tree, this.tree.real(dir) ?? dir).folders.some((folder) => this.mayHave(folder))
    this.#mentions.set(dir, found)
    return found
  }

  /** `root` is the scope of the root module in `dir`, with its `var` and `terraform`. */
  of(dir: string, root: StaticScope): RemoteState[] {
    const found: RemoteState[] = []
    const pending = [{ dir: this.tree.real(dir) ?? dir, scope: root, path: [] as AddressStep[] }]
    const room = () => MOST_INSTANCES - pending.length - found.length
    for (const { dir: folder, scope, path } of pending) {
      const { states, calls, unreadable } = cached(this.#modules, folder, () => readModule(this.tree, folder))
      const module = printModules(path)
      found.push(...unreadable.map((place) => untold({ module, ...place })))
      for (const { block, outputs } of states) found.push(...statesOf(block, scope, { module, outputs }, room()))
      for (const [name, call] of calls) {
        const { folders } = sourceFolders(attributeOf(call, 'source', scope), folder)
        for (const called of folders.map((one) => this.tree.real(one) ?? one).filter((one) => this.mayHave(one))) {
          if (room() <= 0) return [...found, untold({ module, file: call.file, line: call.line })]
          for (const { key, scope: inner } of instancesOf(call, scope, room())) {
            const step = { name, key: key === undefined ? '' : `[${JSON.stringify(key)}]` }
            pending.push({ dir: called, scope: this.#scopeOf(called, call, inner), path: [...path, step] })
          }
        }
      }
    }
    return found
  }

  #scopeOf(dir: string, call: Block, caller: StaticScope): StaticScope {
    const scope = moduleScope(this.tree, dir)
    const variables = deferred(() => {
      const fields = variableDefaults(this.tree, dir)
      // An argument of null gives the default where the variable is not nullable, so either may be the value.
      for (const [name, argument] of bodyFields(call, caller)) fields.set(name, () => argument() ?? UNTOLD)
      return fields
    })
    const path = new Map(caller.variables.get('path')?.() as Fields).set('module', () => rooted(dir))
    scope.variables.set('var', variables).set('path', () => path)
    scope.variables.set('terraform', caller.variables.get('terraform') ?? (() => UNTOLD))
    scope.functions = caller.functions
    return scope
  }
}

function readModule(tree: ParsedTree, dir: string) {
  const files = tree.sourcesWith(dir, RELEVANT)
  const { blocks, calls } = mergeFiles(files)
  const data = [...blocks, ...blocks.filter(({ type }) => type === 'check').flatMap((check) => blocksOf(check, 'data'))]
  const broken = files.filter(({ text, errorLine }) => errorLine && text.includes(TYPE))
  const states = data.filter(isRemoteState).map((block) => ({
    block,
    outputs: broken.length > 0 ? 'all' : outputsRead(files, ['data', ...block.labels]),
  })) satisfies { block: Block; outputs: OutputNames }[]
  return { states, calls, unreadable: broken.map(({ path, errorLine = 1 }) => ({ file: path, line: errorLine })) }
}

/** A unit can write a remote state through a `generate` block. */
export function generatingBlocks(tree: ParsedTree, dir: string, surroundings?: Surroundings) {
  return mergedFiles(openUnit(tree, dir, surroundings).own).flatMap((file) =>
    blocksOf(file.parsed, 'generate')
      .filter((block) => attributeOf(block, 'disable', file.scope) !== true)
      .map((block) => ({ block, text: generatedText(tree, file, block) }))
      .filter(({ text }) => text.includes(TYPE)),
  )
}

/** Each state has the place of its `generate` block. `scope` is that of the unit's module. */
export function generatedStates(tree: ParsedTree, dir: string, scope: StaticScope, surroundings: Surroundings) {
  return generatingBlocks(tree, dir, surroundings).flatMap(({ block: { file, line }, text }): RemoteState[] => {
    const { blocks, errorLine } = tree.parse({ path: 'generated.tf', text })
    if (errorLine) return [untold({ module: '', file, line })]
    return blocks
      .filter(isRemoteState)
      .flatMap((block) => statesOf({ ...block, file, line }, scope, { module: '', outputs: 'all' }, MOST_INSTANCES))
      .map((state) => ({ ...state, isGenerated: true }))
  })
}
