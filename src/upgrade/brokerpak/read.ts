// A manifest is read as the broker decodes it: every scalar is text, and no key may be unknown.
import { printPath, type AttributePath } from '../../model/address.ts'
import { isObject } from '../../model/collections.ts'
import { messageOf } from '../../model/failure.ts'
import { code, list } from '../../model/text.ts'

/** A problem points at the key or item that breaks a rule. */
export type Problem = { path: AttributePath; message: string; line?: number }

/** A value of the wrong shape is a problem and reads as empty, so that all other rules can still be applied. */
type Decoder<Value> = (value: unknown, path: AttributePath, problems: Problem[]) => Value

const mustBe = (path: AttributePath, shape: string): Problem => ({
  path,
  message: `${path.length ? code(printPath(path)) : 'The manifest'} must be ${shape}.`,
})

const text: Decoder<string> = (value, path, problems) => {
  if (typeof value === 'string') return value
  if (value != null) problems.push(mustBe(path, 'a single value'))
  return ''
}

/** The broker also takes the booleans of YAML 1.1. */
const flag: Decoder<boolean> = (value, path, problems) => {
  const word = text(value, path, problems)
  if (/^(true|y|yes|on)$/i.test(word)) return true
  if (!/^(false|n|no|off|)$/i.test(word)) problems.push(mustBe(path, `${code('true')} or ${code('false')}`))
  return false
}

function listOf<Item>(item: Decoder<Item>): Decoder<Item[]> {
  return (value, path, problems) => {
    if (Array.isArray(value)) return value.map((each, index) => item(each, [...path, index], problems))
    if (value != null) problems.push(mustBe(path, 'a list'))
    return []
  }
}

const textMap: Decoder<Record<string, string>> = (value, path, problems) => {
  if (value != null && !isObject(value)) problems.push(mustBe(path, 'a map'))
  const entries = Object.entries(isObject(value) ? value : {})
  return Object.fromEntries(entries.map(([key, each]) => [key, text(each, [...path, key], problems)]))
}

function fields<Value>(decoders: { [Key in keyof Value]: Decoder<Value[Key]> }): Decoder<Value> {
  const known = list(Object.keys(decoders).map(code))
  return (value, path, problems) => {
    if (value != null && !isObject(value)) problems.push(mustBe(path, `a map with ${known}`))
    const given = isObject(value) ? value : {}
    for (const key of Object.keys(given).filter((key) => !Object.hasOwn(decoders, key))) {
      problems.push({ path: [...path, key], message: `The broker knows no key ${code(key)} here, only ${known}.` })
    }
    const entries = Object.entries<Decoder<unknown>>(decoders)
    return Object.fromEntries(
      entries.map(([key, decode]) => [key, decode(given[key], [...path, key], problems)]),
    ) as Value
  }
}

const decodeManifest = fields({
  packversion: text,
  name: text,
  version: text,
  metadata: textMap,
  platforms: listOf(fields({ os: text, arch: text })),
  terraform_binaries: listOf(
    fields({ name: text, version: text, source: text, provider: text, url_template: text, default: flag }),
  ),
  terraform_upgrade_path: listOf(fields({ version: text })),
  terraform_state_provider_replacements: textMap,
  service_definitions: listOf(text),
  parameters: listOf(fields({ name: text, description: text })),
  required_env_variables: listOf(text),
  env_config_mapping: textMap,
})

export type Manifest = ReturnType<typeof decodeManifest>

type ReadManifest = {
  /** A text that is not YAML gives no manifest. */
  manifest?: Manifest
  problems: Problem[]
  /** A path that does not exist has the line of as much of it as does. */
  lineOf: (path: AttributePath) => number
}

export async function readManifest(source: string): Promise<ReadManifest> {
  const { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } = await import('yaml')
  const { explainMistake } = await import('../../config/yaml.ts')
  const text = source.replace(/\r\n?/g, '\n')
  const lineCounter = new LineCounter()
  // The usual schema would turn the version 1.10 into the number 1.1.
  const options = { schema: 'failsafe', customTags: ['null' as const], merge: true, prettyErrors: false, lineCounter }
  const document = parseDocument(text, options)
  const lineAt = (offset: number) => lineCounter.linePos(offset).line || 1

  function lineOf(path: AttributePath): number {
    let [node, offset]: [unknown, number] = [document.contents, document.contents?.range[0] ?? 0]
    for (const step of path) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined
      node = isSeq(node) ? node.items[Number(step)] : pair?.value
      const start = pair?.key ?? node
      if (isNode(start)) offset = start.range?.[0] ?? offset
    }
    return lineAt(offset)
  }

  // The broker reads the first document and ignores the rest. Errors after the first mostly follow from it.
  const mistake = document.errors.find((error) => error.code !== 'MULTIPLE_DOCS')
  if (mistake) {
    const line = lineAt(mistake.pos[0])
    return {
      problems: [{ path: [], message: explainMistake(mistake, text.split('\n')[line - 1] ?? ''), line }],
      lineOf,
    }
  }
  const problems: Problem[] = []
  try {
    return { manifest: decodeManifest(document.toJS(), [], problems), problems, lineOf }
  } catch (error) {
    // An alias without its anchor shows only here.
    return { problems: [{ path: [], message: `This is not valid YAML: ${messageOf(error)}.`, line: 1 }], lineOf }
  }
}
