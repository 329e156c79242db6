// Planned outputs can fail to reach a reader, so what sets them up also tells afterwards which it really got.
import { realpathSync } from 'node:fs'
import { join, relative } from 'node:path'
import type { StandIn } from '../../engine/launcher.ts'
import { removeSandbox, sandbox, shareHistory } from '../../engine/sandbox.ts'
import type { Session } from '../../engine/session.ts'
import { engineStandIn, type EngineStandIn, type PlannedUnit } from '../../engine/upstream/dependency.ts'
import { giveStateOutputs, type GivenStates } from '../../engine/upstream/remote-state.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import type { Plan } from '../../plan/plan.ts'
import { changedOutputs } from '../../plan/upstream/outputs.ts'
import { readConfiguration } from '../../source/configuration.ts'
import { readUnitModule } from '../../source/terragrunt/module.ts'
import { isFolder, isInside } from '../../system/files.ts'
import type { Run } from '../run.ts'
import { plannedOutputsOf, type Done, type OutputRead } from './reads.ts'

/** A root module that Terragrunt fetches has no folder in the repository. */
export const moduleFolder = async (spec: EnvironmentSpec) =>
  spec.runner === 'terragrunt' ? (await readUnitModule(spec)).folder : spec.path

/** Terragrunt can read a dependency's own dependencies too, so every unit before the reader is answered for. */
async function plannedUnits(reader: EnvironmentSpec, earlier: Iterable<Done>): Promise<PlannedUnit[]> {
  const units: PlannedUnit[] = []
  for (const done of earlier) {
    const [{ spec, outcome }, plan] = [done, plannedOutputsOf(done)]
    if (!plan || spec.runner !== 'terragrunt') continue
    const besideReader = (path: string) => join(reader.root, relative(spec.root, path))
    const real = (paths: string[]) => paths.filter(isFolder).map((path) => realpathSync(path))
    // A cache outside the unit may be shared, and then it does not tell whose outputs are asked for.
    const caches = ((await outcome.session?.unit())?.caches ?? []).filter((cache) => isInside(spec.path, cache))
    const homes = real([spec.path, besideReader(spec.path)])
    const inHomes = (path: string) => homes.map((home) => join(home, relative(spec.path, path)))
    units.push({
      name: spec.name,
      folders: [...homes, ...real(outcome.session ? [outcome.session.folder] : [])],
      caches: [...caches, join(spec.path, '.terragrunt-cache')].flatMap(inHomes),
      plan,
    })
  }
  return units
}

export class GivenOutputs {
  /** The spec is that of a copy where the reader's code must be edited. */
  spec: EnvironmentSpec
  #states?: GivenStates<OutputRead>
  #engine?: EngineStandIn

  constructor(
    readonly reader: EnvironmentSpec,
    readonly reads: readonly OutputRead[],
  ) {
    this.spec = reader
  }

  /** A reader that is planned as it is has no stand-in. */
  get standIn(): StandIn | undefined {
    return this.#states || this.#engine ? { engine: this.#engine?.program, env: this.#engine?.env } : undefined
  }

  async prepare({ toolbox }: Run, earlier: Iterable<Done>) {
    const { reader, reads } = this
    const states = reads.flatMap((read) => (read.link.kind === 'remote-state' ? { ...read, link: read.link } : []))
    if (states.length > 0) {
      const copy = (this.spec = await sandbox(reader))
      shareHistory(copy, reader.root)
      const { engine } = await toolbox.toolchain(reader)
      const configuration = await readConfiguration(copy.path, copy.root, engine.name, await moduleFolder(copy))
      this.#states = giveStateOutputs(copy, reader.root, configuration, states)
    }
    // The engine's stand-in is a shell script.
    if (reader.runner !== 'terragrunt' || reader.settings.destroy || process.platform === 'win32') return
    const units = await plannedUnits(this.spec, earlier)
    if (units.some(({ plan }) => changedOutputs(plan).length > 0))
      this.#engine = engineStandIn((await toolbox.toolchain(reader)).engine, units)
  }

  /** A new output has no old value to give its marker a shape, but its mock has one. */
  async takeShapes(session: Session) {
    if (!this.#engine) return
    for (const { name, mocks } of (await session.unit())?.dependencies ?? []) {
      const read = this.reads.find(({ link }) => link.kind === 'dependency' && link.label === name)
      if (read && mocks !== undefined) this.#engine.shapeLike(read.link.upstream, mocks)
    }
  }

  /** `received` is by the data source or `dependency.NAME`. `missed` got the present outputs after all. */
  delivery(plan: Plan): { received: Map<string, OutputRead>; missed: OutputRead[] } {
    const { received, missed } = this.#states?.(plan) ?? { received: new Map<string, OutputRead>(), missed: [] }
    for (const read of this.reads) {
      const { link } = read
      if (link.kind !== 'dependency') continue
      if (this.#engine?.wasAsked(link.upstream)) received.set(`dependency.${link.label}`, read)
      else missed.push(read)
    }
    return { received, missed }
  }

  dispose() {
    if (this.spec !== this.reader) removeSandbox(this.spec)
  }
}
