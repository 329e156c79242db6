import type { Place } from './failure.ts'

/** A log is a runner's or a terminal's. No text given to it can act as a workflow command. */
export type Log = {
  info(message: string): void
  /** On a runner this is an annotation, at its place if it has one. */
  annotate(level: 'notice' | 'warning' | 'error', message: string, place?: Place): void
  /** The text is a program's output, which the caller must have redacted. */
  block(title: string, text: string): void
}
