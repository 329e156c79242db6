// Reading what is asked for uses no network and runs no program, so that bad input is refused before a download.
import { join } from 'node:path'
import { unique } from '../model/collections.ts'
import { badInput, type Place } from '../model/failure.ts'
import { type Spec, isEnvironment, isGenerated, isGenerator } from '../model/spec.ts'
import { ENGINES, TOOLS, type EngineName, engineOfBinary, type ToolName } from '../model/tools.ts'
import { code, list } from '../model/text.ts'
import { ParsedTree } from '../source/file-tree.ts'
import { binaryOf } from '../source/terragrunt/unit.ts'
import { readTextIfAny, relativeTo } from '../system/files.ts'
import { findOnPath } from './on-path.ts'
import { newestAllowed, oldestAllowed, readRequirement } from './required-version.ts'
import { fromMise, fromSetting, fromTfenv, LATEST, type Selector } from './selector.ts'
import { LOCK_FILE } from '../source/lock-file.ts'
import { isFromTfswitch, readVersionFiles, versionFolders, type Mention } from '../source/version-files.ts'

/** `wanted` is the text as written. It is absent where nothing asks for a version. */
export type VersionRequest = Place & { selector: Selector; wanted?: string; origin: string }

type EngineChoice = { name: EngineName; guessed: boolean; origin: string }
type EngineRequest = EngineChoice & { wanted?: string; exact?: string; file?: string }

/** The places of a level are of equal strength: the inputs, a part of the config, or the version files of a folder. */
type Level = { origin: string; engine?: EngineName; mentions: Mention[] }

const isEngine = (name: ToolName): name is EngineName => name === 'tofu' || name === 'terraform'

function settingLevels(spec: Spec): Level[] {
  return spec.settings.tools.map(({ origin, engine, versions }) => {
    const mentions = TOOLS.flatMap((name): Mention[] => {
      const text = versions[name]?.trim()
      return text ? [{ name, text, dialect: 'setting', origin }] : []
    })
    return { origin, engine, mentions }
  })
}

const VARIABLES = { tofu: 'TOFUENV_TOFU_VERSION', terraform: 'TFENV_TERRAFORM_VERSION' }

function variableLevel(spec: Spec): Level {
  const mentions = ENGINES.flatMap((name): Mention[] => {
    const text = (spec.settings.env[VARIABLES[name]] ?? process.env[VARIABLES[name]])?.trim()
    return text ? [{ name, text, dialect: 'tfenv', origin: VARIABLES[name] }] : []
  })
  return { origin: mentions.map(({ origin }) => origin).join(' and '), mentions }
}

/** The levels come one at a time, so that a file that decides nothing is never read. */
async function* fileLevels(
  { root, dir }: Spec,
  counts: (mention: Mention) => boolean = () => true,
): AsyncGenerator<Level> {
  for (const folder of versionFolders(root, dir)) {
    const mentions = (await readVersionFiles(root, folder)).filter(counts)
    const files = unique(mentions.filter(({ name }) => isEngine(name)).map(({ origin }) => origin))
    yield { origin: files.join(' and '), mentions }
  }
}

async function* versionLevels(spec: Spec): AsyncGenerator<Level> {
  yield* settingLevels(spec)
  yield variableLevel(spec)
  yield* fileLevels(spec)
}

/** OpenTofu also locks providers of Terraform's registry where a source names it, but it signs the file's header. */
function lockLevel(spec: Spec): Level {
  const { root, dir, path } = spec
  const file = join(isGenerated(spec) ? join(root, dir) : path, LOCK_FILE)
  const text = readTextIfAny(file) ?? ''
  const level = { origin: relativeTo(root, file), mentions: [] }
  if (/^[ \t]*provider\s+"registry\.opentofu\.org\/|^#.*"tofu init"/m.test(text)) return { ...level, engine: 'tofu' }
  return /^[ \t]*provider\s+"registry\.terraform\.io\//m.test(text) ? { ...level, engine: 'terraform' } : level
}

/** A unit's `terraform_binary` is read from its source, since Terragrunt is not installed yet. */
async function binaryLevel(spec: Spec): Promise<Level> {
  const { root, path } = spec
  const isUnit = isEnvironment(spec) && spec.runner === 'terragrunt'
  const found = isUnit ? binaryOf(await ParsedTree.open(root), relativeTo(root, path)) : undefined
  return {
    origin: `terraform_binary in ${found?.file ?? ''}`,
    engine: engineOfBinary(found?.binary ?? ''),
    mentions: [],
  }
}

/** A variable may be set for the whole machine, so it names the engine only where the repository does not. */
async function* engineLevels(spec: Spec): AsyncGenerator<Level> {
  yield* settingLevels(spec)
  yield await binaryLevel(spec)
  yield* fileLevels(spec, (mention) => !isFromTfswitch(mention))
  yield lockLevel(spec)
  yield* fileLevels(spec, isFromTfswitch)
  yield variableLevel(spec)
}

export async function chooseEngine(spec: Spec): Promise<EngineChoice> {
  let namesBoth: string | undefined
  for await (const { origin, engine, mentions } of engineLevels(spec)) {
    const [name, other] = engine ? [engine] : unique(mentions.map(({ name }) => name).filter(isEngine))
    if (name && !other) return { name, guessed: false, origin }
    if (other) namesBoth ??= origin
  }
  const [name, other] = ENGINES.filter((engine) => findOnPath(engine))
  if (name && !other) return { name, guessed: false, origin: 'PATH' }
  if (!namesBoth) return { name: 'tofu', guessed: true, origin: 'a guess' }
  throw badInput(
    `Both tofu and terraform have a version in ${namesBoth}, and nothing tells which of them runs ` +
      `${code(spec.name)}. Set ${code('engine')} to ${code('tofu')} or ${code('terraform')}.`,
  )
}

const DIALECTS = {
  setting: { read: fromSetting, forms: ['latest', '~> 1.9.0'] },
  tfenv: { read: fromTfenv, forms: ['latest', 'latest:^1.9', '~> 1.9.0'] },
  mise: { read: fromMise, forms: ['latest', '1.9'] },
}

async function fromRequirement({ name, text, origin, file, line }: Mention, spec: Spec): Promise<Selector> {
  const requirement = isEngine(name) ? await readRequirement(spec.path, spec.root, name) : undefined
  if (text === 'latest-allowed') return requirement ? newestAllowed(requirement, false) : LATEST
  if (requirement) return oldestAllowed(requirement)
  // Its roots, and so their constraints, do not exist yet. Until then the engine only formats them.
  if (isGenerator(spec)) return LATEST
  throw badInput(
    `The ${name} version ${code(text)} from ${origin} needs a ${code('required_version')}, and ` +
      `${code(spec.name)} has none for ${name}. Write an exact version instead.`,
    { file, line },
  )
}

async function selectorOf(mention: Mention, spec: Spec): Promise<Selector> {
  const { name, text, dialect, origin, file, line } = mention
  if (dialect === 'tfenv' && ['min-required', 'latest-allowed'].includes(text)) return fromRequirement(mention, spec)
  const selector = DIALECTS[dialect].read(text)
  if (selector) return selector
  const subject = dialect === 'setting' ? code(`${name}-version`) : `The ${name} version`
  const given = text ? `${code(text)}, which is not a version` : 'empty'
  const forms = DIALECTS[dialect].forms.map(code).join(' or ')
  throw badInput(`${subject} in ${origin} is ${given}. Write an exact one such as ${code('1.9.1')}, or ${forms}.`, {
    file,
    line,
  })
}

export async function requestedVersion(name: ToolName, spec: Spec): Promise<VersionRequest> {
  for await (const { mentions } of versionLevels(spec)) {
    const mention = mentions.find((candidate) => candidate.name === name)
    if (!mention) continue
    const { text, origin, file, line } = mention
    return { selector: await selectorOf(mention, spec), wanted: text, origin, file, line }
  }
  const requirement = isEngine(name) ? await readRequirement(spec.path, spec.root, name) : undefined
  if (!requirement) return { selector: { ...LATEST, prefersPath: true }, origin: 'nothing' }
  const { constraint: wanted, files, file, line } = requirement
  const selector = newestAllowed(requirement, true)
  // A generated file is not in the repository, so nothing may point at it.
  if (isGenerated(spec)) return { selector, wanted, origin: 'the generated required_version' }
  return { selector, wanted, origin: `required_version in ${list(files, 3)}`, file, line }
}

/** `origin` and `file` tell of the version where one is `wanted`, and else of the engine. */
export async function requestedEngine(spec: Spec): Promise<EngineRequest> {
  const engine = await chooseEngine(spec)
  const { selector, wanted, origin, file } = await requestedVersion(engine.name, spec)
  if (wanted === undefined) return engine
  return { ...engine, wanted, exact: 'exact' in selector ? selector.exact : undefined, origin, file }
}

/** A bad version among the named tools is refused here, before any is downloaded. */
export async function requestedTools(spec: Spec): Promise<ToolName[]> {
  const named = new Set<ToolName | undefined>()
  for await (const { engine, mentions } of versionLevels(spec)) {
    named.add(engine)
    for (const { name } of mentions) named.add(name)
  }
  const tools = TOOLS.filter((name) => named.has(name))
  for (const name of tools) await requestedVersion(name, spec)
  return tools
}
