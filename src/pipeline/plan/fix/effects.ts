// Two plans are compared by what they do to each object, since an edit is worth making only if it spares one.
import { code, list } from '../../../model/text.ts'
import type { Plan, ResourceChange } from '../../../plan/plan.ts'

const MOST_NAMED = 10

/** The worst comes first. */
const VERBS = ['destroy', 'replace', 'update', 'create'] as const

export type PlannedEffect = { address: string; verb: (typeof VERBS)[number] }

function verbOf({ action, order }: ResourceChange): PlannedEffect['verb'] | undefined {
  if (action === 'delete' || action === 'unrecognised') return 'destroy'
  if (action === 'replace') return order === 'forget-old' ? 'create' : 'replace'
  return action === 'update' || action === 'create' ? action : undefined
}

const effectsOf = ({ resources, outputs }: Plan): PlannedEffect[] => [
  ...resources.flatMap((resource) => {
    const verb = verbOf(resource)
    return verb ? { address: resource.address, verb } : []
  }),
  ...outputs.flatMap(({ name, action }) => (action === 'update' ? { address: `output.${name}`, verb: action } : [])),
]

const isLoss = ({ verb }: PlannedEffect) => verb === 'destroy' || verb === 'replace'

export const lossesIn = (plan: Plan) => effectsOf(plan).filter(isLoss)

/** Fewer destroys win, and then fewer changes. */
export const isMilder = (plan: Plan, other: Plan) =>
  (lossesIn(plan).length - lossesIn(other).length || effectsOf(plan).length - effectsOf(other).length) < 0

/** An object that one plan destroys and the other replaces is lost in both, so it is not spared. */
export function spared(worse: Plan, better: Plan): PlannedEffect[] {
  const [changed, lost] = [effectsOf(better), lossesIn(better)].map((all) => new Set(all.map(({ address }) => address)))
  return effectsOf(worse).filter((effect) => !(isLoss(effect) ? lost : changed)?.has(effect.address))
}

/** The text follows "would", as in "would destroy `a` and replace `b`". */
export function effectsText(effects: readonly PlannedEffect[]): string {
  const clauses = VERBS.flatMap((verb) => {
    const names = effects.filter((effect) => effect.verb === verb).map(({ address }) => code(address))
    return names.length > 0 ? `${verb} ${list(names, MOST_NAMED)}` : []
  })
  return clauses.join(', and ')
}
