import { messageOf } from '../model/failure.ts'
import type { Log } from '../model/log.ts'
import type { Options } from '../model/options.ts'
import { startRun } from '../pipeline/run.ts'
import { printFindings, printResult, type Printed } from '../publish/terminal.ts'
import { check } from './check.ts'
import { execute } from './execute.ts'

export type { Printed }
type Terminal = { root: string; log: Log; colour: boolean }

export async function runCommand(options: Options, { root, log, colour }: Terminal): Promise<Printed> {
  const run = startRun(options, root, log)
  return printResult(await execute(run), options.format, colour, run.log)
}

export async function runInit(options: Options, { root, log, colour }: Terminal): Promise<Printed> {
  const { init } = await import('./init.ts')
  return { stdout: await init(startRun(options, root, log), colour), exitCode: 0 }
}

export async function runCheck(
  name: string,
  operands: readonly string[],
  options: Options,
  { root, log, colour }: Terminal,
): Promise<Printed> {
  const run = startRun(options, root, log)
  try {
    return printFindings(await check(run, name, operands), options.format, colour)
  } catch (error) {
    run.log.annotate('error', messageOf(error))
    return { stdout: '', exitCode: 1 }
  }
}
