// The files and folders that HCL names.
import { posix } from 'node:path'
import { children } from '../hcl/expressions.ts'
import type { Body, Expression } from '../hcl/syntax.ts'
import { budgeted } from './static/budget.ts'
import { evaluate, type StaticScope } from './static/evaluate.ts'
import { choicesOf, concatenate, locate, prefixesOf, ROOT, unknown, Unknown, type StaticValue } from './static/value.ts'

/** A path as written. An `open` one is the fixed start of a computed path, and an empty start can lead anywhere. */
export type FileRead = { path: string; open: boolean; file: string; line: number }

const READERS =
  /^(file(exists|set|base64|md5|(base64)?sha\d+)?|templatefile|read_terragrunt_config|read_tfvars_file|sops_decrypt_file|mark_as_read)$/
const PATH_ARGUMENTS = /^(source_dir|source_file|(required|optional)_var_files)$/
/** Paths in these are followed where they are used, or are no input of a plan. */
const PLUMBING = /^(locals|include|dependency|dependencies|remote_state|backend|module\.source|terraform\.source)$/

/** What `fileset(folder, pattern)` can match. */
function matchesOf(folder: StaticValue, pattern: StaticValue): StaticValue {
  const fixed = prefixesOf(pattern).map((prefix) => prefix.replace(/[*?[{].*/s, ''))
  return concatenate([folder, '/', unknown('match', [], fixed)])
}

function startsLikePath(expression: Expression): boolean {
  const first = expression.kind === 'template' ? expression.parts[0] : expression.kind === 'literal' && expression.value
  if (typeof first === 'string') return /^(-var-file=)?\.\.\/|^-var-file=$/.test(first)
  if (!first || typeof first !== 'object') return false
  return first.kind === 'call' || (first.kind === 'reference' && ['path', 'local'].includes(first.root))
}

/** Leaves out a bare way up, such as `../..`, which would stand for the whole repository. */
function namesSomething(path: string): boolean {
  const tidy = posix.normalize(path)
  return tidy.startsWith(ROOT) ? tidy.length > ROOT.length + 1 : /^(\.\.\/)+(?!\.\.)./.test(tidy)
}

/** What a file gives to the functions that read files, and every other string in it that is plainly a path. */
export function readsIn(file: Body & { path: string }, scope: StaticScope): FileRead[] {
  const reads: FileRead[] = []

  function readsOf(value: StaticValue, line: number): FileRead[] {
    // Lists can share their items many times over, so each is looked at once.
    const values = new Set([value])
    const found: FileRead[] = []
    for (const one of values) {
      const inner = Array.isArray(one) ? one : one instanceof Unknown && one.choices
      if (inner) inner.forEach((item) => values.add(item))
      else if (one !== null) {
        const place = { open: typeof one !== 'string', file: file.path, line }
        found.push(...prefixesOf(one).map((path) => ({ path: path.replace(/^-var-file=/, ''), ...place })))
      }
    }
    return found
  }

  function visit(expression: Expression, guess: boolean) {
    const { line } = expression
    const reading = expression.kind === 'call' && READERS.test(expression.name)
    const guessing = guess && startsLikePath(expression)
    if (reading) {
      const [path = null, pattern = ''] = expression.args.slice(0, 2).map((arg) => evaluate(arg, scope))
      reads.push(...readsOf(expression.name === 'fileset' ? matchesOf(path, pattern) : path, line))
      // This loads the file, whose own reads are then collected in turn.
      if (expression.name === 'read_terragrunt_config') evaluate(expression, scope)
    } else if (guessing) {
      reads.push(...readsOf(evaluate(expression, scope), line).filter(({ path }) => namesSomething(path)))
    }
    for (const child of children(expression)) visit(child, guess && !reading && !guessing)
  }

  function visitBody(body: Body, type: string, guess: boolean) {
    for (const { name, value } of body.attributes.values()) {
      const { gaveUp } = budgeted(() => {
        // What a caller passes is judged where the module uses it.
        if (PATH_ARGUMENTS.test(name) && !['module', 'locals'].includes(type)) {
          reads.push(...readsOf(evaluate(value, scope), value.line))
        }
        visit(value, guess && !PLUMBING.test(`${type}.${name}`))
      })
      if (gaveUp) reads.push({ path: '', open: true, file: file.path, line: value.line })
    }
    for (const block of body.blocks) visitBody(block, block.type, guess && !PLUMBING.test(block.type))
  }

  visitBody(file, '', true)
  return reads
}

const REMOTE = /^([\w+]+::|(?!file:)[\w+]+:\/\/|git@|[\w-]+(\.[\w-]+)+[/:]|[\w-]+\/[\w-]+\/)/

/** The folder in the tree that a written `source` names, if any. */
export function localFolder(source: string, dir: string): string | undefined {
  const path = source.replace(/^file:\/\/|\?.*/gs, '')
  return /^(\.\.?([/\\]|$)|\/)/.test(path) ? locate(dir, path) : undefined
}

/** The folders in the tree that a module's or unit's `source` can name. `unsure` where only a run can tell. */
export function sourceFolders(source: StaticValue | undefined, dir: string): { folders: string[]; unsure: boolean } {
  const choices = source ? choicesOf(source) : []
  const computed = choices.filter((choice) => typeof choice !== 'string').flatMap(prefixesOf)
  return {
    folders: choices.flatMap((choice) => (typeof choice === 'string' && localFolder(choice, dir)) || []),
    unsure: computed.some((start) => !REMOTE.test(start)),
  }
}
