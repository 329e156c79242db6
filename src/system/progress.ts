import type { Log } from '../model/log.ts'
import { list } from '../model/text.ts'

const EVERY_MS = 15_000

/** An engine's output is held back until its secrets are known, so this tells that it is still running. */
export class Progress {
  readonly #running = new Map<string, number>()

  constructor(readonly log: Log) {
    setInterval(() => this.#tell(), EVERY_MS).unref()
  }

  async of<Result>(task: string, work: () => Promise<Result>): Promise<Result> {
    this.log.info(`${task} …`)
    this.#running.set(task, performance.now())
    try {
      return await work()
    } finally {
      this.#running.delete(task)
    }
  }

  #tell() {
    const tasks = [...this.#running].map(
      ([task, since]) => `${task} (${Math.round((performance.now() - since) / 1000)} s)`,
    )
    if (tasks.length) this.log.info(`Still running: ${list(tasks, 8)}`)
  }
}
