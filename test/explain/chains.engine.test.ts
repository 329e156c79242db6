import { beforeAll, describe, expect, test } from 'vitest'
import { folder } from '../support/files.mjs'
import { TERRAFORM, TOFU } from '../support/programs.mjs'
import { DELETES, REPLACEMENTS } from './cases.ts'
import { commit, planned, story, together } from './planned.ts'
import { sides } from './shapes.mjs'

const CASES = [...REPLACEMENTS, ...DELETES]

const ROOT = {
  'terraform.tfvars': 'team = "web"\nimage = "«v1¦v2»"\n',
  'dev.tfvars': 'sizes = {\n  b = «1¦2»\n  a = 1\n«  c = 1\n¦»}\n',
  'main.tf': `variable "sizes" {
  type = map(string)
}
resource "terraform_data" "sized" {
  for_each         = var.sizes
  triggers_replace = md5("\${var.team}\${each.value}")
}
variable "team" {}
variable "image" {}
resource "terraform_data" "given" {
  triggers_replace = "\${var.team}/\${var.image}"
}
resource "terraform_data" "tainted" {}
resource "terraform_data" "requested" {}
module "fetched" {
  source = "git::file://REPOSITORY"
}
`,
}

describe.for([TOFU, TERRAFORM])('%s', (engine) => {
  let run, explanation
  beforeAll(async () => {
    const repository = commit(
      folder({ 'main.tf': 'resource "terraform_data" "it" {\n  triggers_replace = uuid()\n}\n' }),
    )
    const root = { ...ROOT, 'main.tf': ROOT['main.tf'].replace('REPOSITORY', repository) }
    const files = together(
      CASES.map(([, code]) => code),
      root,
    )
    const meanwhile = (session) => session.must(['taint', 'terraform_data.tainted'])
    run = await planned(engine, sides(files), {
      meanwhile,
      replace: ['terraform_data.requested'],
      varFiles: ['dev.tfvars'],
    })
    explanation = await run.explain({ session: run.session })
  })

  test.for(CASES.map(([rule, , expected], i) => [rule, `module.c${i}.`, expected]))('%s', ([, prefix, expected]) => {
    const { address = 'terraform_data.it', says = /./, remedy, ...rest } = expected
    const { steps, subjects, root } = story(explanation, prefix + address)
    const found = {
      ...root,
      chain: subjects.map((subject) => subject.replace(prefix, '')),
      at: root.line && run.lineOf(root),
      first: steps[0].line && run.lineOf(steps[0]),
      last: steps.at(-1).line && run.lineOf(steps.at(-1)),
    }
    expect(Object.fromEntries(Object.keys(rest).map((key) => [key, found[key]]))).toEqual(rest)
    expect(steps.map(({ message }) => message).join(' ')).toMatch(says)
    if (remedy) expect(root.remedy).toMatch(remedy)
  })

  test('nothing unchanged is blamed, no literal is told, and nothing is left unchecked', () => {
    const told = [...explanation.annotations.values()].flatMap(({ causes = [] }) => causes)
    expect(JSON.stringify(told)).not.toMatch(/quiet|horse|"two"|`two`/)
    expect(explanation.findings.filter(({ kind }) => kind === 'not-checked')).toEqual([])
  })

  test.for([
    ['a value in terraform.tfvars', 'given', 'image = "v2"'],
    ['an entry in a named variable file', 'sized["b"]', 'b = 2'],
    ['the map that loses a key', 'sized["c"]', 'sizes = {'],
  ])('a root variable leads to %s, which is not quoted', ([, name, line]) => {
    const { root } = story(explanation, `terraform_data.${name}`)
    expect([run.lineOf(root), root.edited, root.source]).toEqual([line, true, undefined])
  })

  test('a variable file that the change does not edit may be generated, so the chain ends at the variable', async () => {
    const { root } = story(await run.explain({ editedLines: async () => new Set() }), 'terraform_data.given')
    expect([run.lineOf(root), root.edited]).toEqual(['variable "image" {}', undefined])
  })

  test.for([
    ['tainted', /tainted/],
    ['requested', /requested/],
  ])('a %s replacement says so', ([name, title]) => {
    expect(story(explanation, `terraform_data.${name}`).root.title).toMatch(title)
  })

  test("a fetched module's files are not named, and its call stands in", () => {
    const { steps, root } = story(explanation, 'module.fetched.terraform_data.it')
    expect(steps.map(({ file }) => file)).toEqual([undefined, undefined])
    expect(steps[0].message).toContain('`module.fetched`')
    expect(run.lineOf(root)).toBe('module "fetched" {')
  })

  test('with no base to compare with, the values alone find the input, and nothing is called edited', async () => {
    const alone = await run.explain({ editedLines: undefined })
    const i = CASES.findIndex(([rule]) => rule.startsWith('of two edited inputs'))
    expect(run.lineOf(story(alone, `module.c${i}.terraform_data.it`).root)).toBe('tag = "v2"')
    expect(alone.causes.filter(({ edited }) => edited !== undefined)).toEqual([])
  })

  test('the plan alone gives every destroy a cause, with no line and nothing unchanged in it', async () => {
    const alone = await run.explain({ source: undefined })
    const destroys = run.plan.resources.filter(({ action }) => action === 'replace' || action === 'delete')
    expect(destroys.filter(({ address }) => !story(alone, address).root)).toEqual([])
    expect(JSON.stringify([...alone.annotations.values(), alone.causes])).not.toMatch(/"file":|quiet/)
    const lostKey = `module.c${CASES.findIndex(([rule]) => rule === 'a key leaves for_each')}.terraform_data.it["b"]`
    expect(story(alone, lostKey).root.title).toBe('keys leave `for_each`')
    expect(story(alone, 'module.c1.terraform_data.it').subjects.at(-1)).toBe(
      'module.c1.terraform_data.up.triggers_replace',
    )
  })
})
