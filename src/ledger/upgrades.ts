// A remote state does not tell which engine wrote it, so a status per environment does.
import { parsePin, printPin, type Pin } from '../model/settings.ts'
import { fitContext, LOOK_BACK } from './deploys.ts'
import type { History } from './history.ts'

/** `base` is the last commit that was applied with `from`. */
export type UpgradeEntry = { done: boolean; from: Pin; to: Pin; base?: string }

const contextOf = (key: string, environment: string) =>
  fitContext(`plangate/upgrade/${environment}${key ? ` key=${key}` : ''}`)

export class UpgradeLedger {
  constructor(
    readonly history: History,
    readonly key: string,
    readonly commit: string,
  ) {}

  /** The newest entry for an environment, on this commit or on one after `start`. */
  async latest(environment: string, start?: string): Promise<UpgradeEntry | undefined> {
    for await (const { sha } of this.history.firstParents(this.commit, LOOK_BACK + 1)) {
      if (sha === start && sha !== this.commit) break
      const status = await this.history.status(sha, contextOf(this.key, environment))
      const [, first = '', second = '', base] =
        /(\S+@\S+) to (\S+@[^\s;]+)(?:; base (\w+))?/.exec(status?.description ?? '') ?? []
      const [from, to] = [parsePin(first), parsePin(second)]
      if (from && to) return { done: status?.state === 'success', from, to, base }
    }
    return undefined
  }

  write(environment: string, { done, from, to, base }: UpgradeEntry, url: string): Promise<void> {
    const description = `${done ? 'Upgraded' : 'Waiting for upgrade'} ${printPin(from)} to ${printPin(to)}${base ? `; base ${base}` : ''}`
    const status = {
      context: contextOf(this.key, environment),
      state: done ? 'success' : 'pending',
      description,
      url,
    } as const
    return this.history.forge.setStatus(this.commit, status)
  }
}
