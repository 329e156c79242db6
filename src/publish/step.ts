import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Log } from '../model/log.ts'
import type { Environment } from '../model/report.ts'
import { annotationsOf } from '../render/annotations.ts'
import { summaryLine } from '../render/line.ts'
import type { Links } from '../render/markdown/links.ts'
import { overviewOf } from '../render/view/overview.ts'
import { renderSummary } from '../render/markdown/job-summary.ts'
import { lastingFolder } from '../system/scratch.ts'
import { plainComment } from './comment.ts'
import type { Result } from './result.ts'

export type StepOutput = {
  outputs: Record<string, string | number | boolean>
  paths: string[]
  failed: boolean
  summary: string
}

function keepFile(name: string, content: string): string {
  const path = join(lastingFolder('result'), name)
  writeFileSync(path, content)
  return path
}

/** An upgrade is applied too, but has no counts. */
const hasChanges = ({ status, counts }: Environment) =>
  status === 'changes' || status === 'waiting' || (status === 'applied' && counts !== null)

export function finishStep(result: Result, links: Links, log: Log): StepOutput {
  const { report, told, failure, specs = [], paths = [] } = result
  const summaryFile = process.env.GITHUB_STEP_SUMMARY
  if (summaryFile) appendFileSync(summaryFile, told?.markdown ?? renderSummary(report, links))
  for (const { level, message, ...place } of told ? [] : annotationsOf(report)) log.annotate(level, message, place)

  const summary = told?.line ?? summaryLine(overviewOf(report))
  const matrix = specs.map(({ name, dir, generatedBy, settings }) => ({
    name,
    'working-directory': generatedBy?.dir ?? dir,
    env: settings.env,
  }))
  const outputs = {
    verdict: report.verdict,
    changes: report.environments.some(hasChanges),
    ...Object.fromEntries(Object.entries(report.totals).map(([name, count]) => [`to-${name}`, count])),
    summary,
    report: keepFile('report.json', JSON.stringify(report)),
    markdown: keepFile('comment.md', told?.markdown ?? result.markdown ?? plainComment(report, links)),
    'comment-url': result.commentUrl ?? '',
    environments: JSON.stringify(specs.map(({ name }) => name)),
    matrix: JSON.stringify(matrix),
    'backup-path': result.backupPath ?? '',
    outputs: result.outputs ?? '{}',
    'failure-reason': failure ?? '',
  }
  return { outputs, paths, failed: failure !== undefined, summary }
}
