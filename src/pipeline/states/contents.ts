// The engine is asked what a state holds in a copy, so that it takes no lock and writes nothing.
import { writeFileSync } from 'node:fs'
import * as z from 'zod/mini'
import { withSandbox } from '../../engine/sandbox.ts'
import type { Session } from '../../engine/session.ts'
import { blocksOf, type ParsedFile } from '../../hcl/syntax.ts'
import { Failure } from '../../model/failure.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { ParsedTree } from '../../source/file-tree.ts'
import { filesOfUnit } from '../../source/terragrunt/unit.ts'
import { relativeTo } from '../../system/files.ts'
import { isCancelled } from '../../system/process.ts'
import type { Run } from '../run.ts'
import { Sessions } from '../sessions.ts'

/** An `emptied` state has been written and has no resource left. A `missing` one may be anywhere else. */
export type StateContents = 'resources' | 'emptied' | 'missing' | 'unknown'

const stateSchema = z.object({
  version: z.literal(4),
  serial: z.number(),
  resources: z.nullish(z.array(z.object({ mode: z.string(), instances: z.nullish(z.array(z.unknown())) }))),
})

/** The engine's failure is no error of the run: it only leaves the answer unknown. */
async function orUnknown<Answer>(ask: () => Promise<Answer>): Promise<Answer | 'unknown'> {
  try {
    return await ask()
  } catch (error) {
    if (isCancelled() || !(error instanceof Failure || error instanceof SyntaxError)) throw error
    return 'unknown'
  }
}

export const contentsIn = (session: Session): Promise<StateContents> =>
  orUnknown(async () => {
    const text = await session.pullState()
    if (!text) return 'missing'
    const state = stateSchema.safeParse(JSON.parse(text)).data
    if (!state) return 'unknown'
    if (state.resources?.some(({ mode, instances }) => mode === 'managed' && instances?.length)) return 'resources'
    // Some backends store an empty state as soon as they are initialised.
    return state.serial > 1 ? 'emptied' : 'missing'
  })

/** The session runs in a private copy of the tree, so that `init` leaves the checkout as it was. */
export function inCopy<Answer>(
  run: Run,
  spec: EnvironmentSpec,
  ask: (session: Session) => Promise<Answer>,
  prepare?: (copy: EnvironmentSpec) => Promise<void>,
): Promise<Answer | 'excluded' | 'unknown'> {
  return orUnknown(() =>
    withSandbox(spec, run.root, async (copy) => {
      await prepare?.(copy)
      const sessions = new Sessions(run, (one) => run.toolbox.toolchain(one))
      return sessions.use<Answer | 'excluded' | 'unknown'>(copy, async ({ session, error, excludedBy }) => {
        if (excludedBy !== undefined) return 'excluded'
        return session && error === undefined ? ask(session) : 'unknown'
      })
    }),
  )
}

function withoutDependencies(file: ParsedFile): string {
  const lines = file.text.split('\n')
  const reads = ({ line, endLine }: { line: number; endLine: number }) =>
    /\bdependency\./.test(lines.slice(line - 1, endLine).join())
  const inputs = file.attributes.get('inputs')
  const parts = [
    ...blocksOf(file, 'dependency'),
    ...blocksOf(file, 'generate').filter(reads),
    ...(inputs ? [{ line: inputs.line, endLine: inputs.value.endLine }] : []),
  ]
  return lines.filter((_, at) => !parts.some(({ line, endLine }) => at + 1 >= line && at < endLine)).join('\n')
}

/** Terragrunt refuses every command of a unit whose dependency has no outputs, as after a teardown. A state needs none. */
async function detach({ runner, root, path }: EnvironmentSpec) {
  if (runner !== 'terragrunt') return
  const tree = await ParsedTree.open(root)
  const { merged, others } = filesOfUnit(tree, relativeTo(root, path))
  const files = [...merged, ...others].filter((file) => file.path.endsWith('.hcl'))
  if (files.some((file) => blocksOf(file, 'dependency').length > 0))
    for (const file of files) writeFileSync(tree.absolute(file.path), withoutDependencies(file))
}

export async function contentsOf(run: Run, spec: EnvironmentSpec): Promise<StateContents> {
  const contents = await inCopy(run, spec, contentsIn, detach)
  return contents === 'excluded' ? 'unknown' : contents
}
