// A backend's settings come from its block, from Terragrunt and from `init`, and any of them can move the state.
import { posix } from 'node:path'
import { argumentsFrom, valuesOfFlag } from '../model/arguments.ts'
import { parseModule } from '../hcl/module.ts'
import { blocksOf, type Block, type ParsedFile } from '../hcl/syntax.ts'
import type { RunSettings } from '../model/settings.ts'
import { attributeOf, bodyFields, type StaticScope } from './static/evaluate.ts'
import { STORING } from './module-calls.ts'
import type { ParsedTree } from './file-tree.ts'
import { NO_SCOPE, rootScope, settingsFile } from './root-scope.ts'
import { mergedFiles, openUnit, type UnitFile } from './terragrunt/files.ts'
import { readUnit } from './terragrunt/unit.ts'
import { fieldOf, fieldsOf, print, type Fields } from './static/value.ts'
import { fileFunctions, type ProcessVariables, type Surroundings } from './surroundings.ts'

export type Backend = { type: string; settings: Fields }

const BLOCK = /^[ \t]*(backend\s+"?[\w-]+"?|cloud)\s*\{(?:[^{}]|\{[^{}]*\})*\}/m

const fromBlock = (block: Block, scope: StaticScope): Backend => ({
  type: block.labels[0] ?? block.type,
  settings: bodyFields(block, scope),
})

/** Of a file that does not parse, the block alone often does, and the rest of the file says nothing about the state. */
async function backendBlock(files: readonly ParsedFile[]): Promise<Block | undefined> {
  const mended = files.map((file) =>
    file.errorLine ? { path: file.path, text: `terraform {\n${BLOCK.exec(file.text)?.[0] ?? ''}\n}\n` } : file,
  )
  return (await parseModule(mended)).backend
}

const pairOf = (text: string) => fieldsOf({ [text.replace(/=.*/s, '').trim()]: text.replace(/^.*?=/s, '').trim() })

export async function moduleBackend(
  tree: ParsedTree,
  dir: string,
  settings: RunSettings,
  surroundings?: Surroundings,
): Promise<Backend | undefined> {
  const block = await backendBlock(tree.sourcesWith(dir, STORING))
  return block && fromBlock(block, rootScope(tree, dir, settings, surroundings))
}

/** The contents of a `generate` block may come from `file` or `templatefile`. */
export function generatedText(tree: ParsedTree, { parsed, scope }: UnitFile, block: Block): string {
  const functions = { ...scope.functions, ...fileFunctions(tree, posix.dirname(parsed.path), scope) }
  return print(attributeOf(block, 'contents', { ...scope, functions }) ?? '')
}

async function generatedBackend(tree: ParsedTree, files: readonly UnitFile[]): Promise<Backend | undefined> {
  for (const file of files) {
    for (const block of blocksOf(file.parsed, 'generate')) {
      if (attributeOf(block, 'disable', file.scope) === true) continue
      const text = generatedText(tree, file, block)
      const found = STORING.test(text) && (await backendBlock([tree.parse({ path: 'generated.tf', text })]))
      if (found) return fromBlock(found, NO_SCOPE)
      const unreadable = /^unknown_|^\s*backend\s/m.test(text) && /backend|state/.test(block.labels.join())
      if (unreadable) return { type: 'generated', settings: fieldsOf({ contents: text }) }
    }
  }
  return undefined
}

function remoteState(files: readonly UnitFile[]): Backend | undefined {
  const [own] = files
  const deep = own?.includes().some(({ block }) => attributeOf(block, 'merge_strategy', own.scope) === 'deep')
  const given = files.flatMap(({ parsed, scope }) => [fieldOf(bodyFields(parsed, scope), 'remote_state')])
  const states = given.filter((state) => state !== undefined).slice(0, deep ? undefined : 1)
  if (states.length === 0) return undefined
  const settings = states.toReversed().flatMap((state) => {
    const config = state instanceof Map ? (fieldOf(state, 'config') ?? fieldsOf({})) : state
    return [...(config instanceof Map ? config : fieldsOf({ expression: config }))]
  })
  const type = states.map((state) => fieldOf(state, 'backend')).find(Boolean)
  return { type: typeof type === 'string' ? type : 'computed', settings: new Map(settings) }
}

export async function unitBackend(
  tree: ParsedTree,
  dir: string,
  settings: RunSettings,
  surroundings?: Surroundings,
): Promise<Backend | undefined> {
  const files = mergedFiles(openUnit(tree, dir, surroundings).own)
  const [source] = readUnit(tree, dir).sources
  const declared =
    (await generatedBackend(tree, files)) ??
    (await moduleBackend(tree, dir, settings, surroundings)) ??
    (source === undefined ? undefined : await moduleBackend(tree, source, settings, surroundings))
  const state = remoteState(files)
  if (!state) return declared
  return declared?.type === state.type
    ? { ...state, settings: new Map([...declared.settings, ...state.settings]) }
    : state
}

/** `init` is given these on top of the block. A file that cannot be read stands for itself. */
export function initSettings(
  tree: ParsedTree,
  dir: string,
  { backendConfig, initArgs }: RunSettings,
  env: ProcessVariables,
): Fields {
  const implied = argumentsFrom(env, 'init')
  const items = [
    ...valuesOfFlag(implied, 'backend-config'),
    ...backendConfig,
    ...valuesOfFlag(initArgs, 'backend-config'),
  ]
  return new Map(
    items.flatMap((item) => {
      if (item.includes('=')) return [...pairOf(item)]
      const file = settingsFile(tree, dir, item)
      return [...(file ? bodyFields(file, NO_SCOPE) : fieldsOf({ expression: posix.join(dir, item) }))]
    }),
  )
}
