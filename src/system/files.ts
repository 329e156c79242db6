import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, isAbsolute, join, relative, sep } from 'node:path'
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { badInput } from '../model/failure.ts'
import { code } from '../model/text.ts'

const MIB = 2 ** 20
/** Node holds no string of twice this length. */
const MOST_BYTES = 256 * MIB

/** The engines take any bytes in the comments of these files, and refuse them in a value by themselves. */
const CODE = /\.(?:tf|tofu|tfvars|tfbackend|hcl|tftpl|tpl|tmpl)$/

const nameOf = (path: string) => code(isInside(process.cwd(), path) ? relativeTo(process.cwd(), path) : basename(path))

/** A pipe tells no size beforehand, so the limit is checked again after the read. */
export function readBytes(path: string, most = MOST_BYTES): Buffer {
  const bytes = statSync(path).size > most ? undefined : readFileSync(path)
  if (bytes && bytes.length <= most) return bytes
  throw badInput(
    `${nameOf(path)} is over the limit of ${most / MIB} MiB. Check that it is the right file, or split it.`,
  )
}

/** Text is UTF-8, or what a byte order mark says. Other bytes are refused, since a guess could change an address. */
export function decodeText(bytes: Uint8Array, path: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: !CODE.test(path) }).decode(bytes)
  } catch {
    throw badInput(`${nameOf(path)} is not valid UTF-8. Save it with that encoding.`)
  }
}

export const readText = (path: string): string => decodeText(readBytes(path), path)

function stat(path: string) {
  try {
    return statSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

export const isFile = (path: string) => stat(path)?.isFile() ?? false
export const isFolder = (path: string) => stat(path)?.isDirectory() ?? false
export const isPipe = (path: string) => stat(path)?.isFIFO() ?? false
export const readTextIfAny = (path: string) => (isFile(path) ? readText(path) : undefined)

/** The result has forward slashes on every system, as git's paths do. The root itself is `.`. */
export const relativeTo = (root: string, path: string) => relative(root, path).split(sep).join('/') || '.'

export function isInside(root: string, path: string): boolean {
  const way = relativeTo(root, path)
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way)
}

/** Tools fill these folders, so they are no part of a repository's code. */
export const TOOL_FOLDERS: ReadonlySet<string> = new Set(['.git', '.terraform', '.terragrunt-cache', 'node_modules'])

/** Terragrunt generates a stack's units into this folder beside the stack file. */
export const STACK_FOLDER = '.terragrunt-stack'

/** A stack's folder is not among these caches, since a user may commit it and list its units. */
export const CACHED_FILE = /(^|\/)\.(terraform|terragrunt-cache)\//

/** Such a relative path leads into what an engine or Terragrunt has fetched or copied. */
export const WORKING_FILE = /(^|\/)\.(terraform|terragrunt-cache|terragrunt-stack)\//

/** A finding may point only at a path that is the repository's own. */
export const isOwn = (root: string, path: string) => isInside(root, path) && !WORKING_FILE.test(relativeTo(root, path))

export const SOURCE = /^[^.#].*\.(tf|tofu)(\.json)?$/

/** Each file is named by its path from `root`, as a finding names it. A missing folder has none. */
export function readSources(folder: string, root: string): { path: string; text: string }[] {
  if (!isFolder(folder)) return []
  return readdirSync(folder)
    .filter((name) => SOURCE.test(name) && isFile(join(folder, name)))
    .sort()
    .map((name) => ({ path: relativeTo(root, join(folder, name)), text: readText(join(folder, name)) }))
}
