// This file is loaded only for a plan that edits YAML, since the parser is large.
import { isScalar, parseAllDocuments, visit, type Document } from 'yaml'
import { asWritten } from '../numbers.ts'

/** An alias, a tag or a list as a key means more than its value, so such a document is shown as text. */
function keepsMeaning(document: Document): boolean {
  let isPlain = document.errors.length + document.warnings.length === 0
  visit(document, {
    Alias: () => void (isPlain = false),
    Pair: (_, { key }) => void (isPlain &&= isScalar(key)),
    Value(key, node) {
      isPlain &&= node.tag === undefined
      // `1.10` and `0755` would be shown as other numbers than the text has.
      if (isScalar(node) && typeof node.value === 'number' && node.source !== String(node.value))
        node.value = key === 'key' ? node.source : asWritten(node.source ?? '')
    },
  })
  return isPlain
}

/** The documents of a YAML text, or `undefined` if it is other text. */
export function readDocuments(text: string): unknown[] | undefined {
  const documents = [...parseAllDocuments(text, { logLevel: 'silent', schema: 'core' })]
  if (!documents.every(keepsMeaning)) return undefined
  const values = documents.map((document): unknown => document.toJS()).filter((value) => value !== null)
  return values.length > 0 && values.every((value) => typeof value === 'object') ? values : undefined
}
