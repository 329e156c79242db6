// A number too long for a double is kept as its digits behind a lone surrogate, which no engine can write in a string.
// It then compares, serialises and hashes by its digits, with no special case in the code that does so.
const PREFIX = '\udfff'
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i

/** Every number of up to this many characters survives a double. */
export const SAFE_LENGTH = 15

/** The value of a number's source text, or `undefined` if it is none. */
export function readNumber(source: string): number | string | undefined {
  if (!NUMBER.test(source)) return undefined
  const number = Number(source)
  return source.length <= SAFE_LENGTH || String(number) === source ? number : PREFIX + source
}

/** A number such as `1.10` keeps the spelling of its source, since a double would print it differently. */
export const asWritten = (source: string) => PREFIX + source

export function digitsOf(value: unknown): string | undefined {
  if (typeof value === 'number') return String(value)
  return typeof value === 'string' && value.startsWith(PREFIX) ? value.slice(1) : undefined
}

/** A long number is printed as its digits again, which `JSON.stringify` alone would quote. */
export const printJson = (value: unknown) => JSON.stringify(value).replace(/"\\udfff([-+.\deE]+)"/g, '$1')
