import type { FailureReason } from '../model/failure.ts'
import type { Report } from '../model/report.ts'
import type { EnvironmentSpec } from '../model/settings.ts'

/** What a command gives, for a step's outputs or for a terminal. */
export type Result = {
  report: Report
  /** Set if the step fails. */
  failure?: FailureReason
  /** For a command that plans nothing: what it did, in place of the Report's text. */
  told?: { line: string; markdown: string }
  /** The comment, where one was rendered. */
  markdown?: string
  commentUrl?: string
  /** The environments that it dealt with, in dependency order. */
  specs?: readonly EnvironmentSpec[]
  backupPath?: string
  /** Folders to put on `PATH`. */
  paths?: string[]
}
