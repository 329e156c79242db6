import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { State } from '../state.ts'

/** Gives the name of the new file. Of several backups of one environment, the lowest serial is the oldest. */
export function backUp(folder: string, environment: string, state: State): string {
  // Reversible, so that `a/b` and `a-b` cannot be taken for each other.
  const stem = `${encodeURIComponent(environment).replace(/^\.|\*/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`)}.serial-${state.serial}`
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  let name = `${stem}.tfstate`
  for (let count = 2; existsSync(join(folder, name)); count++) name = `${stem}.${count}.tfstate`
  writeFileSync(join(folder, name), state.text, { mode: 0o600, flag: 'wx', flush: true })
  return name
}
