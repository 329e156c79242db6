// Every step of an upgrade, on a private copy of the state that is deleted afterwards.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Planned } from '../../engine/session.ts'
import { loadParser } from '../../hcl/parser.ts'
import { printPin, type Pin } from '../../model/settings.ts'
import { remove, scratchFolder } from '../../system/scratch.ts'
import type { Services } from '../context.ts'
import { LOCK_FILE } from '../../source/lock-file.ts'
import { privateCopy, stateFile } from './copy.ts'
import { effectsOf, type Relocation } from './effects.ts'
import type { StepResult } from './findings.ts'
import { PinnedProviders } from './pinned-providers.ts'
import { stepsBetween } from './path.ts'
import { pullState, type Pulled, type Upgrade } from './pull.ts'
import { upgradeSettings } from './settings.ts'
import type { State } from '../state.ts'
import { Stepper, type EngineStep } from './stepper.ts'

export type Rehearsal = {
  pulled: Pulled
  results: StepResult[]
  /** The plan of the new pin. */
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

/** `lock` is the text of the lock file whose versions hold. Undefined where there is no state yet. */
export async function rehearse(upgrade: Upgrade, lock: string, services: Services): Promise<Rehearsal | undefined> {
  const { head, from, to } = upgrade
  const { path, replacements } = await upgradeSettings(head)
  const pulled = await pullState(upgrade, stepsBetween(path, from, to), services)
  if (!pulled) return undefined
  const pinned = new PinnedProviders((await loadParser())({ path: LOCK_FILE, text: lock }), to.name)
  const copy = await privateCopy(head)
  const folder = scratchFolder('state')
  try {
    const { workspace, state } = pulled
    const backend = { path: join(folder, 'terraform.tfstate'), workspace_dir: join(folder, 'workspaces') }
    mkdirSync(dirname(stateFile(backend, workspace)), { recursive: true })
    writeFileSync(stateFile(backend, workspace), state.text, { mode: 0o600 })
    const stepper = new Stepper({ copy, backend, workspace, pinned, replacements }, services)
    const report = (pin: Pin) => services.log.info(`${head.name}: rehearsing ${printPin(pin)} on a copy of the state.`)
    const steps = await runSteps(stepper, pulled, { copy: copy.root, original: head.root }, report)
    return { pulled, pinned, replacements, ...steps }
  } finally {
    remove(folder)
    remove(copy.root)
  }
}
