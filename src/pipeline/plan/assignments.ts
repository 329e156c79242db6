// A cause can end at the line that gives a root variable its value.
import { readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Assignments } from '../../explain/values/names.ts'
import { references } from '../../hcl/expressions.ts'
import { loadParser } from '../../hcl/parser.ts'
import type { Attribute } from '../../hcl/syntax.ts'
import { unique } from '../../model/collections.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { readUnitModule } from '../../source/terragrunt/module.ts'
import { automaticFiles, variableSources, type VariableSource } from '../../source/variables.ts'
import { isFile, isFolder, isOwn, readText, relativeTo } from '../../system/files.ts'

/** Terragrunt lays a unit's files over its module's `folder`, so both hold automatic files. */
function sourcesOf(folder: string, spec: EnvironmentSpec | undefined): VariableSource[] {
  const folders = unique([folder, spec?.path ?? folder]).filter(isFolder)
  const beside = new Map(folders.flatMap((one) => readdirSync(one).map((name) => [name, join(one, name)] as const)))
  const names = [...beside.keys()]
  const sources: VariableSource[] = spec
    ? variableSources(spec.settings, names).filter(({ origin }) => origin !== 'init')
    : automaticFiles(names).map((path) => ({ origin: 'automatic', kind: 'file', path }))
  const start = spec ? resolve(spec.root, spec.dir) : folder
  return sources.map((given) => {
    if (given.kind !== 'file') return given
    return { ...given, path: (given.origin === 'automatic' && beside.get(given.path)) || resolve(start, given.path) }
  })
}

/**
 * Only the last assignment to each name counts. A file that the change does not edit is left out:
 * it may be one that the job generates, whose values can differ from run to run. An input from a dependency stays.
 */
export async function readAssignments(
  root: string,
  folder: string,
  spec?: EnvironmentSpec,
  editedLines?: (file: string) => Promise<ReadonlySet<number> | undefined>,
): Promise<Assignments> {
  const parse = await loadParser()
  const assignments = new Map<string, Attribute>()
  async function assign(assignment: Attribute) {
    const readsDependency = references(assignment.value).some(({ root: name }) => name === 'dependency')
    if (!readsDependency && (await editedLines?.(assignment.file))?.size === 0) assignments.delete(assignment.name)
    else assignments.set(assignment.name, assignment)
  }

  if (spec?.runner === 'terragrunt')
    for (const input of (await readUnitModule(spec)).inputs.values()) await assign(input)
  for (const given of sourcesOf(folder, spec)) {
    if (given.kind === 'value') assignments.delete(given.name)
    else if (given.kind === 'text') parse(given.source).attributes.forEach(({ name }) => assignments.delete(name))
    else if (isFile(given.path)) {
      const { attributes } = parse({ path: relativeTo(root, given.path), text: readText(given.path) })
      for (const assignment of attributes.values()) {
        if (isOwn(root, given.path)) await assign(assignment)
        else assignments.delete(assignment.name)
      }
    }
  }
  return assignments
}
