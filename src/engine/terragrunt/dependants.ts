// With `exclude_dependencies`, an excluded unit takes its dependencies along. Their own configuration does not tell.
import { join } from 'node:path'
import * as z from 'zod/mini'
import { cached } from '../../model/collections.ts'
import { Failure } from '../../model/failure.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { code } from '../../model/text.ts'
import { decodeJson } from '../../plan/scan.ts'
import { readText, relativeTo, TOOL_FOLDERS } from '../../system/files.ts'
import { excludeSchema } from './rendered.ts'
import { excludes } from './unit.ts'

const foundSchema = z.array(
  z.object({ path: z.string(), dependencies: z.nullish(z.array(z.string())), exclude: z.nullish(excludeSchema) }),
)

type Ask = (args: readonly string[]) => Promise<string>

/** `find` evaluates every unit, so it runs only in a tree that uses the setting. */
async function findUnits(root: string, ask: Ask): Promise<z.infer<typeof foundSchema>> {
  const { glob } = await import('tinyglobby')
  const ignore = [...TOOL_FOLDERS].map((name) => `**/${name}/**`)
  const files = await glob('**/*.hcl', { cwd: root, dot: true, followSymbolicLinks: false, ignore })
  if (!files.some((file) => /\bexclude_dependencies\s*=(?!\s*false\b)/.test(readText(join(root, file))))) return []
  const { data } = foundSchema.safeParse(
    decodeJson(await ask(['find', '--json', '--exclude', '--dependencies', '--working-dir', root])),
  )
  if (data) return data
  const message = `${code('terragrunt find')} gave no list of units, so nothing tells which ones ${code('exclude_dependencies')} excludes. Try a later ${code('terragrunt-version')}.`
  throw new Failure('plan-failed', message)
}

const found = new Map<string, ReturnType<typeof findUnits>>()

/** The result is the folder of a unit that excludes this one along with itself. */
export async function excludingDependant(spec: EnvironmentSpec, ask: Ask): Promise<string | undefined> {
  const { root, path, settings } = spec
  const units = await cached(found, JSON.stringify([root, settings.env]), () => findUnits(root, ask))
  const isThisUnit = (dependency: string) => join(root, dependency) === join(path)
  const dependant = units.find(
    ({ exclude, dependencies }) =>
      exclude?.exclude_dependencies && excludes(exclude, spec) && dependencies?.some(isThisUnit),
  )
  return dependant && relativeTo(root, join(root, dependant.path))
}
