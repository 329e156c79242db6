// Takes a state from one engine to the next. The rehearsal and the walk share it, so that the walk does only what was
// rehearsed. Its only writes are `state replace-provider` and a refresh: it has no way to change infrastructure.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { readConfiguration } from '../../source/configuration.ts'
import type { EngineFailure } from '../../engine/failure.ts'
import { learnSecrets } from '../../engine/secrets/learn.ts'
import { Session, type Planned } from '../../engine/session.ts'
import { atLeast } from '../../engine/versions.ts'
import { badInput, Failure } from '../../model/failure.ts'
import type { EnvironmentSpec, Pin } from '../../model/settings.ts'
import { code, plural } from '../../model/text.ts'
import { remove } from '../../system/scratch.ts'
import type { Services } from '../context.ts'
import { assigned, block, writeOverride } from '../../engine/overrides.ts'
import { LOCK_FILE } from '../../source/lock-file.ts'
import { restricted } from './arguments.ts'
import { configuredBackend, tryInit, tryInitLifted, type LocalBackend } from './copy.ts'
import type { PinnedProviders } from './pinned-providers.ts'
import { replacementsFor, type Replacement } from './providers.ts'
import { listedAddresses, readState, type State } from '../state.ts'

export type StepTarget = {
  /** The head's code, in a private copy. */
  copy: EnvironmentSpec
  /** A local backend to use in place of the code's, or the type of the code's own. */
  backend: LocalBackend | string
  workspace?: string
  pinned: PinnedProviders
  replacements: Record<string, string>
}

export class Stepper {
  readonly #target: StepTarget
  readonly #services: Services
  /** The override files of the step in hand. */
  readonly #overrides = new Set<string>()
  #session?: Session

  constructor(target: StepTarget, services: Services) {
    this.#target = target
    this.#services = services
    if (typeof target.backend !== 'string')
      this.#override('backend', block('backend "local"', assigned(target.backend)))
  }

  #override(purpose: string, settings: readonly string[]): string {
    const { root, path } = this.#target.copy
    return writeOverride(root, path, purpose, block('terraform', settings))
  }

  /** The last step keeps `required_version`, since the code must hold as it is from then on. */
  async begin(pin: Pin, isLast: boolean): Promise<EngineStep> {
    const { copy, backend, workspace, pinned } = this.#target
    const engine = await this.#services.toolbox.install(pin.name, pin.version)
    const allowed = restricted(copy.settings, process.env, typeof backend === 'string' ? 'real' : 'local')
    // Old engines have no `-replace`.
    const settings = { ...allowed, workspace, replace: isLast ? allowed.replace : [] }
    const session = new Session({ ...copy, settings }, { engine }, this.#services.redactor)
    this.#session = session

    for (const path of [...this.#overrides, join(copy.path, '.terraform')]) remove(path)
    this.#overrides.clear()
    if (!atLeast(pin, '0.14.0')) {
      const requirements = pinned.requirements(await configurationOf(session), atLeast(pin, '0.13.0'))
      this.#overrides.add(this.#override('providers', requirements))
    }
    const init = async () => {
      writeFileSync(join(copy.path, LOCK_FILE), pinned.lockFile(pin.name))
      const failure = await (isLast ? tryInit(session) : tryInitLifted(session, this.#overrides))
      // No state command runs while the lock file names a provider that is not installed.
      if (failure) remove(join(copy.path, LOCK_FILE))
      this.#assertBackend(failure)
      return failure
    }
    return new EngineStep(session, this.#target, init, await init())
  }

  /** After a failure no plan tells which values its diagnostics must not show. */
  async learnSecrets() {
    if (this.#session) await learnSecrets(this.#session)
  }

  /** An override file is never trusted: nothing runs after an init until this has held. */
  #assertBackend(failure: EngineFailure | undefined) {
    const { copy, backend } = this.#target
    const found = configuredBackend(copy.path)
    if (!found && failure) throw failure
    const isExpected =
      typeof backend === 'string'
        ? found?.type === backend
        : found?.type === 'local' && isDeepStrictEqual(found.config, backend)
    if (!isExpected)
      throw badInput(`${code('init')} selected another backend than the one it was given, so nothing ran on it.`)
  }
}

const configurationOf = ({ spec, tools }: Session) => readConfiguration(spec.path, spec.root, tools.engine.name)

/** One engine, on a backend that has been checked. */
export class EngineStep {
  readonly replaced: Replacement[] = []
  readonly #session: Session
  readonly #target: StepTarget
  readonly #init: () => Promise<EngineFailure | undefined>
  #initFailure?: EngineFailure

  constructor(
    session: Session,
    target: StepTarget,
    init: () => Promise<EngineFailure | undefined>,
    failure?: EngineFailure,
  ) {
    this.#session = session
    this.#target = target
    this.#init = init
    this.#initFailure = failure
  }

  get #writing() {
    return ['-no-color', '-lock=true', `-lock-timeout=${this.#session.spec.settings.lockTimeout}`]
  }

  /** Replaces providers, and makes sure that this engine sees the providers and the objects that the last one left. */
  async takeOver(state: State) {
    const session = this.#session
    const { engine } = session.tools
    const configuration = await configurationOf(session)
    const due = atLeast(engine, '0.13.0')
      ? replacementsFor(state.providers, this.#target.replacements, configuration, engine.name)
      : []
    const command = ['state', 'replace-provider', '-auto-approve', ...this.#writing, '--']
    for (const replacement of due) {
      await session.must([...command, replacement.from, replacement.to])
      this.replaced.push(replacement)
    }
    if (due.length) this.#initFailure = await this.#init()
    if (this.#initFailure) throw this.#initFailure

    this.#target.pinned.confirm((await session.must(['version'])).stdout, configuration)
    const listed = listedAddresses((await session.must(['state', 'list'])).stdout)
    if (state.addresses && !isDeepStrictEqual(listed, state.addresses)) {
      const message = `It reads ${plural(listed.length, 'object')} from a state that holds ${plural(state.addresses.length, 'object')}.`
      throw new Failure('upgrade-failed', message)
    }
  }

  /** The saved plan is deleted at once: it holds the state, and must never be applied. */
  async plan(): Promise<Planned> {
    const planned = await this.#session.plan()
    remove(planned.file)
    return planned
  }

  /** Writes the state in this engine's format. */
  async refresh() {
    const session = this.#session
    const command = atLeast(session.tools.engine, '0.15.4') ? ['apply', '-refresh-only', '-auto-approve'] : ['refresh']
    await session.must([...command, '-input=false', ...this.#writing])
  }

  /** Undefined if nothing is left in it. */
  state = async () => readState(await this.#session.pullState())
}
