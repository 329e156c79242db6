// The real state is read with no lock and no write. The old engine does it: any later one stamps its own version on
// what it pulls, and the engines between the two then refuse it or read it as empty.
import { writeFileSync } from 'node:fs'
import { isAbsolute, join, resolve } from 'node:path'
import { readConfiguration } from '../../source/configuration.ts'
import { configuredBackend } from '../../engine/backend-record.ts'
import { EngineFailure } from '../../engine/failure.ts'
import { learnSecrets } from '../../engine/secrets/learn.ts'
import { Session } from '../../engine/session.ts'
import { withoutVariables } from '../../engine/variables.ts'
import { stateOf } from '../../environments/state-id.ts'
import { badInput } from '../../model/failure.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { printPin, type Pin } from '../../model/tools.ts'
import { code } from '../../model/text.ts'
import { isEncryptedState } from '../../plan/state-values.ts'
import { readSources, readTextIfAny } from '../../system/files.ts'
import { remove } from '../../system/scratch.ts'
import type { Services } from '../context.ts'
import { restricted } from './arguments.ts'
import { backendAlone, hasSetting, rootModule } from './backend.ts'
import { stateFile, withPrivateCopy, type LocalBackend, type PrivateCopy } from './copy.ts'
import { decrypt, encrypt, usesEncryption } from './encryption.ts'
import { initBackend } from './init.ts'
import { comparePins, firstReader } from './path.ts'
import { writtenByTofu } from './providers.ts'
import { refusedNames } from './unknown-settings.ts'
import { CannotCopy, NO_KEY, readState, type State } from '../state.ts'

export type Pulled = {
  state: State
  /** Only this form of the state may be put on disk, since it is encrypted if the real one is. */
  stored: string
  workspace: string
  /** A string is the type of a remote backend. */
  backend: string | LocalBackend
  /** After an interrupted upgrade, fewer steps are left than were asked for. */
  steps: Pin[]
}

export type Upgrade = { head: EnvironmentSpec; base?: EnvironmentSpec; from: Pin; to: Pin }

/** A backend names its files from inside the copy, but the real state is in the checkout. */
function localBackendOf({ spec, unit, workspace = 'default' }: PrivateCopy, head: EnvironmentSpec): LocalBackend {
  const { path = 'terraform.tfstate', workspace_dir = 'terraform.tfstate.d' } =
    configuredBackend(spec.path)?.config ?? {}
  if (unit?.isCached && !isAbsolute(workspace === 'default' ? path : workspace_dir)) {
    throw new CannotCopy(`The unit keeps its state in Terragrunt's cache, which does not last. Give it a backend.`)
  }
  const inCheckout = (place: string) =>
    resolve(
      head.path,
      place.replace(spec.root, () => head.root),
    )
  return { path: inCheckout(path), workspace_dir: inCheckout(workspace_dir) }
}

/** `author` is the engine for which the copy's code is written. A workspace that does not exist gives no session. */
async function openBackend(copy: PrivateCopy, author: Pin, pin: Pin, services: Services) {
  const { spec } = copy
  const module = await rootModule(spec, author)
  if (hasSetting(module, 'state_store')) {
    throw new CannotCopy(`A provider keeps this state (${code('state_store')}), and no override can replace that.`)
  }
  const encrypts = usesEncryption(module, pin, spec.settings.env)
  // A key can come from any variable or local.
  const alone = encrypts ? undefined : backendAlone(module)
  if (alone !== undefined) {
    for (const { path } of readSources(spec.path, spec.path)) remove(join(spec.path, path))
    writeFileSync(join(spec.path, 'backend.tf'), alone)
  }
  const settings = {
    ...restricted(alone === undefined ? spec.settings : withoutVariables(spec.settings), process.env, 'real'),
    // The copy has none of a local backend's workspaces.
    workspace: module.backend?.labels[0] === 'local' ? 'default' : copy.workspace,
  }
  const engine = await services.toolbox.install(pin.name, pin.version)
  const session = new Session({ ...spec, settings }, { engine }, services.redactor)

  const failure = await initBackend(session)
  // The errors of this init may quote any line of the code.
  if (failure && alone === undefined) await learnSecrets(session)
  if (failure && module.backend && /selected workspace ".*" does not exist/.test(failure.output)) return undefined
  const type = configuredBackend(spec.path)?.type
  if (!type && (module.backend || module.unreadable.length) && failure) throw failure
  if (!type && module.backend) throw badInput(`${code('init')} did not configure the backend.`)
  return { session, type: type ?? 'local', encrypts }
}

async function pullIn(copy: PrivateCopy, author: Pin, head: EnvironmentSpec, pin: Pin, services: Services) {
  const opened = await openBackend(copy, author, pin, services)
  if (!opened) return undefined
  const { session, type, encrypts } = opened
  const shown = type === 'cloud' ? (await session.must(['workspace', 'show'])).stdout.trim() : undefined
  const workspace = shown ?? copy.workspace ?? 'default'
  if (type !== 'local') {
    const text = await session.pullState()
    const stored = encrypts && readState(text) ? await encrypt(session, workspace, text) : text
    return { text, stored, workspace, backend: type }
  }
  const backend = localBackendOf(copy, head)
  const stored = readTextIfAny(stateFile(backend, workspace)) ?? ''
  return {
    text: isEncryptedState(stored) ? await decrypt(session, workspace, stored) : stored,
    stored,
    workspace,
    backend,
  }
}

/** The base's backend block suits the old engine best. The head's serves where that fails or names another state. */
async function pullWith(pin: Pin, { base, head, from, to }: Upgrade, services: Services) {
  const pull = (spec: EnvironmentSpec) => {
    const engine = spec === head ? to : from
    return withPrivateCopy({ spec, engine, head }, services, (copy) => pullIn(copy, engine, head, pin, services))
  }
  if (!base || (await stateOf(base)).key !== (await stateOf(head)).key) return pull(head)
  return pull(base).catch((error: unknown) => {
    if (error instanceof EngineFailure && error.reason !== 'cancelled') return pull(head)
    throw error
  })
}

/** A later step reads a state, or opens a backend, that the engine `tried` found too new. */
function laterReader(error: unknown, steps: readonly Pin[], tried: Pin): Pin | undefined {
  if (!(error instanceof EngineFailure)) return undefined
  const later = steps.filter((pin) => comparePins(pin, tried) > 0)
  const output = error.output.replace(/\s+/g, ' ')
  const writer = /state snapshot was created by \w+ v([\d.]+\d)/.exec(output)?.[1]
  if (writer) return firstReader(later, writer)
  const isTooNew = /unsupported (checkable object|state file format)|future \w+ version/i.test(output)
  return isTooNew || refusedNames(output).length > 0 ? later[0] : undefined
}

async function pullFrom(pin: Pin, upgrade: Upgrade, steps: Pin[], services: Services): Promise<Pulled | undefined> {
  try {
    const pulled = await pullWith(pin, upgrade, services)
    const state = readState(pulled?.text ?? '')
    if (!pulled || !state) return undefined
    services.redactor.learnState(state.text)
    return { state, stored: pulled.stored, workspace: pulled.workspace, backend: pulled.backend, steps }
  } catch (error) {
    if (error instanceof EngineFailure && /state file is encrypted/.test(error.output.replace(/\s+/g, ' ')))
      throw badInput(NO_KEY)
    const reader = laterReader(error, steps, pin)
    if (!reader) throw error
    services.log.info(
      `${upgrade.head.name}: ${printPin(pin)} is too old for the state, so ${printPin(reader)} reads it.`,
    )
    return pullFrom(reader, upgrade, steps.slice(steps.indexOf(reader)), services)
  }
}

/** The step that an interrupted upgrade reached runs again, since it may have stopped half way. */
async function stepsLeft({ state, backend, steps }: Pulled, { head, from, to }: Upgrade): Promise<Pin[]> {
  const configuration = await readConfiguration(head.path, head.root, to.name)
  const reachedTofu = to.name === 'tofu' && writtenByTofu(state.providers, configuration).length > 0
  const left = reachedTofu ? steps.filter(({ name }) => name === 'tofu') : steps
  // Only a local state still has the stamp of its writer.
  const reached =
    typeof backend !== 'string' && state.stamp !== from.version && left.find(({ version }) => version === state.stamp)
  return reached ? left.slice(left.indexOf(reached)) : left
}

/** The result is undefined where there is no state yet. A Failure says why a state cannot be copied. */
export async function pullState(upgrade: Upgrade, steps: Pin[], services: Services): Promise<Pulled | undefined> {
  const pulled = await pullFrom(upgrade.from, upgrade, steps, services)
  return pulled && { ...pulled, steps: await stepsLeft(pulled, upgrade) }
}
