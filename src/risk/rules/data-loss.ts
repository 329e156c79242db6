// A destroy works from the state, so all is read from the old values: an edit in the same plan comes too late.
import { unique } from '../../model/collections.ts'
import { code, HIDDEN } from '../../model/text.ts'
import type { ResourceChange } from '../../plan/plan.ts'
import { rowsOf } from '../clouds/index.ts'
import { isDestroyed, type Inspection, type Risk, type Rule } from '../inspection.ts'
import { applies, holds, oldSide, valueAt } from '../values.ts'

const DETAILS = ['destroyed']

function aftermathOf(resource: ResourceChange, inspection: Inspection): string[] {
  const before = oldSide(resource)
  const quote = (_: string, path: string) => {
    const value = inspection.mayQuote(resource, path) ? valueAt(before, path) : HIDDEN
    return /^\d+$/.test(value) ? value : code(value)
  }
  // The text of a replacement leaves out what stays the same, so there an absent value may well be set.
  const isShown = (path: string) =>
    inspection.plan.source === 'json' || resource.action === 'delete' || valueAt(before, path) !== ''
  const told = rowsOf(resource.type).aftermaths.filter(
    ({ when }) => holds(when, before) && Object.keys(when).every(isShown),
  )
  return unique(told.map(({ says }) => says.replace(/\{([\w.]+)\}/g, quote)))
}

function lossOf(resource: ResourceChange, inspection: Inspection): Risk | [] {
  const store = rowsOf(resource.type).stores.find((row) => applies(row, oldSide(resource)))
  if (!store) return []
  const isReplaced = resource.action === 'replace'
  const which =
    resource.deposed === undefined ? `The ${store.noun}` : `The old ${store.noun} that an earlier replacement left`
  const fate = isReplaced ? 'is replaced, and its data does not carry over.' : 'is destroyed with its data.'
  const [forcing] = resource.replacePaths[0] ?? []
  return {
    kind: 'data-loss',
    resource,
    path: typeof forcing === 'string' ? forcing : undefined,
    message: [which, fate, ...aftermathOf(resource, inspection)].join(' '),
    details: DETAILS,
    count: 1,
    noun: store.noun,
    event: isReplaced ? 'destroyed and recreated' : 'destroyed',
  }
}

export const dataLoss: Rule = (inspection) =>
  inspection
    .resources(({ stores }) => stores.length > 0)
    .filter(isDestroyed)
    .flatMap((resource) => lossOf(resource, inspection))
