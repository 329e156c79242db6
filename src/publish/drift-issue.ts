import type { Forge } from '../github/forge.ts'
import type { Report } from '../model/report.ts'
import { shorten } from '../model/text.ts'

/** `body` is rendered Markdown, with room left for the markers. `use` tells apart the jobs that share a key. */
type Drift = { key: string; use?: string; report: Report; body: string }

const TITLE = 'Infrastructure differs from its configuration'

/** A run that failed, or left an environment out, cannot tell that the drift is gone. */
function provesNoDrift({ verdict, environments }: Report): boolean {
  const isUnchanged = environments.every(({ status }) => status === 'no-changes' || status === 'applied')
  return verdict !== 'error' && environments.length > 0 && isUnchanged
}

/** Each use keeps one issue, so that a daily run does not open a new one each day. */
export async function keepDriftIssue(forge: Forge, { key, use = '', report, body }: Drift): Promise<void> {
  const drifted = report.environments.some(({ status }) => status === 'changes')
  if (!drifted && !provesNoDrift(report)) return

  const marker = `<!-- plangate drift key=${encodeURIComponent(key)} -->`
  const useMarker = `<!-- use ${use} -->`
  const text = `${marker}\n${useMarker}\n${body}`
  // An issue of the first release names no use, so the first job to come takes it.
  const isOurs = (other: string) => {
    const [first, second = ''] = other.split(/\r?\n/, 2)
    return first === marker && (second === useMarker || !second.startsWith('<!-- use '))
  }
  const author = await forge.viewer()
  const ours = async () => (await forge.issues.openBy(author)).filter((issue) => isOurs(issue.body))

  const [issue, ...duplicates] = await ours()
  if (issue) await forge.issues.update(issue.number, drifted ? { body: text } : { body: text, state: 'closed' })
  else if (drifted) {
    const title = key ? `${TITLE} (${shorten(key, 100)})` : TITLE
    await forge.issues.create({ title, body: text }, async () => (await ours())[0])
  }
  // Two runs at once can each have opened one.
  for (const { number } of duplicates) await forge.issues.update(number, { state: 'closed' })
}
