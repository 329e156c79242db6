// A local state dies with the runner, so `apply` writes one only where the user has named its folder in full.
import { configuredBackend } from '../../engine/backend-record.ts'
import type { Session } from '../../engine/session.ts'
import { stateOf } from '../../environments/state-id.ts'
import { badInput } from '../../model/failure.ts'
import { code } from '../../model/text.ts'

async function isLocal({ spec, folder }: Session): Promise<boolean> {
  const resolved = configuredBackend(folder, spec.settings.env.TF_DATA_DIR)?.type
  // `init` records nothing for a root that has no backend at all.
  return ['local', 'generated'].includes(resolved ?? (await stateOf(spec)).backend)
}

export async function assertStateLasts(session: Session) {
  const { name, discovered, generatedBy } = session.spec
  if (!discovered || !(await isLocal(session))) return
  const otherwise = `, or name its folder in full in ${code('working-directory')} if you keep that state yourself`
  const fix = `Give it a backend${generatedBy ? '' : otherwise}.`
  throw badInput(`${code(name)} has a local state, which would be lost with the runner. ${fix}`)
}
