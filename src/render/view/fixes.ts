// The suggested edits of all environments make one diff, unless two of them want different edits in one file.
import { groupBy, unique } from '../../model/collections.ts'
import { code, HIDDEN } from '../../model/text.ts'
import { merge, type Notice } from './notices.ts'
import { nameList } from './words.ts'

/** `caption` is a message that says whether the diff is proved, and how to apply it. */
export type SuggestedDiff = { caption: string; text: string }

const textOf = ({ item }: Notice) => item.internal?.detail ?? ''

function diffOf(notices: readonly Notice[], owners: readonly string[] = []): SuggestedDiff {
  const text = unique(notices.map(textOf)).join('')
  const flags = unique(notices.flatMap(({ item }) => item.internal?.fix?.flags ?? []))
  const unproved = notices.filter(({ item }) => !item.internal?.fix?.proved)
  const where =
    unproved.length < notices.length
      ? ` in ${nameList(unique(unproved.flatMap(({ environments }) => environments)))}`
      : ''
  const sentences = [
    owners.length > 0 && `This diff is for ${nameList(owners)}.`,
    unproved.length > 0 && `These edits are unproved${where}, since the trial plan failed. Read them first.`,
    text.includes(HIDDEN)
      ? 'An edited line holds a secret, which is hidden here, so make the edits by hand.'
      : `To make the edits, give this diff to ${code(['git apply', ...flags].join(' '))} at the top of the repository.`,
  ]
  return { caption: sentences.filter(Boolean).join(' '), text }
}

export function suggestedDiffs(notices: readonly Notice[]): SuggestedDiff[] {
  const byFile = [...groupBy(notices, ({ item }) => item.subject).values()]
  if (byFile.every((same) => unique(same.map(textOf)).length === 1)) return notices.length > 0 ? [diffOf(notices)] : []
  const names = unique(notices.flatMap(({ environments }) => environments))
  const each = names.map((name) => ({
    item: notices.filter(({ environments }) => environments.includes(name)),
    environments: [name],
  }))
  const sets = merge(each, (own) => JSON.stringify(own.map(({ item }) => item)))
  return sets.map(({ item, environments }) => diffOf(item, environments))
}
