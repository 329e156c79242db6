// Override files bend a private copy of the code, so that no line of the user's has to move.
import { readdirSync, realpathSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isFolder, isInside } from '../system/files.ts'
import { remove } from '../system/scratch.ts'

/** `${` and `%{` are escaped, since they would start a template. */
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

/** A link is replaced and not written through, so that nothing outside the copy changes. */
export function writeInCopy(root: string, file: string, text: string) {
  if (!isInCopy(root, dirname(file))) return
  remove(file)
  writeFileSync(file, text)
}

/** Overrides apply in name order, so ours extends the last name in the folder. The result is its path. */
export function writeOverride(root: string, folder: string, purpose: string, lines: readonly string[]): string {
  const others = readdirSync(folder).filter((name) => /^[^.#]/.test(name) && !name.includes('.plangate-'))
  const last = others.sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b))).at(-1) ?? 'z'
  const file = join(folder, `${last}.plangate-${purpose}_override.tf`)
  writeInCopy(root, file, `${lines.join('\n')}\n`)
  return file
}
