// A status per environment tells of its engine upgrade. Its description is a stored format.
import { fitContext } from '../../github/contexts.ts'
import type { Options } from '../../model/options.ts'
import { parsePin, printPin } from '../../model/tools.ts'
import type { UpgradeEntry, UpgradeLedger } from '../../model/upgrade.ts'
import { bookmark, candidates, LOOK_BACK } from './bookmarks.ts'
import { Ledger, ledgerContext, type Start } from './ledger.ts'
import type { History } from '../history.ts'

const printEntry = ({ done, from, to, base }: UpgradeEntry) =>
  `${done ? 'Upgraded' : 'Waiting for upgrade'} ${printPin(from)} to ${printPin(to)}${base ? `; base ${base}` : ''}`

function readEntry(description: string, done: boolean): UpgradeEntry | undefined {
  const [, first = '', second = '', base] = /(\S+@\S+) to (\S+@[^\s;]+)(?:; base (\w+))?/.exec(description) ?? []
  const [from, to] = [parsePin(first), parsePin(second)]
  return from && to && { done, from, to, base }
}

export function upgradeLedger(history: History, key: string, commit: string, start: Start = {}): UpgradeLedger {
  const contextOf = (environment: string) => fitContext(`plangate/upgrade/${environment}${key ? ` key=${key}` : ''}`)
  return {
    isOutOfReach: start.doubt === 'out of reach',
    async latest(environment) {
      const context = contextOf(environment)
      // A start in doubt vouches for no engine, so the entries before it count too.
      const { commits } = await history.since(start.doubt ? undefined : start.commit, commit)
      for await (const sha of candidates(history, context, commit, Math.max(commits.length, LOOK_BACK))) {
        const status = await history.status(sha, context)
        const entry = status && readEntry(status.description, status.state === 'success')
        if (entry) return entry.done && !commits.some((one) => one.sha === sha) ? undefined : entry
      }
      return undefined
    },
    async write(environment, entry) {
      const context = contextOf(environment)
      await bookmark(history, context, commit)
      const state = entry.done ? 'success' : 'pending'
      await history.forge.setStatus(commit, {
        context,
        state,
        description: printEntry(entry),
        url: history.forge.event.run.url,
      })
    },
  }
}

/** An upgrade often selects fewer environments than the deploy does, so the ledger of all is tried too. */
export async function startOfUpgrade(history: History, options: Options, commit: string): Promise<string | undefined> {
  for (const environment of [options.environment, []]) {
    const ledger = new Ledger(history, ledgerContext({ ...options, environment }), commit)
    const start = (await ledger.start()) ?? (await ledger.relatedStart())
    if (start?.commit) return start.doubt === 'out of reach' ? undefined : start.commit
  }
  return undefined
}
