import { expect, test } from 'vitest'
import { code } from '../../../src/model/text.ts'
import { sourceLink } from '../../../src/render/markdown/links.ts'
import { cell, cellSpan, fence, fold, html, prose, span, table, tableRow } from '../../../src/render/markdown/syntax.ts'
import { LINKS, read } from '../support.ts'

const NAMES = [
  ['backticks', 'a["`x``y"]'],
  ['a leading backtick', '`a'],
  ['a pipe', 'a["left|right"]'],
  ['a backslash before a pipe', 'a["x\\|y\\\\|z"]'],
  ['a backslash at the end', 'a|\\'],
  ['HTML', 'a["</details><h1>big</h1><!-- &amp;"]'],
  ['a mention', 'a["@acme/team #1"]'],
]

test.for(NAMES)('a name with %s stays literal in text, a cell and a summary', ([, name]) => {
  expect(read(span(name)).all('code')).toEqual([name])
  expect(read(prose(`See ${code(name)}.`)).all('code')).toEqual([name])
  expect(read(table(['A', 'B'], [tableRow([cellSpan(name), cell(code(name))])])).all('td')).toEqual([name, name])
  expect(read(fold(html(code(name)), 'body')).all('summary')).toEqual([name])
})

test.for([
  ['emphasis', '*a* _b_ **c** ~~d~~ snake_case'],
  ['a link or an image', '[a](b) ![c](d) [^1]'],
  ['HTML', '<b>a</b> <!-- b &lt;'],
  ['a heading', '# a'],
  ['a list', '- a'],
  ['a numbered list', '1. a'],
  ['a rule', '---'],
  ['an alert', '> [!NOTE]'],
  ['a backtick that nothing closes', 'a ` b'],
  ['a backslash', 'a\\'],
])('%s in a message is text', ([, message]) => {
  const page = read(prose(message))
  expect([page.text, page.elements.map(({ tag }) => tag)]).toEqual([message, ['p']])
})

test.for([
  ['a mention', '@acme/team'],
  ['an issue', '#12'],
  ['an issue of another repository', 'acme/infra#12'],
  ['an issue by prefix', 'GH-12'],
  ['a commit', '8b4c827'],
  ['a URL', 'https://example.test/a'],
  ['a host', 'www.example.test'],
  ['an address', 'ops@example.test'],
  ['an emoji', ':boom:'],
  ['a formula', '$a$'],
])('%s in a message becomes code, which GitHub leaves alone', ([, word]) => {
  const page = read(prose(`Ask (${word}).`))
  expect([page.text, page.all('code'), page.all('a')]).toEqual([`Ask (${word}).`, [word], []])
})

test('a control character or a direction override is shown as its escape', () => {
  expect(read(span('a\x1b[2J\u202eb\nc')).text).toBe('a\\u001b[2J\\u202eb\\nc')
})

test('a fence is longer than any run of backticks in it', () => {
  const text = '```\n</details>\n`````'
  expect(read(fence('text', text)).all('code')).toEqual([`${text}\n`])
})

test.for([
  ['is pinned to the commit and the line', { file: 'app/main.tf', line: 9 }, `${LINKS.blob}/app/main.tf#L9`],
  ['encodes its path', { file: 'my app/(a)#?%é.tf' }, `${LINKS.blob}/my%20app/%28a%29%23%3F%25%C3%A9.tf`],
  ['is left out for a file outside the repository', { file: '../main.tf' }, undefined],
])('a source link %s', ([, place, href]) => {
  const page = read(sourceLink(place, LINKS))
  expect(page.text).toContain(place.file)
  expect(page.elements.find(({ tag }) => tag === 'a')?.href).toBe(href)
})
