import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

let parent: string | undefined

/** A private folder that outlives the process: for files that an output names. A runner removes it after the job. */
export const lastingFolder = (name: string) =>
  realpathSync(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), `plangate-${name}-`)))

/** A private folder that is removed when the process ends. Plan files and copies of state go nowhere else. */
export function scratchFolder(name: string): string {
  if (parent === undefined) {
    const made = (parent = lastingFolder('scratch'))
    process.once('exit', () => remove(made))
  }
  return mkdtempSync(join(parent, `${name}-`))
}

export const remove = (path: string) => rmSync(path, { recursive: true, force: true })
