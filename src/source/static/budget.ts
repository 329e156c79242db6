// Source is read only to choose environments cheaply, so each value gets a fixed budget of work and of call depth.

const MOST_STEPS = 20_000
const MOST_DEPTH = 300

// Evaluation is synchronous, so one set of counters serves every scope.
let [depth, steps, refusals] = [0, 0, 0]

/** Building a long text or list is no step of its own, but costs as much as many. */
export function charge(cost: number) {
  steps += cost
}

export function refuse() {
  refusals++
}

/** Once the budget is spent, `instead` gives the result. The outermost step starts a new budget. */
export function step<Result>(work: () => Result, instead: () => Result): Result {
  if (depth === 0) steps = 0
  if (depth >= MOST_DEPTH || ++steps > MOST_STEPS) {
    refuse()
    return instead()
  }
  depth++
  try {
    return work()
  } finally {
    depth--
  }
}

/** `gaveUp` tells that some value was too costly, so that the result may lack something. */
export function budgeted<Result>(work: () => Result): { result: Result; gaveUp: boolean } {
  const before = refusals
  const result = work()
  return { result, gaveUp: refusals > before }
}
