import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

/** Writes { path: content } under `root`. A null content deletes the path. */
export function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    const target = join(root, path)
    if (content === null) rmSync(target, { recursive: true, force: true })
    else {
      mkdirSync(dirname(target), { recursive: true })
      writeFileSync(target, content)
    }
  }
  return root
}

/** A new folder with these files. It lies under TMPDIR, which the test run removes at its end. */
export const folder = (files = {}) => write(realpathSync(mkdtempSync(join(tmpdir(), 'test-'))), files)

/** Moves TMPDIR to a private folder, and gives the function that removes it. */
export function privateTmp() {
  const root = (process.env.TMPDIR = mkdtempSync(join(tmpdir(), 'plangate-')))
  return () => rmSync(root, { recursive: true, force: true })
}
