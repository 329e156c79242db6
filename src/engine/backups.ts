// Backups lie in the folder of the `backup-path` output, so that they outlive the step. They hold secrets.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** This is reversible, so that `a/b` and `a-b` cannot be taken for each other. */
const asFileName = (environment: string) =>
  encodeURIComponent(environment).replace(/^\.|\*/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`)

/** The file's name is returned. It has the serial, since the lowest tells the oldest. A refused state has none. */
export function backUp(folder: string, environment: string, { text, serial }: { text: string; serial?: number }) {
  const stem = `${asFileName(environment)}.${serial === undefined ? 'errored' : `serial-${serial}`}`
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  let name = `${stem}.tfstate`
  for (let count = 2; existsSync(join(folder, name)); count++) name = `${stem}.${count}.tfstate`
  writeFileSync(join(folder, name), text, { mode: 0o600, flag: 'wx', flush: true })
  return name
}
