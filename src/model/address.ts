/** A step's `key` is as the engine prints it, with its brackets, so that an address prints back unchanged. */
export type AddressStep = Readonly<{ name: string; key: string }>

/** An address is parsed and never split, since its keys can hold dots, brackets and quotes. */
export type Address = Readonly<{
  modules: readonly AddressStep[]
  mode: 'managed' | 'data' | 'ephemeral'
  type: string
  name: string
  key: string
}>

const KEY = String.raw`\[(?:"(?:[^"\\]|\\.)*"|[^\]"]*)\]`
const STEP = new RegExp(String.raw`([^.[\]\s"]+)(${KEY})?(?:\.(?!$)|$)`, 'ys')
const KEYS = new RegExp(KEY, 'gs')

export function parseSteps(text: string): AddressStep[] | undefined {
  const steps: AddressStep[] = []
  for (STEP.lastIndex = 0; STEP.lastIndex < text.length;) {
    const match = STEP.exec(text)
    if (!match) return undefined
    steps.push({ name: match[1] ?? '', key: match[2] ?? '' })
  }
  return steps
}

export function parseAddress(text: string): Address | undefined {
  const steps = parseSteps(text) ?? []
  const modules: AddressStep[] = []
  while (steps.length > 3 && steps[0]?.name === 'module') modules.push(...steps.splice(0, 2).slice(1))
  const prefix = steps.length === 3 ? steps.shift()?.name : 'managed'
  const [type, name] = steps
  if (!type || !name || steps.length > 2 || type.name === 'module') return undefined
  if (prefix !== 'managed' && prefix !== 'data' && prefix !== 'ephemeral') return undefined
  return { modules, mode: prefix, type: type.name, name: name.name, key: name.key }
}

export const printModules = (modules: readonly AddressStep[]) =>
  modules.map(({ name, key }) => `module.${name}${key}`).join('.')

export function printAddress({ modules, mode, type, name, key }: Address): string {
  return [printModules(modules), mode === 'managed' ? '' : mode, type, name + key].filter(Boolean).join('.')
}

/** A module's key names no instances: it is empty for the root, and `a.b` for `module.a.module.b`. */
export const childKey = (key: string, name: string) => (key ? `${key}.${name}` : name)

/** `caller` is the key of the calling module, and `name` is that of its `module` block. */
export function callOf(key: string): { caller: string; name: string } {
  const dot = key.lastIndexOf('.')
  return { caller: key.slice(0, Math.max(dot, 0)), name: key.slice(dot + 1) }
}

export const moduleAddress = (key: string) => key.replace(/[^.]+/g, 'module.$&')

export const mapKeys = (address: string, rewrite: (key: string) => string) => address.replace(KEYS, rewrite)

export const withoutKeys = (address: string) => mapKeys(address, () => '')

export type AttributePath = readonly (string | number)[]

export function printPath(path: AttributePath): string {
  let text = ''
  for (const step of path) {
    if (typeof step === 'string' && /^[A-Za-z_][\w-]*$/.test(step)) text += text ? `.${step}` : step
    else text += `[${JSON.stringify(step)}]`
  }
  return text
}
