import type { Place } from './failure.ts'

/** Where progress goes: a runner's log, or a terminal's stderr. No text given to it can act as a workflow command. */
export type Log = {
  info(message: string): void
  /** On a runner this is an annotation, at its place if it has one. */
  annotate(level: 'notice' | 'warning' | 'error', message: string, place?: Place): void
  /** A folded block of a program's output, already redacted. */
  block(title: string, text: string): void
}
