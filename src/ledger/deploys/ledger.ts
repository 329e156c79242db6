// Commit statuses record what was deployed, so that nothing is forgotten or rolled back. They are a stored format.
import { fitContext, statusNamed } from '../../github/contexts.ts'
import type { Status } from '../../github/types.ts'
import { Failure } from '../../model/failure.ts'
import type { Options } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import type { History } from '../history.ts'

export const LOOK_BACK = 30
/** A run that is further behind its branch than this is superseded without a look at each commit. */
const LOOK_AHEAD = 100

/** Each selection of environments has a ledger of its own. */
export function ledgerContext(options: Options): string {
  const { key, config, workingDirectory, environment, tfengineConfig, settings } = options
  const selection = {
    key: key ? [key] : [],
    config: config ? [config] : [],
    'working-directory': workingDirectory,
    environment,
    'tfengine-config': tfengineConfig,
    workspace: settings.workspace ? [settings.workspace] : [],
  }
  const parts = Object.entries(selection).flatMap(([name, values]) =>
    values.length ? `${name}=${values.toSorted().join(',')}` : [],
  )
  return fitContext(parts.length ? `plangate/apply/${parts.join(' ')}` : 'plangate/apply')
}

const NO_START = 'the beginning'

/** The commit that an incomplete apply started from: `null` if it had none, undefined if it does not say. */
function startNamed({ description }: Status): string | null | undefined {
  const [, start] = new RegExp(`\\bfrom ([0-9a-f]{40,64}|${NO_START})$`).exec(description) ?? []
  return start === NO_START ? null : start
}

/** One ledger, as seen from the commit that a run deploys. */
export class Ledger {
  constructor(
    readonly history: History,
    readonly context: string,
    readonly commit: string,
  ) {}

  /** The last complete apply: `null` if there has been none, undefined if the ledger has no entry within reach. */
  async start(): Promise<string | null | undefined> {
    let named: string | null | undefined
    for await (const { sha } of this.history.firstParents(this.commit, LOOK_BACK + 1)) {
      const status = await this.history.status(sha, this.context)
      if (status?.state === 'success') return sha
      if (status && named === undefined) named = startNamed(status)
      if (sha === named) break
    }
    return named
  }

  /** The earlier commits after `start` whose apply began, and so may have written a part. */
  async attemptsSince(start: string): Promise<string[]> {
    const { commits } = await this.history.since(start, this.commit, LOOK_BACK + 1)
    const attempts: string[] = []
    for (const { sha } of commits.slice(1)) if (await this.history.status(sha, this.context)) attempts.push(sha)
    return attempts
  }

  /** Throws if a later commit of the branch has begun to deploy. It asks anew each time. */
  async assertNewest(branch: string) {
    const { commits, complete } = await this.history.since(this.commit, branch, LOOK_AHEAD)
    const superseded = (why: string) =>
      new Failure(
        'superseded',
        `Commit ${code(this.commit.slice(0, 7))} is not applied: ${why}. Run the deploy of the newest commit, which includes its changes.`,
      )
    if (!complete) throw superseded(`it is not among the last ${LOOK_AHEAD} commits of ${code(branch)}`)
    for (const { sha } of commits) {
      if (statusNamed(await this.history.forge.statuses(sha), this.context)) {
        throw superseded(
          `the later commit ${code(sha.slice(0, 7))} has begun to deploy, and this run would roll it back`,
        )
      }
    }
  }

  /** Until it succeeds, the description names its start, so that the next apply starts there too. */
  write(state: Status['state'], start: string | undefined): Promise<void> {
    const { forge } = this.history
    const from = `${state === 'pending' ? 'Applying' : 'Not all applied'}; started from ${start ?? NO_START}`
    const description = state === 'success' ? 'All is applied' : from
    return forge.setStatus(this.commit, { context: this.context, state, description, url: forge.event.run.url })
  }
}
