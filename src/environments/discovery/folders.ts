// Listed folders, globs and tfengine configs are resolved in one tree at a time, since the base can differ.
import { posix } from 'node:path'
import picomatch from 'picomatch'
import { suggestion } from '../../config/nearest.ts'
import { isExclusion } from '../../config/paths.ts'
import { stackParts } from '../../source/terragrunt/stack.ts'
import { unique } from '../../model/collections.ts'
import { badInput, type Place } from '../../model/failure.ts'
import type { Log } from '../../model/log.ts'
import { isGenerator, type Spec } from '../../model/spec.ts'
import { code } from '../../model/text.ts'
import { includedFolders } from '../../source/roots.ts'
import { ancestry, isWithin, type FileTree } from '../../source/file-tree.ts'

/** A path from the config keeps its place, so that an error can name the line. */
export type Listed = Place & { value: string }

export type Search = {
  tree: FileTree
  log: Log
  /** What matches nothing is no error. */
  lenient: boolean
  /** The environments of the base commit tell a removal from a mistake. */
  before: readonly Spec[]
  /** Discovery adds the roots that it passes over for being hidden. */
  hidden: string[]
}

/** What names nothing is an error, unless it named something at the base: a change may delete an environment. */
export function namesNothing(search: Search, message: string, wasThere: boolean, { file, line }: Place = {}) {
  if (search.lenient) return
  if (!wasThere) throw badInput(message, { file, line })
  search.log.annotate('warning', `${message} This change removes it; its resources remain.`, { file, line })
}

/** A folder that exists is never a glob, whatever its name holds. */
export const isGlob = (tree: FileTree, pattern: string) => picomatch.scan(pattern).isGlob && !tree.isFolder(pattern)

/** An exclusion also covers the folders below what it names. */
export function excluder(patterns: readonly Listed[]): (dir: string) => boolean {
  const globs = patterns.flatMap(({ value }) => (isExclusion(value) ? value.slice(1) : []))
  if (globs.length === 0) return () => false
  const matches = picomatch(globs, { dot: true })
  return (dir) => ancestry(dir).some((folder) => (folder !== '.' || dir === '.') && matches(folder))
}

const globMatcher = (pattern: string) => {
  const matches = picomatch(pattern)
  return (dir: string) => (dir === '.' ? pattern === '**' : matches(dir))
}

/** A unit that others include is no environment, nor is what a stack copies or has generated. */
async function withoutParts(tree: FileTree, matches: string[]): Promise<string[]> {
  const isUnit = (dir: string) => tree.unitFile(dir) !== undefined
  if (!matches.some((dir) => isUnit(dir) || tree.stackFile(dir))) return matches
  const units = unique(matches.filter(isUnit).flatMap((dir) => tree.folders(dir))).filter(isUnit)
  const parsed = await tree.parsed()
  const { templates, generated } = stackParts(parsed, matches)
  // A glob may name the generated units in place of their stack.
  const stacks = matches.filter((dir) => tree.stackFile(dir) && !generated.includes(dir))
  const doubled = generated.filter((dir) => stacks.some((stack) => isWithin(stack, dir)))
  const parts = new Set([...includedFolders(parsed, units), ...templates, ...doubled])
  return matches.filter((dir) => !parts.has(dir))
}

async function matchGlob(search: Search, listed: Listed, known: ReadonlySet<string>): Promise<string[]> {
  const { tree, before } = search
  const { base, glob } = picomatch.scan(listed.value)
  const start = base || '.'
  const folders = glob.includes('**') ? tree.folders(start) : tree.foldersNear(start, glob.split('/').length)
  const matches = globMatcher(listed.value)
  const withCode = folders.filter((dir) => matches(dir) && tree.hasCode(dir) && tree.real(dir) !== undefined)
  const found = [...(await withoutParts(tree, withCode)), ...[...known].filter(matches)]
  if (found.length > 0) return found
  if (before.some(({ dir }) => matches(dir) && tree.leavesOut(dir))) return []
  const wasThere = before.some(({ dir }) => matches(dir))
  namesNothing(search, `The glob ${code(listed.value)} matches no folder with configuration.`, wasThere, listed)
  return []
}

function whyNoRoot(tree: FileTree, dir: string): string {
  const parent = posix.dirname(dir)
  if (tree.isFile(dir)) return `${code(dir)} is a file. Name its folder, ${code(parent)}.`
  if (tree.isFolder(dir)) {
    const glob = posix.join(dir, '*')
    const hint = tree.foldersNear(dir, 1).some(tree.hasCode) ? ` For the folders in it, write ${code(glob)}.` : ''
    return `The folder ${code(dir)} has no .tf files and no terragrunt.hcl.${hint}`
  }
  const siblings = tree.foldersNear(parent, 1).filter((folder) => folder !== parent)
  const hint = /[,\s]/.test(dir) ? ' Give one folder per line.' : suggestion(dir, siblings)
  return `The folder ${code(dir)} does not exist.${hint}`
}

function checkFolder(search: Search, { value: dir, ...place }: Listed): string[] {
  const { tree, before } = search
  if (tree.real(dir) === undefined) throw badInput(`The folder ${code(dir)} links to outside the repository.`, place)
  if (tree.hasCode(dir)) return [dir]
  const wasThere = before.some((spec) => spec.dir === dir)
  if (!(wasThere && tree.leavesOut(dir))) namesNothing(search, whyNoRoot(tree, dir), wasThere, place)
  return []
}

/** A `known` folder counts even without code of its own, since the config lists an environment there. */
export async function listedFolders(search: Search, patterns: readonly Listed[], known = new Set<string>()) {
  const found: string[][] = []
  for (const listed of patterns.filter(({ value }) => !isExclusion(value))) {
    if (known.has(listed.value)) found.push([listed.value])
    else if (isGlob(search.tree, listed.value)) found.push(await matchGlob(search, listed, known))
    else found.push(checkFolder(search, listed))
  }
  return unique(found.flat())
}

export function listedConfigs(search: Search, files: readonly Listed[]): string[] {
  const present = files.filter((listed) => {
    if (search.tree.isFile(listed.value)) return true
    const wasThere = search.before.some((spec) => isGenerator(spec) && spec.config === listed.value)
    namesNothing(search, `The tfengine config ${code(listed.value)} does not exist.`, wasThere, listed)
    return false
  })
  return unique(present.map(({ value }) => value))
}
