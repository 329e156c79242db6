// A backend's credentials lie outside the plan, and an engine prints them as it complains.
import { urlPasswords } from '../../model/url.ts'
import { isSecretName } from './names.ts'

/** The closing quote may be what is missing. A value that is given as an argument has no quotes, and runs to the end. */
const SETTING = /^[ \t]*(\w+)[ \t]*=[ \t]*(?:"((?:[^"\\\n]|\\.)*)|(.*))/gm

/** Each text is one `-backend-config` setting, or a file of them. */
export function backendSecrets(settings: readonly string[]): string[] {
  return settings.flatMap((text) => {
    const named = [...text.matchAll(SETTING)].filter(([, name = '']) => name === 'conn_str' || isSecretName(name))
    return [...named.map(([, , quoted, bare = '']) => quoted ?? bare), ...urlPasswords(text)]
  })
}
