import { placeText } from '../model/failure.ts'
import type { Log } from '../model/log.ts'
import { disarmed } from '../model/text.ts'

/** The CLI may itself run in a workflow, and a plan may hold escape codes. */
function write(text: string) {
  process.stderr.write(`${disarmed(text.replace(/[^\P{Cc}\n\t]/gu, ''))}\n`)
}

/** Progress goes to stderr. The result on stdout tells all that an engine printed, so that is not repeated. */
export const terminalLog: Log = {
  info: write,
  annotate: (level, message, place = {}) => write([level, placeText(place), message].filter(Boolean).join(': ')),
  block: () => undefined,
}
