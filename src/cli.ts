#!/usr/bin/env node
import { realpathSync } from 'node:fs'
import { runCheck, runCommand, runInit, type Printed } from './commands/terminal.ts'
import { readCommandLine } from './config/command-line.ts'
import { messageOf } from './model/failure.ts'
import { relativeTo } from './system/files.ts'
import { topFolder } from './system/git.ts'
import { trustCheckout } from './system/git-trust.ts'
import { forwardSignals } from './system/process.ts'
import { terminalLog as log } from './system/terminal-log.ts'

/** The bundler fills it in. */
declare const PLANGATE_VERSION: string

async function main(): Promise<Printed> {
  const here = realpathSync('.')
  trustCheckout(here)
  const root = topFolder(here) ?? here
  const line = readCommandLine(process.argv.slice(2), relativeTo(root, here), PLANGATE_VERSION)
  if (line.kind === 'print') return { stdout: line.text, exitCode: 0 }
  const terminal = { root, log, colour: process.stdout.isTTY && process.stdout.hasColors() }
  if (line.kind === 'init') return runInit(line.options, terminal)
  return line.kind === 'check'
    ? runCheck(line.name, line.operands, line.options, terminal)
    : runCommand(line.options, terminal)
}

forwardSignals()
// The Actions toolkit writes its workflow commands to stdout, which here carries the result alone.
const print = process.stdout.write.bind(process.stdout)
process.stdout.write = () => true
// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => undefined)
try {
  const { stdout, exitCode } = await main()
  print(stdout)
  process.exitCode = exitCode
} catch (error) {
  log.annotate('error', messageOf(error))
  process.exitCode = 1
}
