import { distance } from 'fastest-levenshtein'
import { code } from '../model/text.ts'

const plain = (text: string) => text.toLowerCase().replace(/[-_\s]/g, '')

/** Only a close choice is offered, since a far one would mislead. */
export function nearest(text: string, choices: Iterable<string>): string | undefined {
  const typed = plain(text)
  let best: { choice: string; cost: number } | undefined
  for (const choice of choices) {
    const right = plain(choice)
    const cost = distance(typed, right)
    const overlaps = Math.min(typed.length, right.length) > 2 && (right.includes(typed) || typed.includes(right))
    const close = overlaps || cost <= Math.max(2, right.length / 2.5)
    if (close && cost < (best?.cost ?? Infinity)) best = { choice, cost }
  }
  return best?.choice
}

/** The sentence starts with a space, so that it can be appended whether or not it is empty. */
export function suggestion(text: string, choices: Iterable<string>): string {
  const choice = nearest(text, choices)
  return choice === undefined ? '' : ` Did you mean ${code(choice)}?`
}
