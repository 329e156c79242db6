import { printPin, type Pin } from '../../model/tools.ts'
import { compareVersions } from '../../tools/constraint.ts'

/** Every Terraform comes before every OpenTofu, whatever their numbers. */
export function comparePins(a: Pin, b: Pin): number {
  if (a.name === b.name) return compareVersions(a.version, b.version)
  return a.name === 'terraform' ? -1 : 1
}

/** The new pin is always the last step, whether or not `path` names it. */
export function stepsBetween(path: readonly Pin[], from: Pin, to: Pin): Pin[] {
  const between = path.filter((pin) => comparePins(from, pin) < 0 && comparePins(pin, to) < 0)
  return [...new Map(between.map((pin) => [printPin(pin), pin])).values()].sort(comparePins).concat(to)
}

/** A state names the version of its writer but not the engine, so a step of that very version is tried first. */
export function firstReader(steps: readonly Pin[], version: string): Pin | undefined {
  return steps.find((pin) => pin.version === version) ?? steps.find((pin) => compareVersions(pin.version, version) > 0)
}
