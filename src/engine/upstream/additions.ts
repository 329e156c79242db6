// A reader's copy gains names that the user never wrote, so they are taken out of all that the engine prints.
import { isObject } from '../../model/collections.ts'
import { child } from '../../plan/marks.ts'

export const TYPE = 'terraform_remote_state'
/** A module's code is shared by its instances, so each is told which one it is. */
export const INSTANCE = 'plangate_instance'
export const LOCAL = 'plangate_remote_state_'

/** The engine quotes the copy's lines, and they must read like the checkout's. */
export const asWritten = (text: string) => text.replaceAll(`local.${LOCAL}`, `data.${TYPE}.`)

const OWN_NAME = new RegExp(`^(?:var\\.)?${INSTANCE}$|^local\\.plangate_(?:copy|checkout)$`)
const OWN_STATE = /[\\/]plangate-scratch-\w+[\\/]outputs-\w+[\\/]terraform\.tfstate$/
const REDIRECTED = ['backend', 'config', 'workspace']

/** A redirected state loses its place too, since the one in the plan's JSON is made up. */
export function withoutEdits(value: unknown): unknown {
  if (typeof value === 'string') return asWritten(value)
  if (Array.isArray(value))
    return value.filter((item) => typeof item !== 'string' || !OWN_NAME.test(item)).map(withoutEdits)
  if (!isObject(value)) return value
  const path = child(value.config, 'path')
  const isRedirected = typeof path === 'string' && OWN_STATE.test(path)
  const kept = Object.entries(value).filter(
    ([key]) => !OWN_NAME.test(key) && !(isRedirected && REDIRECTED.includes(key)),
  )
  return Object.fromEntries(kept.map(([key, item]) => [key, withoutEdits(item)]))
}

/** OpenTofu warns of the method that lets it read a made-up state, which is none of the user's. */
export const isOwnWarning = ({ message }: { message: string }) => message === 'Unencrypted method configured'
