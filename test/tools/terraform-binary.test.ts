import { expect, test } from 'vitest'
import { requestedEngine } from '../../src/tools/request.ts'
import { isolate, subject } from './subjects.ts'

isolate()

const files = {
  '.opentofu-version': '1.9.1',
  'root.hcl': 'locals { engine = "terraform" }\nterraform_binary = "/opt/bin/${local.engine}"\n',
  'envs/app/terragrunt.hcl': 'include {\n  path = find_in_parent_folders("root.hcl")\n}\n',
}

test.for([
  ['wins over a version file', [], { name: 'terraform', origin: 'terraform_binary in root.hcl' }],
  ['loses to an input', [{ tofu: '1.11.5' }], { name: 'tofu' }],
])("a unit's terraform_binary %s", async ([, levels, expected]) => {
  expect(await requestedEngine(subject(files, levels, { runner: 'terragrunt' }))).toMatchObject(expected)
})
