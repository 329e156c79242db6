// A local state dies with the runner, so `apply` writes one only where the user has named its folder in full.
import { join } from 'node:path'
import * as z from 'zod/mini'
import type { Session } from '../../engine/session.ts'
import { stateOf } from '../../environments/state-id.ts'
import { badInput } from '../../model/failure.ts'
import { code } from '../../model/text.ts'
import { readTextIfAny } from '../../system/files.ts'

const initialisedSchema = z.object({ backend: z.optional(z.object({ type: z.string() })) })

/** `init` records the backend that it resolved, also one from a fetched module or a generated file. */
async function isLocal({ spec, folder }: Session): Promise<boolean> {
  const text = readTextIfAny(join(folder, spec.settings.env.TF_DATA_DIR ?? '.terraform', 'terraform.tfstate'))
  const resolved = text && initialisedSchema.safeParse(JSON.parse(text)).data?.backend?.type
  // With no backend at all it records nothing.
  return ['local', 'generated'].includes(resolved || (await stateOf(spec)).backend)
}

export async function assertStateLasts(session: Session) {
  const { name, discovered, generatedBy } = session.spec
  if (!discovered || !(await isLocal(session))) return
  const otherwise = `, or name its folder in full in ${code('working-directory')} if you keep that state yourself`
  const fix = `Give it a backend${generatedBy ? '' : otherwise}.`
  throw badInput(`${code(name)} has a local state, which would be lost with the runner. ${fix}`)
}
