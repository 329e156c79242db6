import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseAddress, printAddress, printPath, withoutKeys } from '../../src/model/address.ts'
import { matchesWildcard } from '../../src/model/wildcard.ts'

test('an address prints as it was parsed, whatever its keys hold', () => {
  const key = fc
    .oneof(fc.nat(), fc.string(), fc.constantFrom('a.b[0]', '"].x["'))
    .map((value) => `[${JSON.stringify(value)}]`)
  fc.assert(
    fc.property(key, key, fc.constantFrom('', 'data.'), (outer, inner, mode) => {
      const text = `module.a${outer}.module.data.${mode}t.module${inner}`
      expect(printAddress(parseAddress(text))).toBe(text)
      expect(withoutKeys(text)).toBe(`module.a.module.data.${mode}t.module`)
    }),
  )
})

test.for(['', 'a', 'module.a', 'a.b.c', 'a.b.', 'a.b["x'])('%j is no resource address', (text) => {
  expect(parseAddress(text)).toBeUndefined()
})

test('a path quotes the keys that are no plain names', () => {
  expect(printPath(['rule', 0, 'tags', 'a.b', '1'])).toBe('rule[0].tags["a.b"]["1"]')
})

test('a wildcard agrees with the regular expression that it stands for', () => {
  const text = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 })
  fc.assert(
    fc.property(text('a', 'b', '*'), text('a', 'b'), (pattern, value) => {
      expect(matchesWildcard(pattern, value)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(value))
    }),
    { numRuns: 1000 },
  )
})
