// No schema shows the plugin protocol, so it is compared by itself.
import { atLeast } from '../../engine/versions.ts'
import { printPin, type Pin } from '../../model/tools.ts'
import { code } from '../../model/text.ts'
import type { VersionDifference } from '../findings.ts'

/** Each protocol needs at least this Terraform release. OpenTofu has always had 5 and 6. */
const LEAST_TERRAFORM = new Map([
  [5, '0.12'],
  [6, '1.0'],
])

export function speaks(engine: Pin, protocol: number): boolean {
  const least = LEAST_TERRAFORM.get(protocol)
  return least !== undefined && atLeast(engine, `${least}.0`)
}

export function diffProtocols(source: string, old: number, now: number, engine: Pin): VersionDifference[] {
  if (old === now) return []
  const least = LEAST_TERRAFORM.get(now)
  const needs = least
    ? `needs Terraform ${least} or later, or any OpenTofu`
    : 'no known release of Terraform 1 or OpenTofu has'
  const here = `${code(printPin(engine))} ${speaks(engine, now) ? 'has' : 'lacks'} it`
  const clause = `the provider moves from plugin protocol ${old} to ${now}, which ${needs}; ${here}`
  return [{ kind: 'provider-protocol', severity: now > old || !least ? 'breaking' : 'info', subject: source, clause }]
}
