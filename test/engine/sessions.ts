import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { Session } from '../../src/engine/session.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { folder } from '../support/files.mjs'
import { program, TOFU } from '../support/programs.mjs'

export function specIn(root, given = {}) {
  const lists = { varFiles: [], variables: [], backendConfig: [], targets: [], replace: [], initArgs: [], planArgs: [] }
  const settings = { ...lists, lockTimeout: '0s', env: {}, ...given }
  return { name: 'app', runner: 'engine', root, dir: '.', path: root, settings, dependsOn: [] }
}

export function sessionIn(files, settings = {}, engine = TOFU, path = program(engine)) {
  const [name, version] = engine.split('@')
  return new Session(specIn(folder(files), settings), { engine: { name, version, path } }, new Redactor())
}

/** A session whose engine is this shell script. */
export function scripted(script, settings = {}, engine = TOFU) {
  const path = join(folder({ engine: `#!/bin/sh\n${script}\n` }), 'engine')
  chmodSync(path, 0o755)
  return sessionIn({}, settings, engine, path)
}
