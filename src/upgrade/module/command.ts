import { resolve } from 'node:path'
import { readConfiguration } from '../../source/configuration.ts'
import { EngineFailure } from '../../engine/failure.ts'
import type { Configuration } from '../../hcl/module.ts'
import { maskCredentials } from '../../model/url.ts'
import { badInput } from '../../model/failure.ts'
import type { Finding } from '../../model/finding.ts'
import type { EngineName, Tool } from '../../model/tools.ts'
import { code } from '../../model/text.ts'
import { Redactor } from '../../plan/secrets/redactor.ts'
import { isFolder } from '../../system/files.ts'
import { forAnyUser, worstFirst } from '../findings.ts'
import { compareModules, fetchModule, notFetched } from './fetch.ts'
import { isRegistrySource, parseSource } from './source.ts'

type Engine = () => Promise<Tool<EngineName>>

const REMOTE = /^([a-z\d+]+::|[a-z\d+]+:\/\/|[\w.-]+@|[\w-]+(\.[\w-]+)+\/)/i

async function load(given: string, engine: Engine, redactor: Redactor): Promise<Configuration> {
  const [wanted, name] = [parseSource(given), code(maskCredentials(given))]
  if (!isFolder(given) && !isRegistrySource(wanted.source) && !REMOTE.test(given)) {
    throw badInput(`${name} is neither a folder nor a module source.`)
  }
  const configuration = isFolder(given)
    ? await readConfiguration(resolve(given), resolve(given), 'tofu')
    : await fetchModule(wanted, { engine: await engine(), redactor })
  if (configuration.get('')?.files.length) return configuration
  throw badInput(`${name} holds no ${code('.tf')} files. Name the folder of the module itself.`)
}

/** Each side is a folder or a module source. A registry source takes its version as `SOURCE@VERSION`. */
export async function diffModules(oldSource: string, newSource: string, engine: Engine): Promise<Finding[]> {
  const [redactor, subject] = [new Redactor(), maskCredentials(newSource)]
  let findings: Finding[]
  try {
    const [old, now] = [await load(oldSource, engine, redactor), await load(newSource, engine, redactor)]
    const { differences, gaps } = compareModules(old, now, subject)
    findings = worstFirst([...gaps, ...differences.map(forAnyUser)])
  } catch (error) {
    if (!(error instanceof EngineFailure)) throw error
    findings = [notFetched(subject, 'Nothing was compared, since a version could not be fetched.', error)]
  }
  return findings.map((finding) => redactor.finding(finding))
}
