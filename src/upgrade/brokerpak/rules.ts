// Cloud Foundry's service broker refuses a manifest that breaks any of these rules.
import { printPath, type AttributePath } from '../../model/address.ts'
import { code, list } from '../../model/text.ts'
import type { Manifest, Problem } from './read.ts'
import { compare, parseVersion, type Version } from './version.ts'

const BINARIES = 'terraform_binaries'
const PATH = 'terraform_upgrade_path'
const DEFAULT = code('default: true')

const PLATFORMS = Object.entries({
  darwin: ['amd64', 'arm64'],
  freebsd: ['386', 'amd64', 'arm'],
  linux: ['386', 'amd64', 'arm', 'arm64'],
  openbsd: ['386', 'amd64'],
  solaris: ['amd64'],
  windows: ['386', 'amd64'],
}).flatMap(([os, architectures]) => architectures.map((arch) => `${os}/${arch}`))

function missing<Key extends string>(
  at: AttributePath,
  values: Record<Key, { length: number }>,
  keys: Key[],
): Problem[] {
  return keys
    .filter((key) => values[key].length === 0)
    .map((key) => ({ path: [...at, key], message: `${code(printPath([...at, key]))} is missing or empty.` }))
}

const notVersion = (text: string) => `${code(text)} is not a version, such as ${code('1.6.2')}.`

function platformProblems(platform: Manifest['platforms'][number], index: number): Problem[] {
  const path = ['platforms', index]
  const [blank, name] = [missing(path, platform, ['os', 'arch']), `${platform.os}/${platform.arch}`]
  if (blank.length || PLATFORMS.includes(name)) return blank
  return [{ path, message: `The broker does not support ${code(name)}, only ${list(PLATFORMS.map(code))}.` }]
}

function headerProblems(manifest: Manifest): Problem[] {
  const { packversion, platforms, parameters } = manifest
  const wrongFormat = packversion && Number(packversion) !== 1
  return [
    ...missing([], manifest, ['packversion', 'name', 'version', 'platforms', 'service_definitions']),
    ...(wrongFormat ? [{ path: ['packversion'], message: `${code('packversion')} must be 1.` }] : []),
    ...platforms.flatMap(platformProblems),
    ...parameters.flatMap((parameter, index) => missing(['parameters', index], parameter, ['name', 'description'])),
  ]
}

function binaryProblems(manifest: Manifest): Problem[] {
  const problems = missing([], manifest, [BINARIES])
  const seen = new Set<string>()
  for (const [index, binary] of manifest[BINARIES].entries()) {
    const { name, version, provider } = binary
    const [isEngine, isProvider] = [name === 'tofu', name.startsWith('terraform-provider-')]
    const add = (key: string, message: string) => problems.push({ path: [BINARIES, index, key], message })
    problems.push(...missing([BINARIES, index], binary, ['name', 'version']))
    if (isProvider && provider.split('/').length > 3) {
      add('provider', `The provider ${code(provider)} has an invalid format. Write ${code('[HOST/]NAMESPACE/TYPE')}.`)
    }
    if (binary.default && !isEngine)
      add('default', `${DEFAULT} is only valid for ${code('tofu')}, not for ${code(name)}.`)
    if ((isEngine || isProvider) && version && !parseVersion(version)) add('version', notVersion(version))
    if (isEngine && seen.has(version))
      add('version', `${code(`tofu ${version}`)} is a duplicate. Each version must be unique.`)
    if (isEngine) seen.add(version)
  }
  return problems
}

function defaultProblems(manifest: Manifest): Problem[] {
  const engines = manifest[BINARIES].flatMap((binary, index) => (binary.name === 'tofu' ? [{ ...binary, index }] : []))
  const [first, second] = engines.filter((engine) => engine.default)
  if (engines.length < 2) return []
  if (!first) {
    const message = `There are multiple ${code('tofu')} versions, but none is marked as the default. Give the highest ${DEFAULT}.`
    return [{ path: [BINARIES], message }]
  }
  if (second) {
    const message = `Multiple ${code('tofu')} versions are marked as the default. Keep ${DEFAULT} on the highest only.`
    return [{ path: [BINARIES, second.index, 'default'], message }]
  }
  const chosen = parseVersion(first.version)
  const higher = engines.find(({ version }) => {
    const other = parseVersion(version)
    return chosen && other && compare(other, chosen) > 0
  })
  if (!higher) return []
  const message = `The default ${code('tofu')} must be the highest version, but ${code(higher.version)} is above ${code(first.version)}.`
  return [{ path: [BINARIES, first.index, 'default'], message }]
}

/** Each step is told with the first rule that it breaks. `checkStep` adds rules for a step that is in order. */
export function pathProblems(
  manifest: Manifest,
  checkStep: (text: string, isLast: boolean) => string | undefined = () => undefined,
): Problem[] {
  const steps = manifest[PATH]
  let before: { text: string; version: Version } = { text: '0.0.0', version: { parts: [0], prerelease: '' } }
  return steps.flatMap(({ version: text }, index) => {
    const [path, version, previous] = [[PATH, index, 'version'], parseVersion(text), before]
    if (!version) return [{ path, message: notVersion(text) }]
    before = { text, version }
    const message =
      compare(version, previous.version) > 0
        ? checkStep(text, index === steps.length - 1)
        : `The upgrade path must be in ascending order, but ${code(text)} is not above ${code(previous.text)}.`
    return message ? [{ path, message }] : []
  })
}

export function brokenRules(manifest: Manifest): Problem[] {
  const engines = new Map(manifest[BINARIES].filter(({ name }) => name === 'tofu').map((tofu) => [tofu.version, tofu]))
  function checkStep(text: string, isLast: boolean) {
    const engine = engines.get(text)
    if (!engine) {
      return `The step ${code(text)} has no corresponding ${code('tofu')} entry in ${code(BINARIES)}. Add one, with the version spelled the same.`
    }
    if (!isLast || engine.default) return undefined
    return `The upgrade path does not terminate at the default version: its last step, ${code(text)}, lacks ${DEFAULT}.`
  }
  return [
    ...headerProblems(manifest),
    ...pathProblems(manifest, checkStep),
    ...binaryProblems(manifest),
    ...defaultProblems(manifest),
  ]
}
