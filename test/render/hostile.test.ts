// Reports with hostile text in every field.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FAILURE_REASONS } from '../../src/model/failure.ts'
import { code } from '../../src/model/text.ts'
import { annotationsOf } from '../../src/render/annotations.ts'
import { redrawComment } from '../../src/render/markdown/comment.ts'
import { renderFindings } from '../../src/render/findings.ts'
import { summaryLine } from '../../src/render/line.ts'
import { overviewOf } from '../../src/render/view/overview.ts'
import { renderSummary } from '../../src/render/markdown/job-summary.ts'
import { renderTerminal } from '../../src/render/terminal/report.ts'
import { commentOf, HEADER, LINKS, planned, read, report, RUN } from './support.ts'

// No markup of our own holds the word "evil".
const PIECES = [
  ...[
    '`',
    '``',
    '```',
    '\n```\n',
    '~~~',
    '|',
    '\\',
    '\\|',
    '\n',
    '\r',
    '\n\n',
    ' ',
    '    ',
    '\t',
    '*',
    '**',
    '_',
    '[',
    ']',
    '"',
    '.',
    '!',
    '(',
    ':',
  ],
  ...[
    '<!--',
    '-->',
    '</details>',
    '</summary>',
    '<details>',
    '<h1>evil</h1>',
    '<img src=evil>',
    '&#64;evil',
    '\n# evil',
    '\n> evil',
    '\n---\n',
  ],
  ...[
    '@evil',
    '#1',
    '[evil](https://evil.test)',
    'https://evil.test',
    'www.evil.test',
    'evil@evil.test',
    ' *evil* ',
    '~evil~',
    '[^evil]',
  ],
  ...[
    '\x1b[31m',
    '\0',
    '\x9b',
    '\u202e',
    '\u2028',
    '\ud800',
    '🔥',
    'é',
    'a',
    'module.m.',
    '[0]',
    '\n::error::',
    '##[error]',
    '\n<!-- /plangate-top -->\n',
  ],
]
const oneOf = (...values) => fc.constantFrom(...values)
const some = (arbitrary, maxLength = 3) => fc.array(arbitrary, { maxLength })
const partial = (required, optional) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true })

function reports(repeats) {
  const text = fc.tuple(some(oneOf(...PIECES), 5), repeats).map(([pieces, count]) => pieces.join('').repeat(count))
  const message = some(fc.oneof(text, text.map(code))).map((pieces) => pieces.join(''))
  const id = oneOf('a', 'b', 'c', 'd', 'e')
  const place = { file: text, line: fc.nat(99) }
  const lines = some(partial({ mark: oneOf('+', '-', ' '), text }, {}), 2)
  const values = some(
    partial(
      { path: text },
      {
        before: text,
        after: text,
        unknown: fc.boolean(),
        forces: fc.boolean(),
        item: text,
        lines,
        whole: fc.boolean(),
      },
    ),
    2,
  )
  const clause = partial({ word: text, names: some(text, 2) }, {})
  const access = some(
    partial({ change: oneOf('gained', 'lost'), effect: oneOf('allow'), what: clause, scope: some(clause, 1) }, {}),
    1,
  )
  const change = partial(
    {
      address: text,
      action: oneOf(
        'create',
        'update',
        'replace',
        'replace',
        'delete',
        'delete',
        'forget',
        'read',
        'import',
        'move',
        'unrecognised',
      ),
      internal: partial(
        { cause: id },
        {
          deposed: text,
          order: oneOf('destroy-first', 'create-first', 'forget-old'),
          reason: text,
          importing: fc.boolean(),
          verbs: some(text),
          values,
          access,
          onlyUnknown: fc.boolean(),
          follows: some(text),
        },
      ),
    },
    {
      previousAddress: text,
      forcedBy: some(text),
      causes: some(partial({ subject: text, message }, place)),
      origin: oneOf('pending', 'upgrade'),
    },
  )
  const finding = partial(
    {
      kind: oneOf('plan-error', 'plan-warning', 'moved-suggested', 'engine-step', 'not-checked', 'variable-removed'),
      severity: oneOf('breaking', 'warning', 'info'),
      subject: text,
      message,
    },
    { to: text, ...place, internal: partial({}, { detail: text, bump: text }) },
  )
  const internal = partial(
    {
      causes: some(
        partial(
          { id, title: message },
          { remedy: message, ...place, source: text, edited: fc.boolean(), avoidable: fc.boolean() },
        ),
        8,
      ),
    },
    {
      outputs: some(partial({ name: text, action: oneOf('create', 'delete'), values }, {})),
      drift: some(change, 1),
      text,
      bumps: some(partial({ kind: oneOf('engine', 'module', 'tfengine'), subject: text, from: text, to: text }, {})),
      waitingOn: some(text),
      failure: oneOf(...FAILURE_REASONS),
      objections: some(partial({ rule: oneOf('max-destroy', 'protect', 'orphan', 'policy'), message }, {})),
      differences: some(partial({ address: text, action: text, attributes: some(text) }, {})),
    },
  )
  const fields = partial(
    {
      status: oneOf('changes', 'changes', 'no-changes', 'error', 'skipped', 'removed', 'applied'),
      findings: some(finding, 5),
    },
    {
      approval: partial({ digest: text, approvedBy: fc.option(text, { freq: 2 }) }, {}),
      engine: partial({ name: text, version: text }, {}),
    },
  )
  const environments = some(fc.tuple(fc.array(text, { minLength: 1, maxLength: 2 }), some(change, 8), internal, fields))
  const run = partial(
    { stage: oneOf('plan', 'apply', 'upgrade'), commit: text, findings: some(finding, 2) },
    { failure: oneOf(undefined, undefined, 'bad-input') },
  )
  return fc.tuple(environments, run).map(([all, given]) =>
    report(
      all.flatMap(([names, ...rest]) => names.map((name) => planned(name, ...rest))),
      given,
    ),
  )
}

const OWN_TAGS =
  'h3 p a code pre strong em b br sub blockquote ul ol li details summary table thead tbody tr th td'.split(' ')

function expectWellFormed(markdown) {
  const { elements, prose } = read(markdown)
  const having = (wanted) => elements.filter(wanted).map(({ tag, text }) => `<${tag}> ${text}`)
  expect(having(({ tag }) => !OWN_TAGS.includes(tag))).toEqual([])
  expect(having(({ tag, href }) => tag === 'a' && !href.startsWith('https://github.test/'))).toEqual([])
  expect(having(({ tag, text }) => tag === 'em' && !text.startsWith('Left out'))).toEqual([])
  expect(
    having(
      ({ tag, parents }) =>
        ['details', 'blockquote', 'h3', 'sub'].includes(tag) && parents.some((parent) => parent && parent !== 'p'),
    ),
  ).toEqual([])
  expect(having(({ tag }) => tag === 'h3')).toHaveLength(1)
  expect(prose).not.toMatch(/@\w|#\d/)
  expect(markdown.isWellFormed()).toBe(true)
  return elements
}

const CONTROL = /[^\P{Cc}\n\t]|\u202e/u

test('no text becomes markup, a link or a mention in the comment or the summary', () => {
  fc.assert(
    fc.property(reports(fc.constant(1)), (given) => {
      const body = commentOf(given)
      const elements = expectWellFormed(body)
      expect(elements.filter(({ tag }) => tag === 'sub')).toHaveLength(1)
      expect(elements.filter(({ tag }) => tag === 'table')).toHaveLength(body.match(/^\|---\|/gm)?.length ?? 0)
      expectWellFormed(renderSummary(given, LINKS))
      expectWellFormed(renderFindings(given.internal.findings, 'markdown', { colour: false }))
      const overview = overviewOf(given, RUN)
      const redrawn = redrawComment(body, { header: HEADER, overview })
      expectWellFormed(redrawn)
      expect(redrawComment(redrawn, { header: HEADER, overview })).toBe(redrawn)
    }),
    { numRuns: 30, endOnFailure: true },
  )
})

test('no length of text takes the comment over its budget or leaves it open', () => {
  const header = `<!-- ${'x'.repeat(19_990)} -->`
  fc.assert(
    fc.property(reports(oneOf(1, 40, 600)), (given) => {
      const body = commentOf(given, header)
      expect(Buffer.byteLength(body)).toBeLessThanOrEqual(60_000)
      expectWellFormed(body)
      expect(
        Buffer.byteLength(redrawComment(commentOf(given), { header, overview: overviewOf(given, RUN) })),
      ).toBeLessThan(65_536)
    }),
    { numRuns: 15, endOnFailure: true },
  )
})

test('no control character or workflow command reaches a terminal, a status or an annotation', () => {
  fc.assert(
    fc.property(reports(oneOf(1, 1, 100)), (given) => {
      const terminal =
        renderTerminal(given, { colour: false }) + renderFindings(given.internal.findings, 'text', { colour: false })
      expect(terminal).not.toMatch(CONTROL)
      expect(terminal).not.toMatch(/^\s*::|##\[/m)
      expect(summaryLine(overviewOf(given))).toMatch(/^[^\p{Cc}\u{10000}-\u{10ffff}\p{Cs}]{1,140}$/u)
      expect(annotationsOf(given).filter(({ message }) => message.length > 4096 || CONTROL.test(message))).toEqual([])
    }),
    { numRuns: 30, endOnFailure: true },
  )
})
