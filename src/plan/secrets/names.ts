// The name of an attribute, a key or a variable can give its value away. The last word decides, as it does in English:
// a `db_password` is a password, and a `password_length` is a length.
import { cached } from '../../model/collections.ts'
import { digitsOf } from '../numbers.ts'
import { isCommon, isIdentifier, isPlain, isReference, looksGenerated } from './plain.ts'

/**
 * A `password` may be any word, number or phrase, and a `token` any word. A `secret` may also be the name under which
 * one is kept. Most of what is called a `key` is no secret. A `setting` describes the object that it is part of.
 */
type Meaning = 'password' | 'token' | 'secret' | 'key' | 'setting' | 'other'

/** These last words tell only of a value's encoding, or which of several it is, so the word before them decides. */
const QUALIFIERS =
  /(?:_(?:wo|v|b|base|hex|pem|pkcs|openssh|json|binary|plain|plaintext|text|string|str|value|data|hash|old|new|current|previous|primary|secondary|ro|rw|prod|production|stage|staging|dev|test|live))+$/

const MEANINGS: [RegExp, Meaning][] = [
  [/(?:^|_)(?:(?:creation|idempotency|dkim|next|page)_tokens?|(?:existing|image_pull)_secrets?)$/, 'other'],
  [/(?:^|_)(?:kms|public|pub|publishable|site|ssh|pgp|gpg|host|object|s|hash|cache|tag)_(?:\w+_)?keys?$/, 'other'],
  [/(?:password|passwd|passphrase|passcode)s?$|(?:^|_)(?:pass|pwd|pw|psk)$/, 'password'],
  [/tokens?$|(?:^|_)(?:jwt|pat|bearer|(?:client|api|app|shared|signing|webhook|jwt)_?secret)$/, 'token'],
  [
    /(?:^|_)(?:access|account|admin|api|app|application|auth|client|customer|encryption|hmac|licen[cs]e|master|preshared|private|secret|shared|signing|subscription)_?keys?$/,
    'token',
  ],
  [/secrets?$|(?:^|_)(?:credentials?|creds)$/, 'secret'],
  [/(?:^|_)(?:keys?|auth|authorization|salt|sig)$/, 'key'],
  [
    /(?:^|_)(?:region|zones?|location|environment|stage|engine|version|type|kind|class|tier|size|mode|scheme|protocol|ports?|namespace|effect|actions?|sid|resources?|service)$/,
    'setting',
  ],
]

const LONGEST_NAME = 100
const meanings = new Map<string, Meaning>()

function readName(name: string): Meaning {
  const words = name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toLowerCase()
  const stem = (words.match(/[a-z]+/g) ?? []).join('_').replace(QUALIFIERS, '')
  return MEANINGS.find(([pattern]) => pattern.test(stem))?.[1] ?? 'other'
}

/** A plan repeats a few names many times, so each is read once. */
const meaningOf = (name: string): Meaning =>
  meanings.get(name) ?? (name.length > LONGEST_NAME ? 'other' : cached(meanings, name, () => readName(name)))

/** `db_password` and `apiToken` name a secret, and `secret_arn` and `token_ttl` do not. */
export const isSecretName = (name: string) => ['password', 'token', 'secret'].includes(meaningOf(name))

const SHORTEST_KEY = 16

/** A name makes only a string or a number a secret. A switch or a reference is none, whatever it is called. */
export function holdsSecret(name: string, value: unknown): boolean {
  const meaning = meaningOf(name)
  if (meaning === 'other' || meaning === 'setting') return false
  if (digitsOf(value) !== undefined) return meaning === 'password' && String(value).length >= 4
  const text = typeof value === 'string' ? value.trim() : ''
  if (text === '' || isReference(text)) return false
  if (meaning === 'key') return /^[\w+/=-]+$/.test(text) && looksGenerated(text, SHORTEST_KEY)
  if (meaning === 'password') return !/^(?:true|false|null|yes|no|(?:en|dis)abled|required|optional)$/i.test(text)
  return !isCommon(text) && !/^\d{1,5}$/.test(text) && !(text.includes(' ') && isPlain(text))
}

/** Only a sure secret's copies are hidden too, since `secret = "db-login"` may just name one. */
export function isSurelySecret(name: string, value: unknown): boolean {
  const text = String(value)
  const isName =
    /^(?:password|secret|token|username)$/i.test(text) || (meaningOf(name) === 'secret' && isIdentifier(text))
  return !isName && holdsSecret(name, value)
}

/** A setting only describes a marked object or document, as its region, its port or a policy's actions do. */
export const isSetting = (name: string, text: string) => meaningOf(name) === 'setting' && isPlain(text)
