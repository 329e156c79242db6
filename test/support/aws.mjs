// The real AWS provider and the S3 backend against moto, a mock of AWS that runs on loopback.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { folder } from './files.mjs'
import { condaProgram, provider } from './programs.mjs'

export const AWS_VERSION = '6.46.0'
const MOTO_VERSION = '5.1.22'
const REGION = 'eu-west-1'
const BUCKET = 'states'

async function unusedPort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Installs the provider and moto, and starts moto. Gives its `url`, and `stop()`. */
export async function startAws() {
  provider(`hashicorp/aws@${AWS_VERSION}`)
  const server = condaProgram('moto_server', `moto@${MOTO_VERSION}`, ['flask', 'flask-cors'])
  const port = await unusedPort()
  const url = `http://127.0.0.1:${port}`
  const env = { HOME: folder(), AWS_EC2_METADATA_DISABLED: 'true', MOTO_EC2_LOAD_DEFAULT_AMIS: 'false' }
  const moto = spawn(server, ['--host', '127.0.0.1', '--port', String(port)], { env, stdio: 'ignore' })
  const stop = () => void moto.kill()
  for (const deadline = Date.now() + 120_000; Date.now() < deadline && moto.exitCode === null; await sleep(250)) {
    if (await fetch(`${url}/moto-api/`).catch(() => undefined)) return { url, stop }
  }
  stop()
  throw new Error(`${server} did not start.`)
}

const hcl = (values) => Object.entries(values).map(([name, value]) => `${name} = ${JSON.stringify(value)}`)
const place = (name) => ({ bucket: BUCKET, key: `${name}.tfstate`, region: REGION, skip_metadata_api_check: true })

/** The backend of the state `name`. An engine before 1.10 has no lock file, so give it `{}` as its settings. */
export const s3Backend = (name, settings = { use_lockfile: true }) =>
  ['terraform {', 'backend "s3" {', ...hcl({ ...place(name), ...settings }), '}', '}', ''].join('\n')

export const s3RemoteState = (name) =>
  `data "terraform_remote_state" "${name}" {\nbackend = "s3"\nconfig = { ${hcl(place(name)).join(', ')} }\n}\n`

/** The provider's blocks. It asks nothing about the machine or the account, so every request goes to moto. */
export const AWS_PROVIDER = [
  `terraform {\nrequired_providers {\naws = { source = "hashicorp/aws", version = "${AWS_VERSION}" }\n}\n}`,
  'provider "aws" {',
  ...hcl({
    region: REGION,
    s3_use_path_style: true,
    skip_metadata_api_check: true,
    skip_credentials_validation: true,
    skip_requesting_account_id: true,
  }),
  '}\n',
].join('\n')

/** An account in moto. Moto holds only one, so tests take turns. */
export class Account {
  /** Wipes the last account, and makes the bucket for the states. */
  static async create(url) {
    await fetch(`${url}/moto-api/reset`, { method: 'POST' })
    const account = Object.assign(new Account(), { url })
    const where = `<CreateBucketConfiguration><LocationConstraint>${REGION}</LocationConstraint></CreateBucketConfiguration>`
    const made = await account.object('PUT', '', where)
    if (!made.ok) throw new Error(`Moto made no bucket: ${await made.text()}`)
    return account
  }

  /** What points an engine and its provider at this account. */
  get env() {
    return {
      AWS_ENDPOINT_URL: this.url,
      AWS_REGION: REGION,
      AWS_ACCESS_KEY_ID: 'moto',
      AWS_SECRET_ACCESS_KEY: 'moto-accepts-any-key',
      AWS_EC2_METADATA_DISABLED: 'true',
    }
  }

  /** A request for an object in the states' bucket. Moto checks no signature, but reads the service from it. */
  object(method, key, body) {
    const authorization = `AWS4-HMAC-SHA256 Credential=moto/20250101/${REGION}/s3/aws4_request, SignedHeaders=host, Signature=x`
    const headers = { authorization, 'content-type': 'application/octet-stream' }
    return fetch(`${this.url}/${BUCKET}/${key}`, { method, body, headers })
  }

  state = async (name) => (await this.object('GET', `${name}.tfstate`)).json()

  /** The attributes of a managed resource's first instance. */
  async attributes(name, address) {
    const { resources } = await this.state(name)
    const found = resources.find((one) => one.mode === 'managed' && `${one.type}.${one.name}` === address)
    return found?.instances[0].attributes
  }

  isLocked = async (name) => (await this.object('GET', `${name}.tfstate.tflock`)).ok

  /** Takes a state's lock as another job would. */
  lock = (name, id) => this.object('PUT', `${name}.tfstate.tflock`, JSON.stringify({ ID: id, Who: 'another-job' }))

  unlock = (name) => this.object('DELETE', `${name}.tfstate.tflock`)

  /** From now on everything that runs in this repository, the action and bare engines alike, uses this account. */
  connect(repository) {
    Object.assign(repository.runner.env, this.env)
    return repository
  }
}
