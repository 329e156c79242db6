// Commit statuses record what was deployed, so that nothing is forgotten or rolled back. They are a stored format.
import { valueHash } from '../../gate/hashes.ts'
import { selectingInputs, stateInputs } from '../../gate/use.ts'
import { fitContext, isSameContext, runOf, statusNamed } from '../../github/contexts.ts'
import type { Status } from '../../github/types.ts'
import { unique } from '../../model/collections.ts'
import { Failure } from '../../model/failure.ts'
import type { Options } from '../../model/options.ts'
import { code, shortSha } from '../../model/text.ts'
import type { History } from '../history.ts'
import { bookmark, candidates, LOOK_BACK, recentEntries } from './bookmarks.ts'

/** A run that is further behind its branch than this is superseded without a look at each commit. */
const LOOK_AHEAD = 100
/** After more incomplete applies than this, planning every environment costs less than looking at each. */
const MOST_ATTEMPTS = 8

const APPLY = 'plangate/apply'

/** Each selection of environments has a ledger of its own, and so has each state that other inputs can lead it to. */
export function ledgerContext(options: Options): string {
  const named = { key: options.key ? [options.key] : [], ...selectingInputs(options) }
  const parts = Object.entries(named).flatMap(([name, values]) =>
    values.length ? `${name}=${values.toSorted().join(',')}` : [],
  )
  const selection = fitContext(parts.length ? `${APPLY}/${parts.join(' ')}` : APPLY)
  const others = [...stateInputs(options), options.jobMatrix ?? []].flat()
  return others.length ? `${selection} (${valueHash(JSON.stringify(others))})` : selection
}

/** The ledgers of one selection are related: an edited input may well lead to the same state as before. */
export const selectionIn = (context: string) => context.replace(/ \([\w-]{6}\)$/, '')

/**
 * With no `commit`, nothing came before an apply. With a `doubt`, the commit may not have been deployed to these
 * states, so every environment is planned: the ledger is `new`, or an earlier entry may be `out of reach`.
 */
export type Start = { commit?: string; doubt?: 'new' | 'out of reach' }

const NO_START = 'the beginning'
const DOUBTS = { new: 'the ledger is new', 'out of reach': 'no earlier apply is in reach' } as const

function startNamed({ description }: Status): Start | undefined {
  const [, commit] = new RegExp(`\\bfrom ([0-9a-f]{40,64}|${NO_START})$`).exec(description) ?? []
  const doubt = (['new', 'out of reach'] as const).find((one) => description.includes(DOUBTS[one]))
  return commit === undefined ? undefined : { commit: commit === NO_START ? undefined : commit, doubt }
}

type Entry = { sha: string; status: Status }

const startAfter = ({ sha, status }: Entry) => (status.state === 'success' ? { commit: sha } : startNamed(status))

/** A ledger is seen from the commit that a run deploys. `step` tells this step from others of its run. */
export class Ledger {
  constructor(
    readonly history: History,
    readonly context: string,
    readonly commit: string,
    private readonly step = '',
  ) {}

  private isRelated({ context }: Status): boolean {
    return isSameContext(selectionIn(context), selectionIn(this.context))
  }

  private async *entries(most?: number): AsyncGenerator<Entry> {
    for await (const sha of candidates(this.history, this.context, this.commit, most)) {
      const status = await this.history.status(sha, this.context)
      if (status) yield { sha, status }
    }
  }

  /** Only the last few entries are read, newest first, since each costs a request. */
  private async entriesAfter({ commit }: Start): Promise<Entry[]> {
    const { commits } = await this.history.since(commit, this.commit)
    const found: Entry[] = []
    for await (const entry of this.entries(commits.length)) if (found.push(entry) > MOST_ATTEMPTS) break
    return found
  }

  /** A ledger with no entry within reach has no start. The entry of the commit `skipped` is passed over. */
  async start(skipped?: string): Promise<Start | undefined> {
    for await (const entry of this.entries()) {
      const start = entry.sha === skipped ? undefined : startAfter(entry)
      if (!start) continue
      if (entry.status.state === 'success') return start
      // An apply can end after a later one has started.
      const later = await this.entriesAfter(start)
      const ended = later.find(({ sha, status }) => sha !== skipped && status.state === 'success')
      return ended && !start.doubt ? { commit: ended.sha } : start
    }
    return undefined
  }

  /** The commit of the newest entry is given only if that apply is not complete. */
  async incompleteAttempt(): Promise<string | undefined> {
    for await (const { sha, status } of this.entries()) return status.state === 'success' ? undefined : sha
    return undefined
  }

  /** A new ledger has nothing better to go by than where a related one stood before this commit. */
  async relatedStart(): Promise<Start | undefined> {
    for await (const sha of candidates(this.history, selectionIn(this.context), this.commit)) {
      const status = (await this.history.statuses(sha)).findLast((one) => this.isRelated(one))
      const start = status && !(sha === this.commit && status.state === 'success') && startAfter({ sha, status })
      if (start) return { commit: start.commit, doubt: start.doubt ?? 'new' }
    }
    return undefined
  }

  async doubt(): Promise<Start['doubt']> {
    const { commits } = await this.history.since(undefined, this.commit, LOOK_BACK)
    return commits.at(-1)?.parents.length ? 'out of reach' : 'new'
  }

  /** The link names the attempt and the step after a `#`, since GitHub ignores what follows that. */
  private link(): string {
    const { url, attempt } = this.history.forge.event.run
    return `${url}#${attempt}.${this.step}`
  }

  /**
   * Another step may have marked this commit as applied. The two can look alike in all that plangate sees, though their
   * credentials or variables lead to different states.
   */
  async isAppliedByAnother(): Promise<boolean> {
    const { id, attempt } = this.history.forge.event.run
    const status = await this.history.status(this.commit, this.context)
    if (status?.state !== 'success') return false
    const [, its = 1, step = this.step] = /#(\d+)\.([\w-]*)$/.exec(status.url ?? '') ?? []
    return !(runOf(status) === id && Number(its) < attempt && step === this.step)
  }

  /** An earlier commit whose apply began may have written a part. Where there are many, they stay unknown. */
  async attemptsSince(start: Start): Promise<string[] | undefined> {
    const entries = await this.entriesAfter(start)
    return entries.length > MOST_ATTEMPTS
      ? undefined
      : entries.map(({ sha }) => sha).filter((sha) => sha !== this.commit)
  }

  /** A later commit can begin to deploy at any time, so its statuses are asked for anew on each call. */
  async assertNewest(branch: string) {
    const { commits, complete } = await this.history.since(this.commit, branch, LOOK_AHEAD)
    const superseded = (why: string) =>
      new Failure(
        'superseded',
        `Commit ${code(shortSha(this.commit))} is not applied: ${why}. Run the deploy of the newest commit, which includes its changes.`,
      )
    if (!complete) throw superseded(`it is not among the last ${LOOK_AHEAD} commits of ${code(branch)}`)
    for (const { sha } of commits) {
      if ((await this.history.forge.statuses(sha)).some((status) => this.isRelated(status))) {
        throw superseded(`the later commit ${code(shortSha(sha))} has begun to deploy, and this run would roll it back`)
      }
    }
  }

  /** Until an apply succeeds, its entry names its start, so that the next apply starts there too. */
  private write(state: Status['state'], { commit, doubt }: Start): Promise<void> {
    const parts = [
      state === 'pending' ? 'Applying' : 'Not all applied',
      doubt && DOUBTS[doubt],
      `started from ${commit ?? NO_START}`,
    ]
    const description = state === 'success' ? 'All is applied' : parts.filter(Boolean).join('; ')
    return this.history.forge.setStatus(this.commit, { context: this.context, state, description, url: this.link() })
  }

  async begin(start: Start): Promise<void> {
    const { history, context, commit } = this
    if (!(await history.status(commit, context)))
      for (const ledger of unique([context, selectionIn(context)])) await bookmark(history, ledger, commit)
    await this.write('pending', start)
  }

  /** This tells whether all is applied. A success does not hide that another step of this attempt has failed here. */
  async end(start: Start, isComplete: boolean): Promise<boolean> {
    const attempt = this.link().replace(/[\w-]*$/, '')
    const all = isComplete ? await this.history.forge.statusHistory(this.commit) : []
    const failures = all.filter(({ state, url }) => state === 'failure' && url?.startsWith(attempt))
    const failure = statusNamed(failures, this.context)
    const isApplied = isComplete && !failure
    await this.write(isApplied ? 'success' : 'failure', (failure && startNamed(failure)) ?? start)
    return isApplied
  }
}

/** A review cannot know how the deploys select environments, so every ledger near `commit` counts. */
export async function lastApplies(history: History, commit: string): Promise<(Start & { context: string })[]> {
  const contexts = new Set<string>()
  for (const sha of await recentEntries(history, commit)) {
    for (const { context } of await history.statuses(sha))
      if (/^plangate\/apply($|[/ ])/.test(context)) contexts.add(context)
  }
  const found: (Start & { context: string })[] = []
  for (const context of contexts) {
    const start = await new Ledger(history, context, commit).start()
    if (start) found.push({ ...start, context })
  }
  return found
}
