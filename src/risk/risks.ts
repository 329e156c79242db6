// The rules read raw values, so each text passes `redact` before it is shortened or hashed.
import { createHash } from 'node:crypto'
import { groupBy, unique } from '../model/collections.ts'
import { messageOf, type Place } from '../model/failure.ts'
import { notChecked, type Finding } from '../model/finding.ts'
import { RISK_KINDS } from '../model/risk.ts'
import { code, list } from '../model/text.ts'
import type { Plan } from '../plan/plan.ts'
import { Inspection, type Doubt, type Risk, type Rule, type RiskContext } from './inspection.ts'
import { dataLoss } from './rules/data-loss.ts'
import { newGrants } from './rules/grants.ts'
import { removedGuards } from './rules/guards.ts'
import { widerPolicies } from './rules/policies.ts'
import { openedPorts } from './rules/ports.ts'
import { worseSettings } from './rules/settings.ts'

/** A rule's key says what it looks for, since a rule that throws is named by it. */
const RULES: Readonly<Record<string, Rule>> = {
  'data loss': dataLoss,
  'open ports': openedPorts,
  'unsafe settings': worseSettings,
  'removed safeguards': removedGuards,
  'wider policies': widerPolicies,
  'admin roles': newGrants,
}

const SUBJECT = 'risks'
const MOST_DETAILS = 20
const LONGEST_DETAIL = 200
const MOST_DOUBTS = 3

function unjudged(doubts: readonly Doubt[]): Finding[] {
  return [...groupBy(doubts, ({ what }) => what)].map(([what, same]) => {
    const names = list(unique(same.map(({ resource }) => resource.address)).map(code), MOST_DOUBTS)
    return notChecked(SUBJECT, `The plan does not show ${what} of ${names}, so it was not checked for risks.`)
  })
}

/** What could not be judged gives a `not-checked` finding, so that it never reads as no risk. */
export function findRisks(plan: Plan, surroundings: RiskContext): { risks: Risk[]; unchecked: Finding[] } {
  const inspection = new Inspection(plan, surroundings)
  const failures: Finding[] = []
  const found = Object.entries(RULES).flatMap(([name, rule]) => {
    try {
      return rule(inspection)
    } catch (error) {
      failures.push(notChecked(SUBJECT, `The plan could not be checked for ${name}: ${messageOf(error)}`))
      return []
    }
  })
  const risks = found.filter((each) => 'kind' in each)
  return {
    risks: RISK_KINDS.flatMap((kind) => risks.filter((risk) => risk.kind === kind)),
    unchecked: [...failures, ...unjudged(found.filter((each) => 'what' in each))],
  }
}

const digest = (texts: readonly string[]) =>
  createHash('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 32)

/** The comment's record has little room, so many details become one, and then only all of them together are covered. */
function compact(details: readonly string[]): string[] {
  if (details.length > MOST_DETAILS) return [digest(details.toSorted())]
  return details.map((detail) => (detail.length > LONGEST_DETAIL ? digest([detail]) : detail))
}

export function riskFinding(risk: Risk, place: Place, redact: (text: string) => string): Finding {
  const { kind, resource, message, count, noun, event } = risk
  // A data loss has one detail, which is a word of our own.
  const details = kind === 'data-loss' ? [...risk.details] : compact(unique(risk.details.map(redact)))
  return {
    kind,
    severity: 'warning',
    subject: resource.address,
    message,
    ...place,
    internal: { risk: { count, noun, event, details } },
  }
}
