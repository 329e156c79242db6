import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { folder } from '../support/files.mjs'
import { PROJECT, TOFU } from '../support/programs.mjs'

export const INPUTS = { 'tofu-version': TOFU.split('@')[1] }

/** A new `size` replaces it. */
export const database = (size) => `resource "terraform_data" "database" {\n  triggers_replace = "${size}"\n}\n`

/** What a runner needs of the action, with no node_modules or package.json above it. */
export function released(target = folder()) {
  for (const name of ['action.yml', 'dist']) cpSync(join(PROJECT, name), join(target, name), { recursive: true })
  return target
}

/** Deploys `app` in a Repository, and opens a pull request that replaces its database. */
export async function proposeReplacement(repository) {
  repository.push({ 'app/backend.tf': repository.backend.block('app'), 'app/main.tf': database('small') })
  await repository.deploy('app')
  return repository.open({ 'app/main.tf': database('large') })
}
