import type { Forge } from '../github/forge.ts'
import { assertMayRunCode } from '../ledger/guards.ts'
import { badInput } from '../model/failure.ts'
import { emptyReport } from '../model/report.ts'
import { code } from '../model/text.ts'
import { stopped } from '../pipeline/describe.ts'
import type { Run } from '../pipeline/run.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import type { Result } from '../publish/result.ts'
import { apply } from './apply.ts'
import { gate } from './gate.ts'
import { install } from './install.ts'
import { list } from './list.ts'
import { plan } from './plan.ts'
import { report } from './report.ts'
import { upgrade } from './upgrade.ts'

export function resultOfError(command: string | undefined, error: unknown, redactor: Redactor): Result {
  const failed = stopped(emptyReport(command === 'apply' || command === 'upgrade' ? command : 'plan'), error, redactor)
  return { report: failed, failure: failed.internal.failure }
}

/** Whatever goes wrong is in the result, so that the outputs are still set. The CLI has no `forge`. */
export async function execute(started: Run, forge?: Forge): Promise<Result> {
  const run = forge ? { ...started, assertMayRunCode: () => assertMayRunCode(forge.event) } : started
  const { command } = run.options
  try {
    if (command !== 'gate' && command !== 'apply')
      return await { plan, report, list, install, upgrade }[command](run, forge)
    if (!forge) throw badInput(`${code(command)} needs GitHub, so it runs only in a workflow.`)
    return await { gate, apply }[command](run, forge)
  } catch (error) {
    return resultOfError(command, error, run.redactor)
  }
}
