// Each provider stays at one version while the engine changes. Left alone, an engine ignores the lock entries of the
// other's registry and takes the newest release, and before Terraform 0.14 there is no lock file at all.
import { stringOf } from '../../hcl/expressions.ts'
import type { Configuration } from '../../hcl/module.ts'
import { blocksOf, type ParsedFile } from '../../hcl/syntax.ts'
import { unique } from '../../model/collections.ts'
import { Failure } from '../../model/failure.ts'
import { ENGINES, type EngineName } from '../../model/tools.ts'
import { code } from '../../model/text.ts'
import { block, quoted } from '../../engine/overrides.ts'
import { lockedVersions } from '../../source/lock-file.ts'
import { fullAddress, providerSource } from '../../source/provider-address.ts'
import { addressOfName } from './providers.ts'

export class PinnedProviders {
  /** The keys are sources, which both registries share. */
  readonly #versions = new Map<string, string>()
  /** The repository's own lock entries are kept by address, since they have the hashes. */
  readonly #entries = new Map<string, { version?: string; text: string }>()

  constructor(lock: ParsedFile, engine: EngineName) {
    for (const [source, { version }] of lockedVersions(lock, engine)) this.#versions.set(source, version)
    const lines = lock.text.split('\n')
    for (const entry of blocksOf(lock, 'provider')) {
      const text = lines.slice(entry.line - 1, entry.endLine).join('\n')
      this.#entries.set(entry.labels.join(), { version: stringOf(entry, 'version'), text })
    }
  }

  /**
   * The registries serve different builds, so hashes stay with their own address. OpenTofu also uses Terraform's where
   * a source names it, and drops the entries that it does not need; an old Terraform would require them all.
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

  /** Before Terraform 0.14 this block does the lock file's work. Terraform 0.12 knows no sources. */
  requirements(configuration: Configuration, withSources: boolean): string[] {
    const rootNames = [...(configuration.get('')?.requiredProviders ?? [])]
    const names = new Map(rootNames.map(([name, { source }]) => [providerSource(source ?? name), name]))
    const taken = new Set(names.values())
    const lines = [...this.#versions].flatMap(([source, version]) => {
      const name = names.get(source) ?? source.replace(/.*\//, '')
      if (!names.has(source) && taken.has(name)) return []
      taken.add(name)
      const value = withSources ? `{ source = ${quoted(source)}, version = ${quoted(version)} }` : quoted(version)
      return [`${name} = ${value}`]
    })
    return block('required_providers', lines)
  }

  /** `output` is what `version` printed after an init. A provider that no lock names is pinned from now on. */
  confirm(output: string, configuration: Configuration) {
    for (const [, address, name = '', version = ''] of output.matchAll(/^\+ provider(?: (\S+)|\.(\S+)) v(\S+)/gm)) {
      const source = providerSource(address ?? addressOfName(name, configuration))
      const pinned = this.#versions.get(source) ?? version
      if (pinned !== version) {
        const message = `It installed ${code(`${source} ${version}`)}, but the provider must stay at ${code(pinned)}.`
        throw new Failure('upgrade-failed', message)
      }
      this.#versions.set(source, version)
    }
  }
}
