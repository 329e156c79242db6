// Gives `terraform_remote_state` the planned outputs of its upstream, in a copy of the reader.
// The known values come from a state file that is made for this, so they have their exact types. The unknown ones are
// laid over them in a local: deferring the data source instead would make every output unknown.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { descendants, expressionsIn } from '../../hcl/expressions.ts'
import type { CalledModule, Configuration } from '../../hcl/module.ts'
import { blocksOf, type Block } from '../../hcl/syntax.ts'
import { childKey, printAddress, type Address } from '../../model/address.ts'
import { cached, groupBy, unique } from '../../model/collections.ts'
import type { EnvironmentSpec } from '../../model/settings.ts'
import { hasMark } from '../../plan/marks.ts'
import { printJson } from '../../plan/numbers.ts'
import type { Plan } from '../../plan/plan.ts'
import { isUnknownOutput, partsOf, storedOutputs } from '../../plan/upstream/outputs.ts'
import { scratchFolder } from '../../system/scratch.ts'
import { block, quoted, writeInCopy, writeOverride } from '../overrides.ts'

/** One instance of a `terraform_remote_state`, and the plan of the environment whose state it reads. */
export type StateRead = { address: Address; upstream: Plan }

const TYPE = 'terraform_remote_state'
const UNKNOWN = 'jsondecode(timestamp())'
/** A module's code is shared by its instances, so each is told which one it is. */
const INSTANCE = 'plangate_instance'
const LOCAL = 'plangate_remote_state_'

/** The engine quotes the copy's lines, and they must read like the checkout's. */
export const asWritten = (text: string) => text.replaceAll(`local.${LOCAL}`, `data.${TYPE}.`)

function stateFile(upstream: Plan): string {
  const file = join(scratchFolder('outputs'), 'terraform.tfstate')
  const outputs = storedOutputs(upstream, () => null)
  writeFileSync(file, printJson({ version: 4, terraform_version: '0.12.0', serial: 1, outputs, resources: [] }))
  return file
}

const objectOf = (entries: readonly (readonly [key: string, value: string])[]) =>
  `{ ${entries.map(([key, value]) => `${key} = ${value}`).join(', ')} }`

function expressionOf(value: unknown, unknown: unknown): string {
  if (unknown === true) return UNKNOWN
  if (!hasMark(unknown)) return `jsondecode(${quoted(printJson(value ?? null))})`
  const parts = partsOf(value, unknown).map(([key, item, mark]) => [quoted(key), expressionOf(item, mark)] as const)
  return Array.isArray(unknown) ? `[${parts.map(([, item]) => item).join(', ')}]` : objectOf(parts)
}

const unknownOutputs = ({ upstream }: StateRead) =>
  objectOf(
    upstream.outputs
      .filter(isUnknownOutput)
      .map(({ name, after, afterUnknown }) => [quoted(name), expressionOf(after, afterUnknown)]),
  )

/** The template of an instance's name. `key` is an expression. */
const nameStep = (name: string, key: string) => `/${name}[${key && `\${${key}}`}]`

const instanceName = ({ modules, name, key }: Address) =>
  `"${[...modules, { name, key }].map((step) => nameStep(step.name, step.key.slice(1, -1))).join('')}"`

const ownKey = ({ attributes }: Block) =>
  attributes.has('for_each') ? 'each.key' : attributes.has('count') ? 'count.index' : ''

const ownName = (name: string, key: string) => `"\${var.${INSTANCE}}${nameStep(name, key)}"`

/** Picks by an instance's name. It indexes a tuple, since a conditional would unify the types of its results. */
function pick(reads: readonly StateRead[], name: string, otherwise: string, valueOf: (read: StateRead) => string) {
  const indexes = objectOf(reads.map(({ address }, index) => [instanceName(address), String(index + 1)]))
  return `[${[otherwise, ...reads.map(valueOf)].join(', ')}][lookup(${indexes}, ${name}, 0)]`
}

function redirected(data: Block, name: string, reads: readonly StateRead[]): string[] {
  const argument = (attribute: string, valueOf: (read: StateRead) => string) => {
    const written = `(\n${data.attributes.get(attribute)?.value.text ?? 'null'}\n)`
    return `${attribute} = ${pick(reads, ownName(name, ownKey(data)), written, valueOf)}`
  }
  return block(`data "${TYPE}" "${name}"`, [
    argument('backend', () => '"local"'),
    argument('workspace', () => 'null'),
    argument('config', ({ upstream }) => `{ path = ${quoted(stateFile(upstream))} }`),
  ])
}

function withUnknownOutputs(data: Block, name: string, reads: readonly StateRead[]): string {
  const overlaid = (state: string, key: string) =>
    `merge(${state}, { outputs = merge(${state}.outputs, ${pick(reads, ownName(name, key), '{}', unknownOutputs)}) })`
  const states = `data.${TYPE}.${name}`
  if (data.attributes.has('for_each')) return `{ for key, state in ${states} : key => ${overlaid('state', 'key')} }`
  if (data.attributes.has('count')) return `[for key, state in ${states} : ${overlaid('state', 'key')}]`
  return overlaid(states, '')
}

/** Where states are encrypted, OpenTofu refuses a plain one unless it is told to expect it. */
function unencrypted(reads: readonly StateRead[]): string[] {
  const sources = reads.flatMap(({ address: { modules, name, key } }) => {
    const label = [...modules, { name, key }].map((step) => step.name + step.key).join('.')
    return block(`remote_state_data_source ${quoted(label)}`, ['method = method.unencrypted.plangate'])
  })
  const encryption = ['method "unencrypted" "plangate" {}', ...block('remote_state_data_sources', sources)]
  return block('terraform', block('encryption', encryption))
}

const isEncrypted = ({ blocks }: CalledModule, { settings }: EnvironmentSpec) =>
  !!(settings.env.TF_ENCRYPTION ?? process.env.TF_ENCRYPTION) ||
  blocks.some((one) => one.type === 'terraform' && blocksOf(one, 'encryption').length > 0)

/** What one folder of the copy gains. `overlaid` are the data sources whose references go to a local. */
type Edits = { module: CalledModule; overrides: string[]; locals: string[]; overlaid: string[] }

/** An absolute path must be the checkout's, or a resource that holds one would seem to change. */
function withCheckoutPaths(text: string, calls: readonly string[]): string {
  const mapped = (path: string) => `replace(${path}, local.plangate_copy, local.plangate_checkout)`
  return calls
    .reduce((edited, call) => edited.replaceAll(call, () => mapped(call)), text)
    .replace(/(?<![\w.-])path\.cwd(?![\w-])/g, mapped)
}

/** No line moves, so diagnostics keep the checkout's line numbers. */
function writeEdits(copy: EnvironmentSpec, checkout: string, { module, overrides, locals, overlaid }: Edits) {
  const reference = new RegExp(String.raw`(?<![\w.-])data\.${TYPE}\.([\w-]+)`, 'g')
  for (const file of module.files) {
    const calls = expressionsIn(file)
      .flatMap(descendants)
      .filter((expression) => expression.kind === 'call' && expression.name === 'abspath')
    const text = withCheckoutPaths(file.text, unique(calls.map((call) => call.text))).replace(
      reference,
      (written, name: string) => (overlaid.includes(name) ? `local.${LOCAL}${name}` : written),
    )
    if (text !== file.text) writeInCopy(copy.root, join(copy.root, file.path), text)
  }
  const paths = [`plangate_copy = ${quoted(copy.root)}`, `plangate_checkout = ${quoted(checkout)}`]
  const declarations = [...block(`variable "${INSTANCE}"`, ['default = ""']), ...block('locals', [...paths, ...locals])]
  writeInCopy(copy.root, join(module.path, 'plangate-upstream.tf'), `${declarations.join('\n')}\n`)
  if (overrides.length > 0) writeOverride(copy.root, module.path, 'upstream', overrides)
}

/** Edits the copy, whose code is `configuration`. Gives the addresses of the reads that the code does not have. */
export function giveStateOutputs(
  copy: EnvironmentSpec,
  checkout: string,
  configuration: Configuration,
  reads: readonly StateRead[],
): string[] {
  const edits = new Map<string, Edits>()
  const editsOf = (module: CalledModule) =>
    cached(edits, module.path, () => ({ module, overrides: [], locals: [], overlaid: [] }))
  for (const [key, module] of configuration) {
    if (!module.inRepository) continue
    const { overrides } = editsOf(module)
    if (overrides.length > 0) continue
    for (const [name, call] of module.calls) {
      if (configuration.get(childKey(key, name))?.inRepository)
        overrides.push(...block(`module "${name}"`, [`${INSTANCE} = ${ownName(name, ownKey(call))}`]))
    }
  }

  const missing: StateRead[] = []
  const moduleOf = ({ address }: StateRead) => configuration.get(address.modules.map(({ name }) => name).join('.'))
  for (const same of groupBy(reads, (read) => `${moduleOf(read)?.path ?? ''} ${read.address.name}`).values()) {
    const [module, { name }] = [moduleOf(same[0]), same[0].address]
    const data = module?.resources.get(`data.${TYPE}.${name}`)
    if (!module?.inRepository || !data) {
      missing.push(...same)
      continue
    }
    const { overrides, locals, overlaid } = editsOf(module)
    overrides.push(...redirected(data, name, same))
    if (!same.some(({ upstream }) => upstream.outputs.some(isUnknownOutput))) continue
    locals.push(`${LOCAL}${name} = ${withUnknownOutputs(data, name, same)}`)
    overlaid.push(name)
  }

  const root = configuration.get('')
  if (root && isEncrypted(root, copy)) editsOf(root).overrides.push(...unencrypted(reads))
  for (const folder of edits.values()) writeEdits(copy, checkout, folder)
  return missing.map(({ address }) => printAddress(address))
}
