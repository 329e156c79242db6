// A locking `http` state backend.
import { listen } from './forge-http.mjs'

export class Backend {
  /** Name to the state's text. */
  states = new Map()
  /** Name to the lock that an engine took. */
  locks = new Map()
  /** The name of each state that was written, in order. */
  writes = []
  /** How many of the next writes it refuses. */
  refusals = 0

  static async start() {
    const backend = new Backend()
    const { url, close } = await listen((request, body, response) => {
      const name = decodeURIComponent(new URL(request.url, url).pathname.slice(1))
      const [status, answer] = backend.#answer(request.method, name, body)
      response.writeHead(status).end(answer)
    })
    return Object.assign(backend, { url, close })
  }

  #answer(method, name, body) {
    switch (method) {
      case 'GET':
        return this.states.has(name) ? [200, this.states.get(name)] : [404]
      case 'POST':
        if (this.refusals > 0) {
          this.refusals--
          return [403]
        }
        this.states.set(name, body)
        this.writes.push(name)
        return [200]
      case 'LOCK':
        if (this.locks.has(name)) return [423, JSON.stringify(this.locks.get(name))]
        this.locks.set(name, JSON.parse(body))
        return [200]
      case 'UNLOCK':
        this.locks.delete(name)
        return [200]
      default:
        return [405]
    }
  }

  /** The `terraform` block that keeps a configuration's state here. */
  block(name) {
    const address = JSON.stringify(`${this.url}/${name}`)
    const settings = ['address       ', 'lock_address  ', 'unlock_address'].map((key) => `    ${key} = ${address}\n`)
    return `terraform {\n  backend "http" {\n${settings.join('')}  }\n}\n`
  }

  /** Holds the lock as another job would. */
  lock(name, id = 'held-elsewhere') {
    this.locks.set(name, { ID: id, Operation: 'OperationTypeApply', Who: 'another-job', Created: new Date() })
  }

  state(name) {
    return JSON.parse(this.states.get(name))
  }

  /** Changes a state behind the engine's back. */
  edit(name, change) {
    const state = this.state(name)
    change(state)
    this.states.set(name, JSON.stringify(state))
  }

  /** The address of each managed instance in a state, sorted. */
  addresses(name) {
    const resources = this.states.has(name) ? this.state(name).resources.filter(({ mode }) => mode === 'managed') : []
    const addresses = resources.flatMap(({ module, type, name, instances }) => {
      const block = [module, type, name].filter(Boolean).join('.')
      return instances.map(({ index_key: key }) => (key === undefined ? block : `${block}[${JSON.stringify(key)}]`))
    })
    return addresses.sort()
  }
}
