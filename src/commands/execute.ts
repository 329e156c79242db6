import { badInput } from '../model/failure.ts'
import type { Command } from '../model/settings.ts'
import { code } from '../model/text.ts'
import type { Run } from '../pipeline/run.ts'
import { apply } from './apply.ts'
import { gate } from './gate.ts'
import { install } from './install.ts'
import { list } from './list.ts'
import { plan } from './plan.ts'
import { report } from './report.ts'
import { emptyReport, stopped, type Hub, type Result } from './result.ts'
import { upgrade } from './upgrade.ts'
import type { Redactor } from '../plan/redactor.ts'

export function resultOfError(command: Command | undefined, error: unknown, redactor: Redactor): Result {
  const failed = stopped(emptyReport(command === 'apply' || command === 'upgrade' ? command : 'plan'), error, redactor)
  return { report: failed, failure: failed.internal.failure }
}

/** Runs the command. Whatever goes wrong is in the result. */
export async function execute(run: Run, hub?: Hub): Promise<Result> {
  const { command } = run.options
  try {
    if (command !== 'gate' && command !== 'apply')
      return await { plan, report, list, install, upgrade }[command](run, hub)
    if (!hub) throw badInput(`${code(command)} needs GitHub, so it runs only in a workflow.`)
    return await { gate, apply }[command](run, hub)
  } catch (error) {
    return resultOfError(command, error, run.redactor)
  }
}
