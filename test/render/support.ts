// Builders of Reports, and Markdown as a reader sees it.
import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'
import { parseFragment } from 'parse5'
import { destroys, noCounts } from '../../src/model/change.ts'
import { assemble, failed, withoutPlan } from '../../src/model/report.ts'
import { renderComment } from '../../src/render/markdown/comment.ts'
import { overviewOf } from '../../src/render/view/overview.ts'

export const HEADER = '<!-- plangate -->'
export const RUN = 'https://github.test/acme/infra/actions/runs/7'
export const LINKS = { run: RUN, blob: 'https://github.test/acme/infra/blob/8b4c827' }
export const DIGEST = '7c1e94ab52d0f3186be04c9a27d5e880'

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

export const change = (action, address, internal = {}, fields = {}) => ({ address, action, ...fields, internal })

export const update = (address, path = 'size', after = '"large"') =>
  change('update', address, { values: [{ path, before: '"small"', after }] })

export const replace = (address, internal = {}, fields = {}) =>
  change(
    'replace',
    address,
    {
      order: 'destroy-first',
      values: [{ path: 'zone', before: '"west"', after: '"east"', forces: true }],
      ...internal,
    },
    { forcedBy: ['zone'], ...fields },
  )

export function planned(name, changes = [], internal = {}, fields = {}) {
  const count = (...actions) => changes.filter(({ action }) => actions.includes(action)).length
  const counts = {
    ...noCounts(),
    add: count('create', 'replace'),
    change: count('update'),
    destroy: changes.filter(destroys).length,
    ...Object.fromEntries(['replace', 'import', 'move', 'forget'].map((action) => [action, count(action)])),
  }
  const status = changes.length > 0 || internal.outputs ? 'changes' : 'no-changes'
  return {
    ...withoutPlan(name, status),
    engine: { name: 'tofu', version: '1.11.5' },
    counts,
    changes,
    internal,
    ...fields,
  }
}

export const LIMIT = { rule: 'max-destroy', message: 'allows 0 destroys without approval' }

export const blocked = (environment, objections = [LIMIT], digest = DIGEST, approvedBy = null) => ({
  ...environment,
  approval: { digest, approvedBy },
  internal: { ...environment.internal, objections },
})

export const finding = (kind, severity, subject, message, fields = {}) => ({
  kind,
  severity,
  subject,
  message,
  ...fields,
})

export const broken = (name, message = 'Unsupported argument', failure = 'plan-failed', fields = {}) =>
  failed(name, failure, [finding('plan-error', 'breaking', message, message, fields)])

export const report = (environments, internal = {}) =>
  assemble(environments, { stage: 'plan', commit: '8b4c827f00d1e5a2', findings: [], ...internal })

export const commentOf = (given, header = HEADER) =>
  renderComment(given, { header, overview: overviewOf(given, RUN), links: LINKS })

/** `open` is the text outside folds, and `prose` the text outside code. */
export function read(markdown) {
  const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] })
  const page = { text: '', open: '', prose: '', elements: [] }
  const visit = (node, parents) => {
    if (node.nodeName === '#text') {
      page.text += node.value
      if (!parents.includes('details') || parents.includes('summary')) page.open += node.value
      if (!parents.includes('code')) page.prose += node.value
    }
    const start = page.text.length
    const element = {
      tag: node.tagName,
      parents,
      text: '',
      href: node.attrs?.find(({ name }) => name === 'href')?.value,
    }
    if (node.tagName) page.elements.push(element)
    if (node.tagName === 'code') page.prose += ' '
    for (const child of node.childNodes ?? []) visit(child, [...parents, node.tagName])
    element.text = page.text.slice(start)
  }
  visit(parseFragment(html), [])
  const all = (tag) => page.elements.filter((element) => element.tag === tag).map(({ text }) => text)
  const rows = page.elements.filter(({ tag, parents }) => tag === 'tr' && !parents.includes('details'))
  return {
    ...page,
    all,
    heading: all('h3')[0],
    rows: rows.map(({ text }) => text.trim().split('\n').join('|').replaceAll('\u00a0', ' ')),
  }
}

export const pageOf = (...environments) => read(commentOf(report(environments)))
