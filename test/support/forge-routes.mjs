// The endpoints of the stand-in for GitHub, each with the permission that it needs and the limits that GitHub sets.
const ok = (body, status = 200) => ({ status, body })
const refuse = (status, message, errors) => ({ status, body: { message, errors } })
const NOT_FOUND = refuse(404, 'Not Found')
const FORBIDDEN = refuse(403, 'Resource not accessible by integration')
const invalid = (message) => refuse(422, 'Validation Failed', [{ code: 'custom', message }])
const found = (thing) => (thing ? ok(thing) : NOT_FOUND)

function page(forge, { url, query }, items) {
  const size = Math.min(forge.pageSize, Number(query.get('per_page') ?? 30))
  const number = Number(query.get('page') ?? 1)
  const link = (to, rel) => {
    const target = new URL(url)
    target.searchParams.set('page', to)
    return `<${target}>; rel="${rel}"`
  }
  const links = [number > 1 && link(number - 1, 'prev'), number * size < items.length && link(number + 1, 'next')]
  const headers = links.some(Boolean) ? { link: links.filter(Boolean).join(', ') } : {}
  return { ...ok(items.slice((number - 1) * size, number * size)), headers }
}

const inState = (query) => (item) => ['all', item.state].includes(query.get('state') ?? 'open')
/** In a list, a pull request has no `merged`. */
const listed = (pulls) => pulls.map((pull) => ({ ...pull, merged: undefined }))
const labels = (forge, number) => [...forge.labelsOf(Number(number))].map((name) => ({ name }))

const identity = {
  'POST /graphql': (forge, { caller }) => ok({ data: { viewer: { login: caller.login } } }),
  'GET /user': (forge, { caller }) => (caller.login.endsWith('[bot]') ? FORBIDDEN : ok(forge.user(caller.login))),
  'GET collaborators/:login/permission': (forge, { login }) => ok({ permission: forge.people[login] ?? 'none' }),
}

const pullRequests = {
  'GET pulls/:number': (forge, { number }) => found(forge.pulls.find((pull) => pull.number === Number(number))),
  'GET pulls': (forge, call) => {
    const from = ({ head }) => [null, head.label].includes(call.query.get('head'))
    return page(forge, call, listed(forge.pulls.filter(inState(call.query)).filter(from)))
  },
  'GET pulls/:number/reviews': (forge, call) => {
    const reviews = forge.reviews.filter(({ number }) => number === Number(call.number))
    return page(forge, call, reviews)
  },
  'GET commits/:sha/pulls': (forge, call) => {
    const holds = (pull) => pull === forge.mergedBy.get(call.sha) || pull.head.sha === call.sha
    return page(forge, call, listed(forge.pulls.filter(holds)))
  },

  'GET issues/:number/comments': (forge, call) => {
    const comments = forge.comments.filter(({ number }) => number === Number(call.number))
    return page(forge, call, comments)
  },
  'POST issues/:number/comments': (forge, { number, caller, body }) =>
    ok(forge.addComment(Number(number), caller.login, body.body), 201),
  'PATCH issues/comments/:id': (forge, { id, body }) => found(forge.editComment(Number(id), body.body)),
  'DELETE issues/comments/:id': (forge, { id }) => {
    if (!forge.comments.some((comment) => comment.id === Number(id))) return NOT_FOUND
    forge.deleteComment(Number(id))
    return ok('', 204)
  },
  'POST issues/comments/:id/reactions': (forge, { id, body }) => {
    if (!forge.comments.some((comment) => comment.id === Number(id))) return NOT_FOUND
    forge.reactions.push({ comment: Number(id), content: body.content })
    return ok(body, 201)
  },

  'GET issues/:number/labels': (forge, call) => page(forge, call, labels(forge, call.number)),
  'POST issues/:number/labels': (forge, { number, body }) => {
    for (const name of body.labels) forge.labelsOf(Number(number)).add(name)
    return ok(labels(forge, number))
  },
  'DELETE issues/:number/labels/:name': (forge, { number, name }) =>
    found(forge.labelsOf(Number(number)).delete(name) && labels(forge, number)),
}

const issues = {
  'GET issues': (forge, call) => {
    const all = [...forge.issues, ...forge.pulls.map((pull) => ({ ...pull, pull_request: {} }))]
    const by = ({ user }) => [null, user.login].includes(call.query.get('creator'))
    const newestFirst = all.sort((a, b) => b.number - a.number)
    return page(forge, call, newestFirst.filter(inState(call.query)).filter(by))
  },
  'POST issues': (forge, { caller, body }) => ok(forge.addIssue(caller.login, body), 201),
  'PATCH issues/:number': (forge, { number, body }) => {
    const issue = forge.issues.find((issue) => issue.number === Number(number))
    return found(issue && Object.assign(issue, body))
  },
}

const statuses = {
  'GET commits/:sha/statuses': (forge, call) =>
    page(forge, call, forge.statuses.filter(({ sha }) => sha === call.sha).reverse()),
  'POST statuses/:sha': (forge, { sha, body }) => {
    const { description = '', context } = body
    if (description.length > 140) return invalid('description is too long (maximum is 140 characters)')
    if (/[^\0-\uffff]/u.test(description)) return invalid("description doesn't accept 4-byte Unicode")
    if (context.length > 255) return invalid('context is too long (maximum is 255 characters)')
    return ok(forge.addStatus(sha, body), 201)
  },
}

const contents = {
  'GET commits': (forge, call) => {
    const sha = forge.origin.resolve(call.query.get('sha') ?? 'main')
    if (!sha) return NOT_FOUND
    const commits = forge.origin
      .log(sha)
      .map(({ sha, parents, message }) => ({ sha, parents: parents.map((sha) => ({ sha })), commit: { message } }))
    return page(forge, call, commits)
  },
  'GET git/matching-refs/*prefix': (forge, { prefix }) => {
    const refs = forge.origin
      .git('for-each-ref', '--format=%(refname) %(objectname)')
      .split('\n')
      .map((line) => line.split(' '))
    return ok(refs.filter(([ref]) => ref.startsWith(`refs/${prefix}`)).map(([ref, sha]) => ({ ref, object: { sha } })))
  },
  'GET contents/*path': (forge, { path, query }) => {
    const sha = forge.origin.resolve(query.get('ref') ?? 'main')
    if (!sha) return refuse(404, `No commit found for the ref ${query.get('ref')}`)
    const entry = forge.origin.read(sha, path)
    if (!Buffer.isBuffer(entry)) return found(entry)
    if (entry.length > 2 ** 20) return ok({ type: 'file', encoding: 'none', content: '' })
    return ok({ type: 'file', encoding: 'base64', content: entry.toString('base64').replace(/.{60}/g, '$&\n') })
  },
}

const ROUTES = Object.entries({
  metadata: identity,
  'pull-requests': pullRequests,
  issues,
  statuses,
  contents,
}).flatMap(([scope, routes]) =>
  Object.entries(routes).map(([template, handle]) => {
    const pattern = template.replace(/:(\w+)/g, '(?<$1>[^/]+)').replace(/\*(\w+)/, '(?<$1>.+)')
    return { scope, handle, pattern: new RegExp(`^${pattern}$`) }
  }),
)

function allows({ permissions }, scope, line) {
  if (scope === 'metadata' || permissions[scope] === 'write') return true
  return permissions[scope] === 'read' && line.startsWith('GET ')
}

export function answer(forge, call) {
  if (!call.caller) return refuse(401, 'Bad credentials')
  const route = ROUTES.find(({ pattern }) => pattern.test(call.line))
  if (!route) return refuse(400, `The stand-in has no route for ${call.line}`)
  if (!allows(call.caller, route.scope, call.line)) return FORBIDDEN
  if (call.body.body?.length > 65_536) return invalid('Body is too long (maximum is 65536 characters)')
  const parts = Object.entries(route.pattern.exec(call.line).groups ?? {})
  const decoded = Object.fromEntries(parts.map(([name, value]) => [name, decodeURIComponent(value)]))
  return route.handle(forge, { ...call, ...decoded })
}
