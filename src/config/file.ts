import { badInput, placeText } from '../model/failure.ts'
import type { Policy, UpgradeSettings, Variables } from '../model/settings.ts'
import { code, plural } from '../model/text.ts'
import { readSettings, type LevelSettings, type ValueOf } from './level.ts'
import { suggestion } from './nearest.ts'
import { cycleMessage, dependencyOrder } from './order.ts'
import { repositoryPath, repositoryPattern } from './paths.ts'
import { readPolicy, readUpgrade } from './rules.ts'
import { ConfigSection, valuesIn, type Located } from './section.ts'
import { OPTIONS, type Option, type OptionName } from './table.ts'
import { mustBe, verbatim } from './values.ts'
import type { Mistake, Node } from './yaml.ts'

/** A level holds what is written at the top or in one entry. Its paths are relative to the repository. */
type ConfigLevel = {
  workingDirectory: Located[]
  tfengineConfig: Located[]
  settings: LevelSettings
  policy: Policy
  upgrade: UpgradeSettings
}

export type ConfigEntry = ConfigLevel & {
  name: string
  line: number
  dependsOn: Located[]
  watch: string[]
  env: Record<string, string>
}

export type Config = ConfigLevel & { file: string; environments: ConfigEntry[] }

const MOST_MISTAKES = 20

/** A number that would not be written back as it was typed stays text: `1.10`, `007`, or more digits than fit. */
function plainValue(node: Node): unknown {
  if (node.kind === 'list') return node.items.map(plainValue)
  if (node.kind === 'map')
    return Object.fromEntries([...node.entries].map(([key, { value }]) => [key, plainValue(value)]))
  const { value, text } = node
  return value === null || typeof value === 'boolean' || JSON.stringify(value) === text ? value : text
}

function readVariables(section: ConfigSection): Variables[] {
  const values = section.entries('variables').map(([name, { line, value }]): [string, unknown] => {
    if (!/^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name)) {
      section.note(line, `Each key of ${code('variables')} must be a variable's name, as in ${code('size: 3')}.`)
    }
    return [name, plainValue(value)]
  })
  return values.length > 0 ? [{ values: Object.fromEntries(values) }] : []
}

function readLevel(section: ConfigSection, origin: string): ConfigLevel {
  function valuesOf<Name extends OptionName>(name: Name) {
    const { list, read }: Option = OPTIONS[name]
    const values = list ? (valuesIn(section.many(name, read)) ?? []) : [section.one(name, read)]
    return values.filter((value) => value !== undefined) as ValueOf<Name>[]
  }
  return {
    workingDirectory: section.many('working-directory', repositoryPattern) ?? [],
    tfengineConfig: section.many('tfengine-config', repositoryPath) ?? [],
    settings: readSettings(valuesOf, readVariables(section), origin),
    policy: readPolicy(section.section('policy', 'a policy')),
    upgrade: readUpgrade(section.section('upgrade', 'an upgrade')),
  }
}

function environmentName(text: string): string {
  if (/[*\p{Cc}]/u.test(text)) throw mustBe(`one line without ${code('*')}`, text)
  return text
}

function readEnv(section: ConfigSection): Record<string, string> {
  for (const [name, { line, value }] of section.entries('env')) {
    if (/^[^\s=\0]+$/.test(name) && !(value.kind === 'scalar' && value.text.includes('\0'))) continue
    section.note(line, `Each key of ${code('env')} must be a variable's name, with a text as its value.`)
  }
  return section.texts('env')
}

function readEntry(node: Node, file: string, mistakes: Mistake[]): ConfigEntry[] {
  const section = new ConfigSection(node, 'an environment', mistakes)
  const name = section.one('name', environmentName)
  const line = section.lineOf('name') ?? node.line
  if (node.kind === 'map' && !section.node('name')) section.note(line, `This environment needs a ${code('name')}.`)
  const entry = {
    ...readLevel(section, `its entry in ${file}`),
    line,
    dependsOn: section.many('depends-on', verbatim) ?? [],
    watch: valuesIn(section.many('watch', repositoryPattern)) ?? [],
    env: readEnv(section),
  }
  if (entry.workingDirectory.length > 0 && entry.tfengineConfig.length > 0) {
    section.note(line, `An environment has either ${code('working-directory')} or ${code('tfengine-config')}.`)
  }
  return name === undefined ? [] : [{ ...entry, name }]
}

function readEntries(top: ConfigSection, file: string): ConfigEntry[] {
  const node = top.node('environments')
  if (node?.kind === 'list') return node.items.flatMap((item) => readEntry(item, file, top.mistakes))
  if (node && (node.kind === 'map' || node.value !== null)) {
    top.note(node.line, `${code('environments')} must be a list, whose items start with ${code('- name:')}.`)
  }
  return []
}

/** An environment `NAME/anything` that has no entry of its own belongs to the longest such NAME. */
export function ownerOf<Value>(byName: ReadonlyMap<string, Value>, name: string): Value | undefined {
  for (let end = name.length; end > 0; end = name.lastIndexOf('/', end - 1)) {
    const owner = byName.get(name.slice(0, end))
    if (owner) return owner
  }
  return undefined
}

export const unknownDependency = (name: string, names: Iterable<string>) =>
  `${code('depends-on')} names ${code(name)}, which is no environment.${suggestion(name, names)}`

function checkNames(entries: readonly ConfigEntry[], top: ConfigSection) {
  const byName = new Map<string, ConfigEntry>()
  for (const entry of entries) {
    const first = byName.get(entry.name)
    if (first) top.note(entry.line, `The name ${code(entry.name)} is a duplicate of line ${first.line}. Rename one.`)
    else byName.set(entry.name, entry)
  }
  for (const { value, line } of entries.flatMap(({ dependsOn }) => dependsOn)) {
    if (!ownerOf(byName, value)) top.note(line, unknownDependency(value, byName.keys()))
  }
  const { cycle } = dependencyOrder(entries, ({ dependsOn }) =>
    dependsOn.flatMap(({ value }) => byName.get(value) ?? []),
  )
  const edge = cycle?.[0]?.dependsOn.find(({ value }) => value === cycle[1]?.name)
  if (cycle && edge) top.note(edge.line, cycleMessage(cycle))
}

/** The failure is at the first mistake; the others follow in its message, each with its place. */
function failure(mistakes: readonly Mistake[], file: string) {
  // An anchored map that is used twice has its mistakes twice.
  const distinct = new Map(mistakes.map((mistake) => [`${mistake.line} ${mistake.message}`, mistake]))
  const sorted = [...distinct.values()].sort((a, b) => a.line - b.line)
  const lines = sorted
    .slice(0, MOST_MISTAKES)
    .map(({ line, message }, at) => (at === 0 ? message : `${placeText({ file, line })}: ${message}`))
  if (sorted.length > MOST_MISTAKES) lines.push(`And ${plural(sorted.length - MOST_MISTAKES, 'more mistake')}.`)
  return badInput(lines.join('\n'), { file, line: sorted[0]?.line })
}

export async function parseConfig(text: string, file: string): Promise<Config> {
  const yaml = (await import('./yaml.ts')).readYaml(text)
  if ('mistakes' in yaml) throw failure(yaml.mistakes, file)
  const top = new ConfigSection(yaml.root, 'the top level', [])
  const config = { ...readLevel(top, file), file, environments: readEntries(top, file) }
  checkNames(config.environments, top)
  if (top.mistakes.length > 0) throw failure(top.mistakes, file)
  return config
}

/** A plan file's environment is known by its name alone, so its policy is found by that. */
export function policyFor(config: Config | undefined, name: string): Policy {
  const entry = ownerOf(new Map(config?.environments.map((one) => [one.name, one])), name)
  return { ...config?.policy, ...entry?.policy }
}
