import { expect, test } from 'vitest'
import { redrawComment, renderComment } from '../../src/render/markdown/comment.ts'
import { overviewOf } from '../../src/render/view/overview.ts'
import { renderSummary } from '../../src/render/markdown/job-summary.ts'
import { samples } from './samples.ts'
import {
  blocked,
  broken,
  change,
  commentOf,
  DIGEST,
  finding,
  HEADER,
  LINKS,
  planned,
  read,
  replace,
  report,
  RUN,
  times,
  update,
} from './support.ts'

const FULL_HEADER = `<!-- plangate ${'x'.repeat(19_980)} -->`
const size = (text) => Buffer.byteLength(text)
const digestOf = (index) => index.toString(16).padStart(32, '0')
const omissions = (body) =>
  [...body.matchAll(/_Left out for size: [\d,]+ (?:more )?(.+?)\. See the \[job summary\]\(https/g)].map(
    (match) => match[1],
  )

const huge = ['é', '`', '\\|', '<', '@a ', '\x1b'].map((piece) => piece.repeat(20_000))

test.for([
  [
    '20,000 replacements',
    () => [
      planned(
        'dev',
        times(20_000, (i) => replace(`db.a${i}`)),
        { text: '  + a = 1\n'.repeat(200_000) },
      ),
    ],
  ],
  [
    '500 different environments',
    () =>
      times(500, (i) =>
        blocked(
          planned(
            `e${i}`,
            times(20, (j) => replace(`db.a${i}_${j}`)),
            { text: 'é\n'.repeat(2000) },
          ),
          undefined,
          digestOf(i),
        ),
      ),
  ],
  [
    '3,000 blocked environments',
    () => times(3000, (i) => blocked(planned(`e${i}`, [], { text: 'a' }), undefined, digestOf(i))),
  ],
  [
    '500 huge diagnostics',
    () =>
      times(500, (i) => broken(`e${i}`, `${i} ${huge[i % 6]}`, 'plan-failed', { internal: { detail: huge[i % 6] } })),
  ],
  [
    'huge names and keys',
    () =>
      times(30, (i) =>
        blocked(
          planned(
            `${huge[i % 6]}${i}`,
            huge.map((key) => replace(`db.a${i}["${key}"]`, {}, { forcedBy: huge })),
          ),
          [{ rule: 'protect', message: huge[i % 6] }],
        ),
      ),
  ],
])('%s fit a comment and a summary, and the footer is outside every fold', ([, make]) => {
  const given = report(make())
  const body = commentOf(given, FULL_HEADER)
  expect(body.startsWith(FULL_HEADER)).toBe(true)
  expect(size(body)).toBeLessThanOrEqual(60_000)
  expect(read(body).open.trim()).toMatch(/plangate · commit 8b4c827.*$/)
  expect(omissions(body)).not.toEqual([])
  expect(size(renderSummary(given, LINKS))).toBeLessThanOrEqual(1024 * 1024)
})

test('the digests of 500 environments are all there', () => {
  const body = commentOf(
    report(times(500, (i) => blocked(planned(`e${i}`, [replace(`db.a${i}`)]), undefined, digestOf(i)))),
    FULL_HEADER,
  )
  expect(body).toContain(`/plangate approve ${times(500, digestOf).join(' ')}\n`)
})

/** 100 of each thing, with `extra` more destroys to press them out. */
function crowded(extra) {
  const causes = [{ subject: 'var.zone', message: 'The zone changes.', file: 'zones.tf', line: 1 }]
  const changes = [
    ...times(100 + extra, (i) =>
      replace(`database.number_${i}`, { cause: 'a', ...(i >= 100 && { values: [] }) }, { causes }),
    ),
    ...times(100, (i) => update(`queue.number_${i}`)),
  ]
  const findings = times(100, (i) => finding('attribute-removed', 'info', `a${i}`, `\`a${i}\` is removed.`))
  return commentOf(
    report([planned('dev', changes, { causes: [{ id: 'a', title: 'the zone changes' }] }, { findings })]),
  )
}

test("blocks are dropped in order: diffs, destroys' diffs, lists, quiet findings, addresses", () => {
  const order = ['diffs', 'diffs of destroys', 'updates', 'upgrade findings without impact', 'addresses']
  const dropped = times(15, (step) => omissions(crowded(1200 + step * 90)))
  const firstDropped = order.map((what) => dropped.findIndex((all) => all.includes(what)))
  expect(firstDropped).toEqual(firstDropped.toSorted((a, b) => a - b))
  expect(firstDropped[0]).toBeGreaterThan(0)
})

test('an omission gives the exact count', () => {
  const body = crowded(5000)
  const left = Number(/([\d,]+) more addresses/.exec(body)[1].replace(',', ''))
  expect(body.match(/^-\/\+ /gm).length + left).toBe(5100)
})

test('a list of addresses that cannot be whole leaves room for the chain and a rare change', () => {
  expect(crowded(5000)).toContain('The zone changes.')
  expect(
    commentOf(report([planned('dev', [...times(9000, (i) => replace(`db.a${i}`)), change('forget', 'db.kept')])])),
  ).toContain('db.kept')
})

const approved = (given) => {
  const overview = overviewOf(given, RUN)
  for (const { approval } of overview.environments) if (approval) approval.approvedBy = 'lead'
  return overview
}

test.for([
  ['as it was', (body) => body],
  ['with CRLF line ends', (body) => body.replaceAll('\n', '\r\n')],
])('a redraw of a comment %s equals a fresh one', ([, returned]) => {
  const parts = { header: '<!-- plangate new -->', overview: approved(samples.causes) }
  const redrawn = redrawComment(returned(commentOf(samples.causes)), parts)
  expect(redrawn).toBe(renderComment(samples.causes, { ...parts, links: LINKS }))
  expect(redrawn).not.toContain(DIGEST)
})

test.for([
  ['no body', undefined],
  ['a body without marks', 'Edited away.'],
])('a redraw with %s is the header and a block that has the error and the link', ([, body]) => {
  const redrawn = redrawComment(body, { header: HEADER, overview: overviewOf(samples.failure, RUN) })
  expect(redrawn).toMatch(/^<!-- plangate -->\n[^]*undeclared input variable[^]*runs\/7[^]*-->\n$/)
  expect(redrawn).not.toContain('Edited')
})

test('a failed apply says so above the reviewed plan, however often it is drawn', () => {
  const parts = {
    header: HEADER,
    overview: overviewOf(report([broken('dev', 'Not ready.', 'apply-failed')], { stage: 'apply' }), `${RUN}7`),
  }
  const redrawn = redrawComment(commentOf(samples.causes), parts)
  expect(read(redrawn).open).toMatch(/Apply failed in dev[^]*Not ready\.[^]*as it was reviewed[^]*Cause 1/)
  expect(redrawn).toContain(`(${RUN}7)`)
  expect(redrawComment(redrawn, parts)).toBe(redrawn)
})

test('plan text cannot imitate the marks', () => {
  const marks = commentOf(samples.unchanged)
    .split('\n')
    .filter((line) => line.includes('plangate:'))
  const body = commentOf(
    report([
      broken(marks.join('\n'), marks.join('\n'), 'plan-failed', {
        internal: { detail: `a\n${marks.join('\r\n')}\n${marks.join('\n')}` },
      }),
      planned('b'),
    ]),
  )
  expect(body.split(/\r?\n/).filter((line) => marks.includes(line))).toEqual(marks)
})

test('the details give way to a link where the header has grown', () => {
  const redrawn = redrawComment(commentOf(samples.large), {
    header: FULL_HEADER,
    overview: overviewOf(samples.refused, `${RUN}7`),
  })
  expect(size(redrawn)).toBeLessThan(65_536)
  expect(redrawn).toContain(`the details of the plan. See the [job summary](${RUN})`)
})
