// One step of a workflow: runs the command, writes the summary and the annotations, and gives the outputs.
import { readOptions } from '../config/options.ts'
import { readEvent } from '../github/event.ts'
import { Forge } from '../github/forge.ts'
import type { Log } from '../model/log.ts'
import { startRun } from '../pipeline/run.ts'
import { Redactor } from '../plan/redactor.ts'
import { annotate, keepFile, writeSummary } from '../publish/step.ts'
import { summaryLine } from '../render/line.ts'
import type { Links } from '../render/links.ts'
import { overviewOf } from '../render/overview.ts'
import { renderSummary } from '../render/summary.ts'
import { execute, resultOfError } from './execute.ts'
import { linksFor, plainComment } from './publish-review.ts'
import type { Result } from './result.ts'

export type Step = {
  outputs: Record<string, string | number | boolean>
  paths: string[]
  failed: boolean
  summary: string
}

function finish(result: Result, links: Links, log: Log): Step {
  const { report, told, failure, specs = [] } = result
  const { totals, environments, verdict } = report
  const summary = told?.line ?? summaryLine(overviewOf(report))
  writeSummary(told?.markdown ?? renderSummary(report, links))
  if (!told) annotate(log, report)
  const outputs = {
    verdict,
    changes: environments.some(
      ({ status, counts }) => status === 'changes' || (status === 'applied' && counts !== null),
    ),
    ...Object.fromEntries(Object.entries(totals).map(([name, count]) => [`to-${name}`, count])),
    summary,
    report: keepFile('report.json', JSON.stringify(report)),
    markdown: keepFile('comment.md', told?.markdown ?? result.markdown ?? plainComment(report, links)),
    'comment-url': result.commentUrl ?? '',
    environments: JSON.stringify(specs.map(({ name }) => name)),
    matrix: JSON.stringify(
      specs.map(({ name, dir, settings }) => ({ name, 'working-directory': dir, env: settings.env })),
    ),
    'backup-path': result.backupPath ?? '',
    'failure-reason': failure ?? '',
  }
  return { outputs, paths: result.paths ?? [], failed: failure !== undefined, summary }
}

export async function runStep(
  inputs: ReadonlyMap<string, readonly string[]>,
  workspace: string,
  log: Log,
): Promise<Step> {
  let started
  try {
    const run = startRun(readOptions(inputs, 'action'), workspace, log)
    const event = readEvent(process.env)
    started = { run, hub: { event, forge: new Forge(event, run.options.token ?? '', run.log) } }
  } catch (error) {
    return finish(
      resultOfError(undefined, error, new Redactor({ values: [...(inputs.get('token') ?? [])].filter(Boolean) })),
      {},
      log,
    )
  }
  const result = await execute(started.run, started.hub)
  return finish(result, linksFor(started.hub, result.report), log)
}
