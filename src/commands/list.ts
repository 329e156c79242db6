import type { Forge } from '../github/forge.ts'
import { assertMayRunCode } from '../ledger/guards.ts'
import { runContextOf } from '../ledger/run-context.ts'
import { assemble, failureOf, withoutPlan } from '../model/report.ts'
import { code, plural } from '../model/text.ts'
import type { Run } from '../pipeline/run.ts'
import type { Result } from '../publish/result.ts'
import { describeLinks, renderEnvironmentList } from '../render/environment-list.ts'
import { scopeAgainst } from './base.ts'

/** GitHub runs no matrix with more jobs. */
const MOST_JOBS = 256

export async function list(run: Run, forge?: Forge): Promise<Result> {
  // Generated environments are known only after their generator has run.
  if (forge) assertMayRunCode(forge.event)
  const { base, commit } = await runContextOf(run, forge)
  const { specs, unplanned } = await scopeAgainst(base && { ...base, gates: false }, run, forge)
  const errors = unplanned.filter(({ status }) => status === 'error')
  const listed = specs.map(({ name, links, linkDoubts }) => ({
    ...withoutPlan(name, 'skipped'),
    internal: { links, linkDoubts },
  }))
  const report = assemble([...listed, ...errors], {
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
  // They go to the log, since scripts take each line of the text as a name.
  for (const spec of specs) for (const link of describeLinks(spec)) run.log.info(`${code(spec.name)} ${link}.`)
  const line = `${plural(specs.length, 'environment')} to plan`
  return { report, specs, told: { line, markdown: renderEnvironmentList(line, specs) } }
}
