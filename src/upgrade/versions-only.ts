// A change of versions alone needs no plan to tell the bump from the edit.
import { join } from 'node:path'
import { stringOf } from '../hcl/expressions.ts'
import { loadParser } from '../hcl/parser.ts'
import { blocksOf, type Attribute, type Block, type ParsedFile } from '../hcl/syntax.ts'
import { pinsVersions } from '../source/version-files.ts'
import { readTextIfAny } from '../system/files.ts'
import type { Comparison } from './context.ts'
import { locationOf } from './module/source.ts'

/** No plan reads these files, but for the config, whose keys are compared as settings. */
const NO_EDIT = /^\.github\/|(^|\/)(plangate\.yml|(README|CHANGELOG)\.md)$/

/** `rest` is the part of the attribute that is no version. */
type Pinned = [attribute: Attribute | undefined, rest: string]

function requirementPin(requirement: Attribute): Pinned {
  const { name, value } = requirement
  const others = value.kind === 'object' ? value.entries.filter((entry) => entry.name !== 'version') : []
  return [requirement, name + others.map((entry) => entry.value.text).join()]
}

function pinsIn(block: Block): Pinned[] {
  const { type, attributes } = block
  const written = stringOf(block, 'source')
  const source: Pinned[] = written === undefined ? [] : [[attributes.get('source'), locationOf(written)]]
  if (type === 'module' || type === 'provider') return [...source, [attributes.get('version'), '']]
  if (type !== 'terraform') return []
  const required = blocksOf(block, 'required_providers').flatMap((each) => [...each.attributes.values()])
  return [...source, [attributes.get('required_version'), ''], ...required.map(requirementPin)]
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

/** In doubt the head counts as edited, which costs only one more plan. */
export async function changesOnlyVersions({ base, head, changed }: Comparison): Promise<boolean> {
  const [before, after] = [base, head].map(({ dir, settings }) => JSON.stringify([dir, { ...settings, tools: [] }]))
  const edited = changed.filter((path) => !NO_EDIT.test(path) && !pinsVersions(path))
  if (before !== after || !edited.every((path) => /\.(tf|tofu|hcl)$/.test(path))) return false
  const parse = await loadParser()
  const rest = (root: string, path: string) =>
    withoutVersions(parse({ path, text: readTextIfAny(join(root, path)) ?? '' }))
  return edited.every((path) => rest(base.root, path) === rest(head.root, path))
}
