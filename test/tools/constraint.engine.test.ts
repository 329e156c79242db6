import { spawnSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareVersions, isConstraint, lowerBound, onlyVersion, satisfies } from '../../src/tools/constraint.ts'
import { folder } from '../support/files.mjs'
import { program } from '../support/programs.mjs'

test.for([
  ['~> with two parts lets the minor rise', '~> 1.4', ['1.4.0', '1.9.8'], ['1.3.9', '2.0.0']],
  ['~> with three parts lets the patch rise', '~> 1.5.2', ['1.5.7'], ['1.5.1', '1.6.0']],
  ['~> with one part has no upper bound', '~> 1', ['1.0.0', '3.0.0'], ['0.15.5']],
  ['a missing part is a zero', '1.5', ['1.5.0'], ['1.5.7']],
  ['> counts from the zero', '> 1.5', ['1.5.7'], ['1.5.0']],
  ['<= counts from the zero', '<= 1.5', ['1.5.0'], ['1.5.7']],
  ['!= excludes one version', '!= 1.5', ['1.5.7', '1.6.0-rc1'], ['1.5.0']],
  ['every item of a list must hold', '>=1.5,!= 1.9.8 , < 2.0', ['1.5.7', '1.10.0'], ['1.9.8', '2.0.0']],
  ['a v and a build are ignored', 'v1.5.7+ent', ['1.5.7'], ['1.5.6']],
  ['a range admits only its own prereleases', '>= 1.6.0-beta1', ['1.6.0-rc1', '1.7.0'], ['1.7.0-rc1', '1.6.0-alpha1']],
  ['~> of a prerelease admits no final release', '~> 1.5.0-rc1', ['1.5.0-rc2'], ['1.5.0']],
])('%s', ([, constraint, admitted, refused]) => {
  expect([...admitted, ...refused].filter((version) => satisfies(version, constraint))).toEqual(admitted)
})

test.for(['>= 1.0 < 2.0', '^1.5', '~1.5', '1.5.x', '*', '1.5 || 1.6', '', '== 1.5.7', '>= 1.5,', '../1.5.7'])(
  '"%s" is no constraint',
  (text) => expect([isConstraint(text), satisfies('1.5.7', text), lowerBound(text)]).toEqual([false, false, undefined]),
)

test.for(['~> 1.4', '~> 1.4.0', '~> 0', '1.5', '> 1.5', '<= 1.5', '!= 1.5', 'v1.5.7', '>= 1.0, < 1.5.7', '^1.5'])(
  'terraform itself agrees on "%s"',
  (constraint) => {
    const cwd = folder({ 'main.tf': `terraform {\n  required_version = "${constraint}"\n}\n` })
    expect(satisfies('1.5.7', constraint)).toBe(
      spawnSync(program('terraform@1.5.7'), ['validate'], { cwd }).status === 0,
    )
  },
)

test.for([
  ['the highest floor counts', '>= 0.13, ~> 1.4, < 2', '1.4.0', undefined],
  ['a ceiling is no floor', '< 2, != 1.5', undefined, undefined],
  ['an exact version is its own floor', '>= 1, = v1.5', '1.5.0', '1.5.0'],
  ['a contradiction names no version', '1.5.7, > 1.6', '1.6.0', undefined],
])('%s', ([, constraint, floor, only]) =>
  expect([lowerBound(constraint), onlyVersion(constraint)]).toEqual([floor, only]),
)

test('versions sort by number, with a prerelease before its release', () => {
  const sorted = ['banana', '0.12.31', '1.9', 'v1.9.8', '1.10.0-beta1', '1.10.0-rc1', '1.10.0']
  expect(sorted.toReversed().sort(compareVersions)).toEqual(sorted)
})

test('no text crashes the reader, and nothing below the lower bound satisfies', () => {
  const text = fc.string({
    unit: fc.constantFrom('0', '1', '1.', '1.0', '.', '-', 'rc', ',', ' ', '~>', '>=', '<', '+'),
  })
  const holds = (version, constraint) => {
    const floor = lowerBound(constraint)
    if (satisfies(version, constraint) && floor) expect(compareVersions(version, floor)).toBeGreaterThanOrEqual(0)
    expect(compareVersions(version, constraint) + compareVersions(constraint, version)).toBe(0)
  }
  fc.assert(fc.property(text, text, holds), { numRuns: 3000 })
})
