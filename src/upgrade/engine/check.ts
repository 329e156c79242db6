import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import type { Planned } from '../../engine/session.ts'
import type { Finding } from '../../model/finding.ts'
import { printPin, type Pin } from '../../model/tools.ts'
import { isFile, readText, readTextIfAny, relativeTo } from '../../system/files.ts'
import type { Checked, Comparison, Services } from '../context.ts'
import { inBump } from '../findings.ts'
import { LOCK_FILE } from '../../source/lock-file.ts'
import { engineChange } from './change.ts'
import { downgrade, ENGINE, noState, notRehearsed, rehearsalFindings } from './findings.ts'
import { mixedFindings } from './mixed.ts'
import { comparePins } from './path.ts'
import { rehearse } from './rehearsal.ts'

type EngineChecked = Checked & {
  /** The new pin made this plan on the upgraded copy. Its `file` is gone. */
  planned?: Planned
  /** The pinned engine cannot read the real state until that is upgraded. */
  legacyState?: boolean
}

/** The head's init may have rewritten its lock file by now, so the base's serves where the change leaves it alone. */
function lockText({ base, head, changed }: Comparison): string {
  const file = join(head.path, LOCK_FILE)
  if (!isFile(file)) return ''
  const isEdited = [file, realpathSync(file)].some((path) => changed.includes(relativeTo(head.root, path)))
  return (isEdited ? undefined : readTextIfAny(join(base.path, LOCK_FILE))) ?? readText(file)
}

async function rehearsed(
  comparison: Comparison,
  from: Pin,
  to: Pin,
  services: Services,
): Promise<Omit<EngineChecked, 'bumps'>> {
  const rehearsal = await rehearse({ ...comparison, from, to }, lockText(comparison), services)
  if (!rehearsal) return { findings: [noState(to)] }
  const { pulled, results, leftOut, planned } = rehearsal
  const legacyState = !pulled.state.addresses || results.some(({ replaced }) => replaced.length > 0)
  return { findings: rehearsalFindings(pulled.steps, results, leftOut), planned, legacyState }
}

/** This never throws, since a rehearsal that cannot run is a finding. `from` overrides the base's pin. */
export async function checkEngine(comparison: Comparison, services: Services, from?: Pin): Promise<EngineChecked> {
  const checked: EngineChecked = { findings: [], bumps: [] }
  const add = (findings: readonly Finding[]) => checked.findings.push(...inBump(ENGINE, findings))
  try {
    const change = await engineChange(comparison.base, comparison.head, services, from)
    if (!change) return checked
    checked.bumps.push({ kind: 'engine', subject: ENGINE, from: printPin(change.from), to: printPin(change.to) })
    if (comparePins(change.to, change.from) < 0) add([downgrade(change.from, change.to)])
    add(await mixedFindings(comparison, change.from, change.to))
    const { findings, ...plan } = await rehearsed(comparison, change.from, change.to, services)
    add(findings)
    return { ...checked, ...plan }
  } catch (error) {
    add([notRehearsed(ENGINE, error)])
    return checked
  }
}
