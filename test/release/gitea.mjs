// A real Gitea on loopback, with one public repository and the people that the stand-in for GitHub also has.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { listen } from '../support/forge-http.mjs'
import { program } from '../support/programs.mjs'
import { GITEA } from './setup.mjs'

const NOBODY = 65534
/** `plangate` is the account of the token. Gitea tells only an admin what others may do. */
const COLLABORATORS = { plangate: 'admin', author: 'write', reviewer: 'write', visitor: 'read' }

const settings = (dir, url) => `
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${new URL(url).port}
ROOT_URL = ${url}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = ${dir}/gitea.db
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[git.config]
uploadpack.allowAnySHA1InWant = true
`

export async function until(what, check) {
  for (let tries = 0; tries < 600; tries++) {
    const result = await check().catch(() => undefined)
    if (result) return result
    await sleep(200)
  }
  throw new Error(`Waited in vain for ${what}.`)
}

/** Gitea refuses to run as root, and another user can reach neither our cache nor our TMPDIR. */
function install(url) {
  const dir = mkdtempSync('/tmp/plangate-gitea-')
  const [binary, config] = [join(dir, 'gitea'), join(dir, 'app.ini')]
  copyFileSync(program(GITEA), binary)
  writeFileSync(config, settings(dir, url))
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined
  if (user) for (const path of [dir, config]) chownSync(path, user.uid, user.gid)
  const options = { ...user, cwd: dir, env: { PATH: process.env.PATH, HOME: dir, GITEA_WORK_DIR: dir } }
  return {
    dir,
    command: (...args) => execFileSync(binary, ['--config', config, ...args], options).toString(),
    serve: () => spawn(binary, ['--config', config, 'web'], { ...options, stdio: 'ignore' }),
  }
}

function addUser(command, login) {
  const account = ['--username', login, '--email', `${login}@example.com`, '--random-password']
  const token = ['--access-token', '--access-token-scopes', 'all']
  const output = command('admin', 'user', 'create', ...account, '--must-change-password=false', ...token)
  return /\b[0-9a-f]{40}\b/.exec(output)[0]
}

export class Gitea {
  repository = 'owner/infrastructure'
  #branches = 0

  static async start() {
    const { url, close } = await listen(() => {})
    close()
    const { dir, command, serve } = install(url)
    command('migrate')
    const logins = ['owner', ...Object.keys(COLLABORATORS)]
    const tokens = Object.fromEntries(logins.map((login) => [login, addUser(command, login)]))
    const server = serve()
    const ended = once(server, 'exit')
    const stop = async () => {
      server.kill('SIGKILL')
      await ended
      rmSync(dir, { recursive: true, force: true, maxRetries: 5 })
    }
    const gitea = Object.assign(new Gitea(), { serverUrl: url, apiUrl: `${url}/api/v1`, tokens, stop })
    await gitea.#seed().catch((error) => stop().then(() => Promise.reject(error)))
    return gitea
  }

  async #seed() {
    await until('Gitea to start', async () => (await fetch(`${this.serverUrl}/api/healthz`)).ok)
    await this.as('owner', 'POST /user/repos', { name: 'infrastructure', auto_init: true, default_branch: 'main' })
    for (const [login, permission] of Object.entries(COLLABORATORS)) {
      await this.as('owner', `PUT collaborators/${login}`, { permission })
    }
  }

  get cloneUrl() {
    return `${this.serverUrl}/${this.repository}.git`
  }

  /** A request such as `GET pulls/1`. A path without a leading slash is under the repository. */
  async as(login, line, body) {
    const [method, path] = line.split(' ')
    const response = await fetch(`${this.apiUrl}${path.startsWith('/') ? '' : `/repos/${this.repository}/`}${path}`, {
      method,
      headers: { authorization: `token ${this.tokens[login]}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })
    const text = await response.text()
    if (!response.ok) throw new Error(`${line}: ${response.status} ${text}`)
    return text && JSON.parse(text)
  }

  /** Commits `{ path: content }` on top of main, to main or to a new branch, and gives the commit. */
  async commit(files, new_branch) {
    const changes = Object.entries(files).map(([path, text]) => ({ operation: 'upload', path, content: btoa(text) }))
    return (await this.as('author', 'POST contents', { files: changes, new_branch })).commit.sha
  }

  async open(files) {
    const head = `change-${++this.#branches}`
    await this.commit(files, head)
    return this.as('author', 'POST pulls', { base: 'main', head, title: 'Change' })
  }

  /** Gives the merged pull request. Gitea refuses until it has checked for conflicts. */
  async merge(number, method) {
    await until('the merge', () => this.as('author', `POST pulls/${number}/merge`, { Do: method }).then(() => true))
    return this.as('author', `GET pulls/${number}`)
  }
}
