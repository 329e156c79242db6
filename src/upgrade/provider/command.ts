import { EngineFailure } from '../../engine/failure.ts'
import { badInput } from '../../model/failure.ts'
import type { Finding } from '../../model/finding.ts'
import type { EngineName, Tool } from '../../model/tools.ts'
import { code } from '../../model/text.ts'
import { Redactor } from '../../plan/secrets/redactor.ts'
import { onlyVersion } from '../../tools/constraint.ts'
import { forAnyUser, notCheckedBecause, worstFirst } from '../findings.ts'
import { compareReleases, selectedVersion } from './fetch.ts'

/** `from` and `to` are versions, or constraints that select one. */
export async function diffProviders(
  source: string,
  from: string,
  to: string,
  engine: Tool<EngineName>,
): Promise<Finding[]> {
  if (!/^([\w.:-]+\/)?([\w-]+\/)?[\w-]+$/.test(source)) {
    throw badInput(`The first argument must be a provider's source, such as ${code('hashicorp/tls')}.`)
  }
  const fetcher = { engine, redactor: new Redactor() }
  const version = async (given: string) => onlyVersion(given) ?? (await selectedVersion(source, given, fetcher))
  try {
    const [old, now] = [await version(from), await version(to)]
    const { protocol, differences, gaps } = await compareReleases(source, old, now, fetcher)
    return worstFirst([...gaps, ...[...protocol, ...differences].map(forAnyUser)])
  } catch (error) {
    if (!(error instanceof EngineFailure)) throw error
    return [notCheckedBecause(source, 'Nothing was compared, since a version could not be fetched.', error)]
  }
}
