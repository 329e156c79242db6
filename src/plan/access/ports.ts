export type PortRange = readonly [from: number, to: number]

export const ALL_PORTS: PortRange = [0, 65535]

export function readPorts(text: string): PortRange | undefined {
  if (text.trim() === '*') return ALL_PORTS
  const [, from, to = from] = /^\s*(\d{1,5})\s*(?:-\s*(\d{1,5})\s*)?$/.exec(text) ?? []
  return from === undefined || Number(from) > Number(to) ? undefined : [Number(from), Number(to)]
}

export const printPorts = ([from, to]: PortRange) => (from === to ? String(from) : `${from}-${to}`)

/** The result is sorted and its ranges do not touch, so that it can be searched by halves. */
export function mergePorts(ranges: readonly PortRange[]): PortRange[] {
  const merged: [number, number][] = []
  for (const [from, to] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1)
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to)
    else merged.push([from, to])
  }
  return merged
}

function firstReaching(merged: readonly PortRange[], port: number): number {
  let [low, high] = [0, merged.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((merged[middle]?.[1] ?? port) < port) low = middle + 1
    else high = middle
  }
  return low
}

/** `merged` must be a result of `mergePorts`, and is edited in place. */
export function addPorts(merged: PortRange[], range: PortRange): void {
  const first = firstReaching(merged, range[0] - 1)
  let end = first
  while ((merged[end]?.[0] ?? Infinity) <= range[1] + 1) end++
  merged.splice(first, end - first, ...mergePorts([range, ...merged.slice(first, end)]))
}

/** `merged` must be a result of `mergePorts`, since it is searched by halves. */
export function subtractPorts(ranges: readonly PortRange[], merged: readonly PortRange[]): PortRange[] {
  const left: PortRange[] = []
  for (const [from, to] of ranges) {
    let next = from
    for (let at = firstReaching(merged, from), taken; (taken = merged[at]) && taken[0] <= to; at++) {
      if (taken[0] > next) left.push([next, taken[0] - 1])
      next = taken[1] + 1
    }
    if (next <= to) left.push([next, to])
  }
  return left
}
