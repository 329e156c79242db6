import { join, resolve } from 'node:path'
import * as z from 'zod/mini'
import { localSource, parseModule, type CalledModule, type Configuration } from '../hcl/module.ts'
import { outlineOf } from '../hcl/outline.ts'
import { loadParser } from '../hcl/parser.ts'
import { blocksOf, type Source } from '../hcl/syntax.ts'
import { childKey } from '../model/address.ts'
import { cached } from '../model/collections.ts'
import type { EngineName } from '../model/tools.ts'
import { isOwn, readSources, readTextIfAny } from '../system/files.ts'

const manifestSchema = z.object({
  Modules: z.array(
    z.object({ Key: z.string(), Dir: z.string(), Source: z.optional(z.string()), Version: z.optional(z.string()) }),
  ),
})

/** `init` and `get` record what they fetched. Without that record, each fetched call counts as not installed. */
function installedModules(folder: string) {
  try {
    const { Modules } = manifestSchema.parse(
      JSON.parse(readTextIfAny(join(folder, '.terraform/modules/modules.json')) ?? ''),
    )
    return new Map(Modules.map((module) => [module.Key, module]))
  } catch {
    return undefined
  }
}

/**
 * The result holds the root module in `folder` and all that it calls, with files named from `root`.
 * A call whose module is not installed has no entry. Where `folder` is a copy, the code is read from its `original`.
 */
export async function readConfiguration(
  folder: string,
  root: string,
  engine: EngineName,
  original = folder,
): Promise<Configuration> {
  const installed = installedModules(folder)
  const parsed = new Map<string, ReturnType<typeof parseModule>>()
  const configuration = new Map<string, CalledModule>()

  async function add(key: string, path: string, callers: readonly string[]) {
    const module = await cached(parsed, path, () => parseModule(readSources(path, root), engine))
    const { Source: source, Version: version } = installed?.get(key) ?? {}
    configuration.set(key, { ...module, path, inRepository: isOwn(root, path), source, version })
    for (const [name, call] of module.calls) {
      const child = childKey(key, name)
      const [local, fetched] = [localSource(call), installed?.get(child)?.Dir]
      const childPath = local ? resolve(path, local) : fetched && resolve(folder, fetched)
      if (childPath && !callers.includes(childPath)) await add(child, childPath, [...callers, childPath])
    }
  }

  await add('', original, [original])
  return configuration
}

/** The grammar loads only where the outline cannot tell, since loading it costs more than the scan. */
async function sourcesCalledBy(file: Source): Promise<string[]> {
  const outline = outlineOf(file)
  if (outline) return outline.moduleSources
  return blocksOf((await loadParser())(file), 'module').flatMap((call) => localSource(call) ?? [])
}

/** Each item holds the files of one module, unparsed, so that a caller parses only what it needs. */
export async function localModules(folder: string, root: string): Promise<Source[][]> {
  const modules: Source[][] = []
  const folders = new Set([folder])
  for (const path of folders) {
    const files = readSources(path, root)
    modules.push(files)
    const called = (await Promise.all(files.map(sourcesCalledBy))).flat()
    for (const source of called.filter((one) => /^\.\.?\//.test(one))) folders.add(resolve(path, source))
  }
  return modules
}
