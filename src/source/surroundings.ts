// These functions depend on where a run happens: its folder, its files and its environment variables.
import { posix } from 'node:path'
import type { ParsedTree } from './file-tree.ts'
import { bodyFields, evaluate, type StaticScope } from './static/evaluate.ts'
import type { Functions } from './static/functions.ts'
import { locate, print, rooted, unknown, type StaticValue } from './static/value.ts'

export type ProcessVariables = Readonly<Record<string, string | undefined>>

/** `env` holds every variable that the tools will get. */
export type Surroundings = { env: ProcessVariables; parseYaml: (text: string) => unknown }

export async function surroundingsOf(env: ProcessVariables): Promise<Surroundings> {
  const { parse } = await import('yaml')
  return { env, parseYaml: (text) => parse(text, { merge: true, logLevel: 'error' }) as unknown }
}

function fromData(data: unknown): StaticValue {
  if (Array.isArray(data)) return data.map(fromData)
  if (typeof data !== 'object' || data === null) return data as StaticValue
  return new Map(Object.entries(data).map(([name, value]) => [name, () => fromData(value)]))
}

/** A text that cannot be decoded gives an unknown value, which still differs wherever the text does. */
const decoder =
  (parse: (text: string) => unknown) =>
  ([text]: StaticValue[]) => {
    try {
      return typeof text === 'string' ? fromData(parse(text)) : undefined
    } catch {
      return undefined
    }
  }

/** Relative paths start in `dir`. */
export function fileFunctions(tree: ParsedTree, dir: string, scope: StaticScope) {
  function render([path, variables]: StaticValue[]): StaticValue | undefined {
    const found = typeof path === 'string' ? locate(dir, path) : undefined
    const text = found && tree.text(found)
    if (!text || !(variables instanceof Map)) return text
    const template = tree.parse({ path: 'template', text: `x = <<TEMPLATE\n${text}\nTEMPLATE\n` }).attributes.get('x')
    return template ? evaluate(template.value, { ...scope, variables }) : text
  }
  return { file: render, templatefile: render }
}

/** Relative paths start in `dir`. */
export function surroundingFunctions(
  tree: ParsedTree,
  dir: string,
  scope: StaticScope,
  { env, parseYaml }: Surroundings,
): Functions {
  const files = fileFunctions(tree, dir, scope)
  const pathOf = (path?: StaticValue) => (typeof path === 'string' ? locate(dir, path) : undefined)
  const textOf = (path: StaticValue) => files.file([path]) ?? null

  /** Only a run tells the result, but it can change with any file or variable that the call names. */
  function opaque(name: string, args: StaticValue[]): StaticValue {
    const texts = args.map(textOf)
    const words = new Set(print([args, texts]).match(/[A-Z][A-Z\d_]+/g))
    const variables = [...words].filter((word) => !word.startsWith('GITHUB_')).map((word) => env[word] || '')
    return unknown(name, [args, texts, variables])
  }

  function readTfvars([path]: StaticValue[]): StaticValue | undefined {
    const found = pathOf(path)
    const file = found && tree.file(found)
    return file && !file.errorLine ? bodyFields(file, scope) : undefined
  }

  return {
    ...files,
    abspath: ([path]) => (typeof path === 'string' ? posix.resolve(rooted(dir), path) : undefined),
    fileexists: ([path]) => {
      const found = pathOf(path)
      return found === undefined ? undefined : tree.isFile(found)
    },
    yamldecode: decoder(parseYaml),
    // Terragrunt's `read_tfvars_file` gives JSON text, for which the object itself stands here.
    jsondecode: (args) => (args[0] instanceof Map ? args[0] : decoder(JSON.parse)(args)),
    read_tfvars_file: readTfvars,
    chomp: ([text]) => (typeof text === 'string' ? text.replace(/[\r\n]+$/, '') : undefined),
    trimspace: ([text]) => (typeof text === 'string' ? text.trim() : undefined),
    get_env: ([name, fallback]) => (typeof name === 'string' ? env[name] || fallback : undefined),
    get_aws_account_id: () => unknown('get_aws_account_id', [env.AWS_PROFILE || '']),
    run_cmd: (args) => opaque('run_cmd', args),
    sops_decrypt_file: (args) => opaque('sops_decrypt_file', args),
  }
}
