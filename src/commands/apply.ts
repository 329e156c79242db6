import type { Event } from '../github/event.ts'
import { mergesSince, startOf } from '../ledger/deployment.ts'
import { Ledger, ledgerContext } from '../ledger/deploys.ts'
import { History } from '../ledger/history.ts'
import { badInput } from '../model/failure.ts'
import type { Need } from '../model/record.ts'
import { assemble } from '../model/report.ts'
import { code } from '../model/text.ts'
import { applyAll } from '../pipeline/applies.ts'
import { loadBase } from '../pipeline/base.ts'
import { redactFindings } from '../pipeline/describe.ts'
import type { Run } from '../pipeline/run.ts'
import { findScope } from '../pipeline/scope.ts'
import { ifPermitted } from '../publish/permitted.ts'
import { resolveCommit } from '../system/git.ts'
import { baseAt } from './occasion.ts'
import { publishDeploy } from './publish-deploy.ts'
import { emptyReport, failureOf, stopped, type Hub, type Result } from './result.ts'
import { DeployWarden, type Deploy } from './warden.ts'

/** The branch and commit whose real state a command may write. */
export async function mergedCommit({ root, options }: Run, event: Event): Promise<{ branch: string; commit: string }> {
  const command = code(options.command)
  if (event.name === 'issue_comment' || event.name === 'merge_group' || (event.pull && !event.pull.merged)) {
    const now = event.pull ? `Pull request ${event.pull.number} is not merged.` : `This event is ${code(event.name)}.`
    throw badInput(`${command} runs only on code that is merged. ${now}`)
  }
  if (event.branch === undefined)
    throw badInput(`${command} runs on a branch, whose commits record what was deployed. This run is on a tag.`)
  const commit = await resolveCommit(root, 'HEAD')
  if (!commit)
    throw badInput(`${command} needs the repository. Run ${code('actions/checkout')} first, with no ${code('path')}.`)
  if (commit === event.pull?.head && commit !== event.pull.mergeCommit) {
    throw badInput(
      `The checkout is the pull request's head, not its merge. Run ${code('actions/checkout')} with no ${code('ref')}.`,
    )
  }
  return { branch: event.branch, commit }
}

export async function apply(run: Run, hub: Hub): Promise<Result> {
  const { options, redactor, log } = run
  const { event, forge } = hub
  const { branch, commit } = await mergedCommit(run, event)
  const ledger = new Ledger(new History(forge), ledgerContext(options), commit)
  await ledger.assertNewest(branch)
  const start = await startOf(ledger, event)
  await ledger.write('pending', start, event.run.url)
  log.info(
    start
      ? `Applying what was merged since ${start.slice(0, 7)}.`
      : 'Nothing was applied before, so every environment is planned.',
  )

  let report = emptyReport('apply', commit)
  let deploy: Deploy | undefined
  let needs: Need[] = []
  let specs: Result['specs']
  try {
    deploy = { ledger, branch, start, merges: await mergesSince(ledger, start, event, branch, options.key) }
    const narrows = event.name === 'push' || event.pull !== undefined
    const base =
      start === undefined
        ? undefined
        : await loadBase(run, baseAt(run, hub, start, { head: commit, narrows, gates: true }))
    const scope = await findScope(run, base)
    const warden = new DeployWarden(run, hub, deploy, scope)
    specs = scope.specs
    needs = warden.needs
    report = assemble(await applyAll(run, scope, warden), {
      ...report.internal,
      findings: redactFindings(scope.findings, redactor),
    })
  } catch (error) {
    report = stopped(report, error, redactor)
  }

  const failure = failureOf(report, 'error')
  const noting = (error: unknown) => void (report = stopped(report, error, redactor))
  await ledger.write(failure ? 'failure' : 'success', start, event.run.url).catch(noting)
  const threads = options.comment === 'never' || failure === 'superseded' ? [] : (deploy?.merges.threads ?? [])
  const commentUrl = await ifPermitted(log, () => publishDeploy(run, hub, threads, report, needs)).catch(noting)
  return { report, specs, commentUrl, failure: failure ?? failureOf(report, 'error') }
}
