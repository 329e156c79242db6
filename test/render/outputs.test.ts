import { expect, test } from 'vitest'
import { annotationsOf } from '../../src/render/annotations.ts'
import { renderFindings } from '../../src/render/findings.ts'
import { renderSummary } from '../../src/render/markdown/job-summary.ts'
import { renderTerminal } from '../../src/render/terminal/report.ts'
import { samples } from './samples.ts'
import { broken, finding, LINKS, planned, read, replace, report, times } from './support.ts'

const fullPlan = (lines) =>
  read(renderSummary(report([planned('dev', [], { text: lines.join('\n') })]), LINKS))
    .all('pre')[0]
    .split('\n')
    .slice(0, -1)

test.for([
  ['an addition', ['      + a = 1'], ['+       a = 1']],
  ['an update', ['      ~ a = 1 -> 2'], ['!       a = 1 -> 2']],
  ['a replacement in either order', ['-/+ resource {', '+/- resource {'], ['! -/+ resource {', '! +/- resource {']],
  ['a rule, which is no marker', ['-----'], [' -----']],
  [
    'a new heredoc, whose dashes are content',
    [
      '      + a = <<-EOT',
      '            - item',
      '            EOT',
      '            + more',
      '        EOT',
      '      - b = 1',
    ],
    [
      '+       a = <<-EOT',
      '            - item',
      '            EOT',
      '            + more',
      '        EOT',
      '-       b = 1',
    ],
  ],
  [
    'a changed heredoc, which has markers of its own',
    [
      '      ~ a = <<-EOT # forces replacement',
      '            - kept',
      '          - - old',
      '          + - new',
      '        EOT',
    ],
    [
      '!       a = <<-EOT # forces replacement',
      '            - kept',
      '-           - old',
      '+           - new',
      '        EOT',
    ],
  ],
  [
    'a string that only looks like a heredoc',
    ['      + a = "x <<-EOT"', '      + b = 1'],
    ['+       a = "x <<-EOT"', '+       b = 1'],
  ],
  ['nothing in a fence or a tag', ['```', '  </details>'], ['```', '  </details>']],
])("the summary's full plan colours %s", ([, lines, shown]) => {
  expect(fullPlan(lines)).toEqual(shown)
})

test('one huge plan does not crowd a small one out of the summary', () => {
  const summary = renderSummary(
    report([planned('a', [], { text: '  + a = 1\n'.repeat(300_000) }), planned('b', [], { text: 'the small plan' })]),
    LINKS,
  )
  expect(summary).toContain('the small plan')
  expect(summary).toMatch(/Left out for size: [\d,]+ more lines of the plan of `a`/)
})

test.for(Object.entries(samples))('the terminal lists every address of %s, and no command', ([, given]) => {
  const text = renderTerminal(given, { colour: false })
  const missing = given.environments.flatMap(({ changes }) => changes).filter(({ address }) => !text.includes(address))
  expect(missing).toEqual([])
  expect(text).not.toContain('/plangate')
  expect(text).not.toContain('\x1b')
})

test('the terminal ends with the rule and the verdict', () => {
  expect(renderTerminal(samples.causes, { colour: false }).split('\n').slice(-3)).toEqual([
    '`dev` allows 0 destroys without approval.',
    'Blocked: 3 resources would be destroyed and recreated in dev',
    '',
  ])
})

test('the terminal is coloured on request, and never by a plan', () => {
  const text = renderTerminal(
    report([
      broken('dev', 'a\x1b[2J', 'plan-failed', { internal: { detail: 'b\x1b]0;\r\x9b\n::error::c ##[warning]' } }),
    ]),
    { colour: true },
  )
  expect(text).toContain('\x1b[31mError:\x1b[39m a\\u001b[2J')
  expect(text).toContain('b\\u001b]0;\\u000d\\u009b')
  expect(text).not.toMatch(/^\s*::|##\[/m)
})

const findings = [
  finding('variable-removed', 'info', 'size', '`size` is removed.'),
  finding('variable-required', 'breaking', 'zone', 'It is now required.', { file: 'variables.tf', line: 4 }),
]

test.for([
  [
    'text',
    findings,
    'Breaking: `zone`: It is now required. (variables.tf:4)\nNote: `size` is removed.\n\n1 breaking finding, 1 note.\n',
  ],
  [
    'markdown',
    findings,
    '### 1 breaking finding, 1 note\n\n- ❌ **Breaking:** `zone`: It is now required. (`variables.tf:4`)\n- `size` is removed.\n',
  ],
  ['text', [], 'No findings.\n'],
  [
    'text',
    [finding('not-checked', 'warning', 'a.tf', 'a.tf is unreadable.')],
    'Not checked: a.tf is unreadable.\n\n1 not checked.\n',
  ],
])('findings as %s go breaking first, and are counted (%#)', ([format, given, text]) => {
  expect(renderFindings(given, format, { colour: false })).toBe(text)
})

const placesOf = (given) => annotationsOf(given).map(({ level, file, line }) => `${level} ${file}:${line}`)

test.for([
  ['a plan error', samples.failure, ['error prod/main.tf:2']],
  ['each root cause', samples.causes, ['warning shop/web.tf:21', 'warning shop/headers.tf:15']],
  [
    'a breaking finding and a warning with a place',
    samples.upgrade,
    ['warning app/main.tf:6', 'warning app/main.tf:9'],
  ],
  [
    'an error once for all environments',
    report(
      times(3, (i) => broken(`e${i}`, 'No.', 'plan-failed', { file: 'm.tf', line: 1, internal: { detail: `${i}` } })),
    ),
    ['error m.tf:1'],
  ],
  [
    'a cause once for all environments',
    report(
      times(3, (i) =>
        planned(`e${i}`, [replace('db.a', { cause: 'a' })], {
          causes: [{ id: 'a', title: 'a', file: 'm.tf', line: 2 }],
        }),
      ),
    ),
    ['warning m.tf:2'],
  ],
])('annotations mark %s', ([, given, places]) => {
  expect(placesOf(given)).toEqual(places)
})

test('there are ten annotations of a level at most', () => {
  const many = (kind, severity) =>
    times(30, (i) => finding(kind, severity, 'a', `a ${i}`, { file: 'm.tf', line: i + 1 }))
  const levels = annotationsOf(
    report([], { findings: [...many('plan-error', 'breaking'), ...many('plan-warning', 'warning')] }),
  ).map(({ level }) => level)
  expect(levels).toEqual(['error', 'warning', 'notice'].flatMap((level) => times(10, () => level)))
})
