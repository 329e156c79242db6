import { expect, test } from 'vitest'
import { annotationsOf } from '../../src/render/annotations.ts'
import { redrawComment, renderComment } from '../../src/render/markdown/comment.ts'
import { renderTerminal } from '../../src/render/terminal/report.ts'
import { overviewOf } from '../../src/render/view/overview.ts'
import {
  blocked,
  change,
  commentOf,
  DIGEST,
  finding,
  HEADER,
  LINKS,
  pageOf,
  planned,
  read,
  report,
  times,
  update,
} from './support.ts'

const risk = (kind, subject, message, noun, event, place) =>
  finding(kind, 'warning', subject, message, { ...place, internal: { risk: { count: 1, noun, event, details: [] } } })
const ssh = (subject = 'sg.web', port = 22) =>
  risk('exposure', subject, `It opens \`tcp ${port}\`.`, 'port', 'opened to the internet', {
    file: 'main.tf',
    line: port,
  })
const loss = risk('data-loss', 'db.main', 'It is destroyed.', 'database', 'destroyed')
const partial = finding('plan-partial', 'warning', 'plan', 'It targets only `a.b`.')
const having = (name, findings, changes = [update('sg.web')]) => planned(name, changes, {}, { findings })
const destroying = having('prod', [ssh(), loss], [change('delete', 'db.main'), change('delete', 'dns.main')])

test.for([
  [
    'risks, worst first',
    [destroying],
    '⚠️ 1 database destroyed, 1 port opened to the internet, 1 other resource destroyed in prod',
  ],
  [
    'the risks of a block',
    [blocked(having('prod', [ssh()]))],
    '⛔ Blocked: 1 port would be opened to the internet in prod',
  ],
  [
    'destroys before other risks in a block',
    [blocked(destroying)],
    '⛔ Blocked: 2 resources would be destroyed in prod, among them 1 database; 1 port would be opened to the internet in prod',
  ],
  [
    'an approved risk',
    [blocked(having('prod', [ssh()]), [], DIGEST, 'kim')],
    '✅ Approved by kim: 1 port will be opened to the internet in prod',
  ],
  [
    'a risk beside an approval',
    [blocked(having('a', [ssh()]), [], DIGEST, 'kim'), having('b', [ssh()])],
    '⚠️ Approved by kim: 1 port will be opened to the internet in a; 1 port opened to the internet in b',
  ],
  ['a partial plan', [having('prod', [partial], [])], '⚠️ No changes in prod; the plan is partial'],
])('the heading tells %s', ([, environments, heading]) => {
  expect(pageOf(...environments).heading).toBe(heading)
})

test('the heading of drift is a warning', () => {
  const given = report([having('prod', [])])
  const page = read(renderComment(given, { header: '', overview: { ...overviewOf(given), drift: true }, links: LINKS }))
  expect(page.heading).toBe('⚠️ prod differs from its code: 1 to change, nothing destroyed')
})

test('a deploy that only imports says so', () => {
  const imported = { ...planned('prod', [change('import', 'db.main')]), status: 'applied' }
  expect(read(commentOf(report([imported], { stage: 'apply' }))).heading).toBe('✅ Applied to prod: 1 imported')
})

test('risks are in the open, worst first, and told once for the environments that share them', () => {
  const items = pageOf(destroying, having('dev', [ssh()])).elements.filter(
    ({ tag, parents }) => tag === 'li' && !parents.includes('details'),
  )
  expect(items.map(({ text }) => text)).toEqual([
    'Data loss · db.main in prodIt is destroyed.',
    'Exposure · sg.web in prod and dev · main.tf:22It opens tcp 22.',
  ])
})

test('400 different risks are all named among thousands of destroys', () => {
  const risks = times(400, (at) => ssh(`aws_security_group.web${at}`, 1000 + at))
  const { open } = pageOf(
    having(
      'prod',
      risks,
      times(5000, (at) => change('delete', `dns.record${at}`)),
    ),
  )
  expect(risks.filter(({ subject }) => !open.includes(`${subject} `))).toEqual([])
})

test('the folded rows of the table give way to risks, in a redraw too', () => {
  const environments = times(300, (at) =>
    having(`account-${at}`, [ssh(`aws_security_group.${'web_'.repeat(20)}${at}`, 1000 + at)], [update(`sg.web${at}`)]),
  )
  const given = report(environments)
  const body = commentOf(given)
  for (const text of [body, redrawComment(body, { header: HEADER, overview: overviewOf(given) })]) {
    expect(text.match(/It opens/g)).toHaveLength(300)
  }
})

test('an environment with a check that could not run has no tick', () => {
  const unread = finding('not-checked', 'warning', 'risks', 'The plan does not show the policy.')
  const { heading, open } = pageOf(having('prod', [unread]), having('dev', []))
  expect(heading).toMatch(/^⚠️.*1 check could not run$/)
  expect(open).toMatch(/prod\s*⚠️ Changes\s*a check could not run/)
})

test('a block that is redrawn without details keeps the heading and the worst risks', () => {
  const overview = overviewOf(
    report([
      having(
        'prod',
        times(5, (at) => ssh(`sg.web${at}`)),
      ),
    ]),
  )
  const page = read(redrawComment(undefined, { header: HEADER, overview }))
  expect(page.heading).toBe('⚠️ 5 ports opened to the internet in prod')
  expect(page.open).toMatch(/sg\.web0.*sg\.web2.*2 more risks/s)
})

test('a risk has an annotation at its line, and a line in a terminal', () => {
  const given = report([having('prod', [ssh()])])
  expect(annotationsOf(given)).toEqual([
    { level: 'warning', file: 'main.tf', line: 22, message: 'Exposure: `sg.web` in `prod`. It opens `tcp 22`.' },
  ])
  expect(renderTerminal(given, { colour: false })).toContain(
    '[prod] Exposure: sg.web (main.tf:22)\n  It opens `tcp 22`.',
  )
})
