// Prints ratios that are measured side by side. Arguments choose cases by name. docs/performance.md has the method.
import { cpus } from 'node:os'
import { privateTmp } from '../test/support/files.mjs'
import { CLI_CONFIG, writeCliConfig } from '../test/support/programs.mjs'
import { Repository } from '../test/support/repository.mjs'
import * as cases from './cases.mjs'
import { schemaDiff } from './schema.mjs'

const { largeReport, manyRoots, manyComments, againstPeer, wholePlan, waitingOnTheNetwork, updatingTheComment } = cases
const ALL = [
  largeReport,
  manyRoots,
  cases.nestedLocals,
  manyComments,
  againstPeer,
  wholePlan,
  waitingOnTheNetwork,
  updatingTheComment,
  schemaDiff,
]
const chosen = process.argv.slice(2)

process.once('exit', privateTmp())
writeCliConfig()
process.env.TF_CLI_CONFIG_FILE = CLI_CONFIG

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}\n`)
console.log('| Work | Measured | Target |\n|---|---|---|')
for (const measure of ALL.filter(({ name }) => chosen.length === 0 || chosen.includes(name))) {
  const repository = await Repository.create()
  for (const row of await measure(repository)) console.log(`| ${row.join(' | ')} |`)
  repository.close()
}
