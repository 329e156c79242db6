// Later steps print the `outputs` output and pass it on freely, so it holds no secret.
import type { Log } from '../../model/log.ts'
import { code, list } from '../../model/text.ts'
import { child, entriesOf, itemsOf } from '../../plan/marks.ts'
import { digitsOf, printJson } from '../../plan/numbers.ts'
import { holdsSecret } from '../../plan/secrets/names.ts'
import type { Redactor } from '../../plan/secrets/redactor.ts'

/** A state stores each output raw, with a `value`, and may mark it `sensitive`. */
type StoredOutputs = { environment: string; stored: unknown }

/** `name` is the key under which the value stands. */
function revealsSecret(name: string, value: unknown, redactor: Redactor): boolean {
  const text = digitsOf(value) ?? value
  if (typeof text === 'string') return holdsSecret(name, value) || redactor.text(text) !== text
  return (
    itemsOf(value).some((item) => revealsSecret(name, item, redactor)) ||
    entriesOf(value).some(([key, item]) => redactor.text(key) !== key || revealsSecret(key, item, redactor))
  )
}

/** A value with a secret in it is left out whole, since half of it would mislead. */
export function printOutputs(all: readonly StoredOutputs[], redactor: Redactor, log: Log): string {
  const shown = all.map(({ environment, stored }) => {
    const unmarked = entriesOf(stored).filter(([, output]) => child(output, 'sensitive') !== true)
    const values = unmarked.map(([name, output]) => [name, child(output, 'value') ?? null] as const)
    const hidden = new Set(values.filter(([name, value]) => revealsSecret(name, value, redactor)).map(([name]) => name))
    if (hidden.size > 0) {
      log.info(`${environment}: ${code('outputs')} leaves out what holds a secret: ${list([...hidden].map(code))}.`)
    }
    return [environment, Object.fromEntries(values.filter(([name]) => !hidden.has(name)))] as const
  })
  return printJson(Object.fromEntries(shown))
}
