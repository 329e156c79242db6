import { join } from 'node:path'
import { cached } from '../model/collections.ts'
import { badInput, Failure } from '../model/failure.ts'
import type { Log } from '../model/log.ts'
import { companionOf, isGenerated, type Spec } from '../model/spec.ts'
import type { Pin, Tool, Toolchain, ToolName } from '../model/tools.ts'
import { code } from '../model/text.ts'
import { isPrerelease, onlyVersion } from './constraint.ts'
import { refuseWithoutGlibc } from './glibc.ts'
import { Installer, type InstallOptions } from './installer.ts'
import { listReleases, newestFirst } from './listing.ts'
import { PathProbe } from './on-path.ts'
import { chooseEngine, requestedVersion, type VersionRequest } from './request.ts'
import type { Floating } from './selector.ts'
import { cachedVersions } from './tool-cache.ts'
import { releaseOf } from './vendors.ts'
import { versionFolders } from '../source/version-files.ts'

/** `how` tells the log how a floating version was chosen. */
type Choice<Name extends ToolName> = { tool: Tool<Name>; how?: string }

/** In this folder a version manager's shim answers as it will when it runs. Many environments share one. */
function shimFolder(spec: Spec): string {
  const { root, dir, path } = spec
  return isGenerated(spec) ? path : join(root, versionFolders(root, dir)[0] ?? '.')
}

function reason({ wanted, origin }: VersionRequest, how?: string): string {
  if (!how) return `from ${origin}`
  return wanted === undefined ? `${how}, since no version is named` : `${how} for ${code(wanted)} from ${origin}`
}

function noRelease(name: ToolName, { wanted, origin, file, line }: VersionRequest, releases: readonly string[]) {
  const latest = releases.find((version) => !isPrerelease(version))
  if (wanted === undefined || !latest) return new Failure('install-failed', `The list of ${name} releases is empty.`)
  const engine = name === 'tofu' ? `, or set ${code('engine')} to ${code('terraform')} if that is meant` : ''
  const message = `No release of ${name} fits ${code(wanted)} from ${origin}. The newest is ${latest}.`
  return new Failure('install-failed', `${message} Change the version${engine}.`, { file, line })
}

/** Each download, listing and probe happens once in a run, however many callers ask at once. */
export class Toolbox {
  readonly #installer: Installer
  readonly #path = new PathProbe()
  readonly #inCache = new Map<string, Promise<string | undefined>>()
  readonly #downloads = new Map<string, Promise<string>>()
  readonly #listings = new Map<ToolName, Promise<string[]>>()
  readonly #said = new Set<string>()

  constructor(
    private readonly options: InstallOptions,
    private readonly log: Log,
  ) {
    this.#installer = new Installer(options, log)
  }

  /** The tool must run as this version in any folder, so no shim serves. */
  async install<Name extends ToolName>(name: Name, version: string): Promise<Tool<Name>> {
    const exact = onlyVersion(version)
    if (!exact) throw badInput(`${code(version)} is not an exact version of ${name}, such as ${code('1.9.1')}.`)
    return this.#obtain(name, exact)
  }

  async tool<Name extends ToolName>(name: Name, spec: Spec): Promise<Tool<Name>> {
    const tool = await this.#provide(name, spec, await requestedVersion(name, spec))
    if (name === 'tfengine') await refuseWithoutGlibc(tool)
    return tool
  }

  /** `reviewed` wins where the engine's version floats and still allows it. */
  async toolchain(spec: Spec, reviewed?: Pin): Promise<Toolchain & { guessed: boolean }> {
    const { name, guessed } = await chooseEngine(spec)
    const request = await requestedVersion(name, spec)
    // A bad version of the second tool is refused before the first is downloaded.
    const companion = companionOf(spec)
    if (companion) await requestedVersion(companion, spec)
    const [engine, terragrunt] = await Promise.all([
      this.#provide(name, spec, request, reviewed?.name === name ? onlyVersion(reviewed.version) : undefined),
      companion === 'terragrunt' ? this.tool('terragrunt', spec) : undefined,
    ])
    return { engine, terragrunt, guessed }
  }

  async #provide<Name extends ToolName>(name: Name, spec: Spec, request: VersionRequest, reviewed?: string) {
    const [{ selector }, folder] = [request, shimFolder(spec)]
    const choice: Choice<Name> | undefined =
      'exact' in selector
        ? { tool: await this.#obtain(name, selector.exact, folder) }
        : await this.#resolve(name, selector, folder, reviewed)
    if (!choice) throw noRelease(name, request, await this.#releases(name))
    const message = `${spec.name}: ${name} ${choice.tool.version}, ${reason(request, choice.how)}.`
    if (this.#isNews(message)) this.log.info(message)
    return choice.tool
  }

  async #resolve<Name extends ToolName>(
    name: Name,
    selector: Floating,
    folder: string,
    reviewed?: string,
  ): Promise<Choice<Name> | undefined> {
    if (reviewed && selector.allows(reviewed)) {
      return { tool: await this.#obtain(name, reviewed, folder), how: 'the reviewed version' }
    }
    const onPath = selector.prefersPath ? await this.#path.find(name, folder) : undefined
    if (onPath && selector.allows(onPath.version)) return { tool: onPath, how: 'found on PATH' }
    let releases: string[]
    try {
      releases = await this.#releases(name)
    } catch (error) {
      return this.#withoutList(name, selector, folder, error)
    }
    const version = selector.pick(releases)
    if (version) return { tool: await this.#obtain(name, version, folder), how: "from the vendor's releases" }
    return selector.otherwise && this.#resolve(name, selector.otherwise, folder, reviewed)
  }

  /** A vendor's outage need not stop a run whose cache has a release that fits. */
  async #withoutList<Name extends ToolName>(name: Name, selector: Floating, folder: string, error: unknown) {
    if (!(error instanceof Failure) || error.reason !== 'install-failed') throw error
    const version = selector.pick(newestFirst(await cachedVersions(name)))
    if (!version) throw error
    const warning = `${name} ${version} from the tool cache is used, though a newer one may fit. ${error.message}`
    if (this.#isNews(warning)) this.log.annotate('warning', warning)
    return { tool: await this.#obtain(name, version, folder), how: 'from the tool cache' }
  }

  #isNews(message: string): boolean {
    const isNew = !this.#said.has(message)
    this.#said.add(message)
    return isNew
  }

  async #obtain<Name extends ToolName>(name: Name, version: string, folder?: string): Promise<Tool<Name>> {
    const [key, release] = [`${name}@${version}`, releaseOf(name, version)]
    const path = await cached(this.#inCache, key, () => this.#installer.fromCache(release))
    if (path) return { name, version, path }
    const onPath = await this.#path.find(name, folder)
    if (onPath?.version === version) return onPath
    return { name, version, path: await cached(this.#downloads, key, () => this.#installer.fromVendor(release)) }
  }

  #releases(name: ToolName): Promise<string[]> {
    return cached(this.#listings, name, () => listReleases(name, this.options))
  }
}
