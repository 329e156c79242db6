import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

let parent: string | undefined

/** A file that an output names must outlive the process. A runner removes this folder after the job. */
export const lastingFolder = (name: string) =>
  realpathSync(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), `plangate-${name}-`)))

/** Plan files and copies of state hold secrets, so they go only here, and are removed when the process ends. */
export function scratchFolder(name: string): string {
  if (parent === undefined) {
    const made = (parent = lastingFolder('scratch'))
    process.once('exit', () => remove(made))
  }
  return mkdtempSync(join(parent, `${name}-`))
}

export const remove = (path: string) => rmSync(path, { recursive: true, force: true })
