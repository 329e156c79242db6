// The local recipes and components of a tfengine config. It is a Go template first, so no HCL parser can read it.
import { posix } from 'node:path'
import type { FileRead } from './reads.ts'
import type { FileTree } from './file-tree.ts'
import { locate, rooted } from './static/value.ts'

const ASSIGNMENT = /\{\{-?\s*(\$\w+)\s*:?=\s*"([^"]*)"\s*-?\}\}/g
const VARIABLE = /\{\{-?\s*(\$\w+)\s*-?\}\}/g
const PATH = /\b(recipe|component)_path"?\s*[=:]\s*["']?((?:\{\{.*?\}\}|[^"'\s,}])+)/g

export function templatesOf(tree: FileTree, config: string): FileRead[] {
  const reads: FileRead[] = []
  const files = new Set([config])
  for (const file of files) {
    const text = tree.text(file) ?? ''
    const dir = posix.dirname(file)
    const variables = new Map([...text.matchAll(ASSIGNMENT)].map(([, name, value]) => [name, value]))
    text.split('\n').forEach((content, at) => {
      for (const [, kind, written = ''] of content.matchAll(PATH)) {
        const filled = written.replace(VARIABLE, (whole, name: string) => variables.get(name) ?? whole)
        const [fixed = '', rest] = filled.split('{{')
        // Any other path is fetched.
        if (fixed !== '' && !fixed.startsWith('.')) continue
        const open = rest !== undefined
        reads.push({ path: fixed && `${rooted(dir)}/${fixed}`, open, file, line: at + 1 })
        const recipe = kind === 'recipe' && !open && locate(dir, fixed)
        if (recipe) files.add(recipe)
      }
    })
  }
  return reads
}
