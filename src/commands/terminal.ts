// One use of the CLI: runs the command, and gives what to print and the exit code.
import { messageOf } from '../model/failure.ts'
import type { Log } from '../model/log.ts'
import type { Options } from '../model/settings.ts'
import { startRun, type Run } from '../pipeline/run.ts'
import { renderFindings } from '../render/findings.ts'
import { renderTerminal } from '../render/terminal.ts'
import { check } from './check.ts'
import { execute } from './execute.ts'
import { plainComment } from './publish-review.ts'
import type { Result } from './result.ts'

export type Printed = { stdout: string; exitCode: 0 | 1 | 2 }
export type Terminal = { root: string; log: Log; colour: boolean }

const json = (value: unknown) => `${JSON.stringify(value)}\n`
const lines = (items: readonly string[]) => items.map((item) => `${item}\n`).join('')

function print({ options, log }: Run, { report, told, paths, specs }: Result, colour: boolean): string {
  const { format, command } = options
  const errors = [report.internal, ...report.environments].flatMap(({ findings }) =>
    findings.filter(({ kind }) => kind === 'plan-error').slice(0, 1),
  )
  // Where stdout goes to a program, or would hold nothing else, errors go to stderr.
  if (format !== 'text' || report.internal.failure)
    for (const { message, file, line } of errors) log.annotate('error', message, { file, line })
  if (format === 'json') return json(report)
  if (format === 'markdown') return told?.markdown ?? plainComment(report, {})
  if (report.internal.failure) return ''
  if (!told) return renderTerminal(report, { colour })
  return lines(command === 'install' ? (paths ?? []) : (specs ?? []).map(({ name }) => name))
}

export async function runCommand(options: Options, { root, log, colour }: Terminal): Promise<Printed> {
  const run = startRun(options, root, log)
  const result = await execute(run)
  const exitCode = result.failure === undefined ? 0 : result.report.verdict === 'error' ? 1 : 2
  return { stdout: print(run, result, colour), exitCode }
}

export async function runCheck(
  name: string,
  operands: readonly string[],
  options: Options,
  { root, log, colour }: Terminal,
): Promise<Printed> {
  const run = startRun(options, root, log)
  try {
    const findings = await check(run, name, operands)
    const stdout =
      options.format === 'json' ? json({ schema: 1, findings }) : renderFindings(findings, options.format, { colour })
    // A partial check never passes, nor does it pose as a complete one.
    if (findings.some(({ kind }) => kind === 'not-checked')) return { stdout, exitCode: 1 }
    return { stdout, exitCode: findings.some(({ severity }) => severity === 'breaking') ? 2 : 0 }
  } catch (error) {
    run.log.annotate('error', messageOf(error))
    return { stdout: '', exitCode: 1 }
  }
}
