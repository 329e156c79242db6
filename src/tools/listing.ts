import * as z from 'zod/mini'
import { Failure } from '../model/failure.ts'
import type { ToolName } from '../model/tools.ts'
import { code } from '../model/text.ts'
import { answered, download, type Network } from '../system/download.ts'
import { compareVersions, onlyVersion } from './constraint.ts'
import { REPOSITORIES } from './vendors.ts'

const tofuIndex = z.object({ versions: z.array(z.object({ id: z.string() })) })
const terraformIndex = z.object({ versions: z.record(z.string(), z.unknown()) })
const githubPage = z.array(
  z.object({ tag_name: z.string(), draft: z.optional(z.boolean()), prerelease: z.optional(z.boolean()) }),
)

const MOST_PAGES = 100

async function getJson<Value>(url: string, schema: z.ZodMiniType<Value>, network: Network) {
  const { body, headers } = await download(url, network)
  try {
    return { value: schema.parse(JSON.parse(body.toString())), headers }
  } catch {
    throw new Failure('install-failed', `The answer to ${code(url)} is not a list of releases.`)
  }
}

/** Pages are counted, not followed by their links, which would lead past a mirror. */
async function githubVersions(repository: string, network: Network): Promise<string[]> {
  const tags: string[] = []
  for (let page = 1; page <= MOST_PAGES; page++) {
    const url = `https://api.github.com/repos/${repository}/releases?per_page=100&page=${page}`
    const answer = await getJson(url, githubPage, network).catch((error: unknown) => {
      // GitHub links to a next page after the first 1,000 releases, and then refuses it.
      if (page > 1 && answered(422, error)) return undefined
      throw error
    })
    if (!answer) break
    const { value, headers } = answer
    tags.push(...value.filter(({ draft, prerelease }) => !draft && !prerelease).map(({ tag_name }) => tag_name))
    if (!String(headers.link).includes('rel="next"')) break
  }
  return tags.filter((tag) => /^v\d+\.\d+\.\d+$/.test(tag)).map((tag) => tag.slice(1))
}

async function listed(name: ToolName, network: Network): Promise<string[]> {
  if (name === 'tofu') {
    const { value } = await getJson('https://get.opentofu.org/tofu/api.json', tofuIndex, network)
    return value.versions.map(({ id }) => id)
  }
  if (name === 'terraform') {
    const { value } = await getJson('https://releases.hashicorp.com/terraform/index.json', terraformIndex, network)
    return Object.keys(value.versions)
  }
  return githubVersions(REPOSITORIES[name], network)
}

/** A version becomes part of a path, so nothing but a plain one is kept. */
export const newestFirst = (versions: readonly string[]) =>
  versions.filter((version) => onlyVersion(version) === version).sort((a, b) => compareVersions(b, a))

export async function listReleases(name: ToolName, network: Network): Promise<string[]> {
  try {
    return newestFirst(await listed(name, network))
  } catch (error) {
    if (!(error instanceof Failure) || error.reason === 'cancelled') throw error
    const message = `The releases of ${name} could not be listed. ${error.message} An exact version needs no list.`
    throw new Failure('install-failed', message)
  }
}
