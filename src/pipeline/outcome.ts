// An Outcome holds an environment's plan or why it has none, and what the analyses add. It is raw, so it is never
// shown.
import { learnSecrets, learnUnmarkedSecrets } from '../engine/secrets/learn.ts'
import type { Planned, Session } from '../engine/session.ts'
import type { RootCause } from '../model/change.ts'
import type { Place } from '../model/failure.ts'
import type { Bump, Finding } from '../model/finding.ts'
import type { Environment } from '../model/report.ts'
import type { EnvironmentSpec } from '../model/spec.ts'
import { bothEnds } from '../model/text.ts'
import type { Annotations } from '../plan/describe.ts'
import { isCancelled } from '../system/process.ts'
import { planKeeper } from './plan-folder.ts'
import type { Run } from './run.ts'
import type { Opened } from './sessions.ts'

export type Analysis = Readonly<{
  findings: readonly Finding[]
  bumps: readonly Bump[]
  annotations: Annotations
  /** The annotations name these root causes by their ids. */
  causes: readonly RootCause[]
}>

export const NO_ANALYSIS: Analysis = { findings: [], bumps: [], annotations: new Map(), causes: [] }

/** A plan that was made elsewhere has no saved file, and may have no text. */
export type AnyPlanned = Pick<Planned, 'plan'> & Partial<Planned>

/** The environment can be planned only once those that it waits `on` are applied. `why` is a clause. */
export type Waiting = Place & { on: string[]; why: string }

export type Outcome<Made extends AnyPlanned = AnyPlanned> = Readonly<
  {
    name: string
    engine: Environment['engine']
    session?: Session
    analysis: Analysis
    /** These attributes may differ at apply. */
    volatile?: readonly string[]
  } & (
    | { kind: 'planned'; planned: Made }
    | { kind: 'failed'; error: unknown }
    | { kind: 'excluded'; by: string }
    | { kind: 'waiting'; waiting: Waiting }
    /** The change could have reached it through outputs, but those stay the same. */
    | { kind: 'unaffected' }
  )
>

/** Only a plan that will be applied takes the state's lock, so that a review never holds up a deploy. */
export async function planOutcome(
  run: Run,
  { name, policy }: EnvironmentSpec,
  { session, error, excludedBy }: Opened,
  lock = false,
  asKept?: (json: string) => string,
): Promise<Outcome<Planned>> {
  const engine = session ? { name: session.tools.engine.name, version: session.tools.engine.version } : null
  const known = { name, engine, session, analysis: NO_ANALYSIS, volatile: policy.volatile }
  async function failed(cause: unknown) {
    if (session) await learnSecrets(session)
    return { ...known, kind: 'failed', error: cause } as const
  }
  try {
    const keep = planKeeper(run, name, asKept)
    if (excludedBy !== undefined) return { ...known, kind: 'excluded', by: excludedBy }
    if (!session || error !== undefined) return await failed(error)
    const planned = await run.progress.of(`Planning ${name}`, () => session.plan({ lock, keep }))
    await learnUnmarkedSecrets(session, planned)
    return { ...known, kind: 'planned', planned }
  } catch (cause) {
    return failed(cause)
  }
}

const MOST_LOGGED = 4 * 2 ** 20

/** After a cancellation the engine's secrets could not be learned, so nothing is logged. */
export function logTranscript({ log }: Run, { name, session }: Outcome) {
  if (!session?.transcript.length || isCancelled()) return
  log.block(`${name}: output of ${session.tools.engine.name}`, bothEnds(session.transcript.join('\n\n'), MOST_LOGGED))
}
