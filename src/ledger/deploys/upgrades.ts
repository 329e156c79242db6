// A status per environment tells of its engine upgrade. Its description is a stored format.
import { fitContext } from '../../github/contexts.ts'
import { parsePin, printPin, type Options } from '../../model/settings.ts'
import type { UpgradeEntry, UpgradeLedger } from '../../model/upgrade.ts'
import { Ledger, ledgerContext, LOOK_BACK } from './ledger.ts'
import type { History } from '../history.ts'

const printEntry = ({ done, from, to, base }: UpgradeEntry) =>
  `${done ? 'Upgraded' : 'Waiting for upgrade'} ${printPin(from)} to ${printPin(to)}${base ? `; base ${base}` : ''}`

function readEntry(description: string, done: boolean): UpgradeEntry | undefined {
  const [, first = '', second = '', base] = /(\S+@\S+) to (\S+@[^\s;]+)(?:; base (\w+))?/.exec(description) ?? []
  const [from, to] = [parsePin(first), parsePin(second)]
  return from && to && { done, from, to, base }
}

/** As seen from `commit`. `start` is the last complete apply. */
export function upgradeLedger(history: History, key: string, commit: string, start?: string): UpgradeLedger {
  const contextOf = (environment: string) => fitContext(`plangate/upgrade/${environment}${key ? ` key=${key}` : ''}`)
  return {
    async latest(environment) {
      let appliedSince = false
      for await (const { sha } of history.firstParents(commit, LOOK_BACK + 1)) {
        appliedSince ||= sha === start
        const status = await history.status(sha, contextOf(environment))
        const entry = status && readEntry(status.description, status.state === 'success')
        if (entry) return entry.done && appliedSince ? undefined : entry
      }
      return undefined
    },
    write: (environment, entry) =>
      history.forge.setStatus(commit, {
        context: contextOf(environment),
        state: entry.done ? 'success' : 'pending',
        description: printEntry(entry),
        url: history.forge.event.run.url,
      }),
  }
}

/** The last complete apply. An upgrade often selects fewer environments than the deploy does. */
export async function startOfUpgrade(history: History, options: Options, commit: string): Promise<string | undefined> {
  const startIn = (environment: string[]) =>
    new Ledger(history, ledgerContext({ ...options, environment }), commit).start()
  return (await startIn(options.environment)) ?? (await startIn([])) ?? undefined
}
