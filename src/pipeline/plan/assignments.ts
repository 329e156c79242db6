// The lines of the repository that give the root module's variables their values.
import { readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Assignments } from '../../explain/values/names.ts'
import { loadParser } from '../../hcl/parser.ts'
import type { Attribute, ParsedFile } from '../../hcl/syntax.ts'
import { unique } from '../../model/collections.ts'
import type { EnvironmentSpec } from '../../model/settings.ts'
import { isFile, isFolder, isInside, readText, relativeTo } from '../../system/files.ts'

/** In the engine's order. */
function automaticFiles(folder: string): string[] {
  const names = isFolder(folder) ? readdirSync(folder).filter((name) => /\.auto\.tfvars(\.json)?$/.test(name)) : []
  return ['terraform.tfvars', 'terraform.tfvars.json', ...names.sort()].map((name) => join(folder, name))
}

function inputsOf({ path, attributes }: ParsedFile): Attribute[] {
  const inputs = attributes.get('inputs')?.value
  if (inputs?.kind !== 'object') return []
  return inputs.entries.flatMap(({ name, value, line }) => (name ? [{ name, value, line, file: path }] : []))
}

/**
 * The last assignment to each name. A file that the change does not edit is left out: it may be one that the job
 * generates, whose values can differ from run to run.
 */
export async function readAssignments(
  root: string,
  folder: string,
  spec?: EnvironmentSpec,
  editedLines?: (file: string) => Promise<ReadonlySet<number> | undefined>,
): Promise<Assignments> {
  const unit = spec?.runner === 'terragrunt' ? [join(spec.path, 'terragrunt.hcl')] : []
  const automatic = unique([folder, spec?.path ?? folder]).flatMap(automaticFiles)
  const named = spec?.settings.varFiles.map((name) => resolve(root, spec.dir, name)) ?? []
  const parse = await loadParser()
  const assignments = new Map<string, Attribute>()
  for (const path of [...unit, ...automatic, ...named]) {
    if (!isFile(path) || !isInside(root, path) || path.includes('.terragrunt-cache')) continue
    const file = parse({ path: relativeTo(root, path), text: readText(path) })
    const isUnedited = (await editedLines?.(file.path))?.size === 0
    for (const assignment of unit.includes(path) ? inputsOf(file) : file.attributes.values()) {
      if (isUnedited) assignments.delete(assignment.name)
      else assignments.set(assignment.name, assignment)
    }
  }
  return assignments
}
