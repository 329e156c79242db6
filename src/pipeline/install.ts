import { resolve } from 'node:path'
import { mergeSettings } from '../config/level.ts'
import { readConfig, takeInventory } from '../environments/discovery/inventory.ts'
import { FileTree } from '../source/file-tree.ts'
import { groupBy } from '../model/collections.ts'
import { badInput } from '../model/failure.ts'
import { companionOf, unlistedSpec, type Spec } from '../model/spec.ts'
import { ENGINES, type Tool } from '../model/tools.ts'
import { code, list } from '../model/text.ts'
import { requestedEngine, requestedTools } from '../tools/request.ts'
import type { Run } from './run.ts'

/** A tool can be installed for the folder that the command runs in, which need not hold a configuration. */
export async function folderSubject({ root, options }: Run): Promise<Spec> {
  const config = await readConfig(root, options)
  const dir = options.within ?? '.'
  const settings = mergeSettings([...(config ? [config.settings] : []), options.settings])
  return unlistedSpec({ name: dir, root, dir, path: resolve(root, dir) }, settings)
}

async function subjects(run: Run): Promise<Spec[]> {
  const { root, options, log } = run
  const selects = options.workingDirectory.length + options.environment.length + options.tfengineConfig.length > 0
  const inputsName = options.settings.tools.some(({ versions }) => Object.keys(versions).length > 0)
  const byEnvironment = selects || (!inputsName && (await readConfig(root, options))?.environments.length)
  return byEnvironment ? (await takeInventory(new FileTree(root), options, log)).selected : [await folderSubject(run)]
}

/** `PATH` has room for one version of each tool, so the environments must agree. */
export async function installRequested(run: Run): Promise<Tool[]> {
  const tools: Tool[] = []
  for (const subject of await subjects(run)) {
    const names = await requestedTools(subject)
    if (
      names.length === 0 ||
      (companionOf(subject) === 'terragrunt' && !ENGINES.some((engine) => names.includes(engine)))
    ) {
      names.push((await requestedEngine(subject)).name)
    }
    for (const name of names) tools.push(await run.toolbox.tool(name, subject))
  }
  return [...groupBy(tools, ({ name }) => name).values()].map((same) => {
    const [first] = same
    const versions = [...groupBy(same, ({ version }) => version).keys()]
    if (versions.length === 1) return first
    throw badInput(
      `The environments ask for ${first.name} ${list(versions)}, and only one can be on PATH. Choose with ${code('environment')}.`,
    )
  })
}
