// Mock outputs look real in a unit's plan, so they are found by comparing them with the real ones.
import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { constantKeys, expressionsIn, references } from '../../hcl/expressions.ts'
import { blocksOf, type ParsedFile } from '../../hcl/syntax.ts'
import { isObject, unique } from '../../model/collections.ts'
import { Failure } from '../../model/failure.ts'
import { planWarning, type Finding } from '../../model/finding.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { code, list } from '../../model/text.ts'
import { child, entriesOf, hasKey, itemsOf } from '../../plan/marks.ts'
import { ParsedTree } from '../../source/file-tree.ts'
import { filesOfUnit } from '../../source/terragrunt/unit.ts'
import { relativeTo } from '../../system/files.ts'
import { remove } from '../../system/scratch.ts'
import { quoted } from '../overrides.ts'
import type { Render, Rendered, RenderedDependency } from './rendered.ts'
import { dependenciesIn } from './unit.ts'

type Keys = readonly string[]

/** `unit` is the dependency's folder in the repository, and `outputs` are the mocked ones, such as `zones.west`. */
export type MockedOutputs = { unit: string; outputs: string[] }

/**
 * Terragrunt reads them for a made-up unit that has no mocks, just as it does for the real one. That unit lies in
 * `folder`, where a version manager's shim finds the same engine.
 */
async function realOutputs(
  paths: readonly string[],
  folder: string,
  render: Render,
): Promise<(path: string) => unknown> {
  if (paths.length === 0) return () => undefined
  const labels = new Map(paths.map((path, index) => [path, `unit${index}`]))
  const config = join(folder, `.plangate-${randomUUID()}.hcl`)
  const blocks = [...labels].map(
    ([path, label]) => `dependency "${label}" {\n  config_path = ${quoted(path)}\n  mock_outputs = {}\n}\n`,
  )
  const inputs = [...labels.values()].map((label) => `${label} = dependency.${label}.outputs`)
  writeFileSync(config, `${blocks.join('')}inputs = { ${inputs.join(', ')} }\n`)
  const rendered = await render(config).finally(() => remove(config))
  return (path) => child(rendered.inputs, labels.get(path) ?? '')
}

function missingFrom(real: unknown, mocks: unknown, isDeep: boolean): Keys[] {
  return entriesOf(mocks).flatMap(([key, mock]) => {
    if (!hasKey(real, key)) return [[key]]
    const inner = child(real, key)
    if (!isDeep) return []
    // A deep merge also fills a null.
    if (inner === null) return mock === null ? [] : [[key]]
    return isObject(inner) ? missingFrom(inner, mock, true).map((keys) => [key, ...keys]) : []
  })
}

/** Terragrunt hands the unit only the parts of the mocks that the merge strategy takes. */
function standIns(block: RenderedDependency, real: unknown): Keys[] {
  const strategy =
    block.mock_outputs_merge_strategy_with_state ?? (block.mock_outputs_merge_with_state ? 'shallow' : 'no_merge')
  if (entriesOf(real).length > 0 && strategy === 'no_merge') return []
  return missingFrom(real, block.mock_outputs, strategy !== 'shallow')
}

const overlap = (a: Keys, b: Keys) => a.every((key, at) => at >= b.length || key === b[at])

/** A file can read `dependency` through an exposed include too, so a reference counts from that key on. */
const dependencyReads = (files: readonly ParsedFile[]): Keys[] =>
  files
    .flatMap(expressionsIn)
    .flatMap(references)
    .map((reference) => [reference.root, ...constantKeys(reference)])
    .flatMap((keys) => (keys.includes('dependency') ? [keys.slice(keys.indexOf('dependency') + 1)] : []))

function scalarsIn(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return value === '' ? [] : [String(value)]
  return [...itemsOf(value), ...entriesOf(value).map(([, inner]) => inner)].flatMap(scalarsIn)
}

/** A disabled block is mostly read behind the very condition that disables it, so only a value that got through counts. */
function gotThrough(mock: unknown, { inputs, generate, remote_state, terraform }: Rendered): boolean {
  const given = scalarsIn([inputs, generate, remote_state, terraform])
  return scalarsIn(mock).some((scalar) => given.some((text) => text.includes(scalar)))
}

/** `reads` is absent where the source does not tell what is read of the dependencies, so that all counts as read. */
type Declaring = { rendered: Rendered; folder: string; reads?: readonly Keys[] }

async function mockedIn({ rendered, folder, reads }: Declaring, unit: Rendered, render: Render) {
  const isRead = (name: string, keys: Keys) => reads?.some((read) => overlap(read, [name, 'outputs', ...keys])) ?? true
  const mocked = dependenciesIn(rendered, folder).flatMap((dependency) => {
    const block = rendered.dependency?.[dependency.name]
    const isUsed = block && dependency.mocks !== undefined && isRead(dependency.name, [])
    return isUsed ? { ...dependency, block, path: resolve(folder, block.config_path) } : []
  })
  const real = await realOutputs(
    unique(mocked.flatMap(({ readsOutputs, path }) => (readsOutputs ? path : []))),
    folder,
    render,
  )
  return mocked.map(({ name, folder: dependency, readsOutputs, mocks, block, path }) => {
    const given = standIns(block, readsOutputs ? real(path) : undefined)
      .filter((keys) => isRead(name, keys))
      .filter((keys) => block.enabled !== false || gotThrough(keys.reduce(child, mocks), unit))
    return { dependency, outputs: given.map((keys) => keys.join('.')) }
  })
}

const hasMocks = (file: ParsedFile) =>
  blocksOf(file, 'dependency').some(({ attributes }) => attributes.has('mock_outputs'))

export async function mockedOutputs(
  spec: EnvironmentSpec,
  rendered: Rendered,
  render: Render,
): Promise<MockedOutputs[]> {
  const { merged, others, isComplete } = filesOfUnit(await ParsedTree.open(spec.root), relativeTo(spec.root, spec.path))
  const reads = isComplete ? dependencyReads([...merged, ...others]) : undefined
  const found = await mockedIn({ rendered, folder: spec.path, reads }, rendered, render)
  // The blocks of a file that the unit reads without merging it are missing from the unit's own configuration.
  for (const file of others.filter(hasMocks).map(({ path }) => join(spec.root, path))) {
    found.push(...(await mockedIn({ rendered: await render(file), folder: dirname(file) }, rendered, render)))
  }
  return found
    .filter(({ outputs }) => outputs.length > 0)
    .map(({ dependency, outputs }) => ({ unit: relativeTo(spec.root, dependency), outputs }))
}

const named = (mocked: readonly MockedOutputs[]) =>
  list(
    mocked.map(({ unit, outputs }) => `${list(outputs.map(code), 3)} of ${code(unit)}`),
    3,
  )

const MOCK_OUTPUTS = 'mock outputs'

export function mockFindings(mocked: readonly MockedOutputs[]): Finding[] {
  if (mocked.length === 0) return []
  const message = `Mock outputs stand in for ${named(mocked)}, so values in this plan can differ. It is applied only with the real ones.`
  return [planWarning(MOCK_OUTPUTS, message)]
}

export function refuseMocks(mocked: readonly MockedOutputs[]) {
  if (mocked.length === 0) return
  const fix = 'Apply the dependency with these outputs first, or give the values as inputs in place of mocks.'
  throw new Failure('apply-failed', `Mock outputs stand in for ${named(mocked)}, and a mock is never applied. ${fix}`)
}
