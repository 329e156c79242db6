import { lstatSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { configPath } from '../environments/discovery/inventory.ts'
import { badInput, messageOf } from '../model/failure.ts'
import { code } from '../model/text.ts'
import type { Run } from '../pipeline/run.ts'
import { findSetup } from '../pipeline/setup.ts'
import { renderConfig } from '../render/setup/config.ts'
import { renderSetup, type SetupFile } from '../render/setup/summary.ts'
import { renderWorkflow } from '../render/setup/workflow.ts'
import { readText } from '../system/files.ts'
import { filesMatching } from '../system/globs.ts'

const WORKFLOW = '.github/workflows/plangate.yml'

function writeIfNew(root: string, path: string, text: string): SetupFile {
  const file = join(root, path)
  try {
    if (lstatSync(file, { throwIfNoEntry: false })) return { path, isNew: false }
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, text, { flag: 'wx' })
    return { path, isNew: true }
  } catch (error) {
    throw badInput(`${code(path)} could not be written: ${messageOf(error)}`)
  }
}

/** A second workflow would deploy beside the first, so one that runs plangate already stands in for the new one. */
async function workflowPath(root: string): Promise<string> {
  const workflows = await filesMatching('.github/workflows/*.{yml,yaml}', root)
  return workflows.find((path) => /^[\s-]*uses:.*plangate/im.test(readText(join(root, path)))) ?? WORKFLOW
}

/** Nothing is written until all is known. */
export async function init(run: Run, colour: boolean): Promise<string> {
  const { root, options } = run
  const [setup, workflow] = [await findSetup(run), await workflowPath(root)]
  const files = {
    config: writeIfNew(root, configPath(root, options), renderConfig(setup)),
    workflow: writeIfNew(root, workflow, renderWorkflow(setup)),
  }
  return renderSetup(setup, files, colour)
}
