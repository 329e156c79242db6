import { assemble, unplanned } from '../model/report.ts'
import { code, plural } from '../model/text.ts'
import { loadBase } from '../pipeline/base.ts'
import type { Run } from '../pipeline/run.ts'
import { findScope } from '../pipeline/scope.ts'
import { occasionOf } from './occasion.ts'
import { assertMayRunCode } from './plan.ts'
import { failureOf, type Hub, type Result } from './result.ts'

/** GitHub's limit. */
const MOST_JOBS = 256

export async function list(run: Run, hub?: Hub): Promise<Result> {
  // tfengine's roots are known only after it has run.
  assertMayRunCode(hub)
  const { base, commit } = await occasionOf(run, hub)
  const { specs, settled } = await findScope(run, base && (await loadBase(run, base)))
  const errors = settled.filter(({ status }) => status === 'error')
  const report = assemble([...specs.map(({ name }) => unplanned(name, 'skipped')), ...errors], {
    stage: 'plan',
    commit,
    findings: [],
  })
  if (errors.length > 0) return { report, failure: failureOf(report, 'error') }
  if (hub && specs.length > MOST_JOBS) {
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
