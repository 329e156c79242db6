import { createHash } from 'node:crypto'
import { History } from '../../src/ledger/history.ts'

export const sha = (index) => createHash('sha1').update(`commit ${index}`).digest('hex')

/** A straight branch of commits 0 to `last`, each the merge of the pull request of its number. */
export function branch(last) {
  const indexes = new Map(Array.from({ length: last + 1 }, (_, index) => [sha(index), index]))
  const commit = (index) => ({ sha: sha(index), parents: index ? [sha(index - 1)] : [], message: '' })
  const pull = (index) => ({ number: index, merged: true, baseBranch: 'main', mergeCommit: sha(index) })
  const back = (tip, most) => Array.from({ length: Math.min(tip + 1, most) }, (_, steps) => tip - steps)
  const statuses = new Map()
  const requests = []
  const counted =
    (answer) =>
    async (...args) => (requests.push(args), answer(...args))
  const forge = {
    event: { name: 'push', run: { id: 1, attempt: 1, url: '/actions/runs/1' } },
    history: counted((ref) => back(ref === 'main' ? last : indexes.get(ref), 100).map(commit)),
    pullsOf: counted((at) => [pull(indexes.get(at))]),
    lastMerged: counted((_, count) => back(last, count + 50).map(pull)),
    statuses: counted((at) => statuses.get(at) ?? []),
    statusHistory: counted((at) => statuses.get(at) ?? []),
    setStatus: counted((at, status) => void statuses.set(at, [...(statuses.get(at) ?? []), status])),
  }
  /** Each run has a History of its own. */
  return { forge, requests, history: () => new History(forge) }
}
