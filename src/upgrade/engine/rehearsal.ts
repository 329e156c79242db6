// A rehearsal takes every step of an upgrade on a private copy of the state that is deleted afterwards.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Planned } from '../../engine/session.ts'
import type { MockedOutputs } from '../../engine/terragrunt/mocks.ts'
import { loadParser } from '../../hcl/parser.ts'
import { printPin, type Pin } from '../../model/tools.ts'
import { remove, scratchFolder } from '../../system/scratch.ts'
import type { Services } from '../context.ts'
import { LOCK_FILE } from '../../source/lock-file.ts'
import { localBackendIn, stateFile, withPrivateCopy } from './copy.ts'
import { effectsOf, type Relocation } from './effects.ts'
import type { StepResult } from './findings.ts'
import { PinnedProviders } from './pinned-providers.ts'
import { stepsBetween } from './path.ts'
import { pullState, type Pulled, type Upgrade } from './pull.ts'
import { upgradeSettings } from './settings.ts'
import type { State } from '../state.ts'
import { Stepper, type EngineStep } from './stepper.ts'
import { leftOutSteps, type LeftOutStep } from './unknown-settings.ts'

export type Rehearsal = {
  pulled: Pulled
  results: StepResult[]
  leftOut: LeftOutStep[]
  /** Terragrunt gave the unit mocks for these outputs. */
  mocked: MockedOutputs[]
  /** This plan is the new pin's. */
  planned?: Planned
  pinned: PinnedProviders
  replacements: Record<string, string>
}

async function runSteps(stepper: Stepper, pulled: Pulled, relocation: Relocation, report: (pin: Pin) => void) {
  const results: StepResult[] = []
  let state: State = pulled.state
  let planned: Planned | undefined
  for (const [index, pin] of pulled.steps.entries()) {
    const isLast = index === pulled.steps.length - 1
    let step: EngineStep | undefined
    report(pin)
    try {
      step = await stepper.begin(pin, isLast)
      await step.takeOver(state)
      const result = await step.plan()
      await step.refresh()
      state = (await step.state()) ?? { ...state, providers: [], addresses: [] }
      const outputs = result.plan.outputs.filter(({ action }) => action !== 'no-op').map(({ name }) => name)
      results.push({
        pin,
        replaced: step.replaced,
        effects: effectsOf(result.plan, relocation),
        outputs,
        addresses: state.addresses,
      })
      if (isLast) planned = result
    } catch (error) {
      await stepper.learnSecrets()
      results.push({ pin, replaced: step?.replaced ?? [], error })
      break
    }
  }
  return { results, planned }
}

/** `lock` is the text of the lock file whose versions hold. Where there is no state yet, there is no rehearsal. */
export async function rehearse(upgrade: Upgrade, lock: string, services: Services): Promise<Rehearsal | undefined> {
  const { head, from, to } = upgrade
  const { path, replacements } = await upgradeSettings(head)
  const asked = stepsBetween(path, from, to)
  const real = await pullState(upgrade, asked, services)
  if (!real) return undefined
  return withPrivateCopy({ spec: head, engine: to, head }, services, async ({ spec: copy, unit }) => {
    const leftOut = typeof real.backend === 'string' ? await leftOutSteps(copy, asked, to, services) : []
    const pulled = { ...real, steps: real.steps.filter((step) => !leftOut.some(({ pin }) => pin === step)) }
    const locked = (await loadParser())({ path: LOCK_FILE, text: lock || (unit?.lock ?? '') })
    const pinned = new PinnedProviders(locked, to.name)
    const folder = scratchFolder('state')
    try {
      const [{ workspace, stored }, backend] = [pulled, localBackendIn(folder)]
      mkdirSync(dirname(stateFile(backend, workspace)), { recursive: true })
      writeFileSync(stateFile(backend, workspace), stored, { mode: 0o600 })
      const stepper = new Stepper(
        { copy, original: unit?.original, backend, workspace, pinned, replacements },
        services,
      )
      const report = (pin: Pin) =>
        services.log.info(`${head.name}: rehearsing ${printPin(pin)} on a copy of the state.`)
      const steps = await runSteps(stepper, pulled, { copy: copy.root, original: head.root }, report)
      return { pulled, leftOut, mocked: unit?.mocked ?? [], pinned, replacements, ...steps }
    } finally {
      remove(folder)
    }
  })
}
