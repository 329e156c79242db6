// The formats that pass between a runner and an action. The demo runs without node_modules, so no library reads them.
import { readFileSync } from 'node:fs'

function scalar(text) {
  if (text.startsWith('"')) return JSON.parse(text)
  return text.startsWith("'") ? text.slice(1, -1).replaceAll("''", "'") : text
}

/** The entry file and each input's default, from an action.yml in block style with two spaces a level. */
export function readManifest(file) {
  const text = readFileSync(file, 'utf8')
  const [, inputs] = /^inputs:\n((?:(?:[ #].*)?\n)*)/m.exec(text)
  const defaults = new Map()
  for (const [, name, fields] of inputs.matchAll(/^ {2}([\w-]+):\n((?:(?: {4}.*)?\n)*)/gm)) {
    defaults.set(name, scalar(/^ {4}default: (.*)/m.exec(fields)?.[1] ?? ''))
  }
  return { defaults, main: scalar(/^ {2}main: (.*)/m.exec(text)[1]) }
}

export function readOutputs(text) {
  const outputs = {}
  const lines = text.split('\n').values()
  for (const line of lines) {
    const [, name, sign, rest] = /^(.+?)(=|<<)(.*)$/.exec(line) ?? []
    if (sign === '=') outputs[name] = rest
    if (sign !== '<<') continue
    const value = []
    for (let next = lines.next(); !next.done && next.value !== rest; next = lines.next()) value.push(next.value)
    outputs[name] = value.join('\n')
  }
  return outputs
}

const unescaped = (text) => text.replace(/%(25|0A|0D|3A|2C)/g, decodeURIComponent)

/** A runner obeys `::name::` after any indent and `##[name]` anywhere, except while commands are stopped. */
export function readCommands(log) {
  const commands = []
  let resume
  for (const line of log.split(/\r\n?|\n/)) {
    const [, name, settings, message] =
      /^\s*::([^\s:]+) ?(.*?)::(.*)/.exec(line) ?? /##\[(\S+?)( .*?|)\](.*)/.exec(line) ?? []
    if (name === undefined) continue
    if (resume) resume = name === resume ? undefined : resume
    else if (name === 'stop-commands') resume = message
    else {
      const pairs = [...settings.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [key, unescaped(value)])
      commands.push({ name, properties: Object.fromEntries(pairs), message: unescaped(message) })
    }
  }
  return commands
}
