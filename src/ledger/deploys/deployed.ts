// The ledger tells whether an environment was ever deployed, and so tells a new state from a lost one.
import type { Options } from '../../model/options.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { unique } from '../../model/collections.ts'
import type { History } from '../history.ts'
import { lastApplies, ledgerContext, selectionIn } from './ledger.ts'

/** A review and its deploy need not select alike, so each usual way to select this environment is tried. */
function contextsFor(options: Options, { name, dir, generatedBy }: EnvironmentSpec): string[] {
  const selections = [
    {},
    { environment: [] },
    { environment: [], workingDirectory: [] },
    { environment: [name], workingDirectory: [] },
    { environment: [generatedBy?.name ?? name], workingDirectory: [] },
    { environment: [], workingDirectory: [dir] },
  ]
  return unique(selections.map((selection) => selectionIn(ledgerContext({ ...options, ...selection }))))
}

/** Only a complete apply at or before `commit` counts, in a ledger that covers `spec`. */
export async function lastCompleteApply(history: History, options: Options, spec: EnvironmentSpec, commit: string) {
  const selections = contextsFor(options, spec)
  for (const { context, commit: start } of await lastApplies(history, commit)) {
    // An incomplete apply also names a start where nothing was applied before it.
    const isComplete = start !== undefined && (await history.status(start, context))?.state === 'success'
    if (isComplete && selections.includes(selectionIn(context))) return start
  }
  return undefined
}
