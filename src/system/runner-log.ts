import { randomUUID } from 'node:crypto'
import * as core from '@actions/core'
import type { Log } from '../model/log.ts'

/** A runner obeys `::` after any indent, and `##[` anywhere in a line. */
const disarmed = (text: string) => text.replace(/^(\s*):(?=:)/gm, '$1: ').replaceAll('##[', '## [')

export const runnerLog: Log = {
  info: (message) => core.info(disarmed(message)),
  annotate: (level, message, { file, line } = {}) => core[level](disarmed(message), { file, startLine: line }),
  block(title, text) {
    const token = randomUUID()
    core.startGroup(disarmed(title))
    core.info(`::stop-commands::${token}\n${text}\n::${token}::`)
    core.endGroup()
  },
}
