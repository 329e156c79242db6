import { resolve } from 'node:path'
import { readConfiguration } from '../../engine/configuration.ts'
import type { Configuration } from '../../hcl/module.ts'
import { badInput } from '../../model/failure.ts'
import type { Finding } from '../../model/finding.ts'
import type { EngineName, Tool } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import { Redactor } from '../../plan/redactor.ts'
import { isFolder } from '../../system/files.ts'
import { fetchFailure } from '../fetching.ts'
import { forAnyUser, worstFirst } from '../findings.ts'
import { compareModules, fetchModule } from './fetch.ts'
import { isRegistrySource, parseSource, withoutCredentials } from './source.ts'

async function load(
  given: string,
  engine: () => Promise<Tool<EngineName>>,
  redactor: Redactor,
): Promise<Configuration> {
  if (isFolder(given)) return readConfiguration(resolve(given), resolve(given), 'tofu')
  const wanted = parseSource(given)
  const name = code(withoutCredentials(given))
  if (!isRegistrySource(wanted.source) && !/^([a-z\d+]+::|[a-z\d+]+:\/\/|[\w.-]+@|[\w-]+(\.[\w-]+)+\/)/i.test(given)) {
    throw badInput(`${name} is neither a folder nor a module source.`)
  }
  const fetcher = { engine: await engine(), redactor }
  return fetchModule(wanted, fetcher).catch((error: unknown) => {
    throw fetchFailure(`The module ${name}`, error, redactor)
  })
}

/** Each side is a folder or a module source. A registry source takes its version as `SOURCE@VERSION`. */
export async function diffModules(
  oldSource: string,
  newSource: string,
  engine: () => Promise<Tool<EngineName>>,
): Promise<Finding[]> {
  const redactor = new Redactor()
  async function side(given: string) {
    const configuration = await load(given, engine, redactor)
    if (configuration.get('')?.files.length) return configuration
    throw badInput(
      `${code(withoutCredentials(given))} holds no ${code('.tf')} files. Name the folder of the module itself.`,
    )
  }
  const { differences, gaps } = compareModules(
    await side(oldSource),
    await side(newSource),
    withoutCredentials(newSource),
  )
  return worstFirst([...gaps, ...differences.map(forAnyUser)]).map((finding) => redactor.finding(finding))
}
