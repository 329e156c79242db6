// An engine's output becomes findings, so that an error can be shown at its line.
import { resolve } from 'node:path'
import { Failure, type FailureReason, type Place } from '../model/failure.ts'
import { planError, planWarning, type Finding } from '../model/finding.ts'
import { bothEnds, code } from '../model/text.ts'
import { readDiagnostics, type Diagnostic } from '../plan/text/diagnostics.ts'
import { isFile, isOwn, relativeTo } from '../system/files.ts'
import { isCancelled, type Output } from '../system/process.ts'

/** An output that holds no diagnostic is shown by its end, where the cause usually is. */
const LAST_LINES = 20
const MOST_UNREAD = 2 ** 20

/** An engine names a file from where it runs, so the name is tried against each of `sources`. */
export type Folders = { root: string; sources: readonly string[] }

/** The findings and the output are raw, so they must be redacted before they are shown. */
export class EngineFailure extends Failure {
  constructor(
    reason: FailureReason,
    readonly findings: [Finding, ...Finding[]],
    readonly output: string,
    /** `download` means that a module could not be fetched, and `no-diagnostic` that only the exit code is known. */
    readonly kind?: 'download' | 'no-diagnostic',
  ) {
    super(reason, findings[0].message, { file: findings[0].file, line: findings[0].line })
  }
}

function placeOf({ file, line }: Diagnostic, { root, sources }: Folders): Place {
  const path =
    file &&
    sources.map((folder) => resolve(folder, file)).find((candidate) => isOwn(root, candidate) && isFile(candidate))
  return path ? { file: relativeTo(root, path), line } : {}
}

/** The engine gets the `variables` option in a scratch file, whose path tells a reader nothing. */
const VARIABLES_FILE = /(?<= )\S*[\\/]variables-\w{6}[\\/]variables\.tfvars(\.json)?/g

function toFinding(diagnostic: Diagnostic, folders: Folders): Finding {
  const make = diagnostic.severity === 'error' ? planError : planWarning
  return {
    ...make(diagnostic.summary, diagnostic.summary, placeOf(diagnostic, folders)),
    internal: { detail: diagnostic.detail.replace(VARIABLES_FILE, 'the variables option') },
  }
}

export const printed = ({ stdout, stderr }: Output) => [stdout.trimEnd(), stderr.trimEnd()].filter(Boolean).join('\n')

const diagnosticsIn = (texts: readonly string[], wanted: Diagnostic['severity']) =>
  texts.flatMap((text) => readDiagnostics(text)).filter(({ severity }) => severity === wanted)

export const warningsIn = (texts: readonly string[], folders: Folders): Finding[] =>
  diagnosticsIn(texts, 'warning').map((warning) => toFinding(warning, folders))

/** On the `http` backend the `Lock Info` block can describe the caller, so `ID=` comes first. */
function lockMessage(text: string): string {
  const field = (name: string) => new RegExp(`^\\W*${name}: +(\\S.*)$`, 'm').exec(text)?.[1]?.trim()
  const id = /\bID=(\S+)/.exec(text)?.[1] ?? field('ID')
  const who = id === field('ID') ? field('Who') : undefined
  const holder = `${id ? ` (lock ${code(id)})` : ''}${who ? ` by ${code(who)}` : ''}`
  return `The state is locked${holder}. Run again when that operation has ended, or raise ${code('lock-timeout')}. Use ${code('force-unlock')} only if you are sure that nothing holds it.`
}

/** The engine gives the same heading when nothing holds the lock, and it only lacks the right to take it. */
const LOCK_REFUSED =
  /^(?![^]*(?:Lock Info:|\bID=))[^]*(?:AccessDenied|ExpiredToken|\b40[13]\b|(?:invalid|requires) auth)/

/** Only headings count: a body quotes values, which can imitate any error. */
const hasError = (errors: readonly Finding[], heading: string) =>
  errors.some(({ message }) => message.includes(heading))

/** Some of the engine's errors do not tell what happened or what to do, so an explanation goes before them. */
function explanation(
  command: string,
  { runaway, signal, code: exitCode }: Output,
  errors: readonly Finding[],
): string | undefined {
  if (runaway) return `${code(command)} printed too much, and was interrupted.`
  if (signal) {
    return `${code(command)} was ended by ${signal}. It may have run out of memory; if it held the state lock, that is still held.`
  }
  if (exitCode === 0) {
    return `Terragrunt reported success, but ${code(command)} did not finish. An ${code('errors')} block cannot make plangate ignore that.`
  }
  if (hasError(errors, 'not allowed for workspaces with a VCS connection')) {
    return `This ${code('cloud')} workspace is linked to a repository, so it cannot save a plan or apply one for plangate. Switch it to the CLI-driven workflow, or leave it out with ${code('working-directory')}.`
  }
  if (hasError(errors, 'Saving a generated plan is currently not supported')) {
    return `This workspace runs remotely and cannot save a plan, and plangate reads nothing else. Switch it to local execution, or use a ${code('cloud')} block with terraform 1.6 or later.`
  }
  if (hasError(errors, 'No configuration files')) {
    return 'The folder holds no configuration, so it cannot be planned. Resources that are still in its state remain.'
  }
  return undefined
}

/** `command` is what ran, such as `tofu plan`. */
export function engineFailure(command: string, output: Output, folders: Folders): EngineFailure {
  const complaint = output.stderr.trim() || output.stdout.trim()
  const errors = diagnosticsIn([output.stderr, output.stdout], 'error')
    // Some engines print a general error before the one that names the file.
    .sort((a, b) => Number(!a.file) - Number(!b.file))
    .map((error) => toFinding(error, folders))
  const detail =
    errors[0]?.internal?.detail ?? bothEnds(complaint, MOST_UNREAD).split('\n').slice(-LAST_LINES).join('\n')
  const own = (message: string) => ({ ...planError(command, message), internal: { detail } })
  const failure = (reason: FailureReason, first: Finding, rest: Finding[] = [], kind?: EngineFailure['kind']) =>
    new EngineFailure(reason, [first, ...rest], printed(output), kind)

  const reason = command.endsWith(' apply') ? 'apply-failed' : 'plan-failed'
  if (isCancelled()) return failure('cancelled', own(`The run was cancelled during ${code(command)}.`))
  // Old engines put this heading on a state that is too new for them.
  if (hasError(errors, 'Error acquiring the state lock') && !complaint.includes('state snapshot was created by')) {
    if (!LOCK_REFUSED.test(complaint)) return failure('state-locked', own(lockMessage(complaint)))
    return failure(
      reason,
      own("The backend refused to lock the state. Check that the job's credentials may write."),
      errors,
    )
  }
  const explained = explanation(command, output, errors)
  if (explained) return failure(reason, own(explained), errors)
  const [first, ...rest] = errors
  if (first) return failure(reason, first, rest, hasError(errors, 'download') ? 'download' : undefined)
  return failure(reason, own(`${code(command)} failed with exit code ${String(output.code)}.`), [], 'no-diagnostic')
}
