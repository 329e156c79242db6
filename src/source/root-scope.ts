// Backends and remote states are located by a root's variables, locals and files, which are known before any run.
import { posix, resolve } from 'node:path'
import { blocksOf, type Body } from '../hcl/syntax.ts'
import type { RunSettings } from '../model/settings.ts'
import { readTextIfAny } from '../system/files.ts'
import type { ParsedTree } from './file-tree.ts'
import { moduleScope } from './module-calls.ts'
import { attributeOf, bodyFields, deferred, type StaticScope } from './static/evaluate.ts'
import { fieldsOf, locate, rooted, type Fields } from './static/value.ts'
import { surroundingFunctions, type Surroundings } from './surroundings.ts'
import { variableSources, type VariableSource } from './variables.ts'

export const NO_SCOPE: StaticScope = { variables: new Map(), functions: {} }

/** A file that is missing or does not parse gives nothing, since the engine then refuses to run. */
export function settingsFile(tree: ParsedTree, dir: string, name: string): Body | undefined {
  const path = locate(dir, name)
  const text = path === undefined ? readTextIfAny(resolve(tree.root, dir, name)) : tree.text(path)
  const file = text === undefined ? undefined : tree.parse({ path: posix.join(dir, name), text })
  return file?.errorLine ? undefined : file
}

function givenBy(tree: ParsedTree, dir: string, given: VariableSource): Fields {
  if (given.kind === 'value') return fieldsOf({ [given.name]: given.value })
  const body = given.kind === 'text' ? tree.parse(given.source) : settingsFile(tree, dir, given.path)
  return body ? bodyFields(body, NO_SCOPE) : fieldsOf({})
}

/** A later source wins. Relative paths start in `dir`. */
export const valuesOf = (tree: ParsedTree, dir: string, sources: readonly VariableSource[]): Fields =>
  new Map(sources.flatMap((given) => [...givenBy(tree, dir, given)]))

export function variableDefaults(tree: ParsedTree, dir: string): Fields {
  const declared = tree.sourcesWith(dir, /\bvariable\b/).flatMap((file) => blocksOf(file, 'variable'))
  return new Map(
    declared.flatMap((block) => {
      const value = attributeOf(block, 'default', NO_SCOPE)
      return value === undefined ? [] : [...fieldsOf({ [block.labels.join()]: value })]
    }),
  )
}

/** Without `surroundings`, what depends on them is unknown. */
export function rootScope(tree: ParsedTree, dir: string, settings: RunSettings, surroundings?: Surroundings) {
  const scope = moduleScope(tree, dir)
  const given = () => valuesOf(tree, dir, variableSources(settings, tree.fileNames(dir), surroundings?.env ?? {}))
  const variables = deferred(() => new Map([...variableDefaults(tree, dir), ...given()]))
  scope.variables.set('var', variables)
  if (!surroundings) return scope
  scope.variables.set('path', () => fieldsOf({ module: rooted(dir), root: '.', cwd: rooted(dir) }))
  scope.functions = surroundingFunctions(tree, dir, scope, surroundings)
  return scope
}
