// An engine's output as findings.
import { resolve } from 'node:path'
import { Failure, type FailureReason, type Place } from '../model/failure.ts'
import { planError, planWarning, type Finding } from '../model/finding.ts'
import { code } from '../model/text.ts'
import { readDiagnostics, type Diagnostic } from '../plan/diagnostics.ts'
import { isFile, isInside, relativeTo } from '../system/files.ts'
import { isCancelled, type Output } from '../system/process.ts'

/** The tree, and the folders against which an engine's file names are tried. */
export type Folders = { root: string; sources: readonly string[] }

/** Its findings and its output are raw: redact them before they are shown. */
export class EngineFailure extends Failure {
  constructor(
    reason: FailureReason,
    readonly findings: [Finding, ...Finding[]],
    readonly output: string,
  ) {
    super(reason, findings[0].message, { file: findings[0].file, line: findings[0].line })
  }
}

function placeOf({ file, line }: Diagnostic, { root, sources }: Folders): Place {
  const own = (path: string) =>
    isInside(root, path) && !/(^|\/)\.(terraform|terragrunt-cache)\//.test(relativeTo(root, path))
  const path =
    file && sources.map((folder) => resolve(folder, file)).find((candidate) => own(candidate) && isFile(candidate))
  return path ? { file: relativeTo(root, path), line } : {}
}

function toFinding(diagnostic: Diagnostic, folders: Folders): Finding {
  const make = diagnostic.severity === 'error' ? planError : planWarning
  return {
    ...make(diagnostic.summary, diagnostic.summary, placeOf(diagnostic, folders)),
    internal: { detail: diagnostic.detail },
  }
}

export const printed = ({ stdout, stderr }: Output) => [stdout.trimEnd(), stderr.trimEnd()].filter(Boolean).join('\n')

export const warningsIn = (output: Pick<Output, 'stdout' | 'stderr'>, folders: Folders): Finding[] =>
  [output.stdout, output.stderr]
    .flatMap((text) => readDiagnostics(text))
    .filter(({ severity }) => severity === 'warning')
    .map((diagnostic) => toFinding(diagnostic, folders))

/** The lock's holder. On the `http` backend the `Lock Info` block can describe the caller, so `ID=` comes first. */
function lockMessage(text: string): string | undefined {
  // Old engines put this heading on a state that is too new for them.
  if (!text.includes('Error acquiring the state lock') || text.includes('state snapshot was created by'))
    return undefined
  const field = (name: string) => new RegExp(`^\\W*${name}: +(\\S.*)$`, 'm').exec(text)?.[1]?.trim()
  const id = /\bID=(\S+)/.exec(text)?.[1] ?? field('ID')
  const who = id === field('ID') ? field('Who') : undefined
  const holder = `${id ? ` (lock ${code(id)})` : ''}${who ? ` by ${code(who)}` : ''}`
  return `The state is locked${holder}. Run again when that operation has ended, or raise ${code('lock-timeout')}. Use ${code('force-unlock')} only if you are sure that nothing holds it.`
}

function hint(text: string): string | undefined {
  if (/Saving a generated plan is currently not supported/.test(text)) {
    return `The ${code('remote')} backend cannot save a plan file, and plangate reads nothing else. Use a ${code('cloud')} block, or local execution mode.`
  }
  if (/Error: No configuration files/.test(text)) {
    return 'The folder holds no configuration, so it cannot be planned. Resources that are still in its state remain.'
  }
  return undefined
}

/** `command` is what ran, such as `tofu plan`. */
export function engineFailure(command: string, output: Output, folders: Folders): EngineFailure {
  const text = printed(output)
  const errors = readDiagnostics(output.stderr)
    .concat(readDiagnostics(output.stdout))
    .filter(({ severity }) => severity === 'error')
  // Some engines print a general error before the one that names the file.
  const findings = [...errors.filter(({ file }) => file), ...errors.filter(({ file }) => !file)].map((error) =>
    toFinding(error, folders),
  )
  const lastLines = (output.stderr.trim() || output.stdout.trim()).split('\n').slice(-20).join('\n')
  const own = (message: string) => ({
    ...planError(command, message),
    internal: { detail: findings[0]?.internal?.detail ?? lastLines },
  })
  const [locked, advice] = [lockMessage(text), hint(text)]

  if (isCancelled())
    return new EngineFailure('cancelled', [own(`The run was cancelled during ${code(command)}.`)], text)
  if (locked) return new EngineFailure('state-locked', [own(locked)], text)
  const reason = command.endsWith(' apply') ? 'apply-failed' : 'plan-failed'
  if (output.runaway) {
    return new EngineFailure(reason, [own(`${code(command)} printed too much, and was interrupted.`)], text)
  }
  if (output.signal) {
    const message = `${code(command)} was ended by ${output.signal}. It may have run out of memory; if it held the state lock, that is still held.`
    return new EngineFailure(reason, [own(message), ...findings], text)
  }
  if (advice) return new EngineFailure(reason, [own(advice), ...findings], text)
  const [first = own(`${code(command)} failed with exit code ${String(output.code)}.`), ...rest] = findings
  return new EngineFailure(reason, [first, ...rest], text)
}
