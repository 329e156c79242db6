// The commit that the checkout is compared with: its policy, its environments, and what differs.
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { valuesOfFlag } from '../config/arguments.ts'
import type { Config } from '../config/file.ts'
import { readConfig, survey, type Survey } from '../environments/survey.ts'
import { Failure, messageOf } from '../model/failure.ts'
import { notChecked, type Finding } from '../model/finding.ts'
import type { EnvironmentSpec } from '../model/settings.ts'
import { code } from '../model/text.ts'
import { isFile, isFolder, isInside, relativeTo, SOURCE } from '../system/files.ts'
import { changedPaths, exportCommit, fetchCommit, type Credentials } from '../system/git.ts'
import { scratchFolder } from '../system/scratch.ts'
import type { Run } from './run.ts'
import { optionsAtBase } from './workflows.ts'

export type BaseRef = {
  commit: string
  /** The checkout's commit. Without it, edits that are not committed count too. */
  head?: string
  /** Whether the change is all that matters, so that `changed-only` applies. */
  narrows: boolean
  /** Whether the base sets the policy, and the change is checked against it. */
  gates: boolean
  credentials?: Credentials
  /** Reads a file where git cannot. */
  fileAt?: (path: string, commit: string) => Promise<Uint8Array | undefined>
}

export type Base = BaseRef & {
  config?: Config
  /** Its config has a mistake. */
  unreadable: boolean
  /** A folder with its files. Absent, like the next two, if git cannot fetch it. */
  tree?: string
  survey?: Survey
  changed?: string[]
  findings: Finding[]
}

/** A folder that holds only the config of a commit. */
export async function configFolder({ options }: Run, ref: BaseRef, commit: string): Promise<string> {
  if (!ref.fileAt)
    throw new Failure('bad-input', `Commit ${code(commit)} cannot be read. Fetch it, or name another ${code('base')}.`)
  const folder = scratchFolder('config')
  const file = options.config ?? 'plangate.yml'
  const content = await ref.fileAt(file, commit)
  mkdirSync(dirname(join(folder, file)), { recursive: true })
  if (content) writeFileSync(join(folder, file), content)
  return folder
}

/** A mistake in the base's config must not lock the repository: it becomes something to approve. */
async function reading(base: Base, read: () => Promise<Partial<Base>>): Promise<Base> {
  try {
    return { ...base, ...(await read()) }
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    const finding = notChecked('base commit', `The config on the base commit cannot be read: ${messageOf(error)}`)
    return { ...base, unreadable: true, findings: [...base.findings, finding] }
  }
}

/**
 * An earlier step can write a backend block or its settings. They are no part of the change, so the base gets them too:
 * else its state would seem to be another.
 */
export function shareGeneratedFiles({ root }: Run, { tree, changed }: Base, specs: readonly EnvironmentSpec[]) {
  if (!tree || !changed) return
  const edited = new Set(changed)
  for (const { dir, settings } of specs) {
    const named = [...settings.backendConfig, ...valuesOfFlag(settings.initArgs, 'backend-config')]
    const beside = isFolder(join(root, dir)) ? readdirSync(join(root, dir)).filter((name) => SOURCE.test(name)) : []
    for (const path of [...named, ...beside].map((name) => relativeTo(root, resolve(root, dir, name)))) {
      const [from, to] = [join(root, path), join(tree, path)]
      if (!edited.has(path) && isInside(tree, to) && isFile(from) && !isFile(to))
        cpSync(from, to, { dereference: true })
    }
  }
}

/** Adds the base's environments. */
export async function withSurvey({ options, root, log }: Run, base: Base): Promise<Base> {
  const { tree, changed = [] } = base
  if (base.unreadable || !(tree || base.gates)) return base
  if (tree)
    return reading(base, async () => ({
      survey: await survey(tree, await optionsAtBase(options, root, tree, changed), log, true),
    }))
  const why = `git cannot fetch the base commit ${code(base.commit.slice(0, 7))} in the workspace`
  const fix = `Run ${code('actions/checkout')} first, with no ${code('path')}.`
  const finding = notChecked(
    'base commit',
    `Removed environments, changed backends and upgrades were not checked: ${why}. ${fix}`,
  )
  return { ...base, findings: [...base.findings, finding] }
}

export async function loadBase(run: Run, ref: BaseRef, surveyed = true): Promise<Base> {
  const { root, options } = run
  const tree = (await fetchCommit(root, ref.commit, ref.credentials)) ? await exportCommit(root, ref.commit) : undefined
  const changed = tree === undefined ? undefined : await changedPaths(root, ref.commit, ref.head)
  const bare: Base = { ...ref, tree, changed, unreadable: false, findings: [] }
  const folder = tree ?? (ref.gates ? await configFolder(run, ref, ref.commit) : undefined)
  const base = folder ? await reading(bare, async () => ({ config: await readConfig(folder, options, true) })) : bare
  return surveyed ? withSurvey(run, base) : base
}
