// Code can read files outside its own folder, and a change to those affects it too.
import { posix } from 'node:path'
import { children } from '../hcl/expressions.ts'
import type { Body, Expression } from '../hcl/syntax.ts'
import { unique } from '../model/collections.ts'
import { budgeted } from './static/budget.ts'
import { evaluate, type StaticScope } from './static/evaluate.ts'
import { choicesOf, concatenate, locate, prefixesOf, ROOT, unknown, Unknown, type StaticValue } from './static/value.ts'

export type FileRead = {
  /**
   * The path is as written. An `open` one is the fixed start of a computed path, and an empty start can lead anywhere.
   */
  path: string
  open: boolean
  file: string
  line: number
  isTemplate?: true
  /** A folder there does not count, since the code may use only a part of it. */
  onlyFile?: true
}

const READERS =
  /^(file(exists|set|base64|md5|(base64)?sha\d+)?|templatefile|read_terragrunt_config|read_tfvars_file|sops_decrypt_file|mark_(glob_)?as_read)$/
const PATH_ARGUMENTS = /^(source_dir|source_file|(required|optional)_var_files)$/
/** Paths in these are followed where they are used, or are no input of a plan. */
const PLUMBING = /^(include|dependency|dependencies|remote_state|backend|module\.source|terraform\.source)$/

const MOST_VALUES = 100_000
const PATH_UP = /(?<![\w./}-])(\.\/)?(\.\.\/)+[\w@+-][\w@+./-]*/g

/** A path that leads out of its folder counts anywhere in a text, since it may be part of a command. */
export const pathsUpIn = (text: string): string[] => unique(text.match(PATH_UP) ?? [])

const fixedStarts = (pattern: StaticValue) => prefixesOf(pattern).map((prefix) => prefix.replace(/[*?[{].*/s, ''))

function pathsGiven(name: string, args: StaticValue[]): StaticValue {
  const [first = null, second = ''] = args
  if (name === 'fileset') return concatenate([first, '/', unknown('match', [], fixedStarts(second))])
  if (name !== 'mark_glob_as_read') return first
  // A pattern that starts with a wildcard is still relative to the unit.
  const globs = args.map((glob) => (typeof glob === 'string' && !glob.startsWith('/') ? `./${glob}` : glob))
  return globs.map((glob) => unknown('match', [], fixedStarts(glob)))
}

function startsLikePath(expression: Expression): boolean {
  if (expression.kind === 'reference') return expression.root === 'local'
  const first = expression.kind === 'template' ? expression.parts[0] : expression.kind === 'literal' && expression.value
  if (typeof first === 'string') return /^(-var-file=)?\.\.\/|^-var-file=$/.test(first)
  if (!first || typeof first !== 'object') return false
  return first.kind === 'call' || (first.kind === 'reference' && ['path', 'local'].includes(first.root))
}

/** A bare way up, such as `../..`, would stand for the whole repository. */
function namesSomething(path: string): boolean {
  const tidy = posix.normalize(path)
  return tidy.startsWith(ROOT) ? tidy.length > ROOT.length + 1 : /^(\.\.\/)+(?!\.\.)./.test(tidy)
}

/**
 * Strings that merely look like paths count too. In a local only files do, since a folder is followed where it is used.
 */
type Guess = 'paths' | 'files' | 'nothing'

function itemsOf(value: StaticValue): readonly StaticValue[] | undefined {
  if (value instanceof Map) return [...value.values()].map((field) => field())
  return Array.isArray(value) ? value : value instanceof Unknown ? value.choices : undefined
}

/** Providers read files too, so each string that is plainly a path counts beside the arguments of the `READERS`. */
export function readsIn(file: Body & { path: string }, scope: StaticScope): FileRead[] {
  const reads: FileRead[] = []

  function readsOf(value: StaticValue, line: number): FileRead[] {
    // Lists can share their items many times over, so each is looked at once.
    const values = new Set([value])
    const found: FileRead[] = []
    for (const one of values) {
      if (values.size > MOST_VALUES) return [{ path: '', open: true, file: file.path, line }]
      const inner = itemsOf(one)
      if (inner) inner.forEach((item) => values.add(item))
      else if (one !== null) {
        const place = { open: typeof one !== 'string', file: file.path, line }
        found.push(...prefixesOf(one).map((path) => ({ path: path.replace(/^-var-file=/, ''), ...place })))
      }
    }
    return found
  }

  function visit(expression: Expression, guess: Guess) {
    const { line } = expression
    const reading = expression.kind === 'call' && READERS.test(expression.name)
    const guessing =
      guess !== 'nothing' && startsLikePath(expression) && !(guess === 'files' && expression.kind === 'reference')
    if (reading) {
      const { name } = expression
      const args = expression.args.slice(0, name === 'fileset' || name === 'mark_glob_as_read' ? undefined : 1)
      const found = readsOf(
        pathsGiven(
          name,
          args.map((arg) => evaluate(arg, scope)),
        ),
        line,
      )
      reads.push(...found.map((read) => (name === 'templatefile' ? { ...read, isTemplate: true as const } : read)))
      // This loads the file, whose own reads are then collected in turn.
      if (name === 'read_terragrunt_config') evaluate(expression, scope)
    } else if (guessing) {
      const found = readsOf(evaluate(expression, scope), line).filter(({ path }) => namesSomething(path))
      reads.push(
        ...found.flatMap((read) => (guess === 'paths' ? read : read.open ? [] : { ...read, onlyFile: true as const })),
      )
    } else if (guess !== 'nothing' && (expression.kind === 'literal' || expression.kind === 'template')) {
      // A command line can name a script.
      const texts = expression.kind === 'literal' ? [expression.value] : expression.parts
      const paths = texts.flatMap((text) => (typeof text === 'string' ? pathsUpIn(text) : []))
      reads.push(...paths.map((path) => ({ path, open: false, file: file.path, line, onlyFile: true as const })))
    }
    for (const child of children(expression)) visit(child, reading || guessing ? 'nothing' : guess)
  }

  function visitBody(body: Body, type: string, guess: Guess) {
    for (const { name, value } of body.attributes.values()) {
      const { gaveUp } = budgeted(() => {
        // What a caller passes is judged where the module uses it.
        if (PATH_ARGUMENTS.test(name) && !['module', 'locals'].includes(type)) {
          reads.push(...readsOf(evaluate(value, scope), value.line))
        }
        visit(value, PLUMBING.test(`${type}.${name}`) ? 'nothing' : guess)
      })
      if (gaveUp) reads.push({ path: '', open: true, file: file.path, line: value.line })
    }
    for (const block of body.blocks) {
      visitBody(block, block.type, PLUMBING.test(block.type) ? 'nothing' : block.type === 'locals' ? 'files' : guess)
    }
  }

  visitBody(file, '', 'paths')
  return reads
}

const REMOTE = /^([\w+]+::|(?!file:)[\w+]+:\/\/|git@|[\w-]+(\.[\w-]+)+[/:]|[\w-]+\/[\w-]+\/)/

export function localFolder(source: string, dir: string): string | undefined {
  const path = source.replace(/^file:\/\/|\?.*/gs, '')
  return /^(\.\.?([/\\]|$)|\/)/.test(path) ? locate(dir, path) : undefined
}

/** A `source` is `unsure` where only a run can tell whether it names a folder of the tree. */
export function sourceFolders(source: StaticValue | undefined, dir: string): { folders: string[]; unsure: boolean } {
  const choices = source ? choicesOf(source) : []
  const computed = choices.filter((choice) => typeof choice !== 'string').flatMap(prefixesOf)
  return {
    folders: choices.flatMap((choice) => (typeof choice === 'string' && localFolder(choice, dir)) || []),
    unsure: computed.some((start) => !REMOTE.test(start)),
  }
}
