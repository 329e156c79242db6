// A risk is a Finding of one of four kinds: something that a plan makes worse. Its subject is the resource's address.
import type { Finding } from './finding.ts'

export const RISK_KINDS = ['data-loss', 'exposure', 'access-widened', 'protection-removed'] as const
export type RiskKind = (typeof RISK_KINDS)[number]

const isRiskKind = (kind: string): kind is RiskKind => RISK_KINDS.some((known) => known === kind)

export const isRisk = <Found extends Finding>(finding: Found): finding is Found & { kind: RiskKind } =>
  isRiskKind(finding.kind)

/** An approval covers each detail of a risk on its own. A risk without details is covered as a whole. */
export const detailsOf = (risk: Finding): string[] => risk.internal?.risk?.details ?? ['']
