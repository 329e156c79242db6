// An edit that is no part of changing the engine hides what the engine itself does, so such edits are listed.
import type { Configuration, Module } from '../../hcl/module.ts'
import type { Block } from '../../hcl/syntax.ts'
import { blockFingerprint, fingerprint } from '../meaning.ts'

export type Edit = { file: string; line?: number }

/** A new engine may need another `required_version`, and providers need a source from Terraform 0.13 on. */
function settingsOf({ blocks }: Block): Block[] {
  return blocks.filter(({ type }) => type !== 'required_providers')
}

/** A statement is known by its meaning alone, so moving it to another file is no edit. */
function statements(module: Module): [string, Edit][] {
  const blocks = module.blocks.flatMap((block) =>
    block.type === 'terraform' ? settingsOf(block) : ['locals', 'language'].includes(block.type) ? [] : [block],
  )
  const providers = [...module.requiredProviders].filter(([, { version }]) => version)
  const unreadable = module.files.filter(({ errorLine }) => errorLine)
  return [
    ...blocks.map((block): [string, Edit] => [blockFingerprint(block), block]),
    ...[...module.locals].map(([name, local]): [string, Edit] => [`local ${name}=${fingerprint(local.value)}`, local]),
    ...providers.map(([name, provider]): [string, Edit] => [
      `provider ${name}=${provider.version?.replaceAll(' ', '') ?? ''}`,
      provider,
    ]),
    ...unreadable.map(({ path, text }): [string, Edit] => [
      text.replace(/\brequired_version\b.*/g, ''),
      { file: path },
    ]),
  ]
}

function statementsIn(configuration: Configuration): Map<string, Edit> {
  const own = [...configuration].filter(([, module]) => module.inRepository)
  return new Map(
    own.flatMap(([key, module]) => statements(module).map(([text, edit]) => [`${key} ${text}`, edit] as const)),
  )
}

/** What the head removes comes last, since it has no line to point at. */
export function codeEdits(base: Configuration, head: Configuration): Edit[] {
  const [before, after] = [statementsIn(base), statementsIn(head)]
  return [
    ...[...after].filter(([text]) => !before.has(text)).map(([, { file, line }]) => ({ file, line })),
    ...[...before].filter(([text]) => !after.has(text)).map(([, { file }]) => ({ file })),
  ]
}
