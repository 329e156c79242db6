// A value can travel through locals, variables, modules and resources, so its references are followed through all.
import { expressionsIn, namesOf, references } from '../hcl/expressions.ts'
import type { Configuration } from '../hcl/module.ts'
import type { Attribute, Body, Expression, Reference } from '../hcl/syntax.ts'
import { callOf, childKey } from '../model/address.ts'

export type InModule = { key: string; expression: Expression }

const inBody = (key: string, body: Body | undefined): InModule[] =>
  body ? expressionsIn(body).map((expression) => ({ key, expression })) : []

const inAttribute = (key: string, attribute: Attribute | undefined): InModule[] =>
  attribute ? [{ key, expression: attribute.value }] : []

/** `inputs` are those of a Terragrunt unit. */
function sourcesOf(configuration: Configuration, inputs: ReadonlyMap<string, Attribute>, key: string, names: string[]) {
  const [root = '', name = '', third = ''] = names
  const module = configuration.get(key)
  if (root === 'local') return inAttribute(key, module?.locals.get(name))
  if (root === 'data') return inBody(key, module?.resources.get(`data.${name}.${third}`))
  if (root === 'var') {
    if (key === '') return inAttribute(key, inputs.get(name))
    const { caller, name: call } = callOf(key)
    const given = configuration.get(caller)?.calls.get(call)?.attributes
    return [name, 'for_each'].flatMap((argument) => inAttribute(caller, given?.get(argument)))
  }
  if (root !== 'module') return inBody(key, module?.resources.get(`${root}.${name}`))
  const outputs = configuration.get(childKey(key, name))?.outputs
  if (!outputs) return inBody(key, module?.calls.get(name))
  const read = outputs.has(third) ? [outputs.get(third)] : [...outputs.values()]
  return read.flatMap((output) => inBody(childKey(key, name), output))
}

export function reaches(
  configuration: Configuration,
  inputs: ReadonlyMap<string, Attribute>,
  starts: readonly InModule[],
  wanted: (key: string, reference: Reference) => boolean,
): boolean {
  const seen = new Set<string>()
  const pending = [...starts]
  for (const { key, expression } of pending) {
    for (const reference of references(expression)) {
      if (wanted(key, reference)) return true
      const names = namesOf(reference).slice(0, 3)
      const id = `${key} ${names.join('.')}`
      if (!seen.has(id)) pending.push(...sourcesOf(configuration, inputs, key, names))
      seen.add(id)
    }
  }
  return false
}

/** A line that holds no argument stands for its whole block. */
export function expressionsAt(configuration: Configuration, file: string, line: number): InModule[] {
  return [...configuration].flatMap(([key, { blocks }]) =>
    blocks
      .filter((block) => block.file === file && block.line <= line && line <= block.endLine)
      .flatMap((block) => {
        const all = inBody(key, block)
        const onLine = all.filter(({ expression }) => expression.line <= line && line <= expression.endLine)
        return onLine.length > 0 ? onLine : all
      }),
  )
}

export const providerArguments = (configuration: Configuration): InModule[] =>
  [...configuration].flatMap(([key, { blocks }]) =>
    blocks.filter(({ type }) => type === 'provider').flatMap((block) => inBody(key, block)),
  )
