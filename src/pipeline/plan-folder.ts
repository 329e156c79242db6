// The `plan-folder` option, which hands each plan's JSON to other tools. Those files hold every secret in clear.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { badInput, messageOf } from '../model/failure.ts'
import { code } from '../model/text.ts'
import { remove } from '../system/scratch.ts'
import type { Run } from './run.ts'

const FILE = 'plan.json'
/** The escape character is among them, so that two names never get one folder. */
const UNSAFE = process.platform === 'win32' ? /[%\\:*?"<>|\p{Cc}]/gu : /[%\\\p{Cc}]/gu

const escaped = (char: string) => `%${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`

/** A part of a name must neither lead out of the folder, nor vanish, nor be the plan of the name above it. */
function asFolderName(part: string): string {
  if (part === '') return '%'
  return ['.', '..', FILE].includes(part) ? part.replaceAll('.', escaped) : part.replace(UNSAFE, escaped)
}

/** The path of an environment's plan in the folder. A slash in its name makes a subfolder. */
export const planPath = (name: string) => join(...(name === '.' ? [] : name.split('/').map(asFolderName)), FILE)

function writing(folder: string, work: () => void) {
  try {
    work()
  } catch (error) {
    throw badInput(`${code('plan-folder')} is ${code(folder)}, where no plan can be written: ${messageOf(error)}.`)
  }
}

/**
 * Gives the function that keeps an environment's plan, if the option is set. An earlier step's plan goes at once, so
 * that it cannot pass for one that then fails.
 */
export function planKeeper({ root, options }: Pick<Run, 'root' | 'options'>, name: string) {
  const { planFolder, within = '.' } = options
  if (planFolder === undefined) return undefined
  const file = resolve(root, within, planFolder, planPath(name))
  writing(planFolder, () => remove(file))
  return (json: string) =>
    writing(planFolder, () => {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
      writeFileSync(file, json, { mode: 0o600, flag: 'wx' })
    })
}
