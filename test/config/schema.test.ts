import { readFileSync } from 'node:fs'
import { globSync } from 'tinyglobby'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import * as z from 'zod'
import { parseConfig } from '../../src/config/file.ts'

const read = (file) => readFileSync(file, 'utf8')
const schema = z.fromJSONSchema(JSON.parse(read('plangate.schema.json')))
const inPage = (file) => [...read(file).matchAll(/```yaml\n(# plangate\.yml.*?)```/gs)].map(([, text]) => [file, text])

async function accepts(text) {
  const reader = await parseConfig(text, 'plangate.yml').then(
    () => true,
    () => false,
  )
  return { reader, schema: schema.safeParse(parse(text, { merge: true })).success }
}

test.for([
  ...globSync(['README.md', 'docs/*.md']).flatMap(inPage),
  ...globSync('examples/*/plangate.yml').map((file) => [file, read(file)]),
])('the reader and the schema accept the config in %s', async ([, text]) => {
  expect(await accepts(text)).toEqual({ reader: true, schema: true })
})

test.for([
  ['an unknown key', 'tofu_version: 1.9.1'],
  ['an input that is no key', 'comment: never'],
  ['an entry without a name', 'environments: [{ working-directory: a }]'],
  ['a key of another level', 'environments: [{ name: a, max-destroy: 1 }]'],
  ['a negative limit', 'policy: { max-destroy: -1 }'],
  ['an unknown engine', 'engine: pulumi'],
  ['variables as text', 'variables: a = 1'],
])('both refuse %s', async ([, text]) => expect(await accepts(text)).toEqual({ reader: false, schema: false }))
