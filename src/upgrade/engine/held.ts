// Keeps each provider at one version while the engine changes. Left alone, an engine ignores the lock entries of the
// other's registry and takes the newest release, and before Terraform 0.14 there is no lock file at all.
import { stringOf } from '../../hcl/expressions.ts'
import type { Configuration } from '../../hcl/module.ts'
import { blocksOf, type ParsedFile } from '../../hcl/syntax.ts'
import { unique } from '../../model/collections.ts'
import { Failure } from '../../model/failure.ts'
import { ENGINES, type EngineName } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import { addressOfName, fullAddress, sourceOf } from './providers.ts'

const quoted = (text: string) => JSON.stringify(text)

export class HeldProviders {
  /** By source. */
  readonly #versions = new Map<string, string>()
  /** The repository's own lock entries, with their hashes, by address. */
  readonly #entries = new Map<string, { version: string; text: string }>()

  /** Where the lock file has a provider for both registries, that of `engine` holds. */
  constructor(lock: ParsedFile, engine: EngineName) {
    const lines = lock.text.split('\n')
    for (const block of blocksOf(lock, 'provider')) {
      const [address, version] = [block.labels[0], stringOf(block, 'version')]
      if (!address || !version) continue
      const source = sourceOf(address)
      this.#entries.set(address, { version, text: lines.slice(block.line - 1, block.endLine).join('\n') })
      if (!this.#versions.has(source) || address === fullAddress(source, engine)) this.#versions.set(source, version)
    }
  }

  /**
   * The registries serve different builds, so hashes stay with their own address. OpenTofu also uses Terraform's where
   * a source names it, and drops the entries that it does not need; an old Terraform would demand them all.
   */
  lockFile(engine: EngineName): string {
    const registries = engine === 'tofu' ? ENGINES : [engine]
    const entries = [...this.#versions].flatMap(([source, version]) =>
      unique(registries.map((registry) => fullAddress(source, registry))).map((address) => {
        const own = this.#entries.get(address)
        return own?.version === version ? own.text : `provider ${quoted(address)} {\n  version = ${quoted(version)}\n}`
      }),
    )
    return `${entries.join('\n\n')}\n`
  }

  /** A `required_providers` block that does the lock file's work. Terraform 0.12 knows no sources. */
  requirements(configuration: Configuration, withSources: boolean): string {
    const rootNames = [...(configuration.get('')?.requiredProviders ?? [])]
    const names = new Map(rootNames.map(([name, { source }]) => [sourceOf(source ?? name), name]))
    const taken = new Set(names.values())
    const lines = [...this.#versions].flatMap(([source, version]) => {
      const name = names.get(source) ?? source.replace(/.*\//, '')
      if (!names.has(source) && taken.has(name)) return []
      taken.add(name)
      const value = withSources ? `{ source = ${quoted(source)}, version = ${quoted(version)} }` : quoted(version)
      return [`${name} = ${value}`]
    })
    return ['required_providers {', ...lines, '}'].join('\n')
  }

  /** Takes what `version` printed after an init. A provider that no lock names is held from now on. */
  confirm(output: string, configuration: Configuration) {
    for (const [, address, name = '', version = ''] of output.matchAll(/^\+ provider(?: (\S+)|\.(\S+)) v(\S+)/gm)) {
      const source = sourceOf(address ?? addressOfName(name, configuration))
      const held = this.#versions.get(source) ?? version
      if (held !== version) {
        const message = `It installed ${code(`${source} ${version}`)}, but the provider must stay at ${code(held)}.`
        throw new Failure('upgrade-failed', message)
      }
      this.#versions.set(source, version)
    }
  }
}
