// A backend can have settings that an engine on the path does not know yet, such as `use_lockfile`. Without them that
// engine might write unlocked, or to another place, so its step is left out and the others are rehearsed without it.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { block, quoted } from '../../engine/overrides.ts'
import { Session } from '../../engine/session.ts'
import { withoutVariables } from '../../engine/variables.ts'
import type { Block } from '../../hcl/syntax.ts'
import { unique } from '../../model/collections.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import type { Pin } from '../../model/tools.ts'
import { remove, scratchFolder } from '../../system/scratch.ts'
import type { Services } from '../context.ts'
import { restricted } from './arguments.ts'
import { rootModule } from './backend.ts'
import { tryInit } from './init.ts'

export type LeftOutStep = { pin: Pin; unknown: string[] }

/** No backend has this setting, so `init` stops at the names and contacts nothing. */
const NO_SETTING = 'plangate_probe'

const REFUSED_NAME =
  /(?:An argument named|Blocks of type|backend configuration argument|no backend type named) "([^"]+)"/g

/** An engine wraps its messages, so a name can stand on the next line. */
export const refusedNames = (output: string) =>
  unique([...output.replace(/\s+/g, ' ').matchAll(REFUSED_NAME)].map(([, name = '']) => name))

function namesAlone({ type, labels, attributes, blocks }: Block): string {
  const settings = [...attributes.keys(), NO_SETTING].map((name) => `${name} = null`)
  const inner = blocks.map((each) => `${each.type} {}`)
  return `${block('terraform', block([type, ...labels.map(quoted)].join(' '), [...settings, ...inner])).join('\n')}\n`
}

async function unknownTo(pin: Pin, backend: Block, copy: EnvironmentSpec, services: Services): Promise<string[]> {
  const path = scratchFolder('backend')
  writeFileSync(join(path, 'backend.tf'), namesAlone(backend))
  const settings = restricted(withoutVariables(copy.settings), process.env, 'real')
  const engine = await services.toolbox.install(pin.name, pin.version)
  const failure = await tryInit(new Session({ ...copy, path, settings }, { engine }, services.redactor))
  remove(path)
  return refusedNames(failure?.output ?? '').filter((name) => name !== NO_SETTING)
}

/** A setting that the new pin `to` lacks too is a mistake, for which no step is left out. */
export async function leftOutSteps(copy: EnvironmentSpec, steps: readonly Pin[], to: Pin, services: Services) {
  const { backend } = await rootModule(copy, to)
  const leftOut: LeftOutStep[] = []
  if (!backend) return leftOut
  let unknownToLast: string[] | undefined
  for (const pin of steps.slice(0, -1)) {
    // An engine that cannot be installed stays on the path, where its step reports that.
    const refused = await unknownTo(pin, backend, copy, services).catch(() => [])
    if (refused.length > 0) unknownToLast ??= await unknownTo(to, backend, copy, services)
    const unknown = refused.filter((name) => !unknownToLast?.includes(name))
    if (unknown.length > 0) leftOut.push({ pin, unknown })
  }
  return leftOut
}
