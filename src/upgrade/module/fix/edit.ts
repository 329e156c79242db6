// An edit changes as few characters as it can, so that comments, layout and line endings stay as the user wrote them.
import type { Block, Expression } from '../../../hcl/syntax.ts'
import { groupBy } from '../../../model/collections.ts'
import { badInput } from '../../../model/failure.ts'
import { code } from '../../../model/text.ts'

/** Arguments stand in a module call, or in the object of a unit's `inputs`. */
export type ArgumentHolder = Block | Expression

export type SourceEdit = { file: string } & (
  | { kind: 'rename-argument'; line: number; name: string; to: string }
  | { kind: 'remove-argument'; line: number; name: string; value: string }
  | { kind: 'make-list'; line: number; name: string; value: string }
  /** The `reference` is the whole text that reads the output. */
  | { kind: 'rename-output'; line: number; reference: string; name: string; to: string }
  /** A unit without a `holder` has no `inputs` yet. */
  | { kind: 'add-argument'; holder?: ArgumentHolder; name: string; value: string }
  | { kind: 'add-block'; text: string }
)

type Of<Kind extends SourceEdit['kind']> = Extract<SourceEdit, { kind: Kind }>
type Splice = { start: number; end: number; text: string }

const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text })

/** The parser gives the text of a value without its carriage returns. */
const literally = (text: string) => text.replace(/[^\w\s]/g, '\\$&').replaceAll('\n', '\\r?\\n')

class Editor {
  readonly #lineStarts: number[]

  constructor(
    readonly file: string,
    readonly text: string,
  ) {
    this.#lineStarts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)]
  }

  #startOf = (line: number) => this.#lineStarts[line - 1] ?? this.text.length
  #lineBefore = (at: number) => this.text.slice(this.text.lastIndexOf('\n', at - 1) + 1, at)
  #notFound = (line: number) => badInput(`Line ${line} of ${code(this.file)} could not be edited.`)

  /** A match counts if it starts on the line. An edit that finds none does not fit the file. */
  #matches(line: number, pattern: string): [RegExpExecArray, ...RegExpExecArray[]] {
    const search = new RegExp(pattern, 'g')
    search.lastIndex = this.#startOf(line)
    const [first, ...rest] = [...this.text.matchAll(search)].filter(({ index }) => index < this.#startOf(line + 1))
    if (!first) throw this.#notFound(line)
    return [first, ...rest]
  }

  /** The equals sign keeps its column where there is room. */
  renameArgument({ line, name, to }: Of<'rename-argument'>): Splice[] {
    const [match] = this.#matches(line, `(?<![\\w.-])("?)${literally(name)}\\1( *)(?=\\s*[=:](?!=))`)
    const [old, quote = '', gap] = match
    const renamed = quote + to + quote
    const text = gap ? `${renamed} `.padEnd(old.length) : renamed
    return [{ start: match.index, end: match.index + old.length, text }]
  }

  removeArgument({ line, name, value }: Of<'remove-argument'>): Splice[] {
    const argument = `(?<![\\w.-])"?${literally(name)}"?\\s*[=:][\\s(]*${literally(value)}(?:\\s*\\))*[ \\t]*,?[ \\t]*`
    const [{ 0: old, index: start }] = this.#matches(line, argument)
    const [indent, end] = [this.#lineBefore(start), start + old.length]
    const rest = /^(?:(?:#|\/\/).*)?\r?\n/.exec(this.text.slice(end))?.[0]
    if (indent.trim() || rest === undefined) return [{ start, end, text: '' }]
    return [{ start: start - indent.length, end: end + rest.length, text: '' }]
  }

  makeList({ line, name, value }: Of<'make-list'>): Splice[] {
    const [match] = this.#matches(line, `((?<![\\w.-])"?${literally(name)}"?\\s*[=:][\\s(]*)${literally(value)}`)
    const [whole, beforeValue = ''] = match
    return [insertion(match.index + beforeValue.length, '['), insertion(match.index + whole.length, ']')]
  }

  renameOutput({ line, reference, name, to }: Of<'rename-output'>): Splice[] {
    // A call may have the same name as its output.
    const step = new RegExp(`(?<!^module)\\.${literally(name)}(?![\\w-])`).exec(reference)
    if (!step) throw this.#notFound(line)
    return this.#matches(line, `(?<![\\w.-])${literally(reference)}(?![\\w-])`).map(({ index }) => {
      const start = index + step.index + 1
      return { start, end: start + name.length, text: to }
    })
  }

  #braces(holder: ArgumentHolder): [open: number, close: number] {
    if ('kind' in holder) {
      const [{ 0: object, index }] = this.#matches(holder.line, literally(holder.text))
      return [index, index + object.length - 1]
    }
    const [{ index: open }] = this.#matches(holder.line, '\\{')
    const [only] = holder.line === holder.endLine ? holder.attributes.values() : []
    const afterValue = only && this.text.indexOf(only.value.text, open) + only.value.text.length
    return [open, this.text.indexOf('}', afterValue ?? this.#startOf(holder.endLine))]
  }

  /** A blank line sets new arguments apart, so that the old ones keep their alignment. */
  addArguments(added: readonly [Of<'add-argument'>, ...Of<'add-argument'>[]]): Splice[] {
    const width = Math.max(...added.map(({ name }) => name.length))
    const lines = (indent: string) =>
      added.map(({ name, value }) => `${indent}  ${name.padEnd(width)} = ${value}\n`).join('')
    const [{ holder }] = added
    if (!holder) return this.addBlocks([`inputs = {\n${lines('')}}`])
    const [open, close] = this.#braces(holder)
    const indent = /^[ \t]*/.exec(this.#lineBefore(open))?.[0] ?? ''
    const [beforeClose, inside] = [this.#lineBefore(close), this.text.slice(open + 1, close)]
    if (!inside.trim()) return [{ start: open + 1, end: close, text: `\n${lines(indent)}${indent}` }]
    if (!beforeClose.trim()) return [insertion(close - beforeClose.length, `\n${lines(indent)}`)]
    const ending = { start: open + 1 + inside.trimEnd().length, end: close, text: `\n\n${lines(indent)}${indent}` }
    return inside.includes('\n') ? [ending] : [insertion(open + 1, `\n${indent} `), ending]
  }

  addBlocks(blocks: readonly string[]): Splice[] {
    const gap = !this.text ? '' : this.text.endsWith('\n') ? '\n' : '\n\n'
    return blocks.length > 0 ? [insertion(this.text.length, `${gap}${blocks.join('\n\n')}\n`)] : []
  }
}

/** All `edits` are of one file, and name its lines as they are before any edit. It throws where one does not fit. */
export function edited(file: string, text: string, edits: readonly SourceEdit[]): string {
  const editor = new Editor(file, text)
  const ofKind = <Kind extends SourceEdit['kind']>(kind: Kind) =>
    edits.filter((edit): edit is Of<Kind> => edit.kind === kind)
  const byHolder = groupBy(ofKind('add-argument'), ({ holder }) => holder?.line)
  const splices = [
    ...ofKind('rename-argument').flatMap((edit) => editor.renameArgument(edit)),
    ...ofKind('remove-argument').flatMap((edit) => editor.removeArgument(edit)),
    ...ofKind('make-list').flatMap((edit) => editor.makeList(edit)),
    ...ofKind('rename-output').flatMap((edit) => editor.renameOutput(edit)),
    ...[...byHolder.values()].flatMap((added) => editor.addArguments(added)),
    ...editor.addBlocks(ofKind('add-block').map((edit) => edit.text)),
  ]
  const newline = text.includes('\r\n') ? '\r\n' : '\n'
  let [result, done] = ['', 0]
  for (const splice of splices.sort((a, b) => a.start - b.start)) {
    // A module that is called twice asks for each edit twice, and a removed argument may hold another edit.
    if (splice.start < done && splice.end <= done) continue
    result += text.slice(done, splice.start) + splice.text.replace(/\r?\n/g, newline)
    done = splice.end
  }
  return result + text.slice(done)
}
