import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addressPattern, attributePattern } from '../../src/config/address-pattern.ts'
import { parseConfig } from '../../src/config/file.ts'

test.for([
  '*',
  '*db*',
  'aws_*',
  'aws_db_instance.*',
  'aws_db_instance.main[*]',
  'aws_db_instance.main["a, b]"]',
  'aws_db_instance.main["prod*"]',
  'aws_db_instance.main[*prod*]',
  'module.db',
  'module.db[10].*',
  'module.*.aws_db_instance.main',
  'module.a["x"].data.aws_ami.this[0]',
])('%s can match an address', (text) => expect(addressPattern(text)).toBe(text))

test.for([
  ['-aws_db_instance.main', /space after the dash/],
  ["aws_db_instance.main['prod']", /Write a key as the plan does/],
  ['aws_db_instance.main[prod]', /Write a key as the plan does/],
  ['aws_db_instance.*[prod]', /Write a key as the plan does/],
  ['aws_db_instance.main[prod*]', /Write a key as the plan does/],
  ['aws_db_instance', /`aws_db_instance\.\*`/],
  ['aws_db_instance.main[01]', /one address/],
  ['aws_db_instance.main[]', /one address/],
  ['aws_db_instance[0].main', /one address/],
  ['aws_db_instance.main.*', /one address/],
  ['aws_db_instance.*.id', /one address/],
  ['aws_db_instance..main', /one address/],
  ['aws_db_instance.', /one address/],
  ['.*', /one address/],
  ['resource.aws_db_instance.main', /one address/],
  ['module.db.aws_db_instance', /one address/],
  ['db.aws_db_instance.main', /one address/],
])('%s cannot', ([text, message]) => expect(() => addressPattern(text)).toThrow(message))

test('a volatile pattern must reach an attribute', () => {
  for (const text of ['*.tags.commit', '*commit', 'a.b[0].tags["a/b"]', 'output.url.value', 'module.m.*.tags'])
    expect(attributePattern(text)).toBe(text)
  for (const text of ['tags.commit', 'aws_instance.web', '-*.tags']) expect(() => attributePattern(text)).toThrow()
})

test('an address stays a pattern when a part of a name becomes *', () => {
  const name = fc.stringMatching(/^[a-z][a-z0-9_-]{0,5}$/)
  const step = fc.oneof(
    name,
    name.map((text) => `${text.slice(0, 2)}*`),
  )
  const key = fc.oneof(fc.constant(''), ...[fc.nat(), fc.string()].map((of) => of.map((it) => JSON.stringify([it]))))
  const module = fc.tuple(step, key).map((parts) => `module.${parts.join('')}.`)
  fc.assert(
    fc.property(fc.array(module, { maxLength: 3 }), step, step, key, (modules, type, own, last) => {
      const text = `${modules.join('')}${type}.${own}${last}`
      expect(addressPattern(text)).toBe(text)
    }),
  )
})

test.for(['protect', 'exempt', 'volatile'])('the error for %s names the line', async (key) => {
  const parsed = parseConfig(`policy:\n  ${key}:\n    - '*'\n    - db\n`, 'plangate.yml')
  await expect(parsed).rejects.toMatchObject({ place: { file: 'plangate.yml', line: 4 } })
})
