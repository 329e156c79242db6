// The plan between the base's and the head's is made from the base's code with the head's versions.
import { join } from 'node:path'
import { constant, stringOf } from '../hcl/expressions.ts'
import type { CalledModule } from '../hcl/module.ts'
import { blocksOf, type Attribute, type Block } from '../hcl/syntax.ts'
import { callOf } from '../model/address.ts'
import { groupBy } from '../model/collections.ts'
import type { Bump } from '../model/finding.ts'
import type { EnvironmentSpec } from '../model/spec.ts'
import { readText, readTextIfAny } from '../system/files.ts'
import type { Comparison } from './context.ts'
import { sharedCalls, UNIT_SOURCE } from './module/calls.ts'
import type { ModuleSource } from './module/source.ts'
import { ANY_ENGINE, assigned, block, quoted, writeInCopy, writeOverride } from '../engine/overrides.ts'
import { LOCK_FILE } from '../source/lock-file.ts'
import { sourceOfName } from './provider/versions.ts'
import { readTrees, type ModuleTree } from './module-tree.ts'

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
  const engine = liftsEngine && module.requiredVersions.length > 0 ? ANY_ENGINE : []
  return [...block('terraform', [...engine, ...block('required_providers', required)]), ...legacy]
}

/** A rewrite without `text` removes its attribute. */
type Rewrite = { attribute: Attribute; text?: string }

function rewritten(content: string, { attribute: { name, value, line }, text }: Rewrite): string {
  const lines = content.split(/\r?\n/)
  const rest = lines.splice(line - 1).join('\n')
  const end = rest.indexOf(value.text, rest.indexOf(name) + name.length) + value.text.length
  const start = text === undefined ? rest.indexOf(name) : end - value.text.length
  return [...lines, rest.slice(0, start) + (text ?? '') + rest.slice(end)].join('\n')
}

function callRewrites({ attributes }: Block, wanted: ModuleSource): Rewrite[] {
  const [source, version] = [attributes.get('source'), attributes.get('version')]
  if (!source) return []
  const added = version ? [] : assigned({ version: wanted.version })
  const rewrites: Rewrite[] = [{ attribute: source, text: [quoted(wanted.source), ...added].join('\n') }]
  return version ? [...rewrites, { attribute: version, text: wanted.version && quoted(wanted.version) }] : rewrites
}

function changesFor(base: ModuleTree, head: ModuleTree, bumps: readonly Bump[]) {
  const subjects = (kind: Bump['kind']) =>
    new Map(bumps.flatMap((bump) => (bump.kind === kind ? [[bump.subject, bump.to]] : [])))
  const [providers, modules, liftsEngine] = [subjects('provider'), subjects('module'), subjects('engine').size > 0]
  const overrides = new Map(
    [...base.configuration.values()].map((module) => [module.path, providerOverrides(module, providers, liftsEngine)]),
  )
  const rewrites = new Map<Block | Attribute, Rewrite[]>()
  for (const { baseKey, subject, sources } of sharedCalls(base, head, '')) {
    const { caller, name } = callOf(baseKey)
    const module = base.configuration.get(caller)
    const call = module?.calls.get(name)
    if (!module || !call || !sources || !modules.has(subject)) continue
    // An override hides the arguments that the new version rejects, so it serves only for JSON, which has no lines.
    if (call.file.endsWith('.json'))
      overrides.get(module.path)?.push(...block(`module "${name}"`, assigned(sources[1])))
    else rewrites.set(call, callRewrites(call, sources[1]))
  }
  const [pinned, source] = [base.unit?.source, head.unit?.source?.result]
  if (pinned && typeof source === 'string' && modules.has(UNIT_SOURCE))
    rewrites.set(pinned, [{ attribute: pinned, text: quoted(source) }])
  return { overrides, rewrites: [...rewrites.values()].flat() }
}

/** `copy` is a sandbox of the base, and gets the head's versions of all that `bumps` names. */
export async function takeHeadVersions(copy: EnvironmentSpec, comparison: Comparison, bumps: readonly Bump[]) {
  const { base, head } = await readTrees(comparison, { baseCode: copy })
  const { overrides, rewrites } = changesFor(base, head, bumps)
  for (const [folder, lines] of overrides) if (lines.length > 0) writeOverride(copy.root, folder, 'versions', lines)
  const lastFirst = rewrites.toSorted((a, b) => b.attribute.line - a.attribute.line)
  for (const [file, inFile] of groupBy(lastFirst, ({ attribute }) => join(copy.root, attribute.file))) {
    writeInCopy(copy.root, file, inFile.reduce(rewritten, readText(file)))
  }
  const lock = readTextIfAny(join(comparison.head.path, LOCK_FILE))
  if (lock !== undefined) writeInCopy(copy.root, join(copy.path, LOCK_FILE), lock)
}
