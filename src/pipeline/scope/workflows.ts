// A workflow file can pin a version or set a variable, so an edit to one that uses plangate is part of the change.
import { join } from 'node:path'
import * as z from 'zod/mini'
import { ENGINES, TOOLS, type Options, type ToolRequest } from '../../model/settings.ts'
import { readTextIfAny } from '../../system/files.ts'

const workflowSchema = z.object({
  jobs: z.record(
    z.string(),
    z.object({
      steps: z.optional(
        z.array(z.object({ uses: z.optional(z.string()), with: z.optional(z.record(z.string(), z.unknown())) })),
      ),
    }),
  ),
})

/** The changed workflows that use plangate. */
export function editedWorkflows(root: string, changed: readonly string[]): string[] {
  const isWorkflow = (path: string) => /^\.(github|gitea|forgejo)\/workflows\/[^/]+\.ya?ml$/.test(path)
  return changed.filter((path) => isWorkflow(path) && /\buses:.*plangate/i.test(readTextIfAny(join(root, path)) ?? ''))
}

/** What each plangate step says about tools, by its job and its place there. */
async function requestsIn(file: string): Promise<Map<string, Omit<ToolRequest, 'origin'>>> {
  const { parseDocument } = await import('yaml')
  // The failsafe schema keeps 1.10 as it is written.
  const document = parseDocument(readTextIfAny(file) ?? '', { schema: 'failsafe' })
  const jobs = document.errors.length ? undefined : workflowSchema.safeParse(document.toJS()).data?.jobs
  const entries = Object.entries(jobs ?? {}).flatMap(([job, { steps = [] }]) =>
    steps
      .filter(({ uses }) => /plangate/i.test(uses ?? ''))
      .map(({ with: inputs = {} }, index) => {
        const versions = TOOLS.flatMap((tool) => {
          const version = inputs[`${tool}-version`]
          return typeof version === 'string' ? [[tool, version.trim()] as const] : []
        })
        return [
          `${job} ${index}`,
          { engine: ENGINES.find((name) => name === inputs.engine), versions: Object.fromEntries(versions) },
        ] as const
      }),
  )
  return new Map(entries)
}

const describe = (request?: Omit<ToolRequest, 'origin'>) =>
  JSON.stringify([request?.engine, ...TOOLS.map((tool) => request?.versions[tool]?.replace(/^v/, ''))])

/** The options as they were at the base commit, as far as the versions that are written out in a workflow go. */
export async function optionsAtBase(
  options: Options,
  root: string,
  baseRoot: string,
  changed: readonly string[],
): Promise<Options> {
  const now = describe(options.settings.tools[0])
  for (const path of editedWorkflows(root, changed)) {
    const [before, after] = [await requestsIn(join(baseRoot, path)), await requestsIn(join(root, path))]
    for (const [step, request] of after) {
      const earlier = before.get(step)
      if (!earlier || describe(request) !== now || describe(earlier) === now || describe(earlier).includes('${{'))
        continue
      return { ...options, settings: { ...options.settings, tools: [{ ...earlier, origin: path }] } }
    }
  }
  return options
}
