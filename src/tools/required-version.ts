import { constant } from '../hcl/expressions.ts'
import { parseModule } from '../hcl/module.ts'
import { blocksOf, type Attribute, type Source } from '../hcl/syntax.ts'
import { localModules } from '../source/configuration.ts'
import { unique } from '../model/collections.ts'
import { badInput, type Place } from '../model/failure.ts'
import type { EngineName } from '../model/tools.ts'
import { code } from '../model/text.ts'
import { isConstraint, lowerBound, onlyVersion, satisfies } from './constraint.ts'
import { newest, oldest, type Floating, type Selector } from './selector.ts'

type EngineRequirement = Place & {
  constraint: string
  /** Each of these files has a part of the constraint. */
  files: string[]
  /** OpenTofu 1.12 and later skip `required_version` in `.tf` files, which leaves this. It is absent if the same. */
  forNewTofu?: string
  engine: EngineName
}

const FIRST_TOFU = '>= 1.6.0'
const NEW_TOFU = '>= 1.12.0'
const RELEVANT = /required_version|compatible_with/

function constraintOf({ name, value, file, line }: Attribute): string {
  const text = constant(value)
  if ((typeof text === 'string' || typeof text === 'number') && isConstraint(String(text))) return String(text)
  const advice = `Write one such as ${code('">= 1.5, < 2.0"')}.`
  throw badInput(`${code(name)} is ${code(value.text)}, which is no version constraint. ${advice}`, { file, line })
}

/** OpenTofu 1.12 and later read only `tofuOnly`. */
async function constraintsIn(sources: readonly Source[], engine: EngineName) {
  if (!sources.some(({ text }) => RELEVANT.test(text))) return { binding: [], tofuOnly: [] }
  // The other files stay in the list, but empty: `x.tofu` hides `x.tf` whatever it holds.
  const relevant = sources.map((source) => (RELEVANT.test(source.text) ? source : { ...source, text: '' }))
  const module = await parseModule(relevant, engine)
  const compatible = module.blocks
    .filter(({ type }) => engine === 'tofu' && type === 'language')
    .flatMap((block) => blocksOf(block, 'compatible_with'))
    .flatMap(({ attributes }) => attributes.get('opentofu') ?? [])
  const tofuOnly = [...compatible, ...module.requiredVersions.filter(({ file }) => /\.tofu(\.json)?$/.test(file))]
  // Only OpenTofu 1.12 and later can read a `language` block.
  return { binding: compatible.length > 0 ? tofuOnly : module.requiredVersions, tofuOnly }
}

export async function readRequirement(
  path: string,
  root: string,
  engine: EngineName,
): Promise<EngineRequirement | undefined> {
  // The engine holds itself to the constraints of all modules.
  const found = await Promise.all((await localModules(path, root)).map((sources) => constraintsIn(sources, engine)))
  const [binding, tofuOnly] = [found.flatMap((one) => one.binding), found.flatMap((one) => one.tofuOnly)]
  const [first] = binding
  if (!first) return undefined
  const skipsSome = engine === 'tofu' && binding.length > tofuOnly.length
  return {
    engine,
    constraint: unique(binding.map(constraintOf)).join(', '),
    forNewTofu: skipsSome ? [NEW_TOFU, ...tofuOnly.map(constraintOf)].join(', ') : undefined,
    files: unique(binding.map(({ file }) => file)),
    file: first.file,
    line: first.line,
  }
}

/** An engine judges itself by its three numbers, even if it is a prerelease. */
const meets = (constraint: string) => (version: string) => satisfies(version.replace(/-.*/, ''), constraint)

const couldExist = (engine: EngineName, version: string) => engine !== 'tofu' || satisfies(version, FIRST_TOFU)

/** A constraint that no OpenTofu release meets was written for Terraform, and leaves the releases that skip it. */
export function newestAllowed({ engine, constraint, forNewTofu }: EngineRequirement, prefersPath: boolean): Selector {
  const exact = onlyVersion(constraint)
  if (exact && couldExist(engine, exact)) return { exact }
  const within = (text: string): Floating => ({ ...newest(meets(text)), prefersPath })
  return { ...within(constraint), otherwise: forNewTofu ? within(forNewTofu) : undefined }
}

export function oldestAllowed({ engine, constraint }: EngineRequirement): Selector {
  const exact = lowerBound(constraint)
  return exact && satisfies(exact, constraint) && couldExist(engine, exact) ? { exact } : oldest(meets(constraint))
}
