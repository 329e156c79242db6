// A stepper takes a state from one engine to the next. The rehearsal and the upgrade share it, so that only what was
// rehearsed is done. Its only writes are `state replace-provider` and a refresh: it has no way to change infrastructure.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { readConfiguration } from '../../source/configuration.ts'
import type { EngineFailure } from '../../engine/failure.ts'
import { learnSecrets } from '../../engine/secrets/learn.ts'
import { Session, type Planned } from '../../engine/session.ts'
import { atLeast } from '../../engine/versions.ts'
import { Failure } from '../../model/failure.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import type { Pin } from '../../model/tools.ts'
import { plural } from '../../model/text.ts'
import { remove } from '../../system/scratch.ts'
import type { Services } from '../context.ts'
import { assigned, block, writeOverride } from '../../engine/overrides.ts'
import { LOCK_FILE } from '../../source/lock-file.ts'
import { restricted } from './arguments.ts'
import type { LocalBackend } from './copy.ts'
import { assertBackend, tryInit, tryInitLifted } from './init.ts'
import type { PinnedProviders } from './pinned-providers.ts'
import { replacementsFor, type Replacement } from './providers.ts'
import { listedAddresses, readState, type State } from '../state.ts'

type StepTarget = {
  /** This is a private copy of the head's code. */
  copy: EnvironmentSpec
  /** Terragrunt made the copy from this folder, whose files a diagnostic should name. */
  original?: string
  /** A local backend replaces the code's own. A string keeps that one, and gives its type. */
  backend: LocalBackend | string
  workspace?: string
  pinned: PinnedProviders
  replacements: Record<string, string>
}

export class Stepper {
  readonly #target: StepTarget
  readonly #services: Services
  /** These override files suit only the present step's engine. */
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
    session.original = this.#target.original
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
      assertBackend(copy.path, backend, failure)
      return failure
    }
    return new EngineStep(session, this.#target, init, await init())
  }

  /** After a failure no plan tells which values its diagnostics must not show. */
  async learnSecrets() {
    if (this.#session) await learnSecrets(this.#session)
  }
}

const configurationOf = ({ spec, tools }: Session) => readConfiguration(spec.path, spec.root, tools.engine.name)

/** A step runs one engine, on a backend that has been checked. */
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

  /** An engine can read an older state as empty, so it must list the objects that the last one left. */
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

  /** A refresh writes the state in this engine's format. */
  async refresh() {
    const session = this.#session
    const command = atLeast(session.tools.engine, '0.15.4') ? ['apply', '-refresh-only', '-auto-approve'] : ['refresh']
    await session.must([...command, '-input=false', ...this.#writing])
  }

  /** A state in which nothing is left reads as undefined. */
  state = async () => readState(await this.#session.pullState())
}
