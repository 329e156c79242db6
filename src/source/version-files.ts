// Only this file names the version files of tfenv, tenv, tfswitch, asdf and mise, so that all readers agree.
import { join, posix } from 'node:path'
import { isObject } from '../model/collections.ts'
import { badInput, type Place } from '../model/failure.ts'
import type { ToolName } from '../model/tools.ts'
import { code } from '../model/text.ts'
import { isFile, readText } from '../system/files.ts'
import { LOCK_FILE } from './lock-file.ts'

/** A mention is what one place says of one tool's version. */
export type Mention = Place & { name: ToolName; text: string; dialect: 'setting' | 'tfenv' | 'mise'; origin: string }

const TFSWITCH_FILE = '.tfswitchrc'

/** tfswitch installs OpenTofu too, from the same file, so that file is weak evidence of the engine. */
export const isFromTfswitch = ({ file = '' }: Mention) => posix.basename(file) === TFSWITCH_FILE

const SINGLE_FILES = new Map<string, ToolName>([
  ['.opentofu-version', 'tofu'],
  ['.terraform-version', 'terraform'],
  ['.terragrunt-version', 'terragrunt'],
  [TFSWITCH_FILE, 'terraform'],
])

/** The version files of a folder are listed strongest first. */
const FILES = [
  '.opentofu-version',
  '.terraform-version',
  '.terragrunt-version',
  ...['mise.local.toml', 'mise.toml', 'mise/config.toml'].flatMap((name) => [`.${name}`, name]),
  '.config/mise.toml',
  '.config/mise/config.toml',
  '.tool-versions',
  TFSWITCH_FILE,
]

/** A path can pin two folders: `.config/mise.toml` serves `.config` and the folder above. */
export function foldersPinnedBy(path: string): string[] {
  return FILES.filter((name) => `/${path}`.endsWith(`/${name}`)).map((name) => path.slice(0, -name.length - 1) || '.')
}

export const pinsVersions = (path: string) => posix.basename(path) === LOCK_FILE || foldersPinnedBy(path).length > 0

const PLUGINS = new Map<string, ToolName>([
  ['opentofu', 'tofu'],
  ['tofu', 'tofu'],
  ['terraform', 'terraform'],
  ['terragrunt', 'terragrunt'],
])

/** mise may name a backend too: `aqua:hashicorp/terraform`. */
const toolOf = (plugin: string) => PLUGINS.get(plugin.split(/[:/]/).at(-1) ?? '')

const linesOf = (text: string) =>
  text
    .split(/\r\n|\r|\n/)
    .map((content, index) => ({ content: content.replace(/#.*/s, '').trim(), line: index + 1 }))
    .filter(({ content }) => content !== '')

function readSingle(name: ToolName, text: string, file: string): Mention[] {
  const [first, ...others] = linesOf(text)
  if (!first) throw badInput(`This file names no ${name} version. Write one in it, or delete it.`, { file })
  const second = others.find(({ content }) => content !== first.content)
  if (second) {
    const both = `${code(first.content)} and ${code(second.content)}`
    throw badInput(`This file has both ${both}. Keep one version.`, { file, line: second.line })
  }
  return [{ name, text: first.content, dialect: 'tfenv', origin: file, file, line: first.line }]
}

function readToolVersions(text: string, file: string): Mention[] {
  return linesOf(text).flatMap(({ content, line }) => {
    const [plugin = '', version = ''] = content.split(/\s+/)
    const name = toolOf(plugin)
    return name ? [{ name, text: version, dialect: 'mise', origin: file, file, line }] : []
  })
}

async function readToml(text: string, file: string) {
  const { parse, TomlError } = await import('smol-toml')
  try {
    return parse(text)
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    throw badInput(`${error.message.split('\n')[0] ?? ''}. Correct this line.`, { file, line: error.line })
  }
}

async function readMise(text: string, file: string): Promise<Mention[]> {
  const { tools } = await readToml(text, file)
  return Object.entries(isObject(tools) ? tools : {}).flatMap(([plugin, value]) => {
    const name = toolOf(plugin)
    if (!name) return []
    const first: unknown = Array.isArray(value) ? value[0] : value
    const version = isObject(first) ? (first.version ?? first.prefix) : first
    // As a number, 1.10 would read as 1.1.
    if (typeof version !== 'string') throw badInput(`Write the version of ${code(plugin)} in quotes.`, { file })
    return [{ name, text: version.trim(), dialect: 'mise', origin: file, file }]
  })
}

function readFile(root: string, file: string): Mention[] | Promise<Mention[]> {
  const text = readText(join(root, file))
  const single = SINGLE_FILES.get(posix.basename(file))
  if (single) return readSingle(single, text, file)
  return file.endsWith('.toml') ? readMise(text, file) : readToolVersions(text, file)
}

const filesIn = (root: string, dir: string) =>
  FILES.map((name) => posix.join(dir, name)).filter((file) => isFile(join(root, file)))

/** The nearest folder comes first, since its files win. */
export function versionFolders(root: string, dir: string): string[] {
  const parent = posix.dirname(dir)
  const above = parent === dir ? [] : versionFolders(root, parent)
  return filesIn(root, dir).length > 0 ? [dir, ...above] : above
}

/** The strongest mention comes first. */
export async function readVersionFiles(root: string, dir: string): Promise<Mention[]> {
  const mentions: Mention[] = []
  for (const file of filesIn(root, dir)) mentions.push(...(await readFile(root, file)))
  return mentions
}
