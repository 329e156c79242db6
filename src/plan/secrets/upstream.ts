// An output loses its mark when another root reads it. So such a value is in doubt, and hidden, until its owner's plan
// or state says that it is not sensitive.
import { entriesOf, child, isContainer } from '../marks.ts'
import { digitsOf } from '../numbers.ts'
import { isSame } from '../same.ts'
import type { Span } from './finder.ts'
import { KnownSecrets } from './known.ts'
import { isIdentifier } from './plain.ts'
import { dataSourcesIn } from './state.ts'

export type RemoteStateRead = { backend: string; config: unknown; workspace: string; outputs: unknown[] }

export function remoteStatesIn(state: unknown): RemoteStateRead[] {
  return dataSourcesIn(state)
    .filter(({ type }) => type === 'terraform_remote_state')
    .map(({ values }) => {
      const [workspace, defaults] = [child(values, 'workspace'), child(values, 'defaults')]
      // A default is the reader's own, and stands in for an output that is missing.
      const outputs = entriesOf(child(values, 'outputs')).filter(
        ([name, value]) => !isSame(child(defaults, name), value),
      )
      return {
        backend: String(child(values, 'backend')),
        config: child(values, 'config'),
        workspace: typeof workspace === 'string' ? workspace : 'default',
        outputs: outputs.map(([, value]) => value),
      }
    })
}

function textsIn(value: unknown): string[] {
  if (isContainer(value)) return Object.values(value).flatMap(textsIn)
  return typeof value === 'string' && digitsOf(value) === undefined ? [value] : []
}

export const outputsReadIn = (state: unknown) => remoteStatesIn(state).flatMap(({ outputs }) => outputs)

export class DoubtedOutputs {
  readonly #doubted = new Set<string>()
  readonly #open = new Set<string>()
  /** The set is built again after each change, since a secret cannot be taken out of it. */
  #secrets?: KnownSecrets

  /** An id or an address is not doubted, or a report without the owner's plan would show next to nothing. */
  doubt(value: unknown): void {
    for (const text of textsIn(value)) if (!isIdentifier(text)) this.#doubted.add(text)
    this.#secrets = undefined
  }

  /** `outputs` are those that a root does not call sensitive. What it has `read` from others is not its own to vouch for. */
  clear(outputs: unknown, read: unknown): void {
    const borrowed = new Set(textsIn(read))
    for (const text of textsIn(outputs)) if (!borrowed.has(text)) this.#open.add(text)
    this.#secrets = undefined
  }

  find(text: string, withShort: boolean): Span[] {
    if (!this.#secrets) {
      this.#secrets = new KnownSecrets()
      this.#secrets.add([...this.#doubted].filter((doubted) => !this.#open.has(doubted)))
    }
    return this.#secrets.find(text, withShort)
  }
}
