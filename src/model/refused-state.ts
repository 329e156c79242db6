// A state that a backend has refused holds objects which no plan knows of, so another apply would create them twice.

/** `serial` is that of the state which the backend kept, or -1 for none. `run` tells one refusal from the next. */
export type RefusedState = { serial: number; run: string }

/** The ledger keeps each refusal until a deploy is complete. */
export type RefusedStates = {
  of(environment: string): RefusedState | undefined
  write(environment: string, serial: number): Promise<void>
}
