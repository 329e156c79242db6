// The base's code with the head's versions: what the plan between the base's and the head's is made from.
import { realpathSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { constant, stringOf } from '../hcl/expressions.ts'
import type { CalledModule } from '../hcl/module.ts'
import { blocksOf, type Attribute } from '../hcl/syntax.ts'
import { groupBy } from '../model/collections.ts'
import type { Bump } from '../model/finding.ts'
import type { EnvironmentSpec } from '../model/settings.ts'
import { isInside, readText, readTextIfAny } from '../system/files.ts'
import { remove } from '../system/scratch.ts'
import type { Comparison } from './context.ts'
import { sharedCalls, UNIT_SOURCE } from './module/calls.ts'
import { sourceOfName } from './provider/versions.ts'
import { LOCK_FILE, readTree, type Tree } from './tree.ts'

/** The engine applies override files in the order of their names. */
const OVERRIDE = 'zzzz_plangate_override.tf'

const quoted = (text: string) => JSON.stringify(text).replace(/[$%](?=\{)/g, '$&$&')
const block = (header: string, lines: readonly string[]) => (lines.length > 0 ? [`${header} {`, ...lines, '}'] : [])
const assigned = (values: Record<string, string | undefined>) =>
  Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : `${name} = ${quoted(value)}`))

/** An override replaces a whole requirement, so its source and aliases are repeated. */
function requirement({ name, value }: Attribute, version: string): string[] {
  if (value.kind !== 'object') return assigned({ [name]: version })
  const kept = value.entries.filter((entry) => entry.name !== 'version')
  return block(`${name} =`, [
    ...kept.map((entry) => `${entry.name ?? ''} = ${entry.value.text}`),
    ...assigned({ version }),
  ])
}

function providerOverrides(
  module: CalledModule,
  versions: ReadonlyMap<string, string>,
  liftsEngine: boolean,
): string[] {
  const versionOf = (name = '') => versions.get(sourceOfName(module, name))
  const ofType = (type: string) => module.blocks.filter((each) => each.type === type)
  const declared = ofType('terraform').flatMap((settings) => blocksOf(settings, 'required_providers'))
  const required = [...new Map(declared.flatMap(({ attributes }) => [...attributes])).values()].flatMap((attribute) => {
    const version = versionOf(attribute.name)
    return version ? requirement(attribute, version) : []
  })
  const legacy = ofType('provider').flatMap((provider) => {
    const version = constant(provider.attributes.get('version')?.value) ? versionOf(provider.labels[0]) : undefined
    return version
      ? block(`provider "${provider.labels.join()}"`, assigned({ alias: stringOf(provider, 'alias'), version }))
      : []
  })
  const engine = liftsEngine && module.requiredVersions.length > 0 ? assigned({ required_version: '>= 0.12' }) : []
  return [...block('terraform', [...engine, ...block('required_providers', required)]), ...legacy]
}

function overridesFor(base: Tree, head: Tree, bumps: readonly Bump[]): (readonly [folder: string, lines: string[]])[] {
  const versions = new Map(bumps.filter(({ kind }) => kind === 'provider').map(({ subject, to }) => [subject, to]))
  const bumped = new Set(bumps.map(({ kind, subject }) => `${kind} ${subject}`))
  const calls = groupBy(sharedCalls(base, head, ''), ({ parent }) => parent)
  const liftsEngine = bumps.some(({ kind }) => kind === 'engine')
  return [...base.configuration].map(([key, module]) => {
    const moved = (calls.get(key) ?? []).flatMap(({ key: called, subject, sources }) =>
      sources && bumped.has(`module ${subject}`)
        ? block(`module "${called.replace(/.*\./, '')}"`, assigned(sources[1]))
        : [],
    )
    return [module.path, [...providerOverrides(module, versions, liftsEngine), ...moved]] as const
  })
}

/** Gives `copy`, a sandbox of the base, the head's versions of all that `bumps` names. */
export async function takeHeadVersions(copy: EnvironmentSpec, { head, tools }: Comparison, bumps: readonly Bump[]) {
  const [before, after] = [await readTree(copy, tools.engine.name), await readTree(head, tools.engine.name)]
  function write(file: string, text: string) {
    // A link may lead out of the sandbox, to files that must stay as they are.
    if (!isInside(realpathSync(copy.root), realpathSync(dirname(file)))) return
    remove(file)
    writeFileSync(file, text)
  }
  for (const [folder, lines] of overridesFor(before, after, bumps)) {
    if (lines.length > 0) write(join(folder, OVERRIDE), `${lines.join('\n')}\n`)
  }
  const [pinned, source] = [before.unit?.attribute, after.unit?.source]
  if (pinned && source && bumps.some(({ subject }) => subject === UNIT_SOURCE)) {
    const file = join(copy.root, pinned.file)
    const lines = readText(file).split('\n')
    const rest = lines.splice(pinned.line - 1).join('\n')
    write(file, [...lines, rest.replace(pinned.value.text, () => quoted(source))].join('\n'))
  }
  const lock = readTextIfAny(join(head.path, LOCK_FILE))
  if (lock !== undefined) write(join(copy.path, LOCK_FILE), lock)
}
