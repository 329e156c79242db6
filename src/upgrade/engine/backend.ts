// An old engine may not read all of the code, so what that says about its backend is read here.
import { constant, expressionsIn } from '../../hcl/expressions.ts'
import { parseModule, type Module } from '../../hcl/module.ts'
import { blocksOf, type Block } from '../../hcl/syntax.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import type { Pin } from '../../model/tools.ts'
import { readSources } from '../../system/files.ts'

export const rootModule = (spec: EnvironmentSpec, engine: Pin) =>
  parseModule(readSources(spec.path, spec.root), engine.name)

/** JSON writes a block inside `terraform` as an attribute, so both count. */
export const hasSetting = ({ blocks }: Module, type: string) =>
  blocks.some((block) => block.type === 'terraform' && (blocksOf(block, type).length > 0 || block.attributes.has(type)))

function print({ type, labels, attributes, blocks }: Block): string {
  const heading = [type, ...labels.map((label) => JSON.stringify(label)), '{'].join(' ')
  const lines = [...attributes.values()].map(({ name, value }) => `${name} = ${value.text}`)
  return [heading, ...lines, ...blocks.map(print), '}'].join('\n')
}

/**
 * This root module has the same backend and nothing else, so that an old engine meets no syntax that it lacks, no
 * `required_version` and no module to fetch. There is none where the backend needs the rest of the code.
 */
export function backendAlone({ backend, unreadable }: Module): string | undefined {
  if (unreadable.length) return undefined
  if (!backend) return 'terraform {\n}\n'
  const standsAlone =
    !backend.file.endsWith('.json') && expressionsIn(backend).every((value) => constant(value) !== undefined)
  return standsAlone ? `terraform {\n${print(backend)}\n}\n` : undefined
}
