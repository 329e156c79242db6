import { badInput } from '../../model/failure.ts'
import type { Finding } from '../../model/finding.ts'
import type { EngineName, Tool } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import { Redactor } from '../../plan/redactor.ts'
import { onlyVersion } from '../../tools/constraint.ts'
import { fetchFailure } from '../fetching.ts'
import { forAnyUser, worstFirst } from '../findings.ts'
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
    const { protocol, differences, gaps } = await compareReleases(
      source,
      await version(from),
      await version(to),
      fetcher,
    )
    return worstFirst([...gaps, ...[...protocol, ...differences].map(forAnyUser)])
  } catch (error) {
    throw fetchFailure(`The provider ${code(source)}`, error, fetcher.redactor)
  }
}
