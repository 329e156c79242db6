// Native and JSON syntax give the same plain data. Parsed files are shared, so nothing may edit them.

export type Traversal = { kind: 'attribute'; name: string } | { kind: 'index'; index: Expression } | { kind: 'splat' }

/** `name` is the key where that is a bare word or a literal. */
export type ObjectEntry = { name?: string; key: Expression; value: Expression; line: number }

export type Shape =
  | { kind: 'literal'; value: string | number | boolean | null }
  /** A template is a string or heredoc with interpolations. A directive is a `for` or `conditional` part. */
  | { kind: 'template'; parts: (string | Expression)[] }
  /** A type's name or a keyword such as `string` is a reference too, since the syntax is the same. */
  | { kind: 'reference'; root: string; steps: Traversal[] }
  /** An access steps into something that is no name, as `f(x).a` does. */
  | { kind: 'access'; target: Expression; steps: Traversal[] }
  | { kind: 'call'; name: string; args: Expression[] }
  | { kind: 'tuple'; items: Expression[] }
  | { kind: 'object'; entries: ObjectEntry[] }
  | {
      kind: 'for'
      variables: string[]
      collection: Expression
      key?: Expression
      value: Expression
      condition?: Expression
    }
  | { kind: 'conditional'; condition: Expression; whenTrue: Expression; whenFalse?: Expression }
  /** Precedence is not kept: use it to find operands, never to evaluate. */
  | { kind: 'operation'; operator: string; operands: Expression[] }

export type Expression = Shape & { text: string; line: number; endLine: number }
export type Reference = Extract<Expression, { kind: 'reference' }>

export type Attribute = { name: string; value: Expression; file: string; line: number }

export type Body = { attributes: ReadonlyMap<string, Attribute>; blocks: readonly Block[] }

export type Block = Body & { type: string; labels: readonly string[]; file: string; line: number; endLine: number }

export type Source = { path: string; text: string }

/** A file that the parser rejects has `errorLine` and an empty body: a partial tree is never used. */
export type ParsedFile = Body & Source & { errorLine?: number }

export type Parse = (source: Source) => ParsedFile

export const blocksOf = (body: Body, type: string) => body.blocks.filter((block) => block.type === type)
