// A unit's module and inputs are read from source, since causes and upgrade checks need their lines.
import { join } from 'node:path'
import { attributeOf, evaluate } from '../static/evaluate.ts'
import { ParsedTree } from '../file-tree.ts'
import { mergedFiles, openUnit, type UnitFile } from './files.ts'
import { readUnit } from './unit.ts'
import type { StaticValue } from '../static/value.ts'
import { blocksOf, type Attribute, type Expression, type ParsedFile } from '../../hcl/syntax.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'

export type UnitModule = {
  /** The folder is absolute. A module that is fetched, or is one of several, has none. */
  folder?: string
  /** `terraform.source` can be in the unit's file or in one that it includes. */
  source?: Attribute & { result: StaticValue }
  inputs: Map<string, Attribute>
  /** This is the unit's own file, without those that it includes. */
  file?: ParsedFile
}

function writtenEntries(value: Expression, file: string): Attribute[] {
  if (value.kind === 'call' && value.name === 'merge') return value.args.flatMap((part) => writtenEntries(part, file))
  return value.kind === 'object' ? value.entries.map(({ name = '', value, line }) => ({ name, value, file, line })) : []
}

/** An input that comes from a local or another file has the place of `inputs` as a whole. */
function inputsIn({ parsed, scope }: UnitFile): Attribute[] {
  const inputs = parsed.attributes.get('inputs')
  if (!inputs) return []
  const all = attributeOf(parsed, 'inputs', scope)
  const { text, line, endLine } = inputs.value
  const computed: Expression = { kind: 'call', name: 'lookup', args: [inputs.value], text, line, endLine }
  const known = all instanceof Map ? [...all.keys()].map((name) => ({ ...inputs, name, value: computed })) : []
  return [...known, ...writtenEntries(inputs.value, parsed.path)]
}

export async function readUnitModule({ root, dir, settings }: EnvironmentSpec): Promise<UnitModule> {
  const tree = await ParsedTree.open(root)
  const files = mergedFiles(openUnit(tree, dir).own)
  for (const { scope } of files) {
    // The token of a private source usually comes from the environment.
    scope.functions.get_env = ([name, fallback]) =>
      typeof name === 'string' ? (settings.env[name] ?? process.env[name] ?? fallback) : undefined
  }
  const [source] = files.flatMap(({ parsed, scope }) => {
    const attribute = blocksOf(parsed, 'terraform')[0]?.attributes.get('source')
    return attribute ? { ...attribute, result: evaluate(attribute.value, scope) } : []
  })
  const [own = source ? undefined : dir, other] = readUnit(tree, dir).sources
  const inputs = files.toReversed().flatMap(inputsIn)
  return {
    folder: own !== undefined && other === undefined && tree.hasSources(own) ? join(root, own) : undefined,
    source,
    file: files[0]?.parsed,
    inputs: new Map(inputs.map((input) => [input.name, input])),
  }
}
