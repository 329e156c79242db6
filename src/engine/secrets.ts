// A failed plan leaves no JSON to tell what is sensitive, and its diagnostics quote source lines. So the secrets are
// taken from where they come from: the source, the variables' values and the state.
import { readdirSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { children, constant, constantOf, descendants, expressionsIn, references } from '../hcl/expressions.ts'
import type { Configuration } from '../hcl/module.ts'
import { loadParser } from '../hcl/parser.ts'
import type { Block, Expression, ParsedFile, Reference, Source } from '../hcl/syntax.ts'
import { callOf, childKey } from '../model/address.ts'
import { unique } from '../model/collections.ts'
import { readDiagnostics } from '../plan/text/diagnostics.ts'
import { MAX_PLAN_BYTES } from '../plan/json/read.ts'
import { declaredSecrets, valuesAssignedTo, valuesOnLine } from '../plan/secrets/loose-source.ts'
import { readTextIfAny } from '../system/files.ts'
import { readConfiguration } from '../source/configuration.ts'
import { variableFiles, variableSources } from '../source/variables.ts'
import type { Session } from './session.ts'

/** The keys that lead into a value, as far as they are constant. */
type Keys = readonly string[]

/** A local that refers to a part of itself would otherwise lengthen its keys without end. */
const MOST_KEYS = 6
const ANY_KEY = '*'
const KEEP_KEYS = ['merge', 'try', 'coalesce', 'tomap', 'jsondecode', 'yamldecode']

const isSecret = (block: Block) => ['sensitive', 'ephemeral'].some((flag) => String(constantOf(block, flag)) === 'true')

function keysOf({ steps }: Reference): string[] {
  const keys = steps.map((step) =>
    step.kind === 'index' ? constant(step.index) : step.kind === 'attribute' && step.name,
  )
  const end = keys.findIndex((key) => typeof key !== 'string' && typeof key !== 'number')
  return (end < 0 ? keys : keys.slice(0, end)).map(String)
}

/** The text of an expression itself. A quoted line has the escapes and the digits as they are written. */
function literalsOf(expression: Expression): unknown[] {
  if (expression.kind === 'template') return expression.parts.filter((part) => typeof part === 'string')
  if (expression.kind !== 'literal') return []
  const { value, text } = expression
  return /^"[^]*\\|^\d{16}/.test(text) ? [value, text.replace(/^"|"$/g, '')] : [value]
}

/** The parts that can end up in a value under `keys`, each with its own keys: no condition, file name or other key. */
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

/** Follows values back from where they are sensitive to the literals that they come from. */
class Trace {
  readonly literals: unknown[] = []
  /** The root module's variables on the way, each with the parts of it that are secret. */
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

  /** A file that is a secret as a whole. Its name may hold `path.module` or `path.root`. */
  #file(module: string, name: Expression | undefined): void {
    const [root = '', own = ''] = ['', module].map((key) => this.configuration.get(key)?.path)
    const textOf = (part: Expression | string | undefined) => {
      if (typeof part === 'string') return part
      if (part?.kind === 'reference' && part.root === 'path') return keysOf(part)[0] === 'module' ? own : root
      return constant(part)
    }
    const parts = (name?.kind === 'template' ? name.parts : [name]).map(textOf)
    if (!parts.every((part) => typeof part === 'string')) return
    const text = readTextIfAny(resolve(root, parts.join('')))
    if (text) this.literals.push(text)
  }

  #reference(module: string, reference: Reference, more: Keys): void {
    const own = keysOf(reference)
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
      const [part, ...inner] = keysOf(reference)
      if (reference.root !== 'each' || part !== 'value') continue
      this.follow(caller, call?.attributes.get('for_each')?.value, [ANY_KEY, ...inner])
    }
  }
}

/** The literals in source that reach a sensitive variable or `sensitive()`, directly or through locals and variables. */
export const sourceSecrets = (configuration: Configuration): unknown[] => new Trace(configuration).literals

/** Wherever the root's variables may get their values: files, and `NAME=VALUE` pairs. */
function givenTo({ spec, folder }: Session): { files: Source[]; pairs: string[] } {
  const sources = variableSources(spec.settings, readdirSync(folder))
  // Terragrunt runs the engine in a copy, and a generated root lies outside the folder that its settings start from.
  const starts = [folder, spec.path, resolve(spec.root, spec.dir)]
  const paths = unique(starts.flatMap((start) => variableFiles(sources).map((name) => resolve(start, name))))
  return {
    files: [
      ...paths.map((path) => ({ path, text: readTextIfAny(path) ?? '' })).filter(({ text }) => text),
      ...sources.flatMap((given) => (given.kind === 'text' ? given.source : [])),
    ],
    pairs: sources.flatMap((given) => (given.kind === 'value' ? `${given.name}=${given.value}` : [])),
  }
}

/** Nothing tells what a line of a broken file is for, so all values on the lines that the engine quoted are hidden. */
function quotedFrom(broken: readonly ParsedFile[], transcript: readonly string[]): string[] {
  const names = new Set(broken.map(({ path }) => basename(path)))
  return readDiagnostics(transcript.join('\n'))
    .filter(({ file }) => file !== undefined && names.has(basename(file)))
    .flatMap(({ detail }) => [...detail.matchAll(/^ *\d+: (.*)$/gm)])
    .flatMap(([, line = '']) => valuesOnLine(line))
}

/** Adds the values that the secret inputs are given to the trace. Gives the var files that do not parse. */
async function traceInputs(trace: Trace, session: Session): Promise<ParsedFile[]> {
  const parse = await loadParser()
  const { files, pairs } = givenTo(session)
  const wholes = trace.wholeInputs()
  const structured = pairs
    .filter((pair) => /^[\w-]+=\s*[[{]/.test(pair))
    .map((pair) => ({ path: '', text: `${pair}\n` }))
  const parsed = [...files, ...structured].map(parse)
  for (const [name, { value }] of parsed.flatMap(({ attributes }) => [...attributes])) {
    for (const keys of trace.inputs.get(name) ?? []) trace.follow('', value, keys)
  }
  for (const pair of pairs) {
    const [name = ''] = pair.split('=', 1)
    if (wholes.has(name)) trace.literals.push(pair.slice(name.length + 1))
  }
  // The parser keeps only the last of two assignments, and takes a value without quotes for a name.
  const unit = readTextIfAny(join(session.spec.path, 'terragrunt.hcl')) ?? ''
  for (const text of [unit, ...parsed.map((file) => file.text)]) trace.literals.push(valuesAssignedTo(wholes, text))
  return parsed.filter(({ errorLine }) => errorLine)
}

async function learnFromSource(session: Session): Promise<void> {
  const configuration = await readConfiguration(session.folder, session.spec.root, session.tools.engine.name)
  const trace = new Trace(configuration)
  const files = unique([...configuration.values()].flatMap((module) => module.files))
  const broken = files.filter(({ errorLine }) => errorLine)
  for (const { names, values } of broken.map(({ text }) => declaredSecrets(text))) {
    trace.literals.push(values)
    for (const name of names) trace.inputs.set(name, [[]])
  }
  const brokenInputs = await traceInputs(trace, session)
  session.redactor.add(trace.literals)
  // A module that a broken file calls was never read, and may have sensitive variables.
  const hasSecrets = files.some(
    ({ text, errorLine }) => /sensitive|ephemeral/.test(text) || (errorLine && /\bmodule\b/.test(text)),
  )
  if (hasSecrets) session.redactor.add(quotedFrom([...broken, ...brokenInputs], session.transcript))
}

async function learnFromState(session: Session): Promise<void> {
  if (!(await session.pullState())) return
  // Older engines store only the marks that come from the configuration. This adds those of the providers' schemas.
  const { stdout } = await session.run(['show', '-json'], { limit: MAX_PLAN_BYTES })
  session.redactor.learnState(stdout)
}

/** For a failed plan. Never throws: what failed the plan may also keep the source or the state from being read. */
export async function learnSecrets(session: Session): Promise<void> {
  await Promise.allSettled([learnFromSource(session), learnFromState(session)])
}

/** For a plan that passed. A warning quotes source lines too, and a secret there need not reach the plan. Never throws. */
export async function learnQuotedSecrets(session: Session): Promise<void> {
  if (session.transcript.some((text) => text.includes('Warning: ')))
    await learnFromSource(session).catch(() => undefined)
}
