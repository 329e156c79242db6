import type { Finding } from '../model/finding.ts'
import type { Log } from '../model/log.ts'
import type { Options } from '../model/options.ts'
import { disarmed } from '../model/text.ts'
import { renderFindings } from '../render/findings.ts'
import { renderTerminal } from '../render/terminal/report.ts'
import { plainComment } from './comment.ts'
import type { Result } from './result.ts'

export type Printed = { stdout: string; exitCode: 0 | 1 | 2 }

/** The CLI may run in a workflow, whose runner obeys `##[` anywhere in a line. The escape leaves the value the same. */
const json = (value: unknown) => `${JSON.stringify(value).replaceAll('##[', '#\\u0023[')}\n`

function textOf({ report, told, paths, specs = [] }: Result, format: Options['format'], colour: boolean): string {
  if (format === 'json') return json(report)
  if (format === 'markdown') return disarmed(told?.markdown ?? plainComment(report, {}))
  if (report.internal.failure) return ''
  if (!told) return renderTerminal(report, { colour })
  return (paths ?? specs.map(({ name }) => name)).map((line) => `${line}\n`).join('')
}

export function printResult(result: Result, format: Options['format'], colour: boolean, log: Log): Printed {
  const { report, failure } = result
  // Where stdout goes to a program, or would hold nothing else, errors go to stderr.
  if (format !== 'text' || report.internal.failure) {
    for (const { findings } of [report.internal, ...report.environments]) {
      const error = findings.find(({ kind }) => kind === 'plan-error')
      if (error) log.annotate('error', error.message, { file: error.file, line: error.line })
    }
  }
  const stdout = textOf(result, format, colour)
  if (failure === undefined) return { stdout, exitCode: 0 }
  return { stdout, exitCode: report.verdict === 'error' ? 1 : 2 }
}

export function printFindings(findings: Finding[], format: Options['format'], colour: boolean): Printed {
  const stdout = format === 'json' ? json({ schema: 1, findings }) : renderFindings(findings, format, { colour })
  // A partial check never passes, nor does it pose as a complete one.
  if (findings.some(({ kind }) => kind === 'not-checked')) return { stdout, exitCode: 1 }
  return { stdout, exitCode: findings.some(({ severity }) => severity === 'breaking') ? 2 : 0 }
}
