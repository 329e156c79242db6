// Tells a change of versions alone from one that also edits code.
import { join } from 'node:path'
import { stringOf } from '../hcl/expressions.ts'
import { loadParser } from '../hcl/parser.ts'
import { blocksOf, type Attribute, type Block, type ParsedFile } from '../hcl/syntax.ts'
import { readTextIfAny } from '../system/files.ts'
import type { Comparison } from './context.ts'
import { locationOf } from './module/source.ts'

/** Files that no plan reads, or that hold versions alone. The config's other keys are compared as settings. */
const NO_EDIT =
  /^\.github\/|(^|\/)(\.terraform\.lock\.hcl|\.(terraform|opentofu|terragrunt)-version|\.tool-versions|\.?mise\.toml|plangate\.yml|(README|CHANGELOG)\.md)$/

/** Each attribute that holds a version, with the part of it that is no version. */
function pinsIn(block: Block): [Attribute | undefined, string][] {
  const { type, attributes } = block
  const source: [Attribute | undefined, string][] =
    stringOf(block, 'source') === undefined
      ? []
      : [[attributes.get('source'), locationOf(stringOf(block, 'source') ?? '')]]
  if (type === 'module' || type === 'provider') return [...source, [attributes.get('version'), '']]
  if (type !== 'terraform') return []
  const providers = blocksOf(block, 'required_providers').flatMap((required) => [...required.attributes.values()])
  const withoutVersion = ({ name, value }: Attribute) =>
    name +
    (value.kind === 'object'
      ? value.entries.flatMap((entry) => (entry.name === 'version' ? [] : entry.value.text)).join()
      : '')
  return [
    ...source,
    [attributes.get('required_version'), ''],
    ...providers.map((provider): [Attribute, string] => [provider, withoutVersion(provider)]),
  ]
}

function withoutVersions({ text, blocks }: ParsedFile): string {
  const lines: (string | undefined)[] = text.split('\n')
  for (const [attribute, rest] of blocks.flatMap(pinsIn)) {
    if (!attribute) continue
    lines.fill(undefined, attribute.line - 1, attribute.value.endLine)
    lines[attribute.line - 1] = rest || undefined
  }
  return lines.filter((line) => line !== undefined).join('\n')
}

/** Whether the head is the base with other versions. In doubt it is not, which costs one more plan. */
export async function changesOnlyVersions({ base, head, changed }: Comparison): Promise<boolean> {
  const [before, after] = [base, head].map(({ dir, settings }) => JSON.stringify([dir, { ...settings, tools: [] }]))
  const edited = changed.filter((path) => !NO_EDIT.test(path))
  if (before !== after || !edited.every((path) => /\.(tf|tofu|hcl)$/.test(path))) return false
  const parse = await loadParser()
  const rest = (root: string, path: string) =>
    withoutVersions(parse({ path, text: readTextIfAny(join(root, path)) ?? '' }))
  return edited.every((path) => rest(base.root, path) === rest(head.root, path))
}
