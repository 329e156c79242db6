import { expect, test } from 'vitest'
import { readCommand } from '../../src/gate/command.ts'

const [one, two] = ['a'.repeat(32), 'b'.repeat(32)]
const command = `/plangate approve ${one}`

test.for([
  ['blank lines and spaces around it', `\r\n  ${command} \r\n`, [one]],
  ['an HTML comment before it', `<!-- sent by mail -->\n${command}`, [one]],
  ['words on other lines', `Checked the backup.\n${command}\nThanks`, [one]],
  ['several digests, in any case', `${command.toUpperCase()}\u00a0${two}`, [one, two]],
  ['a second command', `${command}\n/plangate approve ${two}`, [one]],
  ['a closed fence before it', `\`\`\`\nlog\n\`\`\`\n${command}`, [one]],
  ['three backticks as a code span before it', `\`\`\`a.b\`\`\` may go.\n${command}`, [one]],
  ['a quote and an empty line before it', `> Blocked\n\n${command}`, [one]],
  ['words after the digest', `${command} if you like`, []],
  ['no digest', '/plangate approve', []],
  ['another verb', `/plangate apply ${one}`, []],
])('a command with %s', ([, body, digests]) => expect(readCommand(body)).toEqual({ digests }))

test.for([
  ['a quote', `> ${command}\n\nShould I?`],
  ['the line that continues a quote', `> They said\n${command}`],
  ['a fence', `\`\`\`\n${command}\n\`\`\``],
  ['a long fence that holds a short one', `\`\`\`\`\n\`\`\`\n${command}\n\`\`\`\``],
  ['a fence that holds the start of another', `\`\`\`\n\`\`\`sh\n${command}\n\`\`\``],
  ['indented code', `Run:\n\n    ${command}`],
  ['a code span', `\`${command}\``],
  ['preformatted HTML', `<pre>\n${command}\n</pre>`],
  ['hidden text', `Fine <!--\n${command}\n-->`],
  ['the middle of a sentence', `Do not ${command}`],
  ["a copy of plangate's comment", `<!-- plangate -->\n${command}`],
])('no command is read from %s', ([, body]) => expect(readCommand(body)).toBeUndefined())
