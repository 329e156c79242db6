// What a step leaves for the rest of its job: the summary, the annotations and the files that outputs name.
import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Log } from '../model/log.ts'
import type { Report } from '../model/report.ts'
import { annotationsOf } from '../render/annotations.ts'
import { lastingFolder } from '../system/scratch.ts'

export function writeSummary(markdown: string) {
  const file = process.env.GITHUB_STEP_SUMMARY
  if (file) appendFileSync(file, markdown)
}

export function annotate(log: Log, report: Report) {
  for (const { level, message, ...place } of annotationsOf(report)) log.annotate(level, message, place)
}

/** Writes a file that later steps can read, and gives its path. */
export function keepFile(name: string, content: string): string {
  const path = join(lastingFolder('result'), name)
  writeFileSync(path, content)
  return path
}
