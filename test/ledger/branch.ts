import { History } from '../../src/ledger/history.ts'

export const sha = (index) => index.toString(16).padStart(40, '0')

/** A straight branch of commits 0 to `last`, each the merge of the pull request of its number. */
export function branch(last) {
  const statuses = new Map()
  const forge = {
    event: { run: { url: '' } },
    history: async (ref) => {
      const tip = ref === 'main' ? last : parseInt(ref, 16)
      const commit = (index) => ({ sha: sha(index), parents: index ? [sha(index - 1)] : [], message: '' })
      return Array.from({ length: tip + 1 }, (_, back) => commit(tip - back))
    },
    pullsOf: async (commit) => [{ number: parseInt(commit, 16), merged: true, baseBranch: 'main' }],
    statuses: async (commit) => statuses.get(commit) ?? [],
    setStatus: async (commit, status) => void statuses.set(commit, [status, ...(statuses.get(commit) ?? [])]),
  }
  /** Each run has a History of its own. */
  return { forge, history: () => new History(forge) }
}
