import { expect, test } from 'vitest'
import { readOptions } from '../../src/config/options.ts'
import { notChecked, planWarning } from '../../src/model/finding.ts'
import { assemble, withoutPlan } from '../../src/model/report.ts'
import { mergeReports } from '../../src/pipeline/report/reports.ts'
import { folder } from '../support/files.mjs'

test("merging keeps what the jobs found about the run, once, and nothing of their gates' answers", async () => {
  const [known, own] = [notChecked('base commit', 'It is unread.'), planWarning('net', 'A reader may stay.')]
  const internal = { deployApproval: { digest: 'stale', approvedBy: null }, byReview: true }
  const report = (name) =>
    assemble([{ ...withoutPlan(name, 'changes'), internal }], { stage: 'plan', commit: 'a', findings: [known, own] })
  const root = folder({ 'app.json': JSON.stringify(report('app')), 'net.json': JSON.stringify(report('net')) })
  const options = readOptions(new Map(Object.entries({ command: ['report'], reports: ['*.json'] })), 'action')
  const scope = { specs: [{ name: 'app' }, { name: 'net' }], unplanned: [], findings: [known] }
  expect(await mergeReports({ root, options }, scope, 'a')).toEqual({
    environments: [withoutPlan('app', 'changes'), withoutPlan('net', 'changes')],
    findings: [own],
  })
})
