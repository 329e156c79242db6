import fc from 'fast-check'
import { expect, test } from 'vitest'
import { changeSchema } from '../../src/model/change.ts'
import { Failure } from '../../src/model/failure.ts'
import { readDiagnostics } from '../../src/plan/text/diagnostics.ts'
import { readPlans } from '../../src/plan/read.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { decodeJson } from '../../src/plan/scan.ts'
import { block, described, entry, planJson, planOf, planText, thrown } from './plans.ts'

const BODY = `      ~ a = { # forces replacement
          ~ "k" = [
              - "x",
              + (known after apply),
            ]
        }
      ~ b = <<-EOT
          - old
        EOT -> (sensitive value)
      + c {
          + d = jsonencode({})
        }`
const SAMPLES = [
  `${planText(block('must be replaced', '-/+', BODY), '1 to add, 0 to change, 1 to destroy')}Changes to Outputs:\n  + o = 1\n`,
  planText('  ~ a.b\n      l.#: "1" => "2"\n      l.1: "" => <computed>', '0 to add, 1 to change, 0 to destroy'),
  planJson([entry(['delete', 'create'], { before: { a: [1] }, after: { a: { b: 2 } }, replace_paths: [['a']] })]),
]

function readsOrRefuses(text) {
  const error = thrown(() => {
    readDiagnostics(text)
    for (const { plan } of readPlans(text)) described(plan).changes.forEach((change) => changeSchema.parse(change))
  })
  expect(error instanceof Failure ? undefined : error).toBeUndefined()
}

test('mangled input is read or refused, and never crashes', () => {
  const piece = fc.oneof(
    fc.string(),
    fc.constantFrom(...'{}[]()"\\\n#', ' -> ', '<<-EOT', '.length', '__proto__', '\n  + '),
  )
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { maxLength: 4 })
  const mangle = (text, [at, cut, added]) =>
    text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut)
  fc.assert(
    fc.property(fc.constantFrom(...SAMPLES), edits, (text, all) => readsOrRefuses(all.reduce(mangle, text))),
    { numRuns: 1500 },
  )
})

test('any JSON in the fields of a plan is read or refused', () => {
  const any = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.constant(true))
  const fields = (...names) => fc.record(Object.fromEntries(names.map((name) => [name, any])), { requiredKeys: [] })
  const change = fields('before', 'after', 'after_unknown', 'before_sensitive', 'after_sensitive', 'replace_paths')
  const rest = fields('prior_state', 'configuration', 'variables', 'output_changes', 'resource_drift')
  fc.assert(
    fc.property(change, fields('address', 'deposed', 'type'), rest, (values, own, parts) => {
      readsOrRefuses(planJson([entry(['delete', 'create'], values, own)], parts))
    }),
    { numRuns: 500 },
  )
})

test('a cut plan is never read with fewer changes', () => {
  for (const text of SAMPLES) {
    const { counts } = readPlans(text)[0].plan
    for (let end = 0; end < text.length; end++) {
      const cut = text.slice(0, end)
      expect(thrown(() => readPlans(cut)) ? counts : readPlans(cut)[0].plan.counts).toEqual(counts)
    }
  }
})

test('the scan reads what the native parser reads', () => {
  fc.assert(
    fc.property(fc.array(fc.jsonValue()), (value) => {
      expect(decodeJson(JSON.stringify(value))).toEqual(JSON.parse(JSON.stringify(value)))
    }),
  )
})

const anyText = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }), fc.constantFrom('"', '\\', '<&', '${', '\t'))
const secret = fc.tuple(anyText, anyText).map(([head, tail]) => `${head}CANARY${tail}`)
const copies = [
  (value) => value,
  (value) => `${'x'.repeat(195)}${value}`,
  (value) => [1, { inner: value }],
  (value) => ({ [value]: 1 }),
  (value) => JSON.stringify({ inner: value }),
  (value) => JSON.stringify([JSON.stringify([value])]),
]

test('no marked secret survives, wherever it is copied', () => {
  const steps = fc.array(fc.constantFrom('key', 0), { maxLength: 3 })
  const actions = fc.constantFrom(['create'], ['update'], ['delete'], ['delete', 'create'], ['purge'])
  const side = fc.constantFrom('before', 'after')
  fc.assert(
    fc.property(
      secret,
      steps,
      fc.constantFrom(...copies),
      actions,
      side,
      side,
      (value, path, copy, verbs, holding, marked) => {
        const nest = (leaf) => ({ a: path.reduce((inner, step) => (step === 0 ? [inner] : { key: inner }), leaf) })
        const source = entry(verbs, { [holding]: nest(value), [`${marked}_sensitive`]: nest(true) })
        const copied = { before: { b: '{}' }, after: { b: copy(value) }, replace_paths: [['b']] }
        const plan = planOf([entry(verbs, copied, { address: `a.b[${JSON.stringify(value)}]` }), source], {
          resource_drift: [entry(['update'], copied)],
          output_changes: { o: { actions: ['update'], ...copied } },
        })
        expect(JSON.stringify(described(plan))).not.toContain('CAN')
      },
    ),
    { numRuns: 500 },
  )
})

test('no secret survives in text, however secrets overlap', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b'), minLength: 8, maxLength: 12 })
  fc.assert(
    fc.property(word, word, fc.nat(7), (first, second, shared) => {
      const redactor = new Redactor()
      redactor.add([first, first.slice(first.length - shared) + second])
      expect(redactor.text(`<${first}${second}>`)).toBe('<(sensitive)>')
    }),
  )
})
