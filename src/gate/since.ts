// The comment is edited in place, so a reviewer who comes back is told what is new since the last plan.
import { unique } from '../model/collections.ts'
import type { Finding } from '../model/finding.ts'
import type { Overview } from '../model/overview.ts'
import type { CommentRecord, Reviewed } from '../model/record.ts'
import type { Environment } from '../model/report.ts'
import { destroysObject, FILLED_SECRET, SECRET_VALUE, type ReviewedChange } from '../model/review.ts'
import { detailsOf, isRisk } from '../model/risk.ts'
import { code, list, plural, shorten } from '../model/text.ts'
import { identity } from '../plan/plan.ts'
import { valueHash } from './hashes.ts'

const MOST_NAMES = 3
const LONGEST_NAME = 120

/** Destroys and risks come first. */
const HEADS = {
  destroys: 'now destroys',
  risks: 'has a new risk in',
  changes: 'has a new or different change to',
  spared: 'no longer destroys',
  dropped: 'no longer changes',
  unlisted: 'has another plan for',
  unplanned: 'now has a plan for',
} as const

/** Without an `address`, it is about the environment as a whole. */
type Novelty = { kind: keyof typeof HEADS; environment: string; address?: string }

const hashesOf = (risk: Finding) => detailsOf(risk).map((detail) => valueHash([risk.kind, risk.subject, detail].join()))

/** A record keeps risks as hashes, so that the next plan can tell which are new. */
export const riskHashes = ({ findings }: Environment) => findings.filter(isRisk).flatMap(hashesOf)

const isDestroy = (change?: ReviewedChange) => change !== undefined && destroysObject(change)

/** The first release did not mark a secret as filled. */
const contentOf = ({ action, previousAddress, importing, values = [] }: ReviewedChange) =>
  JSON.stringify([
    action,
    previousAddress,
    importing,
    values.map(([path, hash]) => [path, hash === FILLED_SECRET ? SECRET_VALUE : hash]),
  ])

function changesSince(
  before: readonly ReviewedChange[],
  now: readonly ReviewedChange[],
): Omit<Novelty, 'environment'>[] {
  const byIdentity = (changes: readonly ReviewedChange[]) =>
    new Map(changes.map((change) => [identity(change), change]))
  const [earlier, later] = [byIdentity(before), byIdentity(now)]
  return unique([...later.keys(), ...earlier.keys()]).flatMap((address): Omit<Novelty, 'environment'>[] => {
    const [was, is] = [earlier.get(address), later.get(address)]
    if (isDestroy(is) && is?.action !== was?.action) return [{ kind: 'destroys', address }]
    if (isDestroy(was) && !isDestroy(is)) return [{ kind: 'spared', address }]
    if (!is) return [{ kind: 'dropped', address }]
    return was && contentOf(was) === contentOf(is) ? [] : [{ kind: 'changes', address }]
  })
}

const NO_PLAN: Pick<Reviewed, 'risks'> & { review: Pick<Reviewed['review'], 'hash' | 'changes'> } = {
  risks: [],
  review: { hash: '', changes: [] },
}

function noveltiesIn(record: CommentRecord, name: string, planned?: Environment): Novelty[] {
  const reviewed = record.reviews.find(({ environment }) => environment === name)
  const hadNoPlan =
    !reviewed && record.overview.environments.some((one) => one.name === name && one.status !== 'removed')
  const review = planned?.internal.review
  if (planned?.status === 'error' || planned?.status === 'waiting') return []
  if (hadNoPlan) return review ? [{ kind: 'unplanned', environment: name }] : []

  const { review: before, risks } = reviewed ?? NO_PLAN
  const { changes, hash } = review ?? NO_PLAN.review
  const known = new Set(risks)
  const isNew = (finding: Finding) => risks && isRisk(finding) && hashesOf(finding).some((one) => !known.has(one))
  const newRisks = (planned?.findings ?? [])
    .filter(isNew)
    .map(({ subject }) => ({ kind: 'risks', address: subject }) as const)
  // Equal hashes pass over the volatile attributes, which differ with every push.
  const isSame = before.hash !== '' && hash.startsWith(before.hash)
  const others = isSame
    ? []
    : before.changes && changes
      ? changesSince(before.changes, changes)
      : [{ kind: 'unlisted' } as const]
  return [...newRisks, ...others].map((novelty) => ({ ...novelty, environment: name }))
}

function told(novelties: readonly Novelty[], isAlone: boolean): string {
  const named = (text: string) => code(shorten(text, LONGEST_NAME))
  const mentioned = new Set<string>()
  const clauses = Object.entries(HEADS).flatMap(([kind, head]) => {
    const keyOf = ({ environment, address }: Novelty) => JSON.stringify([environment, address])
    const own = novelties.filter((novelty) => novelty.kind === kind && !mentioned.has(keyOf(novelty)))
    for (const novelty of own) mentioned.add(keyOf(novelty))
    if (own.length === 0) return []
    const subjects = unique(own.map(({ address, environment }) => address ?? environment))
    const [place, ...more] = unique(own.map(({ environment }) => environment))
    const where = more.length > 0 ? plural(more.length + 1, 'environment') : named(place ?? '')
    return `${head} ${list(subjects.map(named), MOST_NAMES)}${isAlone || !own[0]?.address ? '' : ` in ${where}`}`
  })
  return clauses.length > 0 ? `this ${clauses.join('; it ')}.` : 'the changes are the same.'
}

/** A re-run on the same commit keeps what the record said, since a reviewer may not have read it yet. */
export function sinceLastPlan(
  record: CommentRecord | undefined,
  head: string,
  environments: readonly Environment[],
): Overview['since'] {
  if (record?.overview.stage !== 'plan' || record.overview.error !== undefined) return undefined
  if (environments.every(({ status }) => status !== 'changes')) return undefined
  const planned = new Map(environments.map((environment) => [environment.name, environment]))
  const names = unique([...planned.keys(), ...record.reviews.map(({ environment }) => environment)])
  const novelties = names.flatMap((name) => noveltiesIn(record, name, planned.get(name)))
  const news = { commit: record.head, message: told(novelties, names.length === 1) }
  const earlier = record.head === head ? record.overview.since : undefined
  if (novelties.length > 0) return [news, ...(earlier ?? []).slice(-1)]
  const isComparable = environments.every(({ status }) => status !== 'error') && record.reviews.length > 0
  return record.head === head ? earlier : isComparable ? [news] : undefined
}
