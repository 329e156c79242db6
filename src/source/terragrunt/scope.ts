// Terragrunt gives a unit's module variables through `inputs` and `extra_arguments`, beside the engine's own sources.
import { blocksOf } from '../../hcl/syntax.ts'
import type { RunSettings } from '../../model/settings.ts'
import type { ParsedTree } from '../file-tree.ts'
import { rootScope, valuesOf, variableDefaults } from '../root-scope.ts'
import { attributeOf, deferred, type StaticScope } from '../static/evaluate.ts'
import { ROOT, unknown, type StaticValue } from '../static/value.ts'
import type { Surroundings } from '../surroundings.ts'
import { automaticFiles, variableSources } from '../variables.ts'
import { mergedFiles, openUnit, type UnitFile } from './files.ts'

/** One argument that cannot be told may set any variable, so then there is no result. */
function extraArguments(files: readonly UnitFile[]): string[] | undefined {
  const args = files.flatMap(({ parsed, scope }) =>
    blocksOf(parsed, 'terraform')
      .flatMap((block) => blocksOf(block, 'extra_arguments'))
      .flatMap((block) => {
        const listed = (name: string) => [attributeOf(block, name, scope) ?? []].flat()
        const asFlag = (file: StaticValue) => (typeof file === 'string' ? `-var-file=${file}` : file)
        return [...listed('arguments'), ...['required_var_files', 'optional_var_files'].flatMap(listed).map(asFlag)]
      }),
  )
  return args.every((arg) => typeof arg === 'string') ? args : undefined
}

/** `module` is the folder of the unit's source, or the unit's own. */
export function unitScope(
  tree: ParsedTree,
  dir: string,
  module: string,
  settings: RunSettings,
  surroundings: Surroundings,
): StaticScope {
  function variables(): StaticValue {
    const files = mergedFiles(openUnit(tree, dir, surroundings).own).toReversed()
    const inputs = files.flatMap(({ parsed, scope }) => [attributeOf(parsed, 'inputs', scope) ?? new Map()])
    const extra = extraArguments(files)
    if (!extra || !inputs.every((one) => one instanceof Map)) return unknown('inputs')
    const inModule = automaticFiles(tree.fileNames(module)).map((name) => `${ROOT}/${module}/${name}`)
    const given = { ...settings, planArgs: [...extra, ...settings.planArgs] }
    const sources = [
      ...inModule.map((path) => ({ origin: 'automatic', kind: 'file', path }) as const),
      ...variableSources(given, tree.fileNames(dir), surroundings.env),
    ]
    return new Map([
      ...variableDefaults(tree, module),
      ...inputs.flatMap((one) => [...one]),
      ...valuesOf(tree, dir, sources),
    ])
  }
  const scope = rootScope(tree, module, settings, surroundings)
  scope.variables.set('var', deferred(variables))
  return scope
}
