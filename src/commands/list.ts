import type { Forge } from '../github/forge.ts'
import { assertMayRunCode } from '../ledger/guards.ts'
import { runContextOf } from '../ledger/run-context.ts'
import { assemble, failureOf, withoutPlan } from '../model/report.ts'
import { code, plural } from '../model/text.ts'
import type { Run } from '../pipeline/run.ts'
import type { Result } from '../publish/result.ts'
import { scopeAgainst } from './base.ts'

/** GitHub's limit. */
const MOST_JOBS = 256

export async function list(run: Run, forge?: Forge): Promise<Result> {
  // tfengine's roots are known only after it has run.
  if (forge) assertMayRunCode(forge.event)
  const { base, commit } = await runContextOf(run, forge)
  const { specs, unplanned } = await scopeAgainst(base && { ...base, gates: false }, run, forge)
  const errors = unplanned.filter(({ status }) => status === 'error')
  const report = assemble([...specs.map(({ name }) => withoutPlan(name, 'skipped')), ...errors], {
    stage: 'plan',
    commit,
    findings: [],
  })
  if (errors.length > 0) return { report, failure: failureOf(report, 'error') }
  if (forge && specs.length > MOST_JOBS) {
    run.log.annotate(
      'warning',
      `A matrix holds at most ${MOST_JOBS} jobs. Give each job several environments, as in ${code('environment: prod/*')}.`,
    )
  }
  const line = `${plural(specs.length, 'environment')} to plan`
  return {
    report,
    specs,
    told: { line, markdown: [`### ${line}\n`, ...specs.map(({ name }) => `- ${code(name)}`), ''].join('\n') },
  }
}
