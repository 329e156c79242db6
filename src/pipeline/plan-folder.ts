// The `plan-folder` option hands each plan's JSON to other tools. Those files hold every secret in clear.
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

/** A slash in an environment's name makes a subfolder, so that the plans lie as the roots do. */
export const planPath = (name: string) => join(...(name === '.' ? [] : name.split('/').map(asFolderName)), FILE)

function writing(folder: string, work: () => void) {
  try {
    work()
  } catch (error) {
    throw badInput(`${code('plan-folder')} is ${code(folder)}, where no plan can be written: ${messageOf(error)}.`)
  }
}

type Keeping = Pick<Run, 'root' | 'options'>

const fileIn = (folder: string, { root, options }: Keeping, name: string) =>
  resolve(root, options.within ?? '.', folder, planPath(name))

/** An earlier plan must not pass for that of an environment that now fails, waits or is left alone. */
export function discardPlan(run: Keeping, name: string) {
  const { planFolder } = run.options
  if (planFolder !== undefined) writing(planFolder, () => remove(fileIn(planFolder, run, name)))
}

/** There is no keeper unless the option is set. `asKept` rewrites a plan that was made on stand-in values. */
export function planKeeper(run: Keeping, name: string, asKept = (json: string) => json) {
  const { planFolder } = run.options
  if (planFolder === undefined) return undefined
  discardPlan(run, name)
  const file = fileIn(planFolder, run, name)
  return (json: string) => {
    const kept = asKept(json)
    writing(planFolder, () => {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
      writeFileSync(file, kept, { mode: 0o600, flag: 'wx' })
    })
  }
}
