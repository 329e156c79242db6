// An `init` in a private copy may fail half way, so what counts is the backend that it chose.
import { isDeepStrictEqual } from 'node:util'
import { configuredBackend } from '../../engine/backend-record.ts'
import { EngineFailure } from '../../engine/failure.ts'
import { ANY_ENGINE, block, isInCopy, writeOverride } from '../../engine/overrides.ts'
import type { Session } from '../../engine/session.ts'
import { badInput } from '../../model/failure.ts'
import { code } from '../../model/text.ts'
import { readConfiguration } from '../../source/configuration.ts'
import { scratchFolder } from '../../system/scratch.ts'
import type { LocalBackend } from './copy.ts'

/** `lifted` gets the new files, so that the caller can put `required_version` back. */
async function liftVersions({ spec, tools }: Session, lifted: Set<string>) {
  const modules = (await readConfiguration(spec.path, spec.root, tools.engine.name)).values()
  for (const { path } of modules) {
    if (isInCopy(spec.root, path)) lifted.add(writeOverride(spec.root, path, 'version', block('terraform', ANY_ENGINE)))
  }
}

/** The failure is given back, since an engine often configures the backend before it fails on a provider. */
export async function tryInit(session: Session, args: string[] = []): Promise<EngineFailure | undefined> {
  try {
    await session.init(args)
    return undefined
  } catch (error) {
    if (error instanceof EngineFailure && error.reason !== 'cancelled') return error
    throw error
  }
}

/** This init ignores `required_version`. A fetched module can be lifted only once an init has fetched it. */
export async function tryInitLifted(session: Session, lifted: Set<string>, args: string[] = []) {
  await liftVersions(session, lifted)
  for (;;) {
    const [failure, before] = [await tryInit(session, args), lifted.size]
    if (!failure) return undefined
    await liftVersions(session, lifted)
    if (lifted.size === before) return failure
  }
}

/** A state command needs no provider. With an empty folder to look in, init fails on them once the backend is set. */
export const initBackend = (session: Session) =>
  tryInitLifted(session, new Set(), [`-plugin-dir=${scratchFolder('plugins')}`])

/** An override file is never trusted, so nothing runs after an init until this has passed. A string is a backend's type. */
export function assertBackend(folder: string, expected: LocalBackend | string, initFailure?: EngineFailure) {
  const found = configuredBackend(folder)
  if (!found && initFailure) throw initFailure
  const isExpected =
    typeof expected === 'string'
      ? found?.type === expected
      : found?.type === 'local' && isDeepStrictEqual(found.config, expected)
  if (!isExpected)
    throw badInput(`${code('init')} selected another backend than the one it was given, so nothing ran on it.`)
}
