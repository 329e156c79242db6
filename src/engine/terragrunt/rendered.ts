// Terragrunt resolves a configuration itself. That text holds the unit's inputs, so it is never shown.
import * as z from 'zod/mini'
import { Failure } from '../../model/failure.ts'
import { code } from '../../model/text.ts'
import { decodeJson } from '../../plan/scan.ts'

const words = z.nullish(z.array(z.string()))

const dependencySchema = z.object({
  config_path: z.string(),
  enabled: z.nullish(z.boolean()),
  /** This is the block's `skip_outputs`. */
  skip: z.nullish(z.boolean()),
  mock_outputs: z.optional(z.unknown()),
  mock_outputs_allowed_terraform_commands: words,
  mock_outputs_merge_strategy_with_state: z.nullish(z.string()),
  mock_outputs_merge_with_state: z.nullish(z.boolean()),
})
export type RenderedDependency = z.infer<typeof dependencySchema>

export const excludeSchema = z.object({
  if: z.nullish(z.boolean()),
  actions: words,
  exclude_dependencies: z.nullish(z.boolean()),
})

const extraArgumentsSchema = z.looseObject({
  commands: words,
  arguments: words,
  required_var_files: words,
  optional_var_files: words,
  env_vars: z.nullish(z.record(z.string(), z.string())),
})

const renderedSchema = z.object({
  dependency: z.nullish(z.record(z.string(), dependencySchema)),
  download_dir: z.nullish(z.string()),
  exclude: z.nullish(excludeSchema),
  /** This came before `exclude`. */
  skip: z.nullish(z.boolean()),
  terraform_binary: z.nullish(z.string()),
  terraform: z.nullish(z.looseObject({ extra_arguments: z.nullish(z.record(z.string(), extraArgumentsSchema)) })),
  inputs: z.optional(z.unknown()),
  generate: z.optional(z.unknown()),
  remote_state: z.optional(z.unknown()),
})
export type Rendered = z.infer<typeof renderedSchema>

/** Without the file `config`, Terragrunt renders the unit's own configuration. */
export type Render = (config?: string) => Promise<Rendered>

export function readRendered(text: string): Rendered {
  const { data, error } = renderedSchema.safeParse(decodeJson(text))
  if (data) return data
  const part = error.issues[0]?.path.join('.')
  const what = part ? `a ${code(part)} that plangate cannot read` : 'no configuration'
  throw new Failure(
    'plan-failed',
    `${code('terragrunt render')} gave ${what}, so nothing tells whether the unit is excluded or has mocks. Try another ${code('terragrunt-version')}.`,
  )
}
