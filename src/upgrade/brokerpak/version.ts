// The broker reads a version as any number of parts, of which the missing ones are zeros.
import { compareIdentifiers } from 'semver'

export type Version = { parts: number[]; prerelease: string }

const WORDS = String.raw`[\dA-Za-z~-]+(?:\.[\dA-Za-z~-]+)*`
const VERSION = new RegExp(String.raw`^v?(\d+(?:\.\d+)*)(?:(?:-|(?=[A-Za-z~]))(${WORDS}))?(?:\+${WORDS})?$`)

export function parseVersion(text: string): Version | undefined {
  const [, numbers, prerelease = ''] = VERSION.exec(text) ?? []
  return numbers === undefined ? undefined : { parts: numbers.split('.').map(Number), prerelease }
}

function comparePrereleases(a: string, b: string): number {
  if (!a || !b) return Number(!a) - Number(!b)
  const [left, right] = [a.split('.'), b.split('.')]
  const orders = left.slice(0, right.length).map((word, index) => compareIdentifiers(word, right[index] ?? ''))
  return orders.find(Boolean) ?? left.length - right.length
}

export function compare(a: Version, b: Version): number {
  for (let index = 0; index < Math.max(a.parts.length, b.parts.length); index++) {
    const difference = (a.parts[index] ?? 0) - (b.parts[index] ?? 0)
    if (difference) return difference
  }
  return comparePrereleases(a.prerelease, b.prerelease)
}

/** A release is named with three parts, so `v1.6` is `1.6.0`. */
export function releaseName({ parts, prerelease }: Version): string {
  return [...parts, 0, 0].slice(0, Math.max(3, parts.length)).join('.') + (prerelease && `-${prerelease}`)
}
