// A status per environment tells that its backend has refused a state. Its description is a stored format.
import { valueHash } from '../../gate/hashes.ts'
import { fitContext, latestOfEach, statusNamed } from '../../github/contexts.ts'
import type { Status } from '../../github/types.ts'
import type { RefusedState, RefusedStates } from '../../model/refused-state.ts'
import type { Ledger } from './ledger.ts'

const printEntry = ({ run, serial }: RefusedState) =>
  `The backend refused the state of run ${run}, and kept serial ${serial}`

function readEntry({ description }: Status): RefusedState | undefined {
  const [, run, serial] = /\brun (\S+), and kept serial (-?\d+)$/.exec(description) ?? []
  return run === undefined ? undefined : { run, serial: Number(serial) }
}

const prefixOf = ({ context }: Ledger) => `plangate-refused/${valueHash(context.toLowerCase())}/`

export class RefusedStateLedger implements RefusedStates {
  private constructor(
    private readonly ledger: Ledger,
    private readonly entries: readonly Status[],
  ) {}

  /**
   * Each deploy copies the refusals of the one before to its own commit, so that no search for them is needed. It must
   * do so before it begins, since the next deploy looks no further back.
   */
  static async carriedOver(ledger: Ledger): Promise<RefusedStateLedger> {
    const { history, commit } = ledger
    const attempt = await ledger.incompleteAttempt()
    const all = attempt === undefined ? [] : await history.statuses(attempt)
    const prefix = prefixOf(ledger)
    const entries = latestOfEach(all).filter(({ context, state }) => context.startsWith(prefix) && state !== 'success')
    for (const entry of attempt === commit ? [] : entries) await history.forge.setStatus(commit, entry)
    return new RefusedStateLedger(ledger, entries)
  }

  /** GitHub ignores the case of a context, so a hash keeps `App` and `app` apart. */
  private contextOf(environment: string): string {
    return fitContext(`${prefixOf(this.ledger)}${environment} (${valueHash(environment)})`)
  }

  get hasAny(): boolean {
    return this.entries.length > 0
  }

  of(environment: string): RefusedState | undefined {
    const status = statusNamed(this.entries, this.contextOf(environment))
    return status && readEntry(status)
  }

  write(environment: string, serial: number): Promise<void> {
    const { history, commit } = this.ledger
    const { id, attempt, url } = history.forge.event.run
    const description = printEntry({ run: `${id}.${attempt}`, serial })
    return history.forge.setStatus(commit, { context: this.contextOf(environment), state: 'failure', description, url })
  }

  /** After a complete deploy each refused state has been pushed or given up, so its commit must not stay red. */
  async close(): Promise<void> {
    const { history, commit } = this.ledger
    for (const entry of this.entries) {
      await history.forge.setStatus(commit, { ...entry, state: 'success', description: 'A later deploy is complete' })
    }
  }
}
