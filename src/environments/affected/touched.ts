// A change touches an environment through its own code or settings. In doubt, it counts as touched.
import { isAbsolute, posix, sep } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { argumentsFrom, valuesOfFlag } from '../../model/arguments.ts'
import { cached, groupBy } from '../../model/collections.ts'
import { companionOf, configOf, isEnvironment, liesOutside, type GeneratorName, type Spec } from '../../model/spec.ts'
import { ENGINES, type ToolName } from '../../model/tools.ts'
import { code } from '../../model/text.ts'
import { relativeTo } from '../../system/files.ts'
import { Changes } from './changes.ts'
import { because, Impact } from './impact.ts'
import type { Inventory } from '../discovery/inventory.ts'
import { ancestry, type FileTree, type ParsedTree } from '../../source/file-tree.ts'
import { pathsUpIn, type FileRead } from '../../source/reads.ts'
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

/** Only the tools that an environment can use count, so that a new Terragrunt does not plan a plain root. */
function toolsOf(spec: Spec) {
  const [{ tools }, companion] = [spec.settings, companionOf(spec)]
  const engines = tools
    .map(({ engine, versions }) => (engine ? [engine] : ENGINES.filter((name) => versions[name])))
    .find(({ length }) => length === 1)
  const names: ToolName[] = [...(engines ?? ENGINES), ...(companion ? [companion] : [])]
  return names.map((name) => [name, tools.find(({ versions }) => versions[name])?.versions[name]])
}

/** The merged settings are compared, so that moving one to another level of the config is no change. */
function entryOf(spec: Spec) {
  const { dir, settings, policy, upgrade, dependsOn, watch } = spec
  const values = settings.variables.flatMap((level) => ('values' in level ? Object.entries(level.values) : []))
  const merged = { ...settings, tools: toolsOf(spec), variables: new Map(values) }
  return { dir, config: configOf(spec), merged, policy, upgrade, dependsOn: new Set(dependsOn), watch: new Set(watch) }
}

/** Settings and the values of variables can name files, relative to the environment's folder. */
function settingReads({ settings, path: folder, dir }: Spec, tree: FileTree): FileRead[] {
  const implied = argumentsFrom({ ...process.env, ...settings.env }, 'init')
  const backend = [...settings.backendConfig, ...valuesOfFlag([...implied, ...settings.initArgs], 'backend-config')]
  const sources = variableSources(settings, tree.fileNames(dir))
  const values = sources.flatMap((one) =>
    one.kind === 'value' ? one.value : one.kind === 'text' ? one.source.text : [],
  )
  const inCheckout = (text: string) => text.split(/["'\s]/).filter((word) => word.startsWith(tree.root + sep))
  const paths = [
    ...variableFiles(sources),
    ...backend.filter((one) => !one.includes('=')),
    ...values.flatMap((text) => [...pathsUpIn(text), ...inCheckout(text)]),
  ]
  return paths.map((path) => ({
    path: isAbsolute(path) ? relativeTo(folder, path) : path,
    open: false,
    file: dir,
    line: 1,
  }))
}

function settingsReason(spec: Spec, before: Spec | undefined, impact: Impact) {
  if (!before) return 'it is new'
  if (!isDeepStrictEqual(entryOf(spec), entryOf(before))) return 'its settings changed'
  const { tree, changes } = impact
  const reads = settingReads(spec, tree)
  // plangate finds a file from the folder as it is named, and behind a link the engine finds it from the real one.
  const asNamed = reads.map((read) => changes.read(read, spec.dir)).find(Boolean)
  const manifest = spec.upgrade.brokerpak && changes.at(spec.upgrade.brokerpak)
  return (
    because(asNamed ?? manifest ?? changes.versionFile(spec.dir) ?? changes.watched(spec.watch)) ??
    impact.ofReads(reads, spec.dir)
  )
}

/** Each name comes with a short reason. Links are not followed, since a reader may need no plan. */
export async function touchedBy(
  head: Inventory,
  base: Inventory | undefined,
  changed: readonly string[],
  generators: Record<GeneratorName, { inputs: (tree: ParsedTree, config: string) => FileRead[] }>,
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
      if (isEnvironment(spec) && spec.generatedBy) {
        return reasonFor(spec.generatedBy) ?? (liesOutside(spec) ? undefined : unitReason(spec.dir))
      }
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
