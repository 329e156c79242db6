// Large plans. An engine needs minutes for 20,000 resources, so a real plan of one resource is multiplied.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { folder, write } from '../test/support/files.mjs'
import { program, TOFU } from '../test/support/programs.mjs'

const NUMBER = '_NUMBER_'
const code = (image) => `resource "terraform_data" "app${NUMBER}" {
  input            = { name = "app${NUMBER}", port = 443, token = sensitive("secret${NUMBER}token") }
  triggers_replace = { image = "${image}" }
}
`

let sample
function planOfOne() {
  const cwd = folder({ 'main.tf': code('old') })
  const tofu = (...args) => execFileSync(program(TOFU), args, { cwd, encoding: 'utf8' })
  tofu('init')
  tofu('apply', '-auto-approve')
  write(cwd, { 'main.tf': code('new') })
  tofu('plan', '-out=plan')
  return { json: tofu('show', '-json', 'plan'), text: tofu('show', '-no-color', 'plan') }
}

/** Writes a plan of `size` replacements, which share `size / 10` secrets. Gives the paths of its JSON and its text. */
export function replacements(size) {
  sample ??= planOfOne()
  const copies = (text) =>
    Array.from({ length: size }, (_, i) =>
      text.replaceAll(`secret${NUMBER}`, `secret-${Math.floor(i / 10)}-`).replaceAll(NUMBER, i),
    )
  const multiply = (_, value) =>
    Array.isArray(value) && value[0]?.address
      ? copies(JSON.stringify(value[0])).map((entry) => JSON.parse(entry))
      : value
  const [start, end] = [sample.text.indexOf('  # terraform_data'), sample.text.indexOf('Plan: ')]
  const text = sample.text.slice(0, start) + copies(sample.text.slice(start, end)).join('')
  const root = folder({
    'plan.json': JSON.stringify(JSON.parse(sample.json, multiply)),
    'plan.txt': `${text}Plan: ${size} to add, 0 to change, ${size} to destroy.\n`,
  })
  return { json: join(root, 'plan.json'), text: join(root, 'plan.txt') }
}
