import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { folder } from '../../test/support/files.mjs'
import { program, PROJECT, provider, TOFU } from '../../test/support/programs.mjs'
import { median } from '../measure.mjs'

/** A real schema of the GitLab provider, with its resource types repeated under other names. */
function schemaText(version, copies) {
  provider(`gitlabhq/gitlab@${version}`)
  const required = { terraform: { required_providers: { gitlab: { source: 'gitlabhq/gitlab', version } } } }
  const options = { cwd: folder({ 'main.tf.json': JSON.stringify(required) }), maxBuffer: 2 ** 28 }
  execFileSync(program(TOFU), ['init'], options)
  const [schema] = Object.values(
    JSON.parse(execFileSync(program(TOFU), ['providers', 'schema', '-json'], options)).provider_schemas,
  )
  const types = Object.entries(schema.resource_schemas)
  const repeated = Array.from({ length: copies }, (_, copy) => types.map(([type, body]) => [`${type}_${copy}`, body]))
  return JSON.stringify({ ...schema, resource_schemas: Object.fromEntries(repeated.flat()) })
}

function cpuOf(work) {
  const start = process.cpuUsage()
  const result = work()
  const { user, system } = process.cpuUsage(start)
  return { result, cpu: user + system }
}

export default async function schemaDiff() {
  const outfile = join(folder(), 'diff.mjs')
  await build({ entryPoints: [join(PROJECT, 'src/upgrade/provider/diff.ts')], bundle: true, format: 'esm', outfile })
  const { diffSchemas } = await import(pathToFileURL(outfile))
  const copies = Math.ceil(15e6 / (schemaText('3.20.0', 2).length - schemaText('3.20.0', 1).length))
  const texts = ['3.20.0', '16.4.1'].map((version) => schemaText(version, copies))
  const ratios = Array.from({ length: 5 }, () => {
    const parsed = cpuOf(() => texts.map((text) => JSON.parse(text)))
    return cpuOf(() => diffSchemas(...parsed.result)).cpu / parsed.cpu
  })
  const sizes = texts.map(({ length }) => (length / 1e6).toFixed(0)).join(' and ')
  return [[`Diffing schemas of ${sizes} MB`, `${median(ratios).toFixed(2)}× the CPU of parsing both`, '3×']]
}
