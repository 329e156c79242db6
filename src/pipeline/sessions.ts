// An environment needs its tools and its `init` before it can be planned.
import { readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import pLimit from 'p-limit'
import { backendRecord } from '../engine/backend-record.ts'
import type { StandIn } from '../engine/launcher.ts'
import { shareProviders } from '../engine/plugin-cache.ts'
import { Session } from '../engine/session.ts'
import { readUnitModule } from '../source/terragrunt/module.ts'
import { badInput } from '../model/failure.ts'
import type { EnvironmentSpec } from '../model/spec.ts'
import type { EngineName, Toolchain } from '../model/tools.ts'
import { code } from '../model/text.ts'
import { backendSecrets } from '../plan/secrets/credentials.ts'
import { eachUnmarked } from '../plan/secrets/unmarked.ts'
import { isFile, readTextIfAny } from '../system/files.ts'
import { remove } from '../system/scratch.ts'
import type { Run } from './run.ts'

const backendSettings = ({ root, dir, settings }: EnvironmentSpec) =>
  settings.backendConfig.map((item) => readTextIfAny(resolve(root, dir, item)) ?? item)

function assertFilesExist({ root, dir, settings }: EnvironmentSpec) {
  const named = {
    'var-file': settings.varFiles,
    'backend-config': settings.backendConfig.filter((item) => !item.includes('=')),
  }
  for (const [option, files] of Object.entries(named)) {
    const missing = files.find((file) => !isFile(resolve(root, dir, file)))
    if (missing !== undefined) {
      throw badInput(
        `${code(option)} names ${code(missing)}, which does not exist. Give its path from the folder ${code(dir)}.`,
      )
    }
  }
}

/**
 * A failed `init` keeps its session, which can still tell secrets. With no tools there is none, nor for a Terragrunt
 * unit that is switched off: `excludedBy` is then the folder of the unit that says so.
 */
export type Opened = { session?: Session; error?: unknown; excludedBy?: string }

/** A `terraform_binary` ranks below the settings, and above the version files. */
function withBinary(spec: EnvironmentSpec, engine: EngineName): EnvironmentSpec {
  const tools = [...spec.settings.tools, { origin: 'terraform_binary', engine, versions: {} }]
  return { ...spec, settings: { ...spec.settings, tools } }
}

export class Sessions {
  readonly #opened = new Map<EnvironmentSpec, Opened>()

  constructor(
    readonly run: Run,
    readonly toolsFor: (spec: EnvironmentSpec) => Promise<Toolchain>,
  ) {}

  async #open(spec: EnvironmentSpec, standIn?: StandIn): Promise<Opened> {
    const { redactor, options, progress } = this.run
    let session: Session | undefined
    try {
      redactor.add([backendSecrets(backendSettings(spec)), options.maskEnv.map((name) => spec.settings.env[name])])
      eachUnmarked(spec.settings.env, redactor.suspect)
      assertFilesExist(spec)
      session = new Session(spec, await this.toolsFor(spec), redactor, standIn)
      const excludedBy = await session.terragrunt?.excludedBy()
      if (excludedBy !== undefined) return { excludedBy }
      // Only Terragrunt can work out every `terraform_binary`, and it needs some engine to do so.
      const named = (await session.unit())?.engine
      if (named && named !== session.tools.engine.name) {
        session = new Session(spec, await this.toolsFor(withBinary(spec, named)), redactor, standIn)
      }
      const opened = session
      if (spec.runner === 'terragrunt') session.original = (await readUnitModule(spec)).folder
      // With the old record, the engine would keep another environment's backend, or ask to migrate its state.
      if (spec.sharesFolder || spec.settings.backendConfig.length > 0) remove(backendRecord(spec.path))
      await progress.of(`Initialising ${spec.name}`, () => opened.init())
      return { session }
    } catch (error) {
      return { session, error }
    }
  }

  /** An `init` can have to wait for every running plan, so all that can go first do. */
  async openEarly(specs: readonly EnvironmentSpec[], isReady: (spec: EnvironmentSpec) => boolean) {
    if (specs.length > 1 && process.env.RUNNER_TEMP) shareProviders()
    const early = specs.filter((spec) => isReady(spec) && !spec.sharesFolder && spec.runner !== 'terragrunt')
    await pLimit(this.run.options.concurrency).map(early, async (spec) =>
      this.#opened.set(spec, await this.#open(spec)),
    )
  }

  /** A shared folder is left pointing at the backend that it had, since a person may work there. */
  async use<Result>(
    spec: EnvironmentSpec,
    work: (opened: Opened) => Promise<Result>,
    standIn?: StandIn,
  ): Promise<Result> {
    const early = this.#opened.get(spec)
    if (early) return work(early)
    const kept =
      spec.sharesFolder && isFile(backendRecord(spec.path)) ? readFileSync(backendRecord(spec.path)) : undefined
    try {
      return await work(await this.#open(spec, standIn))
    } finally {
      if (kept) writeFileSync(backendRecord(spec.path), kept)
      else if (spec.sharesFolder) remove(backendRecord(spec.path))
    }
  }
}
