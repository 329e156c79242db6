import { constant, constantOf, namesOf, references } from '../../hcl/expressions.ts'
import type { Attribute, Block, Expression, Reference, Traversal } from '../../hcl/syntax.ts'
import { cached } from '../../model/collections.ts'
import { code } from '../../model/text.ts'
import type { Plan } from '../../plan/plan.ts'
import { decodeJson } from '../../plan/scan.ts'
import { bind, evaluate, evaluateBody, type EvaluationScope } from './evaluate.ts'
import { toSet } from './functions.ts'
import { asLookup } from './upstream.ts'
import { withDefaults } from './optional.ts'
import { rangeOf, within, type SourceRange } from '../source-range.ts'
import {
  addressIn,
  shortName,
  type Instance,
  type InstanceKey,
  type ModuleInstance,
  type InstanceTree,
} from '../instance-tree.ts'
import {
  at,
  fixed,
  isList,
  keysOf,
  mapOf,
  outline,
  primitiveOf,
  select,
  usedAt,
  type Holder,
  type Value,
} from './value.ts'

/** Assignments come from the repository's variable files, or from a Terragrunt unit's `inputs`. */
export type Assignments = ReadonlyMap<string, Attribute>

/** This depth of names defined by names is far beyond real code, and far below what would overflow the stack. */
const MAX_DEPTH = 100

const isSensitive = (block: Block | undefined) =>
  block?.attributes.has('sensitive') === true && constantOf(block, 'sensitive') !== false

const nameOf = (step: Traversal | undefined) => (step?.kind === 'attribute' ? step.name : '')

function holder(module: ModuleInstance, name: string): Holder {
  const label = within(module, name)
  return { subject: addressIn(module, name), name, label, title: code(name), secret: false }
}

/** An input or an output is named with its module call, since many modules use the same names. */
function port(module: ModuleInstance, kind: string, name: string) {
  const of = (call: string) => `${kind} ${code(name)} of ${code(call)}`
  return { label: `The ${of(shortName(module))}`, title: `the ${of(`module.${module.name}`)}` }
}

export class Names {
  readonly #scopes = new Map<ModuleInstance, EvaluationScope>()
  readonly #values = new Map<ModuleInstance, Map<string, Value>>()
  readonly #bodies = new Map<Instance, Value>()
  #depth = 0

  constructor(
    private readonly plan: Plan,
    private readonly tree: InstanceTree,
    private readonly assignments?: Assignments,
    private readonly upstreams?: ReadonlyMap<string, { plan: Plan }>,
  ) {}

  body(instance: Instance): Value {
    return cached(this.#bodies, instance, () => {
      const { module, block, name } = instance
      return block
        ? evaluateBody(block, this.inside(instance), true)
        : { kind: 'gap', name, range: rangeOf(module, block) }
    })
  }

  inside = ({ module, block, name, key }: Instance) => this.#repeated(module, block, name, key)

  callArguments(module: ModuleInstance): Value {
    const { parent, call, name, key } = module
    if (!parent || !call) return fixed()
    return evaluateBody(call, this.#repeated(parent, call, `module.${name}`, key))
  }

  argument = (module: ModuleInstance, { value, file }: Attribute) => evaluate(value, this.#scope(module), file)

  #scope(module: ModuleInstance): EvaluationScope {
    return cached(this.#scopes, module, () => ({
      module,
      bound: new Map(),
      shared: new Map<Expression, Value>(),
      resolve: (reference, range) => this.#resolve(reference, range),
    }))
  }

  #repeated(module: ModuleInstance, block: Block | undefined, name: string, key: InstanceKey): EvaluationScope {
    const scope = this.#scope(module)
    if (key === undefined) return scope
    const range = rangeOf(module, block)
    const each = block?.attributes.get('for_each')
    if (!each) return bind(scope, [['count', mapOf(range, [['index', fixed(key)]])]])
    const source = this.argument(module, each)
    const element = isList(source) ? fixed(key) : select(source, String(key))
    const label = `${code('each.value')} of ${within(module, name)}`
    const title = `an entry in the ${code('for_each')} of ${code(name)}`
    const named = { subject: 'each.value', name: 'each.value', label, title, secret: false }
    // The element of a set is its key, which is the same for as long as the instance exists.
    const value: Value = primitiveOf(element) === key ? fixed(key) : { kind: 'named', holder: named, inner: element }
    return bind(scope, [['each', mapOf(range, Object.entries({ key: fixed(key), value }))]])
  }

  #resolve({ root, steps }: Reference, range: SourceRange): [Value, readonly Traversal[]] {
    const { module } = range
    const [first, second] = [nameOf(steps[0]), nameOf(steps[1])]
    const once = (name: string, used: number, make: () => Value | undefined): [Value, readonly Traversal[]] => [
      this.#once(name, range, make),
      steps.slice(used),
    ]
    const name = `${root}.${first}`
    if (root === 'local') return once(name, 1, () => this.#local(module, first))
    if (root === 'var') return once(name, 1, () => this.#variable(module, first))
    if (root === 'module') return once(name, 1, () => this.#call(module, first))
    if (root === 'dependency') return once(name, 1, () => this.#dependency(name))
    if (root === 'path') return [{ kind: 'surroundings', name, range }, []]
    if (root === 'data') return once(`${name}.${second}`, 2, () => this.#resource(module, `${name}.${second}`))
    if (['terraform', 'tofu', 'ephemeral', 'self', 'each', 'count'].includes(root) || !first) return [fixed(), []]
    return once(name, 1, () => this.#resource(module, name))
  }

  #once(name: string, range: SourceRange, make: () => Value | undefined): Value {
    const values = cached(this.#values, range.module, () => new Map<string, Value>())
    const known = values.get(name)
    if (known) return known
    const cut: Value = { kind: 'gap', name, deep: true, range }
    if (this.#depth >= MAX_DEPTH) return cut
    // This placeholder ends the loop when a name is defined by itself.
    values.set(name, cut)
    this.#depth++
    const value = make() ?? { kind: 'gap', name, range }
    this.#depth--
    values.set(name, value)
    return value
  }

  #local(module: ModuleInstance, name: string): Value | undefined {
    const local = module.definition?.locals.get(name)
    return local && { kind: 'named', holder: holder(module, `local.${name}`), inner: this.argument(module, local) }
  }

  #variable(module: ModuleInstance, name: string): Value | undefined {
    const block = module.definition?.variables.get(name)
    if (!block) return undefined
    const fallback = block.attributes.get('default')
    const given = module.parent ? this.#passed(module, name, block) : this.#given(name, block)
    const value = given ?? (fallback && this.argument(module, fallback))
    if (!value) return fixed()
    const type = block.attributes.get('type')?.value
    const typed = withDefaults(value, type, (expression) => evaluate(expression, this.#scope(module), block.file))
    const isSet = type?.kind === 'call' && type.name === 'set' && isList(typed)
    const plain = holder(module, `var.${name}`)
    const asDefault = { label: `The default of ${plain.label}`, title: `the default of ${plain.title}` }
    const asInput = module.parent && port(module, 'input', name)
    const range = rangeOf(module, block)
    const named = (inner: Value, wording?: Partial<Holder>): Value => ({
      kind: 'named',
      holder: { ...plain, ...wording, secret: isSensitive(block) },
      inner,
    })
    const found = named(isSet ? toSet(range, typed) : typed, given ? asInput : asDefault)
    if (given || !module.parent) return found
    // The default also comes into force when the call loses its argument.
    return usedAt(range, found, [named(outline(this.callArguments(module)), asInput)])
  }

  #passed({ parent, call, name: callName, key }: ModuleInstance, name: string, block: Block): Value | undefined {
    const input = call?.attributes.get(name)
    if (!parent || !input) return undefined
    const value = evaluate(input.value, this.#repeated(parent, call, `module.${callName}`, key), input.file)
    return primitiveOf(value) === null && constantOf(block, 'nullable') === false ? undefined : value
  }

  /** A root variable counts as given only if its value is not its default. */
  #given(name: string, block: Block): Value | undefined {
    const data = at(this.plan.variables, [name, 'value'])
    // A value from the command line or the environment is listed as text, whatever the variable's type.
    const type = block.attributes.get('type')?.value.text ?? 'string'
    const isRaw = typeof data === 'string' && type !== 'string'
    const { root } = this.tree
    const assigned = this.assignments?.get(name)
    const written = constant(assigned?.value)
    const isAsWritten = written !== undefined && isWritten((isRaw && decodeJson(data)) || data, written)
    if (assigned && (isAsWritten || this.#readsUpstream(assigned))) {
      // The file is the repository's even where the module is not. It is never quoted, so it is not among the `files`.
      const definition = root.definition && { ...root.definition, inRepository: true, locals: new Map() }
      return this.argument({ ...root, definition }, assigned)
    }
    const fallback = constant(block.attributes.get('default')?.value)
    if (fallback !== undefined && (data === undefined || isWritten(data, fallback))) return undefined
    return { kind: 'variable', data: isRaw ? undefined : data, range: rangeOf(root, block) }
  }

  /** A plan's JSON may leave out `count` or `for_each`, and then the instance's key shows which it is. */
  #repetition(module: ModuleInstance, block: Block | undefined, key: InstanceKey) {
    const setting = block?.attributes.get('for_each') ?? block?.attributes.get('count')
    if (setting) return { list: setting.name === 'count', source: this.argument(module, setting) }
    return key === undefined ? undefined : { list: typeof key === 'number', source: fixed() }
  }

  #call(module: ModuleInstance, name: string): Value | undefined {
    const call = module.definition?.calls.get(name)
    if (!call) return undefined
    const planned = [...(module.children.get(name)?.values() ?? [])].filter(({ remains }) => remains)
    const repetition = this.#repetition(module, call, planned[0]?.key)
    if (!repetition) return this.#outputs(this.tree.child(module, name, undefined))
    const { list, source } = repetition
    // An instance that has no resources is not in the plan.
    const keys = instanceKeys(source, list) ?? planned.map(({ key }) => String(key))
    const instance = (key: string) => this.#outputs(this.tree.child(module, name, list ? Number(key) : key))
    const entries = keys.map((key) => [key, instance(key)] as const)
    return { ...mapOf(rangeOf(module, call), entries, [source]), list }
  }

  #outputs(module: ModuleInstance): Value {
    const range = rangeOf(module.parent ?? module, module.call)
    const { definition } = module
    if (!definition) return { kind: 'gap', name: shortName(module), range }
    const item = (name: string) =>
      this.#once(`output.${name}`, rangeOf(module, definition.outputs.get(name)), () => this.#output(module, name))
    return { kind: 'collection', list: false, keys: [...definition.outputs.keys()], item, from: [fixed()], range }
  }

  #output(module: ModuleInstance, name: string): Value | undefined {
    const block = module.definition?.outputs.get(name)
    const value = block?.attributes.get('value')
    const names = { subject: `${module.address}.${name}`, name: `${shortName(module)}.${name}` }
    const named = { ...names, ...port(module, 'output', name), secret: isSensitive(block) }
    return value && { kind: 'named', holder: named, inner: this.argument(module, value) }
  }

  #lookupOfUpstream(address: string) {
    const upstream = this.upstreams?.get(address)
    return upstream && asLookup(address, upstream.plan)
  }

  #dependency(name: string): Value {
    const resource = this.#lookupOfUpstream(name)
    if (!resource) return fixed()
    const instance = { resource, module: this.tree.root, name, key: undefined, printedKey: '' }
    return { kind: 'attribute', instance, path: [] }
  }

  #readsUpstream = ({ value }: Attribute) =>
    references(value).some((reference) => this.upstreams?.has(namesOf(reference).slice(0, 2).join('.')))

  #resource(module: ModuleInstance, name: string): Value | undefined {
    const block = module.definition?.resources.get(name)
    const instances = [...(module.resources.get(name)?.values() ?? [])]
    const whole = (instance: Instance): Value => {
      const resource = this.#lookupOfUpstream(instance.resource.address)
      return { kind: 'attribute', instance: resource ? { ...instance, resource } : instance, path: [] }
    }
    const [first] = instances
    if (first && first.key === undefined) return whole(first)
    const repetition = this.#repetition(module, block, first?.key)
    if (!repetition) return block && fixed()
    const { list, source } = repetition
    if (list) instances.sort((a, b) => Number(a.key) - Number(b.key))
    const entries = instances.map((instance) => [String(instance.key), whole(instance)] as const)
    return { ...mapOf(rangeOf(module, block), entries, [source]), list }
  }
}

function instanceKeys(source: Value, isCount: boolean): readonly string[] | undefined {
  if (!isCount) return isList(source) ? undefined : keysOf(source)
  const count = primitiveOf(source)
  return typeof count === 'number' ? Array.from({ length: count }, (_, i) => String(i)) : undefined
}

/** The plan may list a value after conversion to the variable's type, which adds optional attributes. */
function isWritten(data: unknown, written: unknown): boolean {
  if (typeof data !== 'object' || typeof written !== 'object' || !data || !written) {
    return String(data) === String(written)
  }
  const extra = Object.entries(data).some(([key, item]) => item !== null && at(written, [key]) === undefined)
  return !extra && Object.entries(written).every(([key, item]) => isWritten(at(data, [key]), item))
}
