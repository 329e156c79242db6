// Which environments a change touches in their own code or settings. In doubt, one counts as touched.
import { isAbsolute, posix } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { argumentsFrom, valuesOfFlag } from '../../model/arguments.ts'
import { cached, groupBy, unique } from '../../model/collections.ts'
import {
  companionOf,
  configOf,
  ENGINES,
  isEnvironment,
  type GeneratorName,
  type Spec,
  type ToolName,
} from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import { relativeTo } from '../../system/files.ts'
import { Changes } from './changes.ts'
import { because, Impact } from './impact.ts'
import type { Inventory } from '../discovery/inventory.ts'
import { ancestry, type FileTree } from '../../source/file-tree.ts'
import type { FileRead } from '../../source/reads.ts'
import { variableFiles, variableSources } from '../../source/variables.ts'

const PROSE = /^(docs?|\.github|\.gitlab|\.circleci|\.vscode|\.devcontainer)\/|\/.*\.(md|mdx|rst|adoc)$/i

/** A changed file belongs to the nearest folder above it that has code. */
function ownersOf(changes: Changes, head: Inventory, base: Inventory): Map<string, string[]> {
  const dirs = new Set([...head.all, ...base.all].map(({ dir }) => dir))
  const holdsRoots = new Set(['.', ...[...dirs].flatMap((dir) => ancestry(dir).slice(1))])
  const isOwner = (dir: string) => dirs.has(dir) || head.tree.hasCode(dir) || base.tree.hasCode(dir)
  function ownerOf(path: string): string {
    const owner = ancestry(posix.dirname(path)).find(isOwner) ?? ''
    const inside = owner === '.' ? path : path.slice(owner.length + 1)
    return holdsRoots.has(owner) && PROSE.test(inside) ? '' : owner
  }
  // The config counts by what it says about each environment.
  const files = changes.paths.filter((path) => path !== head.config?.file && path !== base.config?.file)
  return groupBy(files, ownerOf)
}

/** The versions that the settings ask for, of the tools that this environment can use. */
function toolsOf(spec: Spec) {
  const [{ tools }, companion] = [spec.settings, companionOf(spec)]
  const engines = tools
    .map(({ engine, versions }) => (engine ? [engine] : ENGINES.filter((name) => versions[name])))
    .find(({ length }) => length === 1)
  const names: ToolName[] = [...(engines ?? ENGINES), ...(companion ? [companion] : [])]
  return names.map((name) => [name, tools.find(({ versions }) => versions[name])?.versions[name]])
}

/** All that the config says about an environment, whichever level says it. */
function entryOf(spec: Spec) {
  const { dir, settings, policy, upgrade, dependsOn, watch } = spec
  const values = settings.variables.flatMap((level) => ('values' in level ? Object.entries(level.values) : []))
  const merged = { ...settings, tools: toolsOf(spec), variables: new Map(values) }
  return { dir, config: configOf(spec), merged, policy, upgrade, dependsOn: new Set(dependsOn), watch: new Set(watch) }
}

/** The files that its settings name, relative to its folder. */
function settingFiles({ settings, path }: Spec): string[] {
  const implied = argumentsFrom({ ...process.env, ...settings.env }, 'init')
  const backend = [...settings.backendConfig, ...valuesOfFlag([...implied, ...settings.initArgs], 'backend-config')]
  const files = [...variableFiles(variableSources(settings, [])), ...backend.filter((one) => !one.includes('='))]
  return files.map((file) => (isAbsolute(file) ? relativeTo(path, file) : file))
}

function settingsReason(spec: Spec, before: Spec | undefined, { tree, changes }: Impact) {
  if (!before) return 'it is new'
  if (!isDeepStrictEqual(entryOf(spec), entryOf(before))) return 'its settings changed'
  const { brokerpak } = spec.upgrade
  // Behind a link, `..` starts from where the folder really is.
  const starts = unique([spec.dir, tree.real(spec.dir) ?? spec.dir])
  const named = settingFiles(spec).flatMap((path) => starts.map((dir) => changes.read({ path, open: false }, dir)))
  const manifest = brokerpak && changes.at(brokerpak)
  return because(named.find(Boolean) ?? manifest ?? changes.versionFile(spec.dir) ?? changes.watched(spec.watch))
}

/** Every environment that the change touches, by name, each with a short reason. Links are not followed. */
export async function touchedBy(
  head: Inventory,
  base: Inventory | undefined,
  changed: readonly string[],
  generators: Record<GeneratorName, { inputs: (tree: FileTree, config: string) => FileRead[] }>,
): Promise<Map<string, string>> {
  if (!base) return new Map(head.all.map(({ name }) => [name, 'there is no base to compare with']))
  const tree = await head.tree.parsed()
  const changes = Changes.through(tree, changed)
  const impact = new Impact(tree, changes, ownersOf(changes, head, base))
  const before = new Map(base.all.map((spec) => [spec.name, spec]))
  const listed = new Set(head.all.map(({ dir }) => dir))
  const configs = new Set([...head.all, ...base.all].map(configOf))

  /** No link leads to a unit that is no environment, so a change there counts as one of the unit that depends on it. */
  function unitReason(dir: string): string | undefined {
    const reached = new Set([dir])
    for (const folder of reached) {
      const { reason, upstream } = impact.ofUnit(folder)
      if (reason) return folder === dir ? reason : `it depends on ${code(folder)}`
      for (const next of upstream) if (!listed.has(next)) reached.add(next)
    }
    return undefined
  }

  const reasons = new Map<Spec, string | undefined>()
  function reasonFor(spec: Spec): string | undefined {
    return cached(reasons, spec, () => {
      if (isEnvironment(spec) && spec.generatedBy) return reasonFor(spec.generatedBy)
      const ofSettings = settingsReason(spec, before.get(spec.name), impact)
      if (ofSettings) return ofSettings
      if (isEnvironment(spec)) return spec.runner === 'terragrunt' ? unitReason(spec.dir) : impact.ofRoot(spec.dir)
      return impact.ofGenerator(spec.config, configs, () => generators[spec.generator].inputs(tree, spec.config))
    })
  }

  const touched = new Map<string, string>()
  for (const spec of head.all) {
    const reason = reasonFor(spec)
    if (reason) touched.set(spec.name, reason)
  }
  return touched
}
