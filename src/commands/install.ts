import { dirname } from 'node:path'
import { unique } from '../model/collections.ts'
import { emptyReport } from '../model/report.ts'
import { code, list } from '../model/text.ts'
import { installRequested } from '../pipeline/install.ts'
import type { Run } from '../pipeline/run.ts'
import type { Result } from '../publish/result.ts'

export async function install(run: Run): Promise<Result> {
  const tools = await installRequested(run)
  const names = tools.map(({ name, version }) => `${name} ${version}`)
  return {
    report: emptyReport('plan'),
    paths: unique(tools.map(({ path }) => dirname(path))),
    told: { line: `Installed ${list(names)}`, markdown: `### Installed ${list(names.map(code))}\n` },
  }
}
