// The edits that a module's new version needs are shown in the open, below what the trial plans made of them.
import { suggestedDiffs } from '../../view/fixes.ts'
import { nameList } from '../../view/words.ts'
import { lazily, single, type Section } from '../layout.ts'
import { diffFence, paragraphs, prose } from '../syntax.ts'
import type { SectionContext } from './context.ts'

const TITLE = '**Suggested edits for the new module version**'

export function fixSections({ notices: { trials, fixes }, isMany }: SectionContext): Section[] {
  const results = lazily(trials, ({ item, environments }) => {
    const label = item.severity === 'info' ? '' : '⚠️ **Destroys:** '
    return single(`- ${label}${isMany ? `In ${prose(nameList(environments))}: ` : ''}${prose(item.message)}`)
  })
  const diffs = suggestedDiffs(fixes)
  // A part of a diff would not apply, so each is one row, which is shown whole or not at all.
  const rows = lazily(diffs, ({ caption, text }) => single(paragraphs(prose(caption), diffFence(text))))
  return [
    {
      rank: 'essential',
      total: trials.length,
      noun: ['result of a trial plan', 'results of trial plans'],
      parts: [{ rows: results, frame: (texts) => paragraphs(TITLE, texts.join('\n')) }],
    },
    {
      rank: 'essential',
      total: diffs.length,
      noun: ['diff with suggested edits', 'diffs with suggested edits'],
      parts: [{ rows, frame: (texts) => paragraphs(trials.length === 0 && TITLE, ...texts) }],
    },
  ]
}
