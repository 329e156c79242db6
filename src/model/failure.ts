export const FAILURE_REASONS = [
  'bad-input',
  'install-failed',
  'plan-failed',
  'state-locked',
  'blocked',
  'changes',
  'not-reviewed',
  'plan-changed',
  'superseded',
  'upgrade-pending',
  'upgrade-failed',
  'apply-failed',
  'github-failed',
  'cancelled',
  'internal-error',
] as const
export type FailureReason = (typeof FAILURE_REASONS)[number]

/** `file` is relative to the repository, with forward slashes. */
export type Place = { file?: string; line?: number }

/** A failure's message says what happened and what to do, since the user can act on it. All else is a bug. */
export class Failure extends Error {
  constructor(
    readonly reason: FailureReason,
    message: string,
    readonly place: Place = {},
  ) {
    super(message)
  }
}

export const badInput = (message: string, place?: Place) => new Failure('bad-input', message, place)

export const placeText = ({ file, line }: Place) => (file && line ? `${file}:${line}` : (file ?? ''))

export function messageOf(error: unknown): string {
  if (error instanceof Failure && error.place.file) return `${placeText(error.place)}: ${error.message}`
  return error instanceof Error ? error.message : String(error)
}

/** A host with several addresses fails with an error for each, and no message of its own. */
export const connectionProblem = (error: unknown) =>
  messageOf(error instanceof AggregateError ? error.errors[0] : error)
