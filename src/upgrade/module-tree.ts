// Each side of a comparison has an environment's modules and its lock file.
import { join } from 'node:path'
import { readConfiguration } from '../source/configuration.ts'
import type { Session } from '../engine/session.ts'
import type { CalledModule, Configuration } from '../hcl/module.ts'
import { loadParser } from '../hcl/parser.ts'
import { childKey, moduleAddress } from '../model/address.ts'
import { notChecked, type Finding } from '../model/finding.ts'
import { liesOutside, type EnvironmentSpec } from '../model/spec.ts'
import type { EngineName } from '../model/tools.ts'
import { code, list } from '../model/text.ts'
import { readTextIfAny, relativeTo } from '../system/files.ts'
import type { Fields } from '../source/static/value.ts'
import type { Comparison } from './context.ts'
import { givenValues } from './variable-values.ts'
import type { Deployed } from './deployed.ts'
import type { Fetcher } from './fetching.ts'
import { LOCK_FILE, lockedVersions, type Locked } from '../source/lock-file.ts'
import { readUnitModule, type UnitModule } from '../source/terragrunt/module.ts'

export type ModuleTree = {
  /** The module check adds the fetched modules that it lacks. */
  configuration: Map<string, CalledModule>
  locked: ReadonlyMap<string, Locked>
  /** A generated root has no path here, since its files are not the repository's. */
  lockFile?: string
  /** These files are the repository's own, and cannot be parsed. */
  unreadable: readonly { file: string; line: number }[]
  unit?: UnitModule
  /** The root's variables get these values. Those of a Terragrunt unit or a generated root are not all here. */
  given?: { values: Fields; isComplete: boolean }
}

export type ModuleTrees = {
  base: ModuleTree
  head: ModuleTree
  fetcher: Fetcher
  deployed: () => Promise<Deployed>
  /** The head's session is here if its plan succeeded. */
  planned?: Session
}

async function readTree(
  spec: EnvironmentSpec,
  engine: EngineName,
  values: Fields,
  installedIn = spec.path,
): Promise<ModuleTree> {
  const unit = spec.runner === 'terragrunt' ? await readUnitModule(spec) : undefined
  const folder = unit ? unit.folder : spec.path
  const installed = installedIn === spec.path ? [] : await readConfiguration(installedIn, spec.root, engine)
  const own: Configuration = folder ? await readConfiguration(folder, spec.root, engine) : new Map()
  const path = relativeTo(spec.root, join(spec.path, LOCK_FILE))
  const lock = (await loadParser())({ path, text: readTextIfAny(join(spec.path, LOCK_FILE)) ?? '' })
  return {
    configuration: new Map([...installed, ...own]),
    locked: lockedVersions(lock, engine),
    lockFile: spec.generatedBy ? undefined : path,
    unreadable: [
      ...[...own.values()].flatMap(({ inRepository, unreadable }) => (inRepository ? unreadable : [])),
      ...(lock.errorLine ? [{ file: path, line: lock.errorLine }] : []),
    ],
    unit,
    given: { values, isComplete: !unit && !liesOutside(spec) },
  }
}

/** The base's code is read from `baseCode`, which may be a copy of it. The head's `init` ran in `installedIn`. */
export async function readTrees(
  comparison: Comparison,
  { baseCode = comparison.base, installedIn = comparison.head.path },
) {
  const [before, after] = await givenValues(comparison)
  const { name } = comparison.tools.engine
  return {
    base: await readTree(baseCode, name, before),
    head: await readTree(comparison.head, name, after, installedIn),
  }
}

/** The module with this key becomes the root of a configuration. */
export function subtree(configuration: Configuration, key: string): Configuration {
  if (!key) return new Map(configuration)
  const inside = [...configuration].filter(([other]) => other === key || other.startsWith(`${key}.`))
  return new Map(inside.map(([other, module]) => [other.slice(key.length + 1), module]))
}

/** `modules` takes the place of the module with this key, and of all that it calls. */
export function graft(configuration: ModuleTree['configuration'], key: string, modules: Configuration) {
  const placed = (inner: string) => (inner ? childKey(key, inner) : key)
  for (const inner of subtree(configuration, key).keys()) configuration.delete(placed(inner))
  for (const [inner, module] of modules) configuration.set(placed(inner), module)
}

/** A call is missing where its module is not installed. */
const missingCalls = (configuration: Configuration) =>
  [...configuration].flatMap(([key, { calls }]) =>
    [...calls.keys()].map((name) => childKey(key, name)).filter((child) => !configuration.has(child)),
  )

/** A search for the uses of `subject` that could not read every module must not pass for one that found none. */
export function gapsIn(configuration: Configuration, subject: string): Finding[] {
  const broken = [...configuration].filter(([, module]) => !module.inRepository && module.unreadable.length > 0)
  const keys = [...(configuration.has('') ? [] : ['']), ...missingCalls(configuration), ...broken.map(([key]) => key)]
  if (keys.length === 0) return []
  const names = list(
    keys.map((key) => (key ? code(moduleAddress(key)) : 'the root module')),
    5,
  )
  return [
    notChecked(
      subject,
      `The uses of ${code(subject)} are not known in ${names}, which could not be fetched or parsed.`,
    ),
  ]
}
