import { groupBy } from '../../model/collections.ts'
import { RISK_KINDS } from '../../model/risk.ts'
import type { Setup, SetupEntry, ToolPin } from '../../model/setup.ts'
import { indented, scalar } from './yaml.ts'

const POLICY = [
  '# These need an approval before a merge. A change to this policy counts once it is merged.',
  'policy:',
  '  max-destroy: 0',
  `  approve-risks: [${RISK_KINDS.join(', ')}]`,
  '  # self-approval: true # lets authors approve their own changes',
  '  # approve-by-review: true # an approving review counts, in place of a comment',
]

const versionLine = ({ name, version }: ToolPin) => `${name}-version: ${scalar(version)}`

/** A version in the config would override the version file, which people and bots go on editing. */
function toolLines({ engine, pins }: Pick<SetupEntry, 'engine' | 'pins'>): string[] {
  const own = pins.filter(({ inFile }) => !inFile)
  return [...(own.some(({ name }) => name === engine) ? [] : [`engine: ${engine}`]), ...own.map(versionLine)]
}

/** Tools are named at the top level only if the same lines suit every environment. */
function sharedTools(entries: readonly SetupEntry[]): string[] | undefined {
  const [first] = entries
  if (!first || entries.some(({ engine }) => engine !== first.engine)) return undefined
  const shared: ToolPin[] = []
  for (const same of groupBy(
    entries.flatMap(({ pins }) => pins),
    ({ name }) => name,
  ).values()) {
    const needed = same.find(({ inFile }) => !inFile)
    if (needed && same.some(({ inFile, version }) => inFile || version !== needed.version)) return undefined
    shared.push(needed ?? same[0])
  }
  return toolLines({ engine: first.engine, pins: shared })
}

function entryLines(entry: SetupEntry): string[] {
  const { name, dir, tfengineConfig } = entry
  const place = tfengineConfig ? `tfengine-config: ${scalar(tfengineConfig)}` : `working-directory: ${scalar(dir)}`
  return [`- name: ${scalar(name)}`, ...indented([place, ...toolLines(entry)], 2)]
}

const listLine = (key: string, values: readonly string[]) =>
  values.length > 0 ? [`${key}: [${values.map(scalar).join(', ')}]`] : []

export function renderConfig({ entries, given }: Setup): string {
  const tools = sharedTools(entries)
  const lines = tools
    ? [
        ...tools,
        ...listLine('working-directory', given.workingDirectory),
        ...listLine('tfengine-config', given.tfengineConfig),
      ]
    : [
        '# These run different tools, so each is listed. Add a new one here.',
        'environments:',
        ...indented(entries.flatMap(entryLines), 2),
      ]
  return `${[...lines, '', ...POLICY].join('\n')}\n`
}
