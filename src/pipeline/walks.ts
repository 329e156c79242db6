// Which environments wait for an engine upgrade, and walking them in dependency order.
import { Failure } from '../model/failure.ts'
import { unplanned, type Environment } from '../model/report.ts'
import { printPin, type EnvironmentSpec, type Pin } from '../model/settings.ts'
import { code, list } from '../model/text.ts'
import { engineChange } from '../upgrade/engine/change.ts'
import { walk } from '../upgrade/engine/walk.ts'
import { assertEngineIsNamed } from './applies.ts'
import { redactFindings, withError } from './describe.ts'
import type { Run } from './run.ts'
import { dependenciesAmong, sideBySide } from './schedule.ts'

export type Move = { from: Pin; to: Pin }

/**
 * The move that an environment's state has not made yet. What the ledger has recorded says most about the engine that
 * wrote it; else the pin at the last complete apply does.
 */
export async function pendingUpgrade(
  run: Run,
  head: EnvironmentSpec,
  base?: EnvironmentSpec,
  recorded?: Move & { done: boolean },
): Promise<Move | undefined> {
  if (recorded && !recorded.done) return engineChange(base, head, run, recorded.from)
  const move = await engineChange(base, head, run)
  // An older entry, from before the last complete apply, ended where this move starts.
  if (!move || !recorded || printPin(recorded.to) === printPin(move.from)) return move
  return printPin(recorded.from) === printPin(move.from) || printPin(recorded.to) === printPin(move.to)
    ? engineChange(base, head, run, recorded.to)
    : move
}

export type Walker = {
  /** What is pending for an environment, and its spec when its state was last written. */
  pending(spec: EnvironmentSpec): Promise<(Move & { base?: EnvironmentSpec }) | undefined>
  /** Whether the ledger says that an environment which is not part of this run still waits. */
  waits(name: string): Promise<boolean>
  done(name: string, move: Move): Promise<void>
  backupFolder: string
}

/** The selected environments and all that depend on them, each after its dependencies. */
export function withDependants(
  selected: readonly EnvironmentSpec[],
  all: readonly EnvironmentSpec[],
): EnvironmentSpec[] {
  const dependencies = dependenciesAmong(all)
  const names = new Set(selected.map(({ name }) => name))
  const chosen = all.filter((spec) => names.has(spec.name) || dependencies(spec).some((name) => names.has(name)))
  return chosen.sort((a, b) => dependencies(a).length - dependencies(b).length)
}

export function walkAll(
  run: Run,
  specs: readonly EnvironmentSpec[],
  all: readonly EnvironmentSpec[],
  walker: Walker,
): Promise<Environment[]> {
  const { redactor, progress } = run
  const dependencies = dependenciesAmong(all)
  const inRun = new Set(specs.map(({ name }) => name))

  async function assertDependenciesAreDone(spec: EnvironmentSpec) {
    const waiting: string[] = []
    for (const name of dependencies(spec)) if (!inRun.has(name) && (await walker.waits(name))) waiting.push(code(name))
    if (waiting.length)
      throw new Failure(
        'upgrade-pending',
        `${code(spec.name)} depends on ${list(waiting)}, which must be upgraded first.`,
      )
  }

  async function walkOne(head: EnvironmentSpec): Promise<Environment> {
    let environment = unplanned(head.name, 'skipped')
    try {
      await assertEngineIsNamed(head)
      const move = await walker.pending(head)
      if (!move) return environment
      await assertDependenciesAreDone(head)
      const { findings, error } = await progress.of(`Upgrading ${head.name}`, () =>
        walk({ head, ...move, backupFolder: walker.backupFolder }, run),
      )
      const bumps = [{ kind: 'engine', subject: 'engine', from: printPin(move.from), to: printPin(move.to) } as const]
      environment = {
        ...environment,
        status: 'applied',
        engine: move.to,
        findings: redactFindings(findings, redactor),
        internal: { bumps },
      }
      if (error) throw error
      await walker.done(head.name, move)
      return environment
    } catch (error) {
      return withError(environment, error, redactor)
    }
  }

  return sideBySide<Environment>(specs, {
    concurrency: run.options.concurrency,
    after: dependencies,
    work: async (spec, earlier) => {
      const waitingOn = earlier
        .filter(({ status, internal }) => status === 'error' || internal.waitingOn)
        .map(({ name }) => name)
      return waitingOn.length ? { ...unplanned(spec.name, 'skipped'), internal: { waitingOn } } : walkOne(spec)
    },
  })
}
