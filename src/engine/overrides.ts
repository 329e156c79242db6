// Bending a private copy of the code: override files, and the HCL that goes into them.
import { readdirSync, realpathSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isFolder, isInside } from '../system/files.ts'
import { remove } from '../system/scratch.ts'

/** A string in which `${` and `%{` start no template. */
export const quoted = (text: string) => JSON.stringify(text).replace(/[$%](?=\{)/g, '$&$&')

/** No lines give no block. */
export const block = (header: string, lines: readonly string[]) =>
  lines.length > 0 ? [`${header} {`, ...lines, '}'] : []

export const assigned = (values: Record<string, string | undefined>) =>
  Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : `${name} = ${quoted(value)}`))

export const ANY_ENGINE = assigned({ required_version: '>= 0.0.0' })

/** A link may lead out of the copy at `root`, to files that must stay as they are. */
export const isInCopy = (root: string, folder: string) =>
  isFolder(folder) && isInside(realpathSync(root), realpathSync(folder))

/** Replaces a link in place of writing through it, and writes nothing outside the copy. */
export function writeInCopy(root: string, file: string, text: string) {
  if (!isInCopy(root, dirname(file))) return
  remove(file)
  writeFileSync(file, text)
}

/** Gives the file's path. Overrides apply in name order, so ours extends the last name in the folder. */
export function writeOverride(root: string, folder: string, purpose: string, lines: readonly string[]): string {
  const others = readdirSync(folder).filter((name) => /^[^.#]/.test(name) && !name.includes('.plangate-'))
  const last = others.sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b))).at(-1) ?? 'z'
  const file = join(folder, `${last}.plangate-${purpose}_override.tf`)
  writeInCopy(root, file, `${lines.join('\n')}\n`)
  return file
}
