export type Pull = {
  number: number
  author: string
  open: boolean
  merged: boolean
  /** Once the pull request is merged, this is its merge, squash or last rebased commit. */
  mergeCommit?: string
  head: string
  base: string
  baseBranch: string
  fork: boolean
}

export type Comment = {
  id: number
  body: string
  /** The author is null if the account was deleted. An edit by someone else does not change it. */
  author: string | null
  bot: boolean
  edited: boolean
  /** The time is in milliseconds by GitHub's clock, so that it can be compared with a review's. */
  updatedAt?: number
  url: string
}

/** A review that is not submitted yet counts as `commented`. */
export type PullReview = Pick<Comment, 'id' | 'author' | 'bot'> & {
  state: 'approved' | 'changes-requested' | 'dismissed' | 'commented'
  commit?: string
  submittedAt: number
}

export type Status = {
  context: string
  state: 'pending' | 'success' | 'failure' | 'error'
  description: string
  url?: string
}

export type Commit = { sha: string; parents: string[]; message: string }

export type Permission = 'admin' | 'write' | 'read' | 'none'

export type Issue = { number: number; author: string | null; body: string; url: string }

/** Only Gitea needs `id`. */
export type Label = { name: string; id?: number }

export type WorkflowRun = { headSha: string; headBranch: string; headOwner?: string }
