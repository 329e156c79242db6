// A rename is only a guess, so a plan with a temporary file of `moved` blocks proves it. That plan is never applied.
import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { EngineFailure } from '../../engine/failure.ts'
import type { Session } from '../../engine/session.ts'
import { confirmed, movedBlock } from '../../explain/moved.ts'
import type { ProposedMove, Rename } from '../../explain/renames.ts'
import { unique } from '../../model/collections.ts'
import { messageOf } from '../../model/failure.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import { code, list } from '../../model/text.ts'
import type { Plan } from '../../plan/plan.ts'
import { remove } from '../../system/scratch.ts'

const LINES_PER_BLOCK = 4

/** The engine stops at the first kind of error, so blocks that it refuses can take more than one round to find. */
const MAX_PLANS = 3

async function planWith(session: Session, name: string, blocks: readonly ProposedMove[]): Promise<Plan> {
  const file = join(session.folder, name)
  const cleanUp = () => remove(file)
  const logged = session.transcript.length
  process.once('exit', cleanUp)
  try {
    writeFileSync(file, blocks.map((block) => `${movedBlock(block)}\n`).join(''))
    return (await session.plan()).plan
  } finally {
    // In the log it would pass for the environment's own plan.
    session.transcript.length = logged
    cleanUp()
    process.off('exit', cleanUp)
  }
}

/** Every block has the same number of lines, so the line of an error tells which one the engine refuses. */
function refused(error: unknown, name: string, blocks: readonly ProposedMove[]): Set<ProposedMove | undefined> {
  const output = error instanceof EngineFailure ? error.output : ''
  const mentions = output.matchAll(new RegExp(`${name.replace('.', '\\.')}(?:\\s+line\\s+|:)(\\d+)`, 'g'))
  return new Set([...mentions].map(([, line]) => blocks[Math.floor((Number(line) - 1) / LINES_PER_BLOCK)]))
}

function unproved(renames: readonly Rename[], why: string): Finding {
  const pairs = unique(renames.map(({ block }) => `${code(block.from)} to ${code(block.to)}`))
  return notChecked(
    'moved',
    `The trial plan for what looks like a rename (${list(pairs, 3)}) could not be made: ${why}`,
  )
}

/** One bad block fails the whole plan, so the others are then tried without it. */
export async function proveRenames(
  candidates: readonly Rename[],
  session: Session,
): Promise<{ renames: Rename[]; findings: Finding[] }> {
  const name = `plangate-moved-${randomUUID()}.tf`
  const findings: Finding[] = []
  let remaining = candidates
  for (let plans = 1; remaining.length > 0; plans++) {
    const blocks = unique(remaining.map(({ block }) => block))
    try {
      return { renames: confirmed(remaining, await planWith(session, name, blocks)), findings }
    } catch (error) {
      const bad = refused(error, name, blocks)
      const isLost = ({ block }: Rename) => bad.size === 0 || plans === MAX_PLANS || bad.has(block)
      // The place of an engine's error is the temporary file.
      const why = error instanceof EngineFailure ? error.message : messageOf(error)
      findings.push(unproved(remaining.filter(isLost), why))
      remaining = remaining.filter((rename) => !isLost(rename))
    }
  }
  return { renames: [], findings }
}
