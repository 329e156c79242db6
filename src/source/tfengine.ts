// A tfengine config is a Go template first, so it is read as text and by no HCL parser.
import { posix } from 'node:path'
import { groupBy } from '../model/collections.ts'
import type { FileRead } from './reads.ts'
import type { FileTree } from './file-tree.ts'
import { locate, rooted } from './static/value.ts'

const DEFINITION = /\{\{-?\s*(\$\w+)\s*:?=\s*"([^"\\]*)"\s*-?\}\}/g
const USE = /\{\{-?\s*(\$\w+)\s*-?\}\}/g
const COMMENT = /^[ \t]*(#|\/\/).*$/gm
const PATH = /\b(recipe|component)_path"?\s*[=:]\s*["']?((?:\{\{.*?\}\}|[^"'\s,}])+)/g

/** Only a variable that is set once, to a plain string, has a value that can be told. */
export function expandVariables(text: string): string {
  const definitions = groupBy(text.matchAll(DEFINITION), ([, name]) => name)
  return text.replace(USE, (use, name: string) => {
    const [only, other] = definitions.get(name) ?? []
    return only && !other ? (only[2] ?? use) : use
  })
}

/** Comments are blanked and not removed, so that each line keeps its number. */
export const activeText = (text: string) => expandVariables(text).replace(DEFINITION, '').replace(COMMENT, '')

/** A local recipe can name further recipes and components, so each is followed. */
export function readRecipes(tree: FileTree, config: string): { files: Map<string, string>; reads: FileRead[] } {
  const found = { files: new Map<string, string>(), reads: [] as FileRead[] }
  const reached = new Set([config])
  for (const file of reached) {
    const text = tree.text(file)
    if (text === undefined) continue
    found.files.set(file, text)
    const dir = posix.dirname(file)
    for (const [at, content] of activeText(text).split('\n').entries()) {
      for (const [, kind, written = ''] of content.matchAll(PATH)) {
        const [fixed = '', rest] = written.split('{{')
        // Any other path is fetched.
        if (fixed !== '' && !fixed.startsWith('.')) continue
        const open = rest !== undefined
        found.reads.push({ path: fixed && `${rooted(dir)}/${fixed}`, open, file, line: at + 1 })
        const recipe = kind === 'recipe' && !open && locate(dir, fixed)
        if (recipe) reached.add(recipe)
      }
    }
  }
  return found
}

export const templatesOf = (tree: FileTree, config: string) => readRecipes(tree, config).reads

/** The stock recipes write a `terraform_remote_state` for each item of `states`. */
const REMOTE_STATE = /terraform_remote_state|\bstates"?\s*[=:]/

export function namesRemoteState(tree: FileTree, config: string): boolean {
  const { files, reads } = readRecipes(tree, config)
  const components = reads.flatMap(({ path }) => (path && locate('.', path)) || [])
  const templates = components
    .flatMap((path) => (tree.isFolder(path) ? tree.folders(path) : []))
    .flatMap((dir) => tree.fileNames(dir).map((name) => posix.join(dir, name)))
  const texts = [...files.values(), ...[...components, ...templates].map((path) => tree.text(path) ?? '')]
  return texts.some((text) => REMOTE_STATE.test(text))
}
