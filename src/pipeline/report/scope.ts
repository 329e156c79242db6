// Plan files need no environments of the checkout, nor a checkout at all.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Config } from '../../config/file.ts'
import { leavesRepository, tidyPath } from '../../config/paths.ts'
import { configPath, readConfig } from '../../environments/discovery/inventory.ts'
import { isEmpty } from '../../gate/policy.ts'
import { unique } from '../../model/collections.ts'
import { Failure } from '../../model/failure.ts'
import { notChecked } from '../../model/finding.ts'
import { code } from '../../model/text.ts'
import { FileTree } from '../../source/file-tree.ts'
import { resolveCommit } from '../../system/git.ts'
import { scratchFolder } from '../../system/scratch.ts'
import type { Run } from '../run.ts'
import { findMovedConfig } from '../scope/base-config.ts'
import { openBase, orBadConfig, withInventory, type BaseRef } from '../scope/base.ts'
import { findScope, policyScope, type Scope } from '../scope/scope.ts'
import { runningWorkflow, usesPlangate } from '../scope/workflows/change.ts'
import { hasExpression } from '../scope/workflows/expressions.ts'
import { workflowSteps } from '../scope/workflows/steps.ts'

type FileReader = NonNullable<BaseRef['fileAt']>

async function folderWith(paths: readonly string[], commit: string, fileAt: FileReader): Promise<string> {
  const folder = scratchFolder('config')
  for (const path of paths.filter((one) => !leavesRepository(one))) {
    const content = await fileAt(path, commit)
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    if (content) writeFileSync(join(folder, path), content)
  }
  return folder
}

/** A config that this workflow named at the base was moved or deleted if the head lacks it. Else it is another step's. */
async function configsLeft(commit: string, head: string, fileAt: FileReader): Promise<string[]> {
  const workflow = runningWorkflow(process.env)
  if (workflow === undefined) return []
  const tree = new FileTree(await folderWith([workflow], commit, fileAt))
  const { steps } = await workflowSteps(tree, [], (uses) => usesPlangate(uses, process.env))
  const named = unique(
    steps.flatMap(({ inputs: { config } }) => (config && !hasExpression(config) ? tidyPath(config) : [])),
  )
  const atHead = new FileTree(await folderWith(named, head, fileAt))
  return named.filter((path) => !leavesRepository(path) && !atHead.isFile(path))
}

/** Without git, a config that the change moves is looked for where the workflow had it, and in its usual places. */
async function configAtBase(
  { root, options }: Run,
  commit: string,
  head: string,
  fileAt: FileReader,
): Promise<Config | undefined> {
  const path = configPath(root, options)
  const own = await readConfig(await folderWith([path], commit, fileAt), options, true)
  if (own) return own
  const usual = ['plangate.yml', '.github/plangate.yml'].filter((one) => one !== path)
  const left = await configsLeft(commit, head, fileAt)
  const folder = await folderWith(unique([...left, ...usual]), commit, fileAt)
  const found = await findMovedConfig(new FileTree(folder), path, left, usual)
  return found === undefined ? undefined : readConfig(folder, { ...options, config: join(folder, found) }, true)
}

async function scopeWithoutCheckout(run: Run, { commit, gates }: BaseRef, head: string, fileAt: FileReader) {
  const { root, options } = run
  const config = await readConfig(await folderWith([configPath(root, options)], head, fileAt), options)
  if (!gates) return policyScope(run, config)
  const base = await orBadConfig(
    async () => ({ kind: 'read', config: await configAtBase(run, commit, head, fileAt) }) as const,
  )
  const scope = policyScope(run, config, base)
  if (base.kind === 'read' && base.config?.environments.length) {
    const message = `Removed environments and changed backends were not checked. Run ${code('actions/checkout')} first.`
    scope.findings.push(notChecked('base commit', message))
  }
  return scope
}

/**
 * The environments are looked for only where they can matter: to give a named plan its folder and policy, and to find
 * what a policy would not let be orphaned.
 */
export async function scopeOfPlanFiles(run: Run, ref: BaseRef | undefined, head: string | undefined): Promise<Scope> {
  const { root, options } = run
  if (ref?.fileAt && head && (await resolveCommit(root, 'HEAD')) === undefined)
    return scopeWithoutCheckout(run, ref, head, ref.fileAt)

  const opened = ref?.gates ? await openBase(run, ref) : undefined
  if (opened?.kind === 'unfetched') throw opened.failure
  const config = await readConfig(root, options)
  const hasPolicy =
    !isEmpty({ maxDestroy: options.maxDestroy, protect: options.protect }) ||
    config !== undefined ||
    (opened?.kind === 'read' && opened.config !== undefined)
  const isNamed = options.planFiles.some((item) => item.includes('='))
  const alone = { ...policyScope(run, config, opened), base: opened }
  if (!isNamed && !(hasPolicy && opened)) return alone
  const base = opened && (await withInventory(run, opened))
  try {
    return await findScope(run, base)
  } catch (error) {
    // A repository whose roots are generated by an earlier step has none to find, at the base or now.
    const hadNone = base?.kind !== 'read' || base.inventory.selected.length === 0
    if (error instanceof Failure && hadNone && !config?.environments.length) return alone
    throw error
  }
}
