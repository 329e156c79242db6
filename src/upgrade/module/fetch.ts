import { join } from 'node:path'
import { readConfiguration } from '../../source/configuration.ts'
import { EngineFailure } from '../../engine/failure.ts'
import type { Session } from '../../engine/session.ts'
import type { Configuration } from '../../hcl/module.ts'
import { credentialsIn, maskCredentials } from '../../model/url.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import { code } from '../../model/text.ts'
import { fetchedOnce, inScratch, oncePerPair, type Fetcher } from '../fetching.ts'
import { notCheckedBecause } from '../findings.ts'
import { subtree } from '../module-tree.ts'
import { diffInterfaces, type ModuleDifference } from './diff.ts'
import { type ModuleSource } from './source.ts'

const NAME = 'fetched'
const DOWNLOAD = `.terraform/modules/${NAME}/`
const modules = fetchedOnce<Configuration>()

/**
 * The engine rejects code that is too old or too new for it, which is just when a diff is wanted. It then leaves the
 * download in place, with no record of it.
 */
async function rejectedDownload({ source }: ModuleSource, { folder, tools }: Session, failure: EngineFailure) {
  const subfolder = /(?<!:|:\/)\/\/([^?]*)/.exec(source)?.[1] ?? ''
  const modules = new Map(await readConfiguration(join(folder, DOWNLOAD, subfolder), folder, tools.engine.name))
  const root = modules.get('')
  if (!root?.files.length || failure.reason === 'cancelled' || failure.kind === 'download') throw failure
  return modules.set('', {
    ...root,
    version: new RegExp(`^Downloading \\S+ (\\S+) for ${NAME}\\b`, 'm').exec(failure.output)?.[1],
  })
}

/** The module becomes the root of a configuration, with all that it calls. */
export function fetchModule(wanted: ModuleSource, fetcher: Fetcher): Promise<Configuration> {
  const { engine, redactor } = fetcher
  redactor.add(credentialsIn(wanted.source))
  return modules(JSON.stringify([engine.name, wanted.source, wanted.version]), fetcher, () =>
    inScratch(fetcher, { module: { [NAME]: wanted } }, async (session) => {
      try {
        await session.must(['get', '-no-color'])
      } catch (error) {
        if (error instanceof EngineFailure) return rejectedDownload(wanted, session, error)
        throw error
      }
      return subtree(await readConfiguration(session.folder, session.folder, engine.name), NAME)
    }),
  )
}

/** The engine quotes a source that it cannot fetch. */
export function notFetched(subject: string, sentence: string, error: unknown): Finding {
  const { message, internal, ...finding } = notCheckedBecause(subject, sentence, error)
  const detail = internal?.detail && maskCredentials(internal.detail)
  return { ...finding, message: maskCredentials(message), ...(detail && { internal: { detail } }) }
}

function unreadableIn(configuration: Configuration, subject: string, version: string): Finding[] {
  return [...configuration.values()].flatMap(({ unreadable }) =>
    unreadable.map(({ file, line }) => {
      const name = file.replace(DOWNLOAD, '')
      return notChecked(subject, `Nothing was compared: line ${line} of ${code(name)} in ${version} cannot be parsed.`)
    }),
  )
}

type Compared = { differences: ModuleDifference[]; gaps: Finding[] }

const diffOnce = oncePerPair(diffInterfaces)

/** Where a file cannot be parsed there are only `gaps`, since its blocks would count as removed. */
export function compareModules(old: Configuration, now: Configuration, subject: string): Compared {
  const gaps = [...unreadableIn(old, subject, 'the old version'), ...unreadableIn(now, subject, 'the new version')]
  return { differences: gaps.length > 0 ? [] : diffOnce(old, now), gaps }
}
