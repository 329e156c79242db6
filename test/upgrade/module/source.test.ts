import { expect, test } from 'vitest'
import { parseSource, revisionOf } from '../../../src/upgrade/module/source.ts'

test.for([
  ['a registry source with its version', 'acme/net/cloud//sub@~> 1.2', 'acme/net/cloud//sub', '~> 1.2'],
  ['a private registry', 'r.test/acme/net/cloud@1.0.0', 'r.test/acme/net/cloud', '1.0.0'],
  ["Terragrunt's registry scheme", 'tfr:///acme/net/cloud?version=1.0.0', 'acme/net/cloud', '1.0.0'],
  [
    'an SSH address, whose @ is no version',
    'git@h.test:acme/net.git?depth=1&ref=v2',
    'git@h.test:acme/net.git?depth=1&ref=v2',
    'v2',
  ],
  [
    'an archive, which is its own version',
    'https://u:p@h.test/net-2.zip?sig=x',
    'https://u:p@h.test/net-2.zip?sig=x',
    'https://h.test/net-2.zip',
  ],
])('%s', ([, text, source, revision]) => {
  expect([parseSource(text).source, revisionOf(parseSource(text))]).toEqual([source, revision])
})
