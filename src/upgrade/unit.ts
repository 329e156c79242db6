// The module that a Terragrunt unit runs, and its inputs, read without running Terragrunt.
import { basename, dirname, join, resolve } from 'node:path'
import { loadParser } from '../hcl/parser.ts'
import { blocksOf, type Attribute, type Expression, type ParsedFile } from '../hcl/syntax.ts'
import type { EnvironmentSpec } from '../model/settings.ts'
import { isFile, isInside, readText, relativeTo } from '../system/files.ts'
import { resolveText, type Scope } from './resolve.ts'

export type Unit = {
  /** `terraform.source`, in the unit's file or one that it includes. */
  attribute?: Attribute
  /** Absent where it is computed in a way that only Terragrunt can follow. */
  source?: string
  inputs: Map<string, Attribute>
  /** The text of all those files. */
  text: string
}

function inputsIn(value: Expression | undefined, file: string): [string, Attribute][] {
  if (value?.kind === 'call' && value.name === 'merge') return value.args.flatMap((part) => inputsIn(part, file))
  if (value?.kind !== 'object') return []
  return value.entries.map(({ name = '', value, line }) => [name, { name, value, file, line }])
}

export async function readUnit({ root, path: folder }: EnvironmentSpec): Promise<Unit> {
  const parse = await loadParser()
  const read = (path: string) =>
    isFile(path) ? parse({ path: relativeTo(root, path), text: readText(path) }) : undefined

  function inParents(name: string, from = dirname(folder)): string | undefined {
    if (!isInside(root, from)) return undefined
    return isFile(join(from, name)) ? join(from, name) : from === root ? undefined : inParents(name, dirname(from))
  }

  function call(file: ParsedFile, name: string, [first]: readonly string[]): string | Scope | undefined {
    switch (name) {
      case 'find_in_parent_folders':
        return inParents(first ?? 'terragrunt.hcl')
      case 'get_terragrunt_dir':
        return folder
      case 'get_parent_terragrunt_dir':
        return dirname(join(root, file.path))
      case 'get_repo_root':
        return root
      case 'get_path_to_repo_root':
        return relativeTo(folder, root)
      case 'dirname':
        return first && dirname(first)
      case 'basename':
        return first && basename(first)
      case 'read_terragrunt_config':
        return scopeOf(read(resolve(folder, first ?? '')))
      default:
        return undefined
    }
  }

  function scopeOf(file: ParsedFile | undefined): Scope | undefined {
    if (!file) return undefined
    return {
      locals: new Map(blocksOf(file, 'locals').flatMap(({ attributes }) => [...attributes])),
      included: (label) => scopeOf(includes.get(label)),
      call: (name, args) => call(file, name, args),
    }
  }

  const includes = new Map<string, ParsedFile>()
  const own = read(join(folder, 'terragrunt.hcl')) ?? read(join(folder, 'terragrunt.hcl.json'))
  const textIn = (file: ParsedFile | undefined, attribute: Attribute | undefined) => {
    const scope = scopeOf(file)
    return scope && resolveText(attribute?.value, scope)
  }
  for (const { labels, attributes } of own ? blocksOf(own, 'include') : []) {
    const included = read(resolve(folder, textIn(own, attributes.get('path')) ?? ''))
    if (included) includes.set(labels.join(), included)
  }

  const files = [...includes.values(), ...(own ? [own] : [])]
  const sourceIn = (file: ParsedFile) => blocksOf(file, 'terraform')[0]?.attributes.get('source')
  const declaring = files.findLast(sourceIn)
  const attribute = declaring && sourceIn(declaring)
  return {
    attribute,
    source: textIn(declaring, attribute),
    inputs: new Map(files.flatMap((file) => inputsIn(file.attributes.get('inputs')?.value, file.path))),
    text: files.map(({ text }) => text).join('\n'),
  }
}
