import { randomUUID } from 'node:crypto'
import * as core from '@actions/core'
import type { Log } from '../model/log.ts'
import { disarmed } from '../model/text.ts'

/** Indexing `core` itself would keep all of it in the bundle. */
const ANNOTATIONS = { notice: core.notice, warning: core.warning, error: core.error }

export const runnerLog: Log = {
  info: (message) => core.info(disarmed(message)),
  annotate: (level, message, { file, line } = {}) => ANNOTATIONS[level](disarmed(message), { file, startLine: line }),
  block(title, text) {
    const token = randomUUID()
    core.startGroup(disarmed(title))
    core.info(`::stop-commands::${token}\n${text}\n::${token}::`)
    core.endGroup()
  },
}
