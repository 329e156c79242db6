import { mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readOptions } from '../../src/config/options.ts'
import { takeInventory } from '../../src/environments/discovery/inventory.ts'
import { linkEnvironments } from '../../src/environments/links/links.ts'
import { FileTree } from '../../src/source/file-tree.ts'
import { folder } from '../support/files.mjs'

export const backend = (key = 'state') =>
  `terraform {\n  backend "s3" {\n    bucket = "b"\n    key = "${key}"\n  }\n}\n`
export const calls = (...sources) =>
  sources.map((source, at) => `module "m${at}" {\n  source = "${source}"\n}\n`).join('')
export const uses = (expression) => `resource "terraform_data" "it" {\n  input = ${expression}\n}\n`
export const needs = (path) => `dependency "d" {\n  config_path = "${path}"\n}\n`
export const includes = (path = 'find_in_parent_folders("root.hcl")') =>
  `include "root" {\n  path = ${path}\n  expose = true\n}\n`
export const runs = (source) => `terraform {\n  source = "${source}"\n}\n`
/** A plangate.yml with these environments. JSON is YAML. */
export const config = (environments, top = {}) => JSON.stringify({ ...top, environments }, null, 2)

/** A new tree. `{ link }` stands for a symbolic link, and null for a file that is not there. */
export function tree(files) {
  const root = folder(Object.fromEntries(Object.entries(files).filter(([, content]) => typeof content === 'string')))
  for (const [path, content] of Object.entries(files).filter(([, content]) => typeof content?.link === 'string')) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    symlinkSync(content.link, join(root, path))
  }
  return root
}

export const optionsOf = ({ within, ...inputs } = {}) => ({
  ...readOptions(new Map(Object.entries(inputs).map(([name, value]) => [name, [value]])), 'action'),
  within,
})

export function recordingLog() {
  const lines = []
  return { lines, info: (text) => lines.push(text), annotate: (level, text) => lines.push(`${level}: ${text}`) }
}

/** With the links that the pipeline adds. */
export async function linked(inventory) {
  const all = await linkEnvironments(inventory.all, inventory.tree)
  return { ...inventory, all, selected: all.filter((spec) => inventory.selected.includes(spec)) }
}

export const inventoryOf = async (files, inputs?) =>
  linked(await takeInventory(new FileTree(tree(files)), optionsOf(inputs), recordingLog()))

/** The inventories of `files`, and of those with `edits` laid over them. */
export async function baseAndHead(files, edits, inputs?) {
  const log = recordingLog()
  const base = await takeInventory(new FileTree(tree(files)), optionsOf(inputs), log, true)
  const head = await takeInventory(new FileTree(tree({ ...files, ...edits })), optionsOf(inputs), log, false, base)
  return { base, head, log }
}
