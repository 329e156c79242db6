// `terraform_remote_state` drops the marks of the outputs that it reads, so the state is read once more for them.
// Where that fails, the redactor goes on hiding the values.
import { writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { cached } from '../../model/collections.ts'
import { MAX_PLAN_BYTES } from '../../plan/json/read.ts'
import { child } from '../../plan/marks.ts'
import { decodeJson } from '../../plan/scan.ts'
import type { Redactor } from '../../plan/secrets/redactor.ts'
import { remoteStatesIn, type RemoteStateRead } from '../../plan/secrets/upstream.ts'
import { readTextIfAny } from '../../system/files.ts'
import { run } from '../../system/process.ts'
import { remove, scratchFolder } from '../../system/scratch.ts'
import type { Session } from '../session.ts'

/** These would bend the read toward the environment's own state. */
const OWN_SETTINGS = ['TF_CLI_ARGS', 'TF_CLI_ARGS_init', 'TF_CLI_ARGS_state_pull', 'TF_DATA_DIR']

function localFile({ config, workspace }: RemoteStateRead, folder: string): string {
  const setting = (name: string) => [child(config, name)].find((value) => typeof value === 'string')
  if (workspace === 'default') return resolve(folder, setting('path') ?? 'terraform.tfstate')
  return resolve(folder, setting('workspace_dir') ?? 'terraform.tfstate.d', workspace, 'terraform.tfstate')
}

/** The pull takes no lock, and writes no state. */
async function pull({ backend, config, workspace }: RemoteStateRead, { spec, tools }: Session): Promise<string> {
  const cwd = scratchFolder('upstream')
  const env = {
    ...spec.settings.env,
    ...Object.fromEntries(OWN_SETTINGS.map((name) => [name, undefined])),
    CHECKPOINT_DISABLE: '1',
    TF_WORKSPACE: workspace === 'default' ? undefined : workspace,
  }
  try {
    writeFileSync(join(cwd, 'main.tf.json'), JSON.stringify({ terraform: { backend: { [backend]: config ?? {} } } }))
    // A pull needs no provider. With none to find, `init` fails on them at once, after the backend is set.
    await run(tools.engine.path, ['init', '-input=false', `-plugin-dir=${cwd}`], { cwd, env })
    return (await run(tools.engine.path, ['state', 'pull'], { cwd, env, limit: MAX_PLAN_BYTES })).stdout
  } finally {
    remove(cwd)
  }
}

/** Each state is read once in a run. */
const pulls = new WeakMap<Redactor, Map<string, Promise<unknown>>>()

/** A root can pass on what it has read without its mark, so the states that the upstream reads are learned too. */
export async function learnRemoteStates(session: Session, state: unknown, folder = session.folder, way: string[] = []) {
  const started = pulls.get(session.redactor) ?? new Map<string, Promise<unknown>>()
  pulls.set(session.redactor, started)
  async function learn(read: RemoteStateRead) {
    const file = read.backend === 'local' ? localFile(read, folder) : undefined
    const key = JSON.stringify([file, read])
    if (way.includes(key)) return
    const upstream = await cached(started, key, async () =>
      decodeJson(file === undefined ? await pull(read, session) : (readTextIfAny(file) ?? '')),
    )
    session.redactor.learnUpstream(upstream)
    await learnRemoteStates(session, upstream, file === undefined ? folder : dirname(file), [...way, key])
  }
  const reads = remoteStatesIn(state).filter(({ outputs }) => outputs.length > 0)
  await Promise.allSettled(reads.map(learn))
}
