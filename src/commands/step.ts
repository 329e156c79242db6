import { readOptions } from '../config/options.ts'
import { readEvent } from '../github/event.ts'
import { Forge } from '../github/forge.ts'
import type { Log } from '../model/log.ts'
import { findCheckout } from '../pipeline/checkout.ts'
import { startRun, type Run } from '../pipeline/run.ts'
import { Redactor } from '../plan/secrets/redactor.ts'
import { linksFor } from '../publish/comment.ts'
import { finishStep, type StepOutput } from '../publish/step.ts'
import { execute, resultOfError } from './execute.ts'

export async function runStep(inputs: ReadonlyMap<string, string[]>, workspace: string, log: Log): Promise<StepOutput> {
  let run: Run
  let forge: Forge
  try {
    const [given, event] = [readOptions(inputs, 'action'), readEvent(process.env)]
    const { root, options } = await findCheckout(workspace, given, event)
    run = startRun(options, root, log)
    forge = new Forge(event, run.options.token ?? '', run.log)
  } catch (error) {
    const redactor = new Redactor({ values: inputs.get('token') })
    return finishStep(resultOfError(inputs.get('command')?.[0], error, redactor), {}, log)
  }
  const result = await execute(run, forge)
  return finishStep(result, linksFor(forge.event, result.report), log)
}
