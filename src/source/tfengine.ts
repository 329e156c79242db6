// The local recipes and components of a tfengine config. It is a Go template first, so no HCL parser can read it.
import { posix } from 'node:path'
import { groupBy } from '../model/collections.ts'
import type { FileRead } from './reads.ts'
import type { FileTree } from './file-tree.ts'
import { locate, rooted } from './static/value.ts'

const DEFINITION = /\{\{-?\s*(\$\w+)\s*:?=\s*"([^"\\]*)"\s*-?\}\}/g
const USE = /\{\{-?\s*(\$\w+)\s*-?\}\}/g
const COMMENT = /^[ \t]*(#|\/\/).*$/gm
const PATH = /\b(recipe|component)_path"?\s*[=:]\s*["']?((?:\{\{.*?\}\}|[^"'\s,}])+)/g

/** Fills in the template variables that are set once, to a plain string. */
export function expandVariables(text: string): string {
  const definitions = groupBy(text.matchAll(DEFINITION), ([, name]) => name)
  return text.replace(USE, (use, name: string) => {
    const [only, other] = definitions.get(name) ?? []
    return only && !other ? (only[2] ?? use) : use
  })
}

/** What tfengine acts on, with each line in its place. */
export const activeText = (text: string) => expandVariables(text).replace(DEFINITION, '').replace(COMMENT, '')

/** The text of a config and of each recipe of the tree that it reaches, by path, and the local paths that they name. */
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

/** Whether a config, its local recipes or their components speak of another root's state. */
export function namesRemoteState(tree: FileTree, config: string): boolean {
  const { files, reads } = readRecipes(tree, config)
  const components = reads.flatMap(({ path }) => (path && locate('.', path)) || [])
  const templates = components
    .flatMap((path) => (tree.isFolder(path) ? tree.folders(path) : []))
    .flatMap((dir) => tree.fileNames(dir).map((name) => posix.join(dir, name)))
  const texts = [...files.values(), ...[...components, ...templates].map((path) => tree.text(path) ?? '')]
  return texts.some((text) => REMOTE_STATE.test(text))
}
