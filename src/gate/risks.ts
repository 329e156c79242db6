import { unique } from '../model/collections.ts'
import type { Environment } from '../model/report.ts'
import { detailsOf, isRisk, type RiskKind } from '../model/risk.ts'
import { code, list, plural } from '../model/text.ts'
import { riskItem, upgradeItem } from './items.ts'

/** `message` completes a sentence that starts with the environment's name. */
type Objected = { message: string; items: string[] }

const NOUNS: Record<RiskKind, string> = {
  'data-loss': 'the loss of data in',
  exposure: 'the exposure of',
  'access-widened': 'wider access through',
  'protection-removed': 'the removal of protection from',
}

const names = (subjects: readonly string[]) => list(unique(subjects).map(code), 3)

export function risksOfKind({ findings }: Pick<Environment, 'findings'>, kind: RiskKind): Objected | undefined {
  const risks = findings.filter((finding) => isRisk(finding) && finding.kind === kind)
  if (risks.length === 0) return undefined
  const items = risks.flatMap((risk) => detailsOf(risk).map((detail) => riskItem(risk.subject, kind, detail)))
  const message = `needs approval for ${NOUNS[kind]} ${names(risks.map(({ subject }) => subject))}`
  return { message, items: unique(items) }
}

/**
 * An upgrade needs approval for its breaking findings and for the changes that it causes. A change counts where nothing
 * tells its origin, and an approval is for these very versions.
 */
export function upgradeEffects({ changes, findings, internal }: Environment, isChecked: boolean): Objected | undefined {
  const versions = (internal.bumps ?? []).map(({ subject, to }) => `${subject} ${to}`).sort()
  // A check that could not tell whether a version changes gives no bump, only a finding.
  const isInDoubt = findings.some((finding) => finding.kind === 'not-checked' && finding.internal?.bump !== undefined)
  const mayBeUpgraded = versions.length > 0 || isInDoubt || !isChecked
  const caused = changes.filter(
    ({ action, origin }) => action !== 'read' && (origin ? origin.startsWith('upgrade') : mayBeUpgraded),
  )
  const breaking = findings.filter(({ kind, severity }) => severity === 'breaking' && kind !== 'plan-error')
  const items = [
    ...caused.map(({ address, action }) => upgradeItem(address, action, versions)),
    ...breaking.map(({ kind, subject }) => upgradeItem('', `${kind} ${subject}`, versions)),
  ]
  if (items.length === 0) return undefined
  const verb = caused.every(({ origin }) => origin) ? 'changes' : 'may change'
  const effects = [
    caused.length > 0 && `${verb} ${names(caused.map(({ address }) => address))}`,
    breaking.length > 0 && `has ${plural(breaking.length, 'breaking finding')}`,
  ].filter((effect) => effect !== false)
  const why = isChecked ? '' : `, since ${code('upgrade-checks')} is off`
  return { message: `needs approval for an upgrade that ${list(effects)}${why}`, items: unique(items) }
}
