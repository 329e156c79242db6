import { execFileSync } from 'node:child_process'
import { beforeAll, describe, expect, test } from 'vitest'
import { folder } from '../support/files.mjs'
import { TERRAFORM, TOFU } from '../support/programs.mjs'
import { DELETES, REPLACEMENTS } from './cases.ts'
import { planned, story, together } from './planned.ts'
import { sides } from './shapes.mjs'

const CASES = [...REPLACEMENTS, ...DELETES]

const ROOT = {
  'terraform.tfvars': 'team = "web"\nimage = "«v1¦v2»"\n',
  'main.tf': `variable "team" {}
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
    const repository = repositoryWith('resource "terraform_data" "it" {\n  triggers_replace = uuid()\n}\n')
    const root = { ...ROOT, 'main.tf': ROOT['main.tf'].replace('REPOSITORY', repository) }
    const files = together(
      CASES.map(([, code]) => code),
      root,
    )
    const meanwhile = (session) => session.must(['taint', 'terraform_data.tainted'])
    run = await planned(engine, sides(files), { meanwhile, replace: ['terraform_data.requested'] })
    explanation = await run.explain()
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
    const told = [...explanation.changes.values()].flatMap(({ causes = [] }) => causes)
    expect(JSON.stringify(told)).not.toMatch(/quiet|horse|"two"|`two`/)
    expect(explanation.findings.filter(({ kind }) => kind === 'not-checked')).toEqual([])
  })

  test('a root variable from a file ends the chain, and the values tell which one it is', () => {
    const { subjects, root } = story(explanation, 'terraform_data.given')
    expect(subjects).toEqual(['terraform_data.given.triggers_replace', 'var.image'])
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
    expect(JSON.stringify([...alone.changes.values(), alone.causes])).not.toMatch(/"file":|quiet/)
    const lostKey = `module.c${CASES.findIndex(([rule]) => rule === 'a key leaves for_each')}.terraform_data.it["b"]`
    expect(story(alone, lostKey).root.title).toBe('keys leave `for_each`')
    expect(story(alone, 'module.c1.terraform_data.it').subjects.at(-1)).toBe(
      'module.c1.terraform_data.up.triggers_replace',
    )
  })
})

function repositoryWith(main) {
  const cwd = folder({ 'main.tf': main })
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd })
  git('init', '-q')
  git('add', '.')
  git('commit', '-qm', 'Add the module')
  return cwd
}
