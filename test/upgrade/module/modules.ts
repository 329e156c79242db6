import { readConfiguration } from '../../../src/source/configuration.ts'
import { folder } from '../../support/files.mjs'

/** A text is the module's main.tf. */
export const moduleFolder = (files) => folder(typeof files === 'string' ? { 'main.tf': files } : files)

export function configurationOf(files) {
  const root = moduleFolder(files)
  return readConfiguration(root, root, 'tofu')
}

export const block = (header, ...lines) => `${header} {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`
export const variable = (name, ...lines) => block(`variable "${name}"`, ...lines)
export const output = (name, value, ...lines) => block(`output "${name}"`, `value = ${value}`, ...lines)
export const resource = (name, ...lines) => block(`resource "box" "${name}"`, ...lines)
export const moved = (from, to) => block('moved', `from = ${from}`, `to = ${to}`)
export const forgotten = (from) => block('removed', `from = ${from}`, 'lifecycle { destroy = false }')
export const typed = (type) => variable('v', `type = ${type}`, 'default = null')
export const validated = (condition) => variable('v', 'default = 1', block('validation', `condition = ${condition}`))
export const needing = (version) => block('terraform', `required_version = "${version}"`)
export const using = (version, source = 'acme/cloud') =>
  block('terraform', block('required_providers', `cloud = { source = "${source}", version = "${version}" }`))
