// Only the ledger and the engine can tell whether an environment was deployed, and whether it is torn down.
import { cached } from '../../model/collections.ts'
import { Failure } from '../../model/failure.ts'
import { isEnvironment, type EnvironmentSpec } from '../../model/spec.ts'
import { isCancelled } from '../../system/process.ts'
import type { Run } from '../run.ts'
import { layOut } from '../scope/base-folder.ts'
import { loadBase, type Base, type BaseRef } from '../scope/base.ts'
import { contentsOf, type StateContents } from './contents.ts'

export class StatePast {
  readonly #commits = new Map<string, Promise<Base>>()
  readonly #contents = new Map<EnvironmentSpec, Promise<StateContents>>()

  constructor(
    readonly run: Run,
    readonly ref?: BaseRef,
  ) {}

  /** Only a command that plans has an engine and its credentials. */
  get hasEngine() {
    return this.run.options.command === 'plan' || this.run.options.command === 'apply'
  }

  contents = (spec: EnvironmentSpec): Promise<StateContents> =>
    this.hasEngine ? cached(this.#contents, spec, () => contentsOf(this.run, spec)) : Promise.resolve('unknown')

  /** An environment may have changed since its last complete apply. A generated root stands for its earlier self. */
  async deployed(spec: EnvironmentSpec, commit = this.ref?.commit): Promise<EnvironmentSpec | 'never' | 'unknown'> {
    const { ref, run } = this
    if (!ref?.lastApply || commit === undefined) return 'never'
    try {
      const applied = await ref.lastApply(spec, commit)
      if (applied === undefined) return 'never'
      // An input of this run tells nothing of what that apply did.
      const options = { ...run.options, settings: { ...run.options.settings, destroy: undefined } }
      const { head, credentials } = ref
      const then = await cached(this.#commits, applied, () =>
        loadBase({ ...run, options }, { commit: applied, head, credentials, narrows: false, gates: true }),
      )
      if (then.kind !== 'read') return 'unknown'
      const earlier = then.inventory.all.find(({ name }) => name === (spec.generatedBy ?? spec).name)
      if (!earlier || then.workflows.isNew) return 'never'
      if (!isEnvironment(earlier)) return { ...spec, settings: earlier.settings }
      await layOut(run, then, [spec])
      return earlier
    } catch (error) {
      if (error instanceof Failure && !isCancelled()) return 'unknown'
      throw error
    }
  }

  /** Where the engine cannot tell whether a state is emptied, a complete apply of its teardown does. */
  async isTornDown(spec: EnvironmentSpec, commit?: string): Promise<boolean> {
    const contents = await this.contents(spec)
    if (contents === 'emptied' || contents === 'resources') return contents === 'emptied'
    if (!spec.settings.destroy) return false
    const deployed = await this.deployed(spec, commit)
    return typeof deployed === 'object' && !!deployed.settings.destroy && deployed.settings.targets.length === 0
  }
}
