// The secrets in an environment's code and variables can be learned with no plan, and with no engine.
import { readdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { loadParser } from '../../hcl/parser.ts'
import type { ParsedFile, Source } from '../../hcl/syntax.ts'
import { unique } from '../../model/collections.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import type { EngineName } from '../../model/tools.ts'
import { declaredSecrets, valuesAssignedTo } from '../../plan/secrets/loose-source.ts'
import type { Redactor } from '../../plan/secrets/redactor.ts'
import { secretsIn } from '../../plan/secrets/shapes.ts'
import { readConfiguration } from '../../source/configuration.ts'
import { ParsedTree } from '../../source/file-tree.ts'
import { readUnitModule } from '../../source/terragrunt/module.ts'
import { filesOfUnit } from '../../source/terragrunt/unit.ts'
import { variableFiles, variableSources } from '../../source/variables.ts'
import { isFolder, readTextIfAny, relativeTo } from '../../system/files.ts'
import { Trace } from './trace.ts'

/** `folder` is where the engine runs. */
type CodePlace = { spec: EnvironmentSpec; folder: string; engine: EngineName }

/** `files` are the code, the var files and a unit's configuration. `trace` has followed the secrets in them. */
export type TracedSource = { trace: Trace; files: ParsedFile[] }

function givenTo({ spec, folder }: CodePlace): { files: Source[]; pairs: { name: string; value: string }[] } {
  const sources = variableSources(spec.settings, isFolder(folder) ? readdirSync(folder) : [])
  // Terragrunt runs the engine in a copy, and a generated root lies outside the folder that its settings start from.
  const starts = [folder, spec.path, resolve(spec.root, spec.dir)]
  const paths = unique(starts.flatMap((start) => variableFiles(sources).map((name) => resolve(start, name))))
  return {
    files: [
      ...paths.map((path) => ({ path, text: readTextIfAny(path) ?? '' })).filter(({ text }) => text),
      ...sources.flatMap((given) => (given.kind === 'text' ? given.source : [])),
    ],
    pairs: sources.filter((given) => given.kind === 'value'),
  }
}

async function unitFiles({ root, path, runner }: EnvironmentSpec): Promise<ParsedFile[]> {
  if (runner !== 'terragrunt') return []
  const { merged, others } = filesOfUnit(await ParsedTree.open(root), relativeTo(root, path))
  return [...merged, ...others]
}

/** The trace gains the values that the secret inputs are given. The result is the files that they come from. */
async function traceInputs(trace: Trace, place: CodePlace): Promise<ParsedFile[]> {
  const parse = await loadParser()
  const { files, pairs } = givenTo(place)
  const wholes = trace.wholeInputs()
  const structured = pairs
    .filter(({ value }) => /^\s*[[{]/.test(value))
    .map(({ name, value }) => ({ path: '', text: `${name}=${value}\n` }))
  const parsed = [...files, ...structured].map(parse)
  for (const [name, { value }] of parsed.flatMap(({ attributes }) => [...attributes])) {
    for (const keys of trace.inputs.get(name) ?? []) trace.follow('', value, keys)
  }
  for (const { name, value } of pairs) if (wholes.has(name)) trace.literals.push(value)
  // The parser keeps only the last of two assignments, and takes a value without quotes for a name.
  const all = [...parsed, ...(await unitFiles(place.spec))]
  for (const { text } of all) trace.literals.push(valuesAssignedTo(wholes, text))
  return all
}

/** A unit that fails before its module is copied has no code in its own folder. */
async function codeFolder({ spec, folder }: CodePlace): Promise<string> {
  if (spec.runner !== 'terragrunt' || folder !== spec.path) return folder
  return (await readUnitModule(spec)).folder ?? folder
}

/** `more` names further expressions that are secret, before the variables that they read are looked up. */
export async function learnFromSource(
  place: CodePlace,
  redactor: Redactor,
  more?: (trace: Trace) => void,
): Promise<TracedSource> {
  const configuration = await readConfiguration(await codeFolder(place), place.spec.root, place.engine)
  const trace = new Trace(configuration)
  const code = unique([...configuration.values()].flatMap((module) => module.files))
  for (const { text } of code.filter(({ errorLine }) => errorLine)) {
    const { names, values } = declaredSecrets(text)
    trace.literals.push(values)
    for (const name of names) trace.inputs.set(name, [[]])
  }
  more?.(trace)
  // What is known so far is learned even if a var file cannot be read.
  redactor.add(trace.literals)
  const files = [...code, ...(await traceInputs(trace, place))]
  redactor.add(trace.literals)
  redactor.suspect(files.map(({ text }) => secretsIn(text)))
  return { trace, files }
}
