import type { Log } from '../model/log.ts'
import type { Options } from '../model/options.ts'
import { code } from '../model/text.ts'
import { Redactor } from '../plan/secrets/redactor.ts'
import { Progress } from '../system/progress.ts'
import { Toolbox } from '../tools/toolbox.ts'
import type { Services } from '../upgrade/context.ts'
import { learnFromJob } from './secrets.ts'

/** Every step shares one Run, so that each secret and each download is known to all. `root` is the checkout. */
export type Run = Services & {
  options: Options
  root: string
  progress: Progress
  /** This throws on an event where the checkout's code may be a stranger's. */
  assertMayRunCode?: () => void
}

export function startRun(options: Options, root: string, plain: Log): Run {
  const { token, mask, maskEnv } = options
  const values = [token, ...maskEnv.map((name) => process.env[name])]
  const redactor = new Redactor({ patterns: mask, values: values.filter((value): value is string => !!value) })
  learnFromJob(options, root, redactor)
  const log: Log = {
    info: (message) => plain.info(redactor.text(message)),
    annotate: (level, message, place) => plain.annotate(level, redactor.text(message), place),
    block: (title, text) => plain.block(redactor.text(title), redactor.text(text)),
  }
  for (const name of maskEnv.filter((name) => !process.env[name])) {
    log.info(`${code('mask-env')} names ${code(name)}, which is not set for this step.`)
  }
  return { options, root, log, redactor, toolbox: new Toolbox(options, log), progress: new Progress(log) }
}
