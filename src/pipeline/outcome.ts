import { learnQuotedSecrets, learnSecrets } from '../engine/secrets.ts'
import type { Planned, Session } from '../engine/session.ts'
import type { Change } from '../model/change.ts'
import type { Bump, Finding } from '../model/finding.ts'
import type { Environment } from '../model/report.ts'
import type { EnvironmentSpec } from '../model/settings.ts'
import { bothEnds } from '../model/text.ts'
import { isCancelled } from '../system/process.ts'
import type { Explanation } from './plan/explain.ts'
import type { Run } from './run.ts'
import type { Opened } from './sessions.ts'

/** All that is known of one environment, raw. Without `planned` it has an `error`. */
export type Outcome = {
  name: string
  engine: Environment['engine']
  session?: Session
  planned?: Pick<Planned, 'plan'> & Partial<Planned>
  error?: unknown
  findings: Finding[]
  bumps: Bump[]
  explanation?: Explanation
  origins?: ReadonlyMap<string, Change['origin']>
  /** The attributes that may differ at apply. */
  volatile?: readonly string[]
}

/** Plans an environment. Only a plan that will be applied takes the state's lock. */
export async function planOutcome(
  run: Run,
  spec: EnvironmentSpec,
  { session, error }: Opened,
  lock = false,
): Promise<Outcome & { planned?: Planned }> {
  const engine = session ? { name: session.tools.engine.name, version: session.tools.engine.version } : null
  const outcome: Outcome & { planned?: Planned } = {
    name: spec.name,
    engine,
    session,
    error,
    findings: [],
    bumps: [],
    volatile: spec.policy.volatile,
  }
  if (!session) return outcome
  try {
    if (error === undefined)
      outcome.planned = await run.progress.of(`Planning ${spec.name}`, () => session.plan({ lock }))
  } catch (failure) {
    outcome.error = failure
  }
  await (outcome.planned ? learnQuotedSecrets(session) : learnSecrets(session))
  return outcome
}

const MOST_LOGGED = 4 * 2 ** 20

/** Logs what the engine printed. After a cancellation its secrets could not be learned, so nothing is logged. */
export function logTranscript({ log }: Run, { name, session }: Outcome) {
  if (!session?.transcript.length || isCancelled()) return
  log.block(`${name}: output of ${session.tools.engine.name}`, bothEnds(session.transcript.join('\n\n'), MOST_LOGGED))
}
