// Prints ratios that are measured side by side. docs/performance.md has the method.
// Each file in cases/ is a case: its default export takes a fresh repository, and gives rows of [work, measured, target].
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { basename } from 'node:path'
import { privateTmp } from '../test/support/files.mjs'
import { CLI_CONFIG, writeCliConfig } from '../test/support/programs.mjs'
import { Repository } from '../test/support/repository.mjs'

const cases = readdirSync(new URL('cases', import.meta.url))
  .map((file) => basename(file, '.mjs'))
  .sort()
const chosen = process.argv.slice(2)
const unknown = chosen.find((name) => !cases.includes(name))
if (unknown) {
  console.error(`There is no case called ${unknown}. The cases are: ${cases.join(', ')}.`)
  process.exit(1)
}

process.once('exit', privateTmp())
writeCliConfig()
process.env.TF_CLI_CONFIG_FILE = CLI_CONFIG

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}\n`)
console.log('| Work | Measured | Target |\n|---|---|---|')
for (const name of chosen.length > 0 ? chosen : cases) {
  const { default: measure } = await import(`./cases/${name}.mjs`)
  const repository = await Repository.create()
  for (const row of await measure(repository)) console.log(`| ${row.join(' | ')} |`)
  repository.close()
}
