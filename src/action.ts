import { realpathSync } from 'node:fs'
import * as core from '@actions/core'
import { runStep } from './commands/step.ts'
import { INPUTS } from './config/options.ts'
import { trustCheckout } from './system/git-trust.ts'
import { forwardSignals } from './system/process.ts'
import { runnerLog } from './system/runner-log.ts'

forwardSignals()
const inputs = new Map(INPUTS.map((name) => [name, [core.getInput(name, { trimWhitespace: false })]]))
const workspace = realpathSync(process.env.GITHUB_WORKSPACE ?? '.')
trustCheckout(workspace)
const { outputs, paths, failed, summary } = await runStep(inputs, workspace, runnerLog)

for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
for (const path of paths) core.addPath(path)
if (failed) {
  runnerLog.annotate('error', summary)
  process.exitCode = 1
} else runnerLog.info(summary)
