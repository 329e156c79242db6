// Environments that plan the same thing are told once, so that one which departs from them stands out.
import type { Change } from '../../model/change.ts'
import { groupBy } from '../../model/collections.ts'
import type { Environment } from '../../model/report.ts'
import { list } from '../../model/text.ts'
import { perList } from './kinds.ts'
import { named } from './spans.ts'

/** These environments have the same addresses, actions and attribute paths. Their values may differ. */
export type SamePlans = [Environment, ...Environment[]]

function signatureOf({ address, action, previousAddress, forcedBy, origin, internal }: Change): string {
  const { deposed, order, importing, onlyUnknown, values = [], moreValues } = internal
  const paths = values.map(({ path }) => path)
  return JSON.stringify([
    address,
    action,
    previousAddress,
    forcedBy,
    origin,
    deposed,
    order,
    importing,
    onlyUnknown,
    paths,
    moreValues,
  ])
}

const outputsOf = ({ internal }: Environment) =>
  JSON.stringify(internal.outputs?.map(({ name, action }) => [name, action]) ?? [])

const signaturesOf = perList((changes) => changes.map(signatureOf).sort().join())

const shapeOf = (environment: Environment) => outputsOf(environment) + signaturesOf(environment.changes)

export function groupSamePlans(environments: readonly Environment[]): SamePlans[] {
  const changing = environments.filter(({ changes, internal }) => changes.length > 0 || internal.outputs?.length)
  const candidates = groupBy(changing, ({ counts, changes }) => JSON.stringify([counts, changes.length]))
  return [...candidates.values()].flatMap((group) =>
    group.length > 1 ? [...groupBy(group, shapeOf).values()] : [group],
  )
}

const VERBS: Record<Change['action'], string> = {
  create: 'creates',
  update: 'updates',
  replace: 'replaces',
  delete: 'destroys',
  forget: 'forgets',
  read: 'reads',
  import: 'imports',
  move: 'moves',
  unrecognised: 'does something unknown to',
}
const MOST_DEPARTURES = 2

type Model = { environment: Environment; outputs: string; signatures: Set<string>; actions: Map<string, string> }

function departureOf(environment: Environment, model: Model): string | undefined {
  const { changes } = environment
  if (Math.abs(changes.length - model.signatures.size) > MOST_DEPARTURES) return undefined
  const addresses = new Set(changes.map(({ address }) => address))
  const extra = changes.filter((change) => !model.signatures.has(signatureOf(change)))
  const missing = [...model.actions.keys()].filter((address) => !addresses.has(address))
  const count = extra.length + missing.length
  if (count === 0 || count > MOST_DEPARTURES || extra.length === changes.length) return undefined
  if (outputsOf(environment) !== model.outputs) return undefined

  const phrases = [
    ...extra.map(
      ({ action, address }) =>
        `${VERBS[action]} ${named(address)}${model.actions.get(address) === action ? ' differently' : ''}`,
    ),
    ...missing.map((address) => `leaves ${named(address)} alone`),
  ]
  const onlyAdds = missing.length === 0 && extra.every(({ address }) => !model.actions.has(address))
  return `as ${named(model.environment.name)}, ${onlyAdds ? 'and' : 'but'} ${list(phrases)}`
}

/** An environment that nearly belongs to the largest group is told by its difference from that group. */
export function departures(groups: readonly SamePlans[]): Map<Environment, string | undefined> {
  const [largest] = groups.toSorted((a, b) => b.length - a.length)
  const loners = groups.filter((group) => group.length === 1).flat()
  if (!largest || largest.length < 2 || loners.length === 0) return new Map()
  const [environment] = largest
  const model = {
    environment,
    outputs: outputsOf(environment),
    signatures: new Set(environment.changes.map(signatureOf)),
    actions: new Map(environment.changes.map(({ address, action }) => [address, action])),
  }
  return new Map(loners.map((loner) => [loner, departureOf(loner, model)]))
}
