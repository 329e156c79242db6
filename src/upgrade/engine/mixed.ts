import { basename, posix, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { readConfiguration } from '../../source/configuration.ts'
import { UNIT_FILES } from '../../source/file-tree.ts'
import { variableFiles, variableSources } from '../../source/variables.ts'
import { descendants, expressionsIn } from '../../hcl/expressions.ts'
import type { Configuration } from '../../hcl/module.ts'
import { loadParser } from '../../hcl/parser.ts'
import { unique } from '../../model/collections.ts'
import type { Finding } from '../../model/finding.ts'
import { liesOutside, type EnvironmentSpec } from '../../model/spec.ts'
import { printPin, type Pin } from '../../model/tools.ts'
import { code, list } from '../../model/text.ts'
import { isInside, readTextIfAny, relativeTo } from '../../system/files.ts'
import type { Comparison } from '../context.ts'
import { bodyFingerprint } from '../meaning.ts'
import { codeEdits, type Edit } from './edits.ts'

const TERRAGRUNT_PINS = /^(terraform_binary|terra(form|grunt)_version_constraint)$/

/** A generated root is its own tree, since its files lie in none. */
const configurationOf = (spec: EnvironmentSpec, { name }: Pin) =>
  readConfiguration(spec.path, liesOutside(spec) ? spec.path : spec.root, name)

async function editedValues({ base, head, changed }: Comparison): Promise<Edit[]> {
  const beside = changed.filter((file) => posix.dirname(file) === head.dir).map((file) => basename(file))
  const names = [...variableFiles(variableSources(head.settings, beside)), ...UNIT_FILES]
  const given = new Set(names.map((name) => relativeTo(head.root, resolve(head.root, head.dir, name))))
  const files = changed.filter((file) => given.has(file))
  const parse = await loadParser()
  function valuesIn({ root }: EnvironmentSpec, path: string) {
    const { attributes, blocks, errorLine, text } = parse({ path, text: readTextIfAny(resolve(root, path)) ?? '' })
    return errorLine
      ? text
      : bodyFingerprint({
          attributes: new Map([...attributes].filter(([name]) => !TERRAGRUNT_PINS.test(name))),
          blocks,
        })
  }
  return files.filter((file) => valuesIn(base, file) !== valuesIn(head, file)).map((file) => ({ file }))
}

/** A file in a module's folder counts as a template or the like if its name ends a string in the code. */
function editedData(configuration: Configuration, { head, changed }: Comparison): Edit[] {
  const modules = new Map([...configuration.values()].map((module) => [module.path, module]))
  return [...modules.values()].flatMap(({ path, blocks }) => {
    const strings = blocks
      .flatMap(expressionsIn)
      .flatMap(descendants)
      .map((value) => (value.kind === 'literal' ? value.value : value.kind === 'template' && value.parts.at(-1)))
    const names = new Set(strings.flatMap((text) => (typeof text === 'string' ? [posix.basename(text)] : [])))
    return changed
      .filter((file) => names.has(basename(file)) && isInside(path, resolve(head.root, file)))
      .map((file) => ({ file }))
  })
}

const planInputs = ({ settings }: EnvironmentSpec) => [
  settings.variables,
  settings.varFiles,
  settings.workspace,
  settings.backendConfig,
]

export async function mixedFindings(comparison: Comparison, from: Pin, to: Pin): Promise<Finding[]> {
  const { base, head } = comparison
  const configuration = await configurationOf(head, to)
  const edits = [
    ...codeEdits(await configurationOf(base, from), configuration),
    ...(await editedValues(comparison)),
    ...editedData(configuration, comparison),
  ]
  const edited = unique(edits.map(({ file }) => code(file)))
  if (!isDeepStrictEqual(planInputs(base), planInputs(head))) edited.push('its settings in the config')
  if (edited.length === 0) return []
  const message =
    `Along with the engine, this change edits ${list(edited, 5)}, so what the engine does cannot be told from what the edits do. ` +
    'Put edits that the new engine does not need into a pull request of their own.'
  const place = head.generatedBy ? undefined : edits[0]
  return [{ kind: 'upgrade-mixed', severity: 'warning', subject: printPin(to), message, ...place }]
}
