// A module is the files of one folder as the engine sees them: merged, with overrides applied.
import type { EngineName } from '../model/tools.ts'
import { constant, stringOf } from './expressions.ts'
import { loadParser } from './parser.ts'
import { blocksOf, type Attribute, type Block, type Body, type ParsedFile, type Source } from './syntax.ts'

export type Module = {
  files: readonly ParsedFile[]
  /** The parser rejects these files, so whatever is concluded from a module that has any is incomplete. */
  unreadable: readonly { file: string; line: number }[]
  blocks: readonly Block[]
  /** The keys are addresses in the module, such as `data.aws_ami.base`. */
  resources: ReadonlyMap<string, Block>
  calls: ReadonlyMap<string, Block>
  variables: ReadonlyMap<string, Block>
  outputs: ReadonlyMap<string, Block>
  locals: ReadonlyMap<string, Attribute>
  /** A `cloud` block counts as a backend. */
  backend?: Block
  /** Each of these constraints must hold. */
  requiredVersions: readonly Attribute[]
  /** The keys are local names. */
  requiredProviders: ReadonlyMap<string, RequiredProvider>
}

export type RequiredProvider = { source?: string; version?: string; file: string; line: number }

/** The root's key is empty, and that of `module.a.module.b` is `a.b`. */
export type Configuration = ReadonlyMap<string, CalledModule>

export type CalledModule = Module & {
  /** The path is absolute. */
  path: string
  /** A finding may point only at files that are the repository's own. */
  inRepository: boolean
  /** The source and version are those that `init` installed. */
  source?: string
  version?: string
}

const isOverride = ({ path }: Source) => /(^|[/_])override\.(tf|tofu)(\.json)?$/.test(path)

/** OpenTofu reads `x.tofu` in place of `x.tf`; Terraform ignores it. */
function readBy(engine: EngineName, sources: readonly Source[]): Source[] {
  if (engine === 'terraform') return sources.filter(({ path }) => !/\.tofu(\.json)?$/.test(path))
  const paths = new Set(sources.map(({ path }) => path))
  return sources.filter(
    ({ path }) => !/\.tf(\.json)?$/.test(path) || !paths.has(path.replace(/\.tf(\.json)?$/, '.tofu$1')),
  )
}

/** An override replaces single arguments, and all nested blocks of a type that it has. */
function overridden(block: Block, by: Body): Block {
  const kept = block.blocks.filter(({ type }) => blocksOf(by, type).length === 0)
  return { ...block, attributes: new Map([...block.attributes, ...by.attributes]), blocks: [...kept, ...by.blocks] }
}

function requiredProvider({ name, value, file, line }: Attribute): [string, RequiredProvider] {
  const text = (expression: typeof value | undefined) => {
    const found = constant(expression)
    return typeof found === 'string' ? found : undefined
  }
  if (value.kind !== 'object') return [name, { version: text(value), file, line }]
  const [source, version] = ['source', 'version'].map((key) => value.entries.find((entry) => entry.name === key))
  return [name, { source: text(source?.value), version: text(version?.value), file, line: version?.line ?? line }]
}

/** Some files of one folder as a module, whichever engine reads them. */
export function mergeFiles(files: readonly ParsedFile[]): Module {
  const plain = files.filter((file) => !isOverride(file)).flatMap(({ blocks }) => blocks)
  const overrides = files.filter(isOverride).flatMap(({ blocks }) => blocks)
  const sameName = (a: Block, b: Block) =>
    a.labels.length > 0 && a.type === b.type && a.labels.join() === b.labels.join()
  const blocks = [
    ...plain.map((block) => overrides.filter((by) => sameName(block, by)).reduce(overridden, block)),
    ...overrides.filter(({ labels }) => labels.length === 0),
  ]
  const ofType = (type: string) => blocks.filter((block) => block.type === type)
  const named = (type: string, prefix = '') =>
    ofType(type).map((block) => [prefix + block.labels.join('.'), block] as const)
  const settings = ofType('terraform')
  const inSettings = settings.flatMap((block) => block.blocks)
  const versions = (from: Block[]) =>
    from.flatMap((block) => (block.type === 'terraform' && block.attributes.get('required_version')) || [])
  return {
    files,
    unreadable: files.flatMap(({ path, errorLine }) => (errorLine ? [{ file: path, line: errorLine }] : [])),
    blocks,
    resources: new Map([...named('resource'), ...named('data', 'data.'), ...named('ephemeral', 'ephemeral.')]),
    calls: new Map(named('module')),
    variables: new Map(named('variable')),
    outputs: new Map(named('output')),
    locals: new Map(ofType('locals').flatMap(({ attributes }) => [...attributes])),
    backend: inSettings.findLast(({ type }) => type === 'backend' || type === 'cloud'),
    requiredVersions: versions(overrides).length ? versions(overrides).slice(-1) : versions(plain),
    requiredProviders: new Map(
      inSettings
        .filter(({ type }) => type === 'required_providers')
        .flatMap(({ attributes }) => [...attributes.values()].map(requiredProvider)),
    ),
  }
}

/** `sources` are the files of one folder, sorted by name. */
export async function parseModule(sources: readonly Source[], engine: EngineName = 'tofu'): Promise<Module> {
  return mergeFiles(readBy(engine, sources).map(await loadParser()))
}

/** A local source is relative to the caller. A fetched module has none. */
export function localSource(call: Body): string | undefined {
  const source = stringOf(call, 'source')?.replaceAll('\\', '/')
  return source !== undefined && /^\.\.?(\/|$)/.test(source) ? source : undefined
}
