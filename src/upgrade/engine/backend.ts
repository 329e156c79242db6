// What the code says about where its state is kept.
import { constant, expressionsIn } from '../../hcl/expressions.ts'
import type { Module } from '../../hcl/module.ts'
import { blocksOf, type Block } from '../../hcl/syntax.ts'
import type { EnvironmentSpec } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import { ENCRYPTED } from '../state.ts'

function print({ type, labels, attributes, blocks }: Block): string {
  const heading = [type, ...labels.map((label) => JSON.stringify(label)), '{'].join(' ')
  const lines = [...attributes.values()].map(({ name, value }) => `${name} = ${value.text}`)
  return [heading, ...lines, ...blocks.map(print), '}'].join('\n')
}

/**
 * A root module that has the same backend and nothing else, so that an old engine meets no syntax that it lacks, no
 * `required_version` and no module to fetch. Undefined where the backend needs the rest of the code.
 */
export function backendAlone({ backend, unreadable }: Module): string | undefined {
  if (unreadable.length) return undefined
  if (!backend) return 'terraform {\n}\n'
  const standsAlone =
    !backend.file.endsWith('.json') && expressionsIn(backend).every((value) => constant(value) !== undefined)
  return standsAlone ? `terraform {\n${print(backend)}\n}\n` : undefined
}

/** Why a copy of this environment's state cannot be had, or could not be kept apart from the real one. */
export function whyNotCopied(
  spec: EnvironmentSpec,
  roots: readonly Module[],
  env: Readonly<Record<string, string | undefined>>,
): string | undefined {
  if (spec.runner === 'terragrunt') {
    return 'Terragrunt sets up the backend of this unit and runs its hooks, so a copy cannot be kept away from the real state.'
  }
  const settings = roots.flatMap(({ blocks }) => blocks.filter(({ type }) => type === 'terraform'))
  const has = (type: string) => settings.some((block) => blocksOf(block, type).length || block.attributes.has(type))
  if (has('encryption') || env.TF_ENCRYPTION) return ENCRYPTED
  if (has('state_store'))
    return `A provider keeps this state (${code('state_store')}), and no override can replace that.`
  return undefined
}
