import * as z from 'zod/mini'
import { cached } from '../model/collections.ts'
import type { Log } from '../model/log.ts'
import { code, shorten, shortSha } from '../model/text.ts'
import { Api, type ApiCall, type Timing } from './api.ts'
import { latestOfEach } from './contexts.ts'
import type { Event } from './event.ts'
import { Issues } from './issues.ts'
import { Labels } from './labels.ts'
import {
  branchReader,
  commentReader,
  commitReader,
  fileReader,
  loginReader,
  permissionReader,
  pullReader,
  reviewReader,
  statusReader,
  viewerReader,
} from './payloads.ts'
import { githubFailed, wordsOf } from './refusal.ts'
import type { Comment, Commit, Permission, Pull, PullReview, Status, WorkflowRun } from './types.ts'

const READ_PULLS = 'pull-requests: read'
const WRITE_PULLS = 'pull-requests: write'
const MOST_PULL_PAGES = 6
/** Gitea's full page has this many items. */
const SMALLEST_PAGE = 50

const pullCall = (number: number) => ({ to: `read pull request ${number}`, needs: READ_PULLS, path: `pulls/${number}` })

/** A forge is GitHub, GitHub Enterprise Server or Gitea. It gives facts and decides nothing. */
export class Forge {
  readonly issues: Issues
  readonly labels: Labels
  private readonly api: Api
  private login?: Promise<string>
  private readonly permissions = new Map<string, Promise<Permission>>()

  constructor(
    readonly event: Event,
    token: string,
    log: Log,
    timing: Timing = {},
  ) {
    this.api = new Api(event, token, log, timing)
    this.issues = new Issues(this.api)
    this.labels = new Labels(this.api)
  }

  viewer(): Promise<string> {
    return (this.login ??= this.askViewer())
  }

  /** Only GraphQL tells an App's token who it is, and Gitea has no GraphQL. */
  private async askViewer(): Promise<string> {
    const purpose = { to: 'learn whose token this is', needs: 'metadata: read' }
    if (!this.api.gitea) {
      const body = { query: '{ viewer { login } }' }
      const call: ApiCall = { ...purpose, method: 'POST', path: new URL(this.event.graphqlUrl), body }
      const answer = await this.api.answer(call)
      const login = answer.status === 200 && this.api.read(call, answer, viewerReader)
      if (login) return login
    }
    return this.api.send({ ...purpose, path: new URL(`${this.event.apiUrl}/user`) }, loginReader)
  }

  pull(number: number): Promise<Pull> {
    return this.api.send(pullCall(number), pullReader)
  }

  /** The number may be an issue's, and then there is no pull request. */
  pullIfAny(number: number): Promise<Pull | undefined> {
    return this.api.sendIfThere(pullCall(number), pullReader)
  }

  /** GitHub gives every pull request that holds a commit, and Gitea only the one that was merged as it. */
  async pullsOf(sha: string): Promise<Pull[]> {
    const purpose = { to: `find the pull requests of commit ${short(sha)}`, needs: READ_PULLS }
    if (!this.api.gitea) return this.api.list({ ...purpose, path: `commits/${sha}/pulls` }, z.array(pullReader))
    const pull = await this.api.sendIfThere({ ...purpose, path: `commits/${sha}/pull` }, pullReader)
    return pull ? [pull] : []
  }

  /** No list is ordered by the time of the merge, so enough are read to hold the last `count`. */
  async lastMerged(branch: string, count: number): Promise<Pull[]> {
    const order: Record<string, string> = this.api.gitea
      ? { sort: 'recentupdate' }
      : { base: branch, sort: 'updated', direction: 'desc' }
    const call = { to: 'list the merged pull requests', needs: READ_PULLS, path: 'pulls' }
    const closed: Pull[] = []
    // Those that were closed unmerged, or commented on later, take places too.
    for (let page = 1; page <= MOST_PULL_PAGES && closed.length < 2 * count + 50; page++) {
      const query = { state: 'closed', ...order, ...this.api.fullPage, page: String(page) }
      const pulls = await this.api.send({ ...call, query }, z.array(pullReader))
      closed.push(...pulls)
      if (pulls.length < SMALLEST_PAGE) break
    }
    return closed.filter((pull) => pull.merged && pull.baseBranch === branch)
  }

  /** The event names no pull request for a fork, so it is found by its head. */
  async openPullFrom({ headSha, headBranch, headOwner }: WorkflowRun): Promise<Pull | undefined> {
    const query = { state: 'open', ...(headOwner && { head: `${headOwner}:${headBranch}` }) }
    const call = { to: `find the pull request of commit ${short(headSha)}`, needs: READ_PULLS, path: 'pulls', query }
    const pulls = (await this.api.list(call, z.array(pullReader))).filter(({ head }) => head === headSha)
    return pulls.length === 1 ? pulls[0] : undefined
  }

  /** The oldest comment comes first. */
  comments(number: number): Promise<Comment[]> {
    const to = `read the comments of pull request ${number}`
    return this.api.list({ to, needs: READ_PULLS, path: `issues/${number}/comments` }, z.array(commentReader))
  }

  reviews(number: number): Promise<PullReview[]> {
    const to = `read the reviews of pull request ${number}`
    return this.api.list({ to, needs: READ_PULLS, path: `pulls/${number}/reviews` }, z.array(reviewReader))
  }

  /** `isIt` recognises the new comment, where GitHub may have stored it without saying so. */
  async createComment(number: number, body: string, isIt: (comment: Comment) => boolean): Promise<Comment> {
    const path = `issues/${number}/comments`
    const call: ApiCall = { to: `comment on pull request ${number}`, needs: WRITE_PULLS, method: 'POST', path }
    let doubts = 0
    const candidates = async () => (await this.comments(number)).filter(isIt)
    const comment = await this.api.create({ ...call, body: { body } }, commentReader, async () => {
      doubts++
      return (await candidates()).at(-1)
    })
    // A post that we gave up on can still be stored after we looked for it.
    for (const other of doubts > 0 ? await candidates() : []) {
      if (other.id !== comment.id && other.body === comment.body) await this.deleteComment(other.id)
    }
    return comment
  }

  /** A comment that was deleted gives undefined. */
  updateComment(id: number, body: string): Promise<Comment | undefined> {
    const call: ApiCall = {
      to: 'update the comment',
      needs: WRITE_PULLS,
      method: 'PATCH',
      path: `issues/comments/${id}`,
    }
    return this.api.sendIfThere({ ...call, body: { body } }, commentReader)
  }

  async deleteComment(id: number): Promise<void> {
    const call: ApiCall = {
      to: 'delete a comment',
      needs: WRITE_PULLS,
      method: 'DELETE',
      path: `issues/comments/${id}`,
    }
    await this.api.sendIfThere(call, z.unknown())
  }

  async react(commentId: number, content: '+1' | 'confused'): Promise<void> {
    const path = `issues/comments/${commentId}/reactions`
    const call: ApiCall = { to: 'react to a comment', needs: WRITE_PULLS, method: 'POST', path, body: { content } }
    await this.api.sendIfThere(call, z.unknown())
  }

  permission(login: string): Promise<Permission> {
    return cached(this.permissions, login.toLowerCase(), async () => {
      const needs = this.api.gitea ? 'admin access to the repository' : 'metadata: read'
      const path = `collaborators/${encodeURIComponent(login)}/permission`
      const call = { to: `read the permission of ${code(login)}`, needs, path }
      return (await this.api.sendIfThere(call, permissionReader)) ?? 'none'
    })
  }

  /** The oldest status comes first. The combined status is shorter, but Gitea cuts it off with no next page. */
  async statusHistory(sha: string): Promise<Status[]> {
    // Gitea's default order is by the second, which is not stable from page to page.
    const query = this.api.gitea ? { sort: 'leastindex' } : undefined
    const to = `read the statuses of commit ${short(sha)}`
    const call = { to, needs: 'statuses: read', path: `commits/${sha}/statuses`, query }
    const all = await this.api.list(call, z.array(statusReader))
    return all.sort((a, b) => a.id - b.id).map(({ status }) => status)
  }

  async statuses(sha: string): Promise<Status[]> {
    return latestOfEach(await this.statusHistory(sha))
  }

  async setStatus(sha: string, { context, state, description, url }: Status): Promise<void> {
    const body = { context, state, description: fitDescription(description), target_url: url }
    const to = `set the status ${code(context)}`
    await this.api.send({ to, needs: 'statuses: write', method: 'POST', path: `statuses/${sha}`, body }, z.unknown())
  }

  /** One page is read, newest first: up to 100 commits, and on Gitea 50. */
  history(ref: string): Promise<Commit[]> {
    // Gitea works out a diff for each commit unless it is told not to.
    const plain = this.api.gitea && { stat: 'false', files: 'false', verification: 'false' }
    const query = { sha: ref, ...this.api.fullPage, ...plain }
    const call = { to: `read the history of ${code(ref)}`, needs: 'contents: read', path: 'commits', query }
    return this.api.send(call, z.array(commitReader))
  }

  branches(prefix: string): Promise<{ name: string; sha: string }[]> {
    const path = `git/matching-refs/heads/${inPath(prefix)}`
    return this.api.list(
      { to: 'list the branches of the merge queue', needs: 'contents: read', path },
      z.array(branchReader),
    )
  }

  /** Only a path that the commit lacks gives undefined, since a config that cannot be read is not an absent one. */
  async fileAt(file: string, sha: string): Promise<Uint8Array | undefined> {
    const path = `contents/${inPath(file)}`
    const call = {
      to: `read ${code(file)} at commit ${short(sha)}`,
      needs: 'contents: read',
      path,
      query: { ref: sha },
    }
    const answer = await this.api.answer(call)
    if (answer.status === 404 && !NO_SUCH_COMMIT.test(wordsOf(answer))) return undefined
    const content = this.api.read(call, answer, fileReader)
    if (!content) throw githubFailed(call.to, 'it is not a plain file of at most 1 MB.')
    return content
  }
}

/** A 404 can also mean that the commit is missing, which GitHub and Gitea say in these words. */
const NO_SUCH_COMMIT = /No commit found|rel_path: \]/

const inPath = (name: string) => name.split('/').map(encodeURIComponent).join('/')

const short = (sha: string) => code(shortSha(sha))

/** GitHub refuses more than 140 characters, and any above U+FFFF. */
const fitDescription = (text: string) =>
  shorten(
    text
      .replace(/[\ud800-\udfff]/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
    140,
  )
