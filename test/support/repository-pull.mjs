import { BOT } from './forge.mjs'

/** A pull request in a Repository. Each thing that is done to it gives the event that GitHub would fire. */
export class PullRequest {
  /** Its latest `pull_request` event: opened, synchronize or closed. */
  event
  #repository

  constructor(repository, files, { author = 'author', base = 'main', fork = false } = {}) {
    const { forge, origin } = (this.#repository = repository)
    const number = (this.number = forge.nextNumber())
    const source = fork ? `${author}/fork` : forge.repository
    const [ref, sha] = [`change-${number}`, origin.resolve(base)]
    /** As GitHub sends it. */
    this.data = {
      number,
      state: 'open',
      merged: false,
      merged_at: null,
      user: forge.user(author),
      head: { sha, ref, label: `${source.split('/')[0]}:${ref}`, repo: { full_name: source } },
      base: { sha, ref: base, repo: { full_name: forge.repository } },
    }
    this.fork = fork
    forge.pulls.push(this.data)
    this.push(files)
  }

  get head() {
    return this.data.head.sha
  }

  /** The comments of the workflow's own account. */
  get comments() {
    return this.#repository.forge.comments.filter(({ number, user }) => number === this.number && user.login === BOT)
  }

  /** The text of that account's first comment, without what is hidden in it. */
  get text() {
    return this.comments[0]?.body.replace(/^<!-- \/?(plangate|record).*-->\n*/gm, '').trim()
  }

  get labels() {
    return [...this.#repository.forge.labelsOf(this.number)].sort()
  }

  /** The latest status of a context on its head. */
  status(context) {
    return this.#repository.forge.status(this.head, context)
  }

  /** Adds a commit. The event's commit is the test merge with the base branch as it is now. */
  push(files) {
    const { origin } = this.#repository
    const { head, base } = this.data
    head.sha = origin.commit(head.sha, files, `Work on ${head.ref}`)
    base.sha = origin.resolve(base.ref)
    const merge = (this.data.merge_commit_sha = origin.merge(base.sha, head.sha, `Merge ${head.sha} into ${base.sha}`))
    origin.point(`refs/pull/${this.number}/head`, head.sha)
    origin.point(`refs/pull/${this.number}/merge`, merge)
    return this.#fire(this.event ? 'synchronize' : 'opened', merge, `refs/pull/${this.number}/merge`)
  }

  /** Merges by 'merge', 'squash' or 'rebase', and gives the push. `event` is then the `closed` event. */
  merge(method = 'merge') {
    const { origin } = this.#repository
    const branch = this.data.base.ref
    const before = origin.resolve(branch)
    const after = this.landOn(before, method)
    this.markMerged(before, after)
    return this.#repository.advance(branch, after)
  }

  /** The commit that merging onto `base` gives. No branch moves. */
  landOn(base, method) {
    const { number, head } = this.data
    const messages = { merge: `Merge pull request #${number} from ${head.ref}`, squash: `Change (#${number})` }
    return this.#repository.origin[method](base, head.sha, messages[method])
  }

  markMerged(before, after) {
    const { forge, origin } = this.#repository
    for (const { sha } of origin.log(`${before}..${after}`)) forge.mergedBy.set(sha, this.data)
    Object.assign(this.data, { state: 'closed', merged: true, merged_at: forge.stamp().time, merge_commit_sha: after })
    this.#fire('closed', after, `refs/heads/${this.data.base.ref}`)
  }

  /** Closes it unmerged. */
  close() {
    this.data.state = 'closed'
    return this.#fire('closed', this.data.merge_commit_sha, `refs/pull/${this.number}/merge`)
  }

  /** Comments as a person. Pass the event to `edit` or `unsay` to change that comment. */
  say(login, body) {
    return this.#commented('created', this.#repository.forge.addComment(this.number, login, body))
  }

  edit({ payload }, body) {
    return this.#commented('edited', this.#repository.forge.editComment(payload.comment.id, body))
  }

  unsay({ payload }) {
    this.#repository.forge.deleteComment(payload.comment.id)
    return this.#commented('deleted', payload.comment)
  }

  /** The `workflow_run` event for the end of this pull request's workflow. */
  workflowRun() {
    const { sha, ref, repo } = this.data.head
    const workflow_run = {
      head_sha: sha,
      head_branch: ref,
      head_repository: { ...repo, owner: { login: repo.full_name.split('/')[0] } },
      pull_requests: this.fork ? [] : [{ number: this.number }],
    }
    return this.#repository.trigger('workflow_run', { action: 'completed', workflow_run })
  }

  #commented(action, comment) {
    const issue = { number: this.number, state: this.data.state, user: this.data.user, pull_request: {} }
    return this.#repository.trigger('issue_comment', { action, issue, comment })
  }

  #fire(action, sha, ref) {
    const payload = { action, number: this.number, pull_request: this.data }
    return (this.event = { ...this.#repository.event('pull_request', sha, ref, payload), readOnly: this.fork })
  }
}
