import { readdirSync } from 'node:fs'
import { selectionOf, stepOf } from '../gate/use.ts'
import type { Forge } from '../github/forge.ts'
import { ifPermitted } from '../github/refusal.ts'
import type { Pull } from '../github/types.ts'
import { evidenceIn, pullsSince } from '../ledger/deploys/evidence.ts'
import { Ledger, ledgerContext, type Start } from '../ledger/deploys/ledger.ts'
import { RefusedStateLedger } from '../ledger/deploys/refused-states.ts'
import { isMerge, startOf } from '../ledger/deploys/start.ts'
import { mergedCommit } from '../ledger/guards.ts'
import { History } from '../ledger/history.ts'
import { upgradeLedger } from '../ledger/deploys/upgrades.ts'
import type { RequiredApproval } from '../model/record.ts'
import { assemble, emptyReport, failureOf } from '../model/report.ts'
import { shortSha } from '../model/text.ts'
import { applyAll } from '../pipeline/deploy/applies.ts'
import { redactFindings, stopped } from '../pipeline/describe.ts'
import { undoesAnAttempt } from '../pipeline/scope/reverts.ts'
import type { Run } from '../pipeline/run.ts'
import type { Scope } from '../pipeline/scope/scope.ts'
import { hasNews } from '../publish/comment.ts'
import type { Result } from '../publish/result.ts'
import { overviewOf } from '../render/view/overview.ts'
import { lastingFolder } from '../system/scratch.ts'
import { scopeAgainst, withAccess } from './base.ts'
import { publishDeploy } from './publish-deploy.ts'

async function scopeSince(
  run: Run,
  forge: Forge,
  ledger: Ledger,
  start: Start,
  refused: RefusedStateLedger,
): Promise<Scope> {
  if (start.commit === undefined) {
    run.log.info('Nothing was applied before, so every environment is planned.')
    return scopeAgainst(undefined, run)
  }
  run.log.info(`Applying what was merged since ${shortSha(start.commit)}.`)
  if (start.doubt)
    run.log.info('Nothing tells that this step has deployed that commit, so every environment is planned.')
  const base = withAccess({ commit: start.commit, head: ledger.commit, narrows: true, gates: true }, run, forge)
  // A run by hand can have a state refused that no change since touches, and skipping it would forget that.
  const mayNarrow = isMerge(forge.event) && !start.doubt && !refused.hasAny
  const attempts = mayNarrow ? await ledger.attemptsSince(start) : undefined
  const narrows = attempts !== undefined && !(await undoesAnAttempt(run, base, attempts))
  const scope = await scopeAgainst({ ...base, narrows }, run, forge)
  // An earlier attempt may have changed outputs already, and then no plan of this run shows that to their readers.
  const isFirst = attempts?.length === 0 && !(await ledger.history.status(ledger.commit, ledger.context))
  return isFirst ? scope : { ...scope, downstream: new Set() }
}

export async function apply(run: Run, forge: Forge): Promise<Result> {
  const { root, options, redactor, log } = run
  const { branch, commit } = await mergedCommit(forge, root, options)
  const ledger = new Ledger(new History(forge), ledgerContext(options), commit, stepOf(forge.event.job, options))
  const assertNewest = () => ledger.assertNewest(branch)
  await assertNewest()
  const start = await startOf(ledger)
  const refusedStates = await RefusedStateLedger.carriedOver(ledger)
  await ledger.begin(start)

  let report = emptyReport('apply', commit)
  const stop = (error: unknown) => void (report = stopped(report, error, redactor))
  let pulls: Pull[] = []
  let needs: RequiredApproval[] = []
  let scope: Scope | undefined
  let outputs: string | undefined
  const backupFolder = lastingFolder('backup')
  try {
    pulls = await pullsSince(ledger, start.commit, branch)
    const evidence = await evidenceIn(ledger, start, pulls, options)
    pulls = evidence.concerned
    scope = await scopeSince(run, forge, ledger, start, refusedStates)
    const upgrades = upgradeLedger(ledger.history, options.key, commit, start)
    const isRecorded = start.commit !== undefined && !start.doubt && (await ledger.attemptsSince(start))?.length === 0
    const deploy = { evidence, upgrades, refusedStates, assertNewest, isRecorded, backupFolder }
    const applied = await applyAll(run, scope, deploy)
    needs = applied.needs
    outputs = applied.outputs
    report = assemble(applied.environments, { ...report.internal, findings: redactFindings(scope.findings, redactor) })
  } catch (error) {
    stop(error)
  }

  const failure = failureOf(report, 'error')
  if (await ledger.end(start, !failure).catch(stop)) await refusedStates.close().catch(stop)
  const result = {
    key: options.key,
    overview: overviewOf(report, forge.event.run.url),
    needs,
    ledger: ledger.context,
    selection: selectionOf(options),
    newest: pulls.at(-1)?.number ?? 0,
  }
  const isNews = hasNews(report)
  let commentUrl: string | undefined
  for (const pull of options.comment === 'never' || failure === 'superseded' ? [] : pulls) {
    const url = await ifPermitted(log, () => publishDeploy(forge, pull, result, isNews)).catch(stop)
    commentUrl = url ?? commentUrl
  }
  const backupPath = readdirSync(backupFolder).length > 0 ? backupFolder : undefined
  return {
    report,
    specs: scope?.specs,
    commentUrl,
    outputs,
    backupPath,
    failure: failure ?? failureOf(report, 'error'),
  }
}
