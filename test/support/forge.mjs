// A stand-in for GitHub's API on loopback: its data, its tokens and its faults. forge-routes.mjs has the endpoints.
import { randomBytes } from 'node:crypto'
import { listen } from './forge-http.mjs'
import { answer } from './forge-routes.mjs'

export const BOT = 'github-actions[bot]'
export const READ_ONLY = { contents: 'read', 'pull-requests': 'read', statuses: 'read', issues: 'read' }
export const READ_WRITE = { contents: 'read', 'pull-requests': 'write', statuses: 'write', issues: 'write' }

export class FakeForge {
  repository = 'example/infrastructure'
  serverUrl = 'https://github.example'
  /** Login to permission. Anyone else has none. */
  people = { author: 'write', reviewer: 'write', admin: 'admin', visitor: 'read' }
  /** The most items on a page. */
  pageSize = 100

  // All of these are in the shape that GitHub sends, oldest first.
  pulls = []
  comments = []
  reviews = []
  issues = []
  statuses = []
  /** Each `{ comment, content }`. */
  reactions = []
  /** Pull request number to a Set of names. */
  labels = new Map()
  /** Commit to the pull request that brought it. */
  mergedBy = new Map()
  /** Each `{ line, query, headers, body }`, where `line` is like `POST issues/1/comments`. */
  requests = []

  #tokens = new Map()
  #faults = []
  #serial = 0

  /** Commits and files come from `origin`, if there is one. */
  static async start(origin) {
    const forge = new FakeForge()
    const { server, url, close } = await listen((...call) => forge.#serve(...call))
    return Object.assign(forge, { origin, server, url, apiUrl: `${url}/api/v3`, close })
  }

  /** A new token. A login that ends in `[bot]` is an App's, any other a person's. */
  token({ login = BOT, permissions = READ_WRITE } = {}) {
    const token = `test-token-${randomBytes(12).toString('hex')}`
    this.#tokens.set(token, { login, permissions })
    return token
  }

  /**
   * Spoils the next `times` requests (default 1) whose line matches `pattern`. A fault is one of
   * `{ status, message?, headers?, body? }`, `{ hang: true }`, `{ reset: true }`, `{ stall: true }` (half an answer,
   * then silence) and `{ cut: true }` (half an answer, then the end). With `stored: true` the request takes effect first.
   */
  fail(pattern, fault) {
    this.#faults.push({ pattern, times: 1, ...fault })
  }

  /** Keeps the next matching request waiting. Resolves when it arrives, with the function that lets it through. */
  hold(pattern) {
    return new Promise((arrived) => this.fail(pattern, { wait: () => new Promise(arrived) }))
  }

  /** The lines of the requests so far that match. */
  lines(pattern = /^/) {
    return this.requests.map(({ line }) => line).filter((line) => pattern.test(line))
  }

  /** The latest status of a context. */
  status(sha, context = 'plangate') {
    return this.statuses.findLast((status) => status.sha === sha && status.context === context)
  }

  labelsOf(number) {
    if (!this.labels.has(number)) this.labels.set(number, new Set())
    return this.labels.get(number)
  }

  user(login) {
    return { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' }
  }

  /** Issues and pull requests share their numbers. */
  nextNumber() {
    return this.pulls.length + this.issues.length + 1
  }

  /** A new id, and a time that is a second after the last one. */
  stamp() {
    const id = ++this.#serial
    return { id, time: new Date(Date.UTC(2026, 0, 1, 0, 0, id)).toISOString().replace('.000', '') }
  }

  addComment(number, login, body) {
    const { id, time } = this.stamp()
    const html_url = `${this.serverUrl}/${this.repository}/pull/${number}#issuecomment-${id}`
    this.comments.push({ id, number, body, user: this.user(login), created_at: time, updated_at: time, html_url })
    return this.comments.at(-1)
  }

  editComment(id, body) {
    const comment = this.comments.find((comment) => comment.id === id)
    return comment && Object.assign(comment, { body, updated_at: this.stamp().time })
  }

  deleteComment(id) {
    this.comments = this.comments.filter((comment) => comment.id !== id)
  }

  addReview({ number, head }, login, state = 'APPROVED') {
    const { id, time } = this.stamp()
    this.reviews.push({ id, number, user: this.user(login), state, commit_id: head.sha, submitted_at: time })
    return this.reviews.at(-1)
  }

  addIssue(login, { title, body }) {
    const number = this.nextNumber()
    const html_url = `${this.serverUrl}/${this.repository}/issues/${number}`
    this.issues.push({ number, title, body, state: 'open', user: this.user(login), html_url })
    return this.issues.at(-1)
  }

  addStatus(sha, { context, state, description = null, target_url = null }) {
    this.statuses.push({ id: this.stamp().id, sha, context, state, description, target_url })
    return this.statuses.at(-1)
  }

  async #serve({ method, url: target, headers }, text, response) {
    const url = new URL(target, this.url)
    const path = url.pathname.replace(/^\/api(\/v3)?/, '').replace(`/repos/${this.repository}/`, '')
    const request = { line: `${method} ${path}`, query: url.searchParams, headers, body: text && JSON.parse(text) }
    this.requests.push(request)
    const caller = this.#tokens.get(headers.authorization?.split(' ')[1])
    const perform = () => answer(this, { ...request, url, caller })

    const fault = this.#faults.find(({ pattern, times }) => times > 0 && pattern.test(request.line))
    if (!fault) return send(response, perform())
    fault.times--
    if (fault.wait) return fault.wait().then(() => send(response, perform()))
    if (fault.stored) perform()
    spoil(response, fault)
  }
}

function send(response, { status, body, headers }) {
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...headers })
  response.end(typeof body === 'string' ? body : JSON.stringify(body))
}

function spoil(response, { status, message = 'Server Error', body = { message }, headers, reset, stall, cut }) {
  if (status) send(response, { status, body, headers })
  if (reset) response.socket.resetAndDestroy()
  if (stall || cut) response.writeHead(200, { 'content-length': 100 }).write('[', () => cut && response.destroy())
}
