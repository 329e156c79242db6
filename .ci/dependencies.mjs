// Installs the locked packages unless they are already there, so that one command works on a fresh clone.
import { execSync } from 'node:child_process'
import { statSync } from 'node:fs'

const root = new URL('..', import.meta.url)
const changed = (file) => statSync(new URL(file, root), { throwIfNoEntry: false })?.mtimeMs ?? 0
if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  execSync('npm ci --loglevel=error', { cwd: root, stdio: 'inherit' })
}
