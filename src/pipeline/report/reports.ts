// The Reports of matrix jobs are merged into one, so that a pull request gets one comment and one verdict.
import { resolve } from 'node:path'
import { startFolder } from '../../environments/discovery/given.ts'
import { isObject } from '../../model/collections.ts'
import { badInput, Failure } from '../../model/failure.ts'
import { planError, type Finding } from '../../model/finding.ts'
import { failed, reportSchema, type Environment, type Report } from '../../model/report.ts'
import { code, shortSha } from '../../model/text.ts'
import { readText } from '../../system/files.ts'
import { filesMatching } from '../../system/globs.ts'
import type { Run } from '../run.ts'
import type { Scope } from '../scope/scope.ts'

function parseReport(file: string, text: string, commit: string | undefined): Report {
  const refuse = (why: string) => badInput(`${code(file)} ${why}`)
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    throw refuse(`is not JSON, or is cut short. Give the file that the ${code('report')} output names.`)
  }
  if (isObject(json) && typeof json.schema === 'number' && json.schema > 1)
    throw refuse('is from a newer release of plangate. Use one release in all jobs.')
  const report = reportSchema.safeParse(json).data
  if (!report) throw refuse(`is not a plangate Report. A plan goes in ${code('plan-file')}.`)
  const { stage, commit: its } = report.internal
  if (stage !== 'plan') throw refuse(`is the Report of ${code(stage)}. Only plans can be merged.`)
  // A job with a wrong input stops before it knows its commit.
  if (its !== commit && (its !== undefined || report.environments.length > 0)) {
    throw refuse(
      `is the Report of commit ${code(shortSha(its ?? 'none'))}, and this run is on ${code(shortSha(commit ?? 'none'))}. Run all jobs again.`,
    )
  }
  return report
}

/** The gate is asked anew, with the policy and approvals that this job finds. */
function ungated({ internal, ...environment }: Environment): Environment {
  return {
    ...environment,
    approval: null,
    internal: { ...internal, objections: undefined, deployApproval: undefined, byReview: undefined },
  }
}

/** Every job's Report also lists the untouched and the removed environments. */
const isJobsOwn = ({ status, internal }: Environment) =>
  status === 'skipped' ? (internal.excluded ?? internal.unaffected) : status !== 'removed'

/** Several jobs find the same things about the run, but only one with an engine sees all that a teardown leaves. */
function notAmong(known: readonly Finding[], findings: readonly Finding[]): Finding[] {
  const keyOf = ({ kind, subject, message }: Finding) => JSON.stringify([kind, subject, message])
  const distinct = new Map(findings.map((finding) => [keyOf(finding), finding]))
  for (const finding of known) distinct.delete(keyOf(finding))
  return [...distinct.values()]
}

/** Absence is never zero: an environment that left no Report is an error. */
export async function mergeReports(
  run: Run,
  scope: Scope,
  commit: string | undefined,
): Promise<{ environments: Environment[]; findings: Finding[] }> {
  const cwd = startFolder(run.root, run.options)
  const files = new Set((await Promise.all(run.options.reports.map((pattern) => filesMatching(pattern, cwd)))).flat())
  const found = new Map<string, { file: string; environment: Environment }>()
  const all: Finding[] = []
  for (const file of files) {
    const { environments, internal } = parseReport(file, readText(resolve(cwd, file)), commit)
    all.push(...internal.findings)
    for (const environment of environments.filter(isJobsOwn)) {
      const other = found.get(environment.name)?.file
      if (other)
        throw badInput(
          `${code(other)} and ${code(file)} both hold ${code(environment.name)}. Give each job its own ${code('environment')}.`,
        )
      found.set(environment.name, { file, environment: ungated(environment) })
    }
  }

  const missing = (name: string) => {
    const message = `The job that plans ${code(name)} left no Report. See why it failed or was skipped, and run it again.`
    return failed(name, 'plan-failed', [run.redactor.finding(planError(name, message))])
  }
  const findings = notAmong(scope.findings, all)
  const cause = findings.find(({ kind }) => kind === 'plan-error')
  if (cause && scope.specs.every(({ name }) => found.has(name)))
    throw new Failure('plan-failed', `A job stopped early: ${cause.message}`)
  const expected = scope.specs.map(({ name }) => found.get(name)?.environment ?? missing(name))
  const names = new Set(expected.map(({ name }) => name))
  const unexpected = [...found.values()].map(({ environment }) => environment).filter(({ name }) => !names.has(name))
  return {
    environments: [...expected, ...unexpected, ...scope.unplanned.filter(({ name }) => !found.has(name))],
    findings,
  }
}
