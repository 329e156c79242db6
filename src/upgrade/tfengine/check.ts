// The base's config is generated again with the new binary and templates, so that edits to it do not count as the bump.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { readConfiguration } from '../../source/configuration.ts'
import { automaticFiles } from '../../source/variables.ts'
import { withSandbox } from '../../engine/sandbox.ts'
import { generate } from '../../engine/generators/tfengine.ts'
import { loadParser } from '../../hcl/parser.ts'
import { readRecipes } from '../../source/tfengine.ts'
import { FileTree } from '../../source/file-tree.ts'
import { unique } from '../../model/collections.ts'
import { badInput } from '../../model/failure.ts'
import type { Bump, Finding } from '../../model/finding.ts'
import type { EnvironmentSpec, GeneratorSpec, Spec } from '../../model/spec.ts'
import type { EngineName } from '../../model/tools.ts'
import { code } from '../../model/text.ts'
import { readText } from '../../system/files.ts'
import { requestedVersion } from '../../tools/request.ts'
import type { Checked, Services } from '../context.ts'
import { inBump, notCheckedBecause } from '../findings.ts'
import { writeInCopy } from '../../engine/overrides.ts'
import { diffRoots, removedRoot } from './diff.ts'
import { readRoot, type GeneratedRoot } from './items.ts'
import { movedRefs, refsIn, withNewVersions } from './refs.ts'

type Side = { spec: GeneratorSpec; roots: EnvironmentSpec[] }
type RootChecked = Checked & { bumped?: EnvironmentSpec }

const NOTHING: GeneratedRoot = { items: new Map(), moves: new Map(), constraints: [] }

const configFiles = ({ root, config }: GeneratorSpec) => readRecipes(new FileTree(root), config).files

async function binaryBump(base: GeneratorSpec, head: GeneratorSpec, { toolbox }: Services): Promise<Bump[]> {
  const [before, after] = [await requestedVersion('tfengine', base), await requestedVersion('tfengine', head)]
  if (before.wanted === after.wanted) return []
  const [from, to] = [(await toolbox.tool('tfengine', base)).version, (await toolbox.tool('tfengine', head)).version]
  return from === to ? [] : [{ kind: 'tfengine', subject: 'tfengine', from, to }]
}

function templateBumps(base: GeneratorSpec, head: GeneratorSpec): Bump[] {
  const before = refsIn(configFiles(base).values())
  const moved = [...movedRefs(before, refsIn(configFiles(head).values()))]
  const bumps = moved.map(([source, to]): Bump => ({
    kind: 'tfengine',
    subject: 'tfengine templates',
    from: before.get(source) ?? '',
    to,
  }))
  return [...new Map(bumps.map((bump) => [`${bump.from} ${bump.to}`, bump])).values()]
}

function generateBumped(base: GeneratorSpec, head: GeneratorSpec, { toolbox }: Services): Promise<EnvironmentSpec[]> {
  const [before, after] = [configFiles(base), configFiles(head)]
  const refs = movedRefs(refsIn(before.values()), refsIn(after.values()))
  return withSandbox(base, head.root, async (copy) => {
    for (const [file, text] of before) {
      writeInCopy(copy.root, join(copy.root, file), withNewVersions(text, after.get(file), refs))
    }
    const roots = await generate(copy, await toolbox.tool('tfengine', head), (await toolbox.toolchain(head)).engine)
    return roots.map((root) => ({ ...root, root: base.root }))
  })
}

async function rootOf({ path }: EnvironmentSpec, engine: EngineName): Promise<GeneratedRoot> {
  const configuration = await readConfiguration(path, path, engine)
  const parse = await loadParser()
  const names = automaticFiles(readdirSync(path))
  const variableFiles = names.map((name) => parse({ path: name, text: readText(join(path, name)) }))
  const broken = [...[...configuration.values()].flatMap(({ files }) => files), ...variableFiles].find(
    ({ errorLine }) => errorLine,
  )
  if (broken)
    throw badInput(`The generated file ${code(broken.path)} could not be read at line ${broken.errorLine ?? 1}.`)
  return readRoot(configuration, variableFiles)
}

const inputsOf = (spec?: EnvironmentSpec) => ({ ...spec?.settings, tools: undefined })

type Versions = { base?: EnvironmentSpec; bumped?: EnvironmentSpec; head?: EnvironmentSpec }

async function checkRoot(name: string, { base, bumped, head }: Versions, subject: Spec, { toolbox }: Services) {
  const { engine } = await toolbox.toolchain(subject)
  const [before, after, final] = await Promise.all(
    [base, bumped, head].map(async (spec) => spec && rootOf(spec, engine.name)),
  )
  if (!after) return { findings: before && !final ? removedRoot(name, before) : [] }
  const isSame = isDeepStrictEqual(after, final) && isDeepStrictEqual(inputsOf(bumped), inputsOf(head))
  return {
    findings: final ? diffRoots(before ?? NOTHING, after, engine, final.moves) : [],
    bumped: isSame ? head : bumped,
  }
}

const byName = (roots: readonly EnvironmentSpec[]) => new Map(roots.map((root) => [root.name, root]))

const unchecked = (what: string, error: unknown) => notCheckedBecause('tfengine', what, error)

async function checkRoots(
  base: Side,
  head: Side,
  bumps: Bump[],
  services: Services,
): Promise<Map<string, RootChecked>> {
  const notes: Finding[] = []
  const bumped = await generateBumped(base.spec, head.spec, services).catch((error: unknown) => {
    notes.push(
      unchecked('The old config does not work with the new version, so these findings include the edits to it.', error),
    )
    return undefined
  })
  const [baseRoots, bumpedRoots, headRoots] = [byName(base.roots), byName(bumped ?? head.roots), byName(head.roots)]
  const results = new Map<string, RootChecked>()
  for (const name of unique([...headRoots.keys(), ...baseRoots.keys()])) {
    const versions = { base: baseRoots.get(name), bumped: bumpedRoots.get(name), head: headRoots.get(name) }
    const checked = await checkRoot(name, versions, versions.head ?? head.spec, services).catch((error: unknown) => ({
      findings: [unchecked('The generated code was not compared.', error)],
      bumped: versions.bumped,
    }))
    const findings = inBump(bumps[0]?.subject, [...notes, ...checked.findings])
    results.set(name, { findings, bumps, bumped: bumped && checked.bumped })
  }
  return results
}

/**
 * The keys are generated environments, and there are none without a bump. `bumped` is that root as the new
 * versions generate it from the base's config, and the head's own where that is the same. The check never throws.
 */
export async function checkTfengine(base: Side, head: Side, services: Services): Promise<Map<string, RootChecked>> {
  try {
    const bumps = [...(await binaryBump(base.spec, head.spec, services)), ...templateBumps(base.spec, head.spec)]
    return bumps.length ? await checkRoots(base, head, bumps, services) : new Map()
  } catch (error) {
    const findings = inBump('tfengine', [unchecked('The tfengine versions were not compared.', error)])
    return new Map(head.roots.map(({ name }) => [name, { findings, bumps: [] }]))
  }
}
