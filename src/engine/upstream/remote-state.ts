// In a copy of the reader, `terraform_remote_state` gets the planned outputs of its upstream. The known values come
// from a state file that is made for this, so they have their exact types. The unknown ones are laid over them in a
// local, since deferring the data source would make every output unknown.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { descendants, expressionsIn } from '../../hcl/expressions.ts'
import type { CalledModule, Configuration } from '../../hcl/module.ts'
import { blocksOf, type Block } from '../../hcl/syntax.ts'
import { childKey, parseSteps, withoutKeys, type AddressStep } from '../../model/address.ts'
import { groupBy, unique } from '../../model/collections.ts'
import type { RemoteStateRef } from '../../model/links.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { child, hasMark } from '../../plan/marks.ts'
import { printJson } from '../../plan/numbers.ts'
import type { Plan } from '../../plan/plan.ts'
import { resourcesInState } from '../../plan/state-values.ts'
import { isUnknownOutput, partsOf, storedOutputs } from '../../plan/upstream/outputs.ts'
import { scratchFolder } from '../../system/scratch.ts'
import { block, quoted, writeInCopy, writeOverride } from '../overrides.ts'
import { INSTANCE, LOCAL, TYPE } from './additions.ts'

/** `plan` is that of the environment whose state the link reads. */
type StateRead = { link: RemoteStateRef; plan: Plan }

/** An edit can miss an instance, so the reader's plan tells which ones got planned outputs. The keys are addresses. */
export type GivenStates<Read> = (plan: Plan) => { received: Map<string, Read>; missed: Read[] }

/** `steps` are the calls on the way to the read's block, and then that block. A key is in HCL, and is empty for any. */
type Given = { plan: Plan; steps: readonly AddressStep[]; file: string }

const UNKNOWN = 'jsondecode(timestamp())'
function stepsTo({ module, name, key }: RemoteStateRef): AddressStep[] {
  const calls = (parseSteps(module) ?? []).filter((_, index) => index % 2 === 1)
  const own = typeof key === 'string' ? quoted(key) : String(key ?? '')
  return [...calls.map((call) => ({ ...call, key: call.key.slice(1, -1) })), { name, key: own }]
}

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

const unknownOutputs = ({ plan }: Given) =>
  objectOf(
    plan.outputs
      .filter(isUnknownOutput)
      .map(({ name, after, afterUnknown }) => [quoted(name), expressionOf(after, afterUnknown)]),
  )

/** `key` is an expression, since only the engine knows which instance it is evaluating. */
const nameStep = (name: string, key: string) => `/${name}[${key && `\${${key}}`}]`

const instanceName = ({ steps }: Given) => `"${steps.map(({ name, key }) => nameStep(name, key)).join('')}"`

/** A read that names no instance of a block holds for them all, so the block's key is then no part of a name. */
function ownKey({ attributes }: Block, name: string, reads: readonly Given[]): string {
  if (!reads.some(({ steps }) => steps.some((step) => step.name === name && step.key))) return ''
  return attributes.has('for_each') ? 'each.key' : attributes.has('count') ? 'count.index' : ''
}

const ownName = (name: string, key: string) => `"\${var.${INSTANCE}}${nameStep(name, key)}"`

/** The pick indexes a tuple, since a conditional would unify the types of its results. */
function pick(reads: readonly Given[], name: string, otherwise: string, valueOf: (read: Given) => string) {
  const indexes = objectOf(reads.map((read, index) => [instanceName(read), String(index + 1)]))
  return `[${[otherwise, ...reads.map(valueOf)].join(', ')}][lookup(${indexes}, ${name}, 0)]`
}

function redirected(data: Block, name: string, reads: readonly Given[]): string[] {
  const argument = (attribute: string, valueOf: (read: Given) => string) => {
    const written = `(\n${data.attributes.get(attribute)?.value.text ?? 'null'}\n)`
    return `${attribute} = ${pick(reads, ownName(name, ownKey(data, name, reads)), written, valueOf)}`
  }
  return block(`data "${TYPE}" "${name}"`, [
    argument('backend', () => '"local"'),
    argument('workspace', () => 'null'),
    argument('config', ({ file }) => `{ path = ${quoted(file)} }`),
  ])
}

function withUnknownOutputs(data: Block, name: string, reads: readonly Given[]): string {
  const key = ownKey(data, name, reads) && 'key'
  const overlaid = (state: string) =>
    `merge(${state}, { outputs = merge(${state}.outputs, ${pick(reads, ownName(name, key), '{}', unknownOutputs)}) })`
  const states = `data.${TYPE}.${name}`
  if (data.attributes.has('for_each')) return `{ for key, state in ${states} : key => ${overlaid('state')} }`
  if (data.attributes.has('count')) return `[for key, state in ${states} : ${overlaid('state')}]`
  return overlaid(states)
}

/** Where states are encrypted, OpenTofu refuses a plain one unless it is told to expect it. */
function unencrypted(reads: readonly Given[]): string[] {
  const sources = reads.flatMap(({ steps }) => {
    const label = steps.map(({ name, key }) => name + (key && `[${key}]`)).join('.')
    return block(`remote_state_data_source ${quoted(label)}`, ['method = method.unencrypted.plangate'])
  })
  const encryption = ['method "unencrypted" "plangate" {}', ...block('remote_state_data_sources', sources)]
  return block('terraform', block('encryption', encryption))
}

const isEncrypted = ({ blocks }: CalledModule, { settings }: EnvironmentSpec) =>
  !!(settings.env.TF_ENCRYPTION ?? process.env.TF_ENCRYPTION) ||
  blocks.some((one) => one.type === 'terraform' && blocksOf(one, 'encryption').length > 0)

/** `overlaid` are the folder's data sources whose references go to a local, since some of their outputs are unknown. */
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

function deliveryIn<Read extends StateRead>(plan: Plan, given: readonly (Given & { read: Read })[]) {
  const lookups = resourcesInState(plan.priorState)
    .filter((resource) => child(resource, 'type') === TYPE)
    .map((resource) => ({
      address: String(child(resource, 'address')),
      file: ['values', 'config', 'path'].reduce(child, resource),
    }))
  const byFile = new Map<unknown, Read>(given.map(({ file, read }) => [file, read]))
  const received = new Map<string, Read>()
  for (const { address, file } of lookups) {
    const read = byFile.get(file)
    if (read) received.set(address, read)
  }
  // A block that has no instance, or is read only during apply, misses nothing.
  const others = new Set(lookups.filter(({ file }) => !byFile.has(file)).map(({ address }) => withoutKeys(address)))
  const blockOf = ({ link }: Read) => withoutKeys([link.module, `data.${TYPE}.${link.name}`].filter(Boolean).join('.'))
  const served = new Set(received.values())
  return {
    received,
    missed: given.map(({ read }) => read).filter((read) => !served.has(read) && others.has(blockOf(read))),
  }
}

/** `configuration` must be read from the copy, since its files are edited in place. */
export function giveStateOutputs<Read extends StateRead>(
  copy: EnvironmentSpec,
  checkout: string,
  configuration: Configuration,
  reads: readonly Read[],
): GivenStates<Read> {
  const given = reads.map((read) => ({ read, plan: read.plan, steps: stepsTo(read.link), file: stateFile(read.plan) }))
  const edits = new Map<string, Edits>()
  for (const [key, module] of configuration) {
    if (!module.inRepository || edits.has(module.path)) continue
    const overrides = [...module.calls]
      .filter(([name]) => configuration.get(childKey(key, name))?.inRepository)
      .flatMap(([name, call]) =>
        block(`module "${name}"`, [`${INSTANCE} = ${ownName(name, ownKey(call, name, given))}`]),
      )
    edits.set(module.path, { module, overrides, locals: [], overlaid: [] })
  }
  const editsOf = (key: string) => edits.get(configuration.get(key)?.path ?? '')

  const folderOf = ({ steps }: Given) =>
    editsOf(
      steps
        .slice(0, -1)
        .map(({ name }) => name)
        .join('.'),
    )
  for (const [folder, inFolder] of groupBy(given, folderOf)) {
    for (const [name, same] of groupBy(inFolder, ({ read }) => read.link.name)) {
      const data = folder?.module.resources.get(`data.${TYPE}.${name}`)
      if (!folder || !data) continue
      folder.overrides.push(...redirected(data, name, same))
      if (!same.some(({ plan }) => plan.outputs.some(isUnknownOutput))) continue
      folder.locals.push(`${LOCAL}${name} = ${withUnknownOutputs(data, name, same)}`)
      folder.overlaid.push(name)
    }
  }

  const root = editsOf('')
  if (root && isEncrypted(root.module, copy)) root.overrides.push(...unencrypted(given))
  for (const folder of edits.values()) writeEdits(copy, checkout, folder)
  return (plan) => deliveryIn(plan, given)
}
