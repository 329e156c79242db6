// Nothing that was made up for a reader's plan may be shown, hashed or handed to another tool.
import { EngineFailure } from '../../engine/failure.ts'
import { asWritten, isOwnWarning, withoutEdits } from '../../engine/upstream/additions.ts'
import { Failure } from '../../model/failure.ts'
import type { Finding } from '../../model/finding.ts'
import { printJson } from '../../plan/numbers.ts'
import { scanJson } from '../../plan/scan.ts'
import { documentWithUnknowns, textWithUnknowns, withUnknowns } from '../../plan/upstream/marker.ts'
import type { Outcome } from '../outcome.ts'

export const tidy = (text: string) => textWithUnknowns(asWritten(text))

export const tidyFinding = ({ internal, ...finding }: Finding): Finding => ({
  ...finding,
  subject: tidy(finding.subject),
  message: tidy(finding.message),
  internal: internal?.detail === undefined ? internal : { ...internal, detail: tidy(internal.detail) },
})

export function withoutTraces(outcome: Outcome): Outcome {
  const transcript = outcome.session?.transcript ?? []
  transcript.splice(0, Infinity, ...transcript.map(tidy))
  if (outcome.kind === 'planned') {
    const { plan, text } = outcome.planned
    const warnings = outcome.planned.warnings?.filter((warning) => !isOwnWarning(warning)).map(tidyFinding)
    const planned = { plan: withUnknowns(plan), text: text && tidy(text), warnings }
    return { ...outcome, planned: { ...outcome.planned, ...planned } }
  }
  if (outcome.kind !== 'failed' || !(outcome.error instanceof EngineFailure)) return outcome
  const { reason, findings, output, kind } = outcome.error
  const [first, ...rest] = findings
  const error = new EngineFailure(reason, [tidyFinding(first), ...rest.map(tidyFinding)], tidy(output), kind)
  return { ...outcome, error }
}

/** The plan was made in the folder `copy`, which stands for `checkout`. */
export function jsonWithoutTraces(json: string, copy: string, checkout: string): string {
  const inJson = (path: string) => JSON.stringify(path).slice(1, -1)
  const text = json.replaceAll(inJson(copy), () => inJson(checkout))
  // An engine may print a warning before the plan.
  const scanned = scanJson(text, text.search(/^\{/m))
  if ('fault' in scanned) throw new Failure('plan-failed', `The plan's JSON could not be read, so it is not kept.`)
  return printJson(withoutEdits(documentWithUnknowns(scanned.value)))
}
