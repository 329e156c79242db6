// The grammar's tree is copied into plain data, since its nodes live in WebAssembly memory that must be freed.
import grammar from '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm'
import { Language, Parser, type Node, type TreeCursor } from 'web-tree-sitter'
import runtime from 'web-tree-sitter/web-tree-sitter.wasm'

export type Syntax = { type: string; start: number; end: number; children: Syntax[] }
export type ReadSyntax = (text: string) => Syntax | { errorAt: number }

/** This depth is far above real code, and far below what would overflow the stack. */
const MAX_DEPTH = 600

/** These nodes are not entered: their text says all, and each call into the parser costs time. */
const LEAVES = new Set(['identifier', 'variable_expr', 'literal_value', 'string_lit', 'get_attr', 'template_literal'])
const PUNCTUATION = /^(comment|[,=:?]|(block|tuple|object)_(start|end))$/

class TooDeep extends Error {}

function copy(cursor: TreeCursor, type: string, depth: number): Syntax {
  if (depth > MAX_DEPTH) throw new TooDeep()
  const node: Syntax = { type, start: cursor.startIndex, end: cursor.endIndex, children: [] }
  if (LEAVES.has(type) || !cursor.gotoFirstChild()) return node
  do {
    const childType = cursor.nodeType
    if (!PUNCTUATION.test(childType)) node.children.push(copy(cursor, childType, depth + 1))
  } while (cursor.gotoNextSibling())
  cursor.gotoParent()
  return node
}

function firstError(root: Node): number {
  let node = root
  for (let next: Node | undefined = root; next; next = next.children.find((child) => child.hasError)) node = next
  return node.startIndex
}

export async function loadGrammar(): Promise<ReadSyntax> {
  await Parser.init({ wasmBinary: runtime })
  const parser = new Parser().setLanguage(await Language.load(grammar))
  return (text) => {
    // The grammar rejects 1e+09, which tfengine emits. Zeros of the same length keep every offset.
    const tree = parser.parse(text.replace(/\b\d+[eE][+-]?\d+\b/g, (number) => '0'.repeat(number.length)))
    if (!tree) return { errorAt: 0 }
    const cursor = tree.walk()
    try {
      return tree.rootNode.hasError ? { errorAt: firstError(tree.rootNode) } : copy(cursor, cursor.nodeType, 0)
    } catch (error) {
      if (error instanceof TooDeep) return { errorAt: cursor.startIndex }
      throw error
    } finally {
      cursor.delete()
      tree.delete()
    }
  }
}
