// Reads the real state, with no lock and no write. The old engine does it: any later one stamps its own version on
// what it pulls, and the engines between the two then refuse it or read it as empty.
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { readConfiguration } from '../../source/configuration.ts'
import { EngineFailure } from '../../engine/failure.ts'
import { learnSecrets } from '../../engine/secrets/learn.ts'
import { Session } from '../../engine/session.ts'
import { withoutVariables } from '../../engine/variables.ts'
import { stateOf } from '../../environments/state-id.ts'
import { parseModule, type Module } from '../../hcl/module.ts'
import { badInput } from '../../model/failure.ts'
import { printPin, type EnvironmentSpec, type Pin } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import { readSources, readTextIfAny } from '../../system/files.ts'
import { remove, scratchFolder } from '../../system/scratch.ts'
import type { Services } from '../context.ts'
import { restricted } from './arguments.ts'
import { backendAlone, whyNotCopied } from './backend.ts'
import { configuredBackend, privateCopy, stateFile, tryInitLifted, type LocalBackend } from './copy.ts'
import { comparePins, firstReader } from './path.ts'
import { writtenByTofu } from './providers.ts'
import { CannotCopy, ENCRYPTED, readState, type State } from '../state.ts'

export type Pulled = {
  state: State
  workspace: string
  /** The backend's type, or the place of a local one. */
  backend: string | LocalBackend
  /** The steps that are left: fewer than were asked for after an interrupted walk. */
  steps: Pin[]
}

export type Upgrade = { head: EnvironmentSpec; base?: EnvironmentSpec; from: Pin; to: Pin }

const rootModule = (spec: EnvironmentSpec, engine: Pin) => parseModule(readSources(spec.path, spec.root), engine.name)

/** As the head's own plan selects it. */
export function selectedWorkspace({ settings, path }: EnvironmentSpec): string | undefined {
  const selected = readTextIfAny(join(path, '.terraform/environment'))?.trim()
  return [settings.workspace, settings.env.TF_WORKSPACE, process.env.TF_WORKSPACE, selected].find(Boolean)
}

async function pullIn(copy: EnvironmentSpec, module: Module, head: EnvironmentSpec, pin: Pin, services: Services) {
  const alone = backendAlone(module)
  if (alone !== undefined) {
    for (const { path } of readSources(copy.path, copy.path)) remove(join(copy.path, path))
    writeFileSync(join(copy.path, 'backend.tf'), alone)
  }
  const selected = selectedWorkspace(head)
  // The copy has none of a local backend's workspaces.
  const settings = {
    ...restricted(alone === undefined ? copy.settings : withoutVariables(copy.settings), process.env, 'real'),
    workspace: module.backend?.labels[0] === 'local' ? 'default' : selected,
  }
  const session = new Session(
    { ...copy, settings },
    { engine: await services.toolbox.install(pin.name, pin.version) },
    services.redactor,
  )

  // A pull needs no provider. With an empty folder to look in, init fails on them at once, after the backend is set.
  const failure = await tryInitLifted(session, new Set(), [`-plugin-dir=${scratchFolder('plugins')}`])
  // The errors of this init may quote any line of the code.
  if (failure && alone === undefined) await learnSecrets(session)
  if (failure && module.backend && /selected workspace ".*" does not exist/.test(failure.output)) return undefined
  const configured = configuredBackend(copy.path)
  if (!configured && (module.backend || module.unreadable.length) && failure) throw failure
  if (!configured && module.backend) throw badInput(`${code('init')} did not configure the backend.`)

  if (configured && configured.type !== 'local') {
    const shown = configured.type === 'cloud' ? (await session.must(['workspace', 'show'])).stdout.trim() : undefined
    return { text: await session.pullState(), workspace: shown ?? selected ?? 'default', backend: configured.type }
  }
  const { path = 'terraform.tfstate', workspace_dir = 'terraform.tfstate.d' } = configured?.config ?? {}
  const backend = { path: resolve(head.path, path), workspace_dir: resolve(head.path, workspace_dir) }
  const workspace = selected ?? 'default'
  return { text: readTextIfAny(stateFile(backend, workspace)) ?? '', workspace, backend }
}

/** The base's backend block suits the old engine best. The head's serves where that fails or names another state. */
async function pullWith(pin: Pin, { base, head, from, to }: Upgrade, services: Services) {
  const pull = async (spec: EnvironmentSpec) => {
    const module = await rootModule(spec, spec === head ? to : from)
    const copy = await privateCopy(spec, head.root)
    return pullIn(copy, module, head, pin, services).finally(() => remove(copy.root))
  }
  if (!base || (await stateOf(base)).key !== (await stateOf(head)).key) return pull(head)
  return pull(base).catch((error: unknown) => {
    if (error instanceof EngineFailure && error.reason !== 'cancelled') return pull(head)
    throw error
  })
}

/** The step that can read a state which the engine in hand found too new. */
function laterReader(error: unknown, steps: readonly Pin[], tried: Pin): Pin | undefined {
  if (!(error instanceof EngineFailure)) return undefined
  const later = steps.filter((pin) => comparePins(pin, tried) > 0)
  const output = error.output.replace(/\s+/g, ' ')
  const writer = /state snapshot was created by \w+ v([\d.]+\d)/.exec(output)?.[1]
  if (writer) return firstReader(later, writer)
  return /unsupported (checkable object|state file format)|future \w+ version/i.test(output) ? later[0] : undefined
}

async function pullFrom(pin: Pin, upgrade: Upgrade, steps: Pin[], services: Services): Promise<Pulled | undefined> {
  try {
    const pulled = await pullWith(pin, upgrade, services)
    const state = readState(pulled?.text ?? '')
    if (!pulled || !state) return undefined
    services.redactor.learnState(state.text)
    return { state, workspace: pulled.workspace, backend: pulled.backend, steps }
  } catch (error) {
    if (error instanceof EngineFailure && /is encrypted|encrypted payload/.test(error.output))
      throw new CannotCopy(ENCRYPTED)
    const reader = laterReader(error, steps, pin)
    if (!reader) throw error
    services.log.info(`${upgrade.head.name}: the state is past ${printPin(pin)}, so ${printPin(reader)} reads it.`)
    return pullFrom(reader, upgrade, steps.slice(steps.indexOf(reader)), services)
  }
}

/** The step that an interrupted walk reached runs again, since it may have stopped half way. */
async function stepsLeft({ state, backend, steps }: Pulled, { head, from, to }: Upgrade): Promise<Pin[]> {
  const configuration = await readConfiguration(head.path, head.root, to.name)
  const reachedTofu = to.name === 'tofu' && writtenByTofu(state.providers, configuration).length > 0
  const left = reachedTofu ? steps.filter(({ name }) => name === 'tofu') : steps
  // Only a local state still has the stamp of its writer.
  const reached =
    typeof backend !== 'string' && state.stamp !== from.version && left.find(({ version }) => version === state.stamp)
  return reached ? left.slice(left.indexOf(reached)) : left
}

/** Undefined where there is no state yet. Throws a Failure that says why a state cannot be copied. */
export async function pullState(upgrade: Upgrade, steps: Pin[], services: Services): Promise<Pulled | undefined> {
  const { base, head, from, to } = upgrade
  const modules = [await rootModule(head, to), ...(base ? [await rootModule(base, from)] : [])]
  const reason = whyNotCopied(head, modules, { ...process.env, ...head.settings.env })
  if (reason) throw new CannotCopy(reason)
  const pulled = await pullFrom(from, upgrade, steps, services)
  return pulled && { ...pulled, steps: await stepsLeft(pulled, upgrade) }
}
