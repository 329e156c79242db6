// More than a plan's own marks is learned after it ends. Nothing here throws, since what failed
// a plan may also keep the source or the state from being read, and the plan's own error is the one to show.
import { MAX_PLAN_BYTES } from '../../plan/json/read.ts'
import { child } from '../../plan/marks.ts'
import { decodeJson } from '../../plan/scan.ts'
import { valuesOnLine } from '../../plan/secrets/loose-source.ts'
import { secretsIn } from '../../plan/secrets/shapes.ts'
import { eachUnmarked } from '../../plan/secrets/unmarked.ts'
import { readSources } from '../../system/files.ts'
import { installedSchemas } from '../provider-schemas.ts'
import type { Planned, Session } from '../session.ts'
import {
  assignsString,
  generatedLiterals,
  isInProvidersBlock,
  quotedLines,
  secretsQuoted,
  type QuotedLine,
} from './quoted.ts'
import { learnRemoteStates } from './remote-states.ts'
import { followSchemas, type InstalledSchemas } from './schemas.ts'
import { learnFromSource } from './source.ts'

async function learnQuoted(session: Session, lines: readonly QuotedLine[], schemas?: InstalledSchemas): Promise<void> {
  const { spec, folder, tools, redactor } = session
  const place = { spec, folder, engine: tools.engine.name }
  const source = await learnFromSource(place, redactor, (trace) => followSchemas(trace, schemas))
  redactor.add(secretsQuoted(lines, source))
  const inputs = await session.terragrunt?.inputs()
  eachUnmarked(inputs, redactor.suspect)
  for (const name of source.trace.wholeInputs()) redactor.add(child(inputs, name))
}

async function learnFromErrors(session: Session): Promise<void> {
  const lines = quotedLines(session.transcript)
  session.redactor.suspect(generatedLiterals(lines))
  const ofProviders = lines.filter(isInProvidersBlock)
  const schemas = ofProviders.length > 0 ? await installedSchemas(session).catch(() => undefined) : undefined
  // Without the schemas, any argument of a provider's may be sensitive.
  if (!schemas)
    session.redactor.suspect(ofProviders.flatMap(({ text }) => (assignsString(text) ? valuesOnLine(text) : [])))
  await learnQuoted(session, lines, schemas)
}

async function learnFromState(session: Session): Promise<void> {
  const state = await session.pullState()
  if (!state) return
  await learnRemoteStates(session, decodeJson(state))
  // Older engines store only the marks that come from the configuration. This adds those of the providers' schemas.
  const { stdout } = await session.run(['show', '-json'], { limit: MAX_PLAN_BYTES })
  session.redactor.learnState(stdout)
}

/** A command that failed leaves few marks or none, and its diagnostics quote source lines. */
export async function learnSecrets(session: Session): Promise<void> {
  const read = learnRemoteStates(session, session.failedPlan?.priorState)
  await Promise.allSettled([learnFromErrors(session), learnFromState(session), read])
}

/** A plan does not tell the names of locals, which may give a secret away. A warning quotes source lines too. */
async function learnFromCode(session: Session): Promise<void> {
  const { transcript, folder, redactor } = session
  if (transcript.some((text) => text.includes('Warning: '))) await learnQuoted(session, quotedLines(transcript))
  else redactor.suspect(readSources(folder, folder).map(({ text }) => secretsIn(text)))
}

/** A plan without changes shows none of the values that it read from other states, so those are not read again. */
export async function learnUnmarkedSecrets(session: Session, { plan, changed }: Planned): Promise<void> {
  await Promise.allSettled([learnFromCode(session), changed && learnRemoteStates(session, plan.priorState)])
}
