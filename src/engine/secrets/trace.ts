// A value is followed back from where it is sensitive to its literals, since a diagnostic quotes those.
import { resolve } from 'node:path'
import {
  children,
  constant,
  constantKeys,
  constantOf,
  descendants,
  expressionsIn,
  references,
} from '../../hcl/expressions.ts'
import type { Configuration } from '../../hcl/module.ts'
import type { Block, Expression, Reference } from '../../hcl/syntax.ts'
import { callOf, childKey } from '../../model/address.ts'
import { isFile, readBytes } from '../../system/files.ts'

/** These keys lead into a value, as far as they are constant. */
type Keys = readonly string[]

/** A local that refers to a part of itself would otherwise lengthen its keys without end. */
const MOST_KEYS = 6
const ANY_KEY = '*'
const KEEP_KEYS = ['merge', 'try', 'coalesce', 'tomap', 'jsondecode', 'yamldecode']

const isSecret = (block: Block) => ['sensitive', 'ephemeral'].some((flag) => String(constantOf(block, flag)) === 'true')

/** A literal is also given as it is written, since a quoted line keeps its escapes and digits. */
function literalsOf(expression: Expression): unknown[] {
  if (expression.kind === 'template') return expression.parts.filter((part) => typeof part === 'string')
  if (expression.kind !== 'literal') return []
  const { value, text } = expression
  return /^"[^]*\\|^\d{16}/.test(text) ? [value, text.replace(/^"|"$/g, '')] : [value]
}

/** Only parts that can end up in the value under `keys` are followed, so no condition, file name or other key is hidden. */
function ingredients(expression: Expression, keys: Keys): [Expression, Keys][] {
  const each = (parts: Expression[], inner: Keys = []) => parts.map((part): [Expression, Keys] => [part, inner])
  const [key, ...rest] = keys
  if (expression.kind === 'object' && key !== undefined) {
    const entries = expression.entries.filter(({ name }) => key === ANY_KEY || name === undefined || name === key)
    return entries.map(({ value }) => [value, rest])
  }
  if (expression.kind === 'conditional') return each(children(expression).slice(1), keys)
  if (expression.kind === 'access') return each([expression.target], [ANY_KEY])
  if (expression.kind !== 'call') return each(children(expression))
  const { name, args } = expression
  if (/^(file|templatefile)/.test(name)) return each(args.slice(1))
  if (name !== 'lookup') return each(args, KEEP_KEYS.includes(name) ? keys : [])
  const looked = constant(args[1])
  return [...each(args.slice(0, 1), [typeof looked === 'string' ? looked : ANY_KEY]), ...each(args.slice(2))]
}

export class Trace {
  readonly literals: unknown[] = []
  /** The root module's variables get their values from outside, so their secret parts are noted for later. */
  readonly inputs = new Map<string, Keys[]>()
  readonly #seen = new Set<string>()

  constructor(readonly configuration: Configuration) {
    for (const [module, { variables, outputs, blocks }] of configuration) {
      for (const [name, block] of variables) if (isSecret(block)) this.#variable(module, name, [])
      // An output is often sensitive for the sake of one part, so only a constant one tells of a secret.
      for (const block of outputs.values()) {
        const value = constantOf(block, 'value')
        if (isSecret(block) && value !== undefined) this.literals.push(value)
      }
      for (const call of blocks.flatMap(expressionsIn).flatMap(descendants)) {
        if (call.kind === 'call' && call.name === 'sensitive') this.follow(module, call, [])
      }
    }
  }

  wholeInputs(): Set<string> {
    return new Set(
      [...this.inputs].filter(([, parts]) => parts.some((keys) => keys.length === 0)).map(([name]) => name),
    )
  }

  follow(module: string, expression: Expression | undefined, keys: Keys): void {
    if (!expression) return
    if (expression.kind === 'reference') this.#reference(module, expression, keys)
    else {
      this.literals.push(...literalsOf(expression))
      if (expression.kind === 'call' && expression.name === 'file' && keys.length === 0) {
        this.#file(module, expression.args[0])
      }
      for (const [part, inner] of ingredients(expression, keys)) this.follow(module, part, inner)
    }
  }

  /** The file is a secret as a whole. Its name may hold `path.module` or `path.root`. */
  #file(module: string, name: Expression | undefined): void {
    const [root = '', own = ''] = ['', module].map((key) => this.configuration.get(key)?.path)
    const textOf = (part: Expression | string | undefined) => {
      if (typeof part === 'string') return part
      if (part?.kind === 'reference' && part.root === 'path') return constantKeys(part)[0] === 'module' ? own : root
      return constant(part)
    }
    const parts = (name?.kind === 'template' ? name.parts : [name]).map(textOf)
    if (!parts.every((part) => typeof part === 'string')) return
    const path = resolve(root, parts.join(''))
    // Bytes that are not text are the engine's to refuse, and must not keep the other secrets from being learned.
    if (isFile(path)) this.literals.push(readBytes(path).toString())
  }

  #reference(module: string, reference: Reference, more: Keys): void {
    const own = constantKeys(reference)
    const [name = '', ...keys] = (own.length === reference.steps.length ? [...own, ...more] : own).slice(0, MOST_KEYS)
    const id = JSON.stringify([module, reference.root, name, keys])
    if (this.#seen.has(id)) return
    this.#seen.add(id)
    if (reference.root === 'var') this.#variable(module, name, keys)
    if (reference.root === 'local') this.follow(module, this.configuration.get(module)?.locals.get(name)?.value, keys)
    if (reference.root === 'module') {
      const called = childKey(module, name)
      const output = this.configuration.get(called)?.outputs.get(keys[0] ?? '')
      this.follow(called, output?.attributes.get('value')?.value, keys.slice(1))
    }
  }

  #variable(module: string, name: string, keys: Keys): void {
    this.follow(module, this.configuration.get(module)?.variables.get(name)?.attributes.get('default')?.value, keys)
    if (module === '') {
      this.inputs.set(name, [...(this.inputs.get(name) ?? []), keys])
      return
    }
    const { caller, name: label } = callOf(module)
    const call = this.configuration.get(caller)?.calls.get(label)
    const argument = call?.attributes.get(name)?.value
    this.follow(caller, argument, keys)
    for (const reference of argument ? references(argument) : []) {
      const [part, ...inner] = constantKeys(reference)
      if (reference.root !== 'each' || part !== 'value') continue
      this.follow(caller, call?.attributes.get('for_each')?.value, [ANY_KEY, ...inner])
    }
  }
}

/** These literals reach a sensitive variable or `sensitive()`, directly or through locals and variables. */
export const sourceSecrets = (configuration: Configuration): unknown[] => new Trace(configuration).literals
