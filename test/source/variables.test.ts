import { expect, test } from 'vitest'
import { readAssignments } from '../../src/pipeline/plan/assignments.ts'
import { variableSources } from '../../src/source/variables.ts'
import { config, includes, inventoryOf } from '../environments/repository.ts'

async function environment(entry, files = {}) {
  const all = {
    'app/main.tf': '',
    ...files,
    'plangate.yml': config([{ name: 'a', 'working-directory': 'app', ...entry }]),
  }
  return (await inventoryOf(all)).selected[0]
}

test('sources come in the order of the engine, with those of the job', async () => {
  const { settings } = await environment({
    'var-file': 'named.tfvars',
    variables: { a: 1 },
    'plan-args': ['-var a=last-but-one', '-var-file=last.tfvars'],
    env: { TF_VAR_b: 'entry' },
  })
  const job = {
    TF_VAR_a: 'job',
    TF_VAR_b: 'job',
    TF_CLI_ARGS: '-var-file "my file"',
    TF_CLI_ARGS_plan: `-lock=false -var 'a=b c' -var a=d\\ e`,
  }
  const names = ['b.auto.tfvars', 'a.auto.tfvars.json', 'other.tfvars', 'terraform.tfvars.json', 'terraform.tfvars']
  const sources = variableSources(settings, names, job).filter(({ origin }) => origin !== 'init')
  expect(sources.map((one) => one.path ?? one.source?.text ?? `${one.name}=${one.value}`)).toEqual([
    ...['a=job', 'b=entry', 'terraform.tfvars', 'terraform.tfvars.json', 'a.auto.tfvars.json', 'b.auto.tfvars'],
    ...['a=b c', 'a=d e', 'my file', 'named.tfvars', '{"a":1}', 'a=last-but-one', 'last.tfvars'],
  ])
})

async function placesIn(spec) {
  const assignments = await readAssignments(spec.root, spec.path, spec)
  return Object.fromEntries([...assignments].map(([name, { file, line }]) => [name, `${file}:${line}`]))
}

test('a line that something else overrides gives no value', async () => {
  const spec = await environment(
    { variables: { a: 2 }, 'plan-args': ['-var=b=2', '-var-file=more.tfvars'] },
    { 'app/terraform.tfvars': 'a = 1\nb = 1\nc = 1\nd = 1\n', 'app/more.tfvars': 'c = 2\n' },
  )
  expect(await placesIn(spec)).toEqual({ c: 'app/more.tfvars:1', d: 'app/terraform.tfvars:4' })
})

test("a unit's inputs come from its includes and through merge", async () => {
  const spec = await environment(
    {},
    { 'root.hcl': 'inputs = {\n  a = 1\n}\n', 'app/terragrunt.hcl': `${includes()}inputs = merge({ b = 1 }, {})\n` },
  )
  expect(await placesIn(spec)).toEqual({ a: 'root.hcl:2', b: 'app/terragrunt.hcl:5' })
})
