// Each state gets an identity, so that one that is left behind can be told from one that only changes hands.
import { createHash } from 'node:crypto'
import { liesOutside, type EnvironmentSpec } from '../model/spec.ts'
import { initSettings, moduleBackend, unitBackend } from '../source/backend.ts'
import { FileTree } from '../source/file-tree.ts'
import { print, UNKNOWN_TEXT, type StaticValue } from '../source/static/value.ts'
import { surroundingsOf, type ProcessVariables, type Surroundings } from '../source/surroundings.ts'
import { coarseLocation, lacksLocator, stateLocation, type StatePlace } from './state-location.ts'

const hashOf = (value: StaticValue) => createHash('sha256').update(print(value)).digest('hex')

export async function placeOf(
  spec: EnvironmentSpec,
  repository: FileTree,
  surroundings?: Surroundings,
): Promise<StatePlace> {
  const { runner, settings } = spec
  const env = surroundings?.env ?? settings.env
  const generated = liesOutside(spec)
  const tree = await (generated ? new FileTree(spec.path) : repository).parsed()
  const dir = generated ? '.' : spec.dir
  const declared = await (runner === 'terragrunt' ? unitBackend : moduleBackend)(tree, dir, settings, surroundings)
  const given = declared ? initSettings(await repository.parsed(), spec.dir, settings, env) : []
  return {
    type: declared?.type ?? 'local',
    settings: new Map([...(declared?.settings ?? []), ...given]),
    workspace: settings.workspace ?? env.TF_WORKSPACE ?? '',
    folder: generated ? `<generated>/${spec.name}` : (tree.real(dir) ?? dir),
    env,
  }
}

export type LocatedState = {
  /** This hash is equal only where two specs, in any tree, can be told to use the same state. */
  key: string
  backend: string
  location: string[]
}

/** To ask about many specs of one tree, give them the same `repository`. `inherited` is the job's environment. */
export async function stateOf(
  spec: EnvironmentSpec,
  repository = new FileTree(spec.root),
  inherited: ProcessVariables = process.env,
): Promise<LocatedState> {
  const place = await placeOf(spec, repository, await surroundingsOf({ ...inherited, ...spec.settings.env }))
  const location = stateLocation(place)
  // The same unknown expression can give each folder another value.
  const isUnsure = lacksLocator(place) || location.some((part) => UNKNOWN_TEXT.test(part))
  // An earlier step can select a workspace where we cannot see it, so its prefix counts even without one.
  const prefix = print(place.settings.get('workspace_key_prefix')?.() ?? '').replace(/^(env:|tf-state-env)$/, '')
  return {
    key: hashOf([location, prefix, isUnsure ? place.folder : '']),
    backend: place.type,
    location,
  }
}

/**
 * An approval's digest holds a state's id, which must be the same in every job and release. So it comes from the
 * code and the config alone, and two states can share it: compare them by their `key`.
 */
export const stateIdOf = async (spec: EnvironmentSpec, repository = new FileTree(spec.root)) =>
  hashOf(coarseLocation(await placeOf(spec, repository)))
