import { unique } from '../../model/collections.ts'
import { PLACEHOLDER_ACTION, type Setup } from '../../model/setup.ts'
import { code, list, plural } from '../../model/text.ts'
import { describeLinks } from '../environment-list.ts'
import { brushFor, printed } from '../terminal/paint.ts'
import { SIGN_IN } from './sign-in.ts'
import { BACKUP_SECRET, DEPLOY_ENVIRONMENT } from './workflow.ts'

/** A file that was there already is kept as it is. */
export type SetupFile = { path: string; isNew: boolean }
export type SetupFiles = { config: SetupFile; workflow: SetupFile }

function signInStep({ clouds }: Setup): string {
  if (clouds.length === 0)
    return 'If your providers or your backend need credentials, add them where the workflow says.'
  const names = clouds.flatMap((cloud) =>
    (['PLAN', 'APPLY'] as const).flatMap((access) => Object.values(SIGN_IN[cloud].inputs(access))),
  )
  const roles = `one that can only read for plans, and one that only the environment ${code(DEPLOY_ENVIRONMENT)} may use to apply`
  return `In ${list(clouds.map((cloud) => SIGN_IN[cloud].label))}, create two roles that trust this repository through OpenID Connect: ${roles}. Set the repository variables ${list(unique(names).map(code))}.`
}

function stepsLeft(setup: Setup, { config, workflow }: SetupFiles): string[] {
  const local = setup.environments.filter(({ hasLocalState }) => hasLocalState).map(({ name }) => code(name))
  const written = [config, workflow].filter(({ isNew }) => isNew)
  const branch = code(setup.branch)
  const steps = [
    local.length > 0 &&
      `Give ${list(local, 5)} a backend. A local state would be lost with the runner, so the deploy refuses it.`,
    !config.isNew &&
      workflow.isNew &&
      `See that ${code(config.path)} or a version file names the engine. The deploy refuses a guess.`,
    ...(workflow.isNew
      ? [
          setup.action === PLACEHOLDER_ACTION &&
            `In the workflow, replace ${code('OWNER')} by the account that hosts plangate.`,
          signInStep(setup),
          `In the repository's settings, create the environment ${code(DEPLOY_ENVIRONMENT)}, limit it to ${branch}, and give it the secret ${code(BACKUP_SECRET)}: a long random text, of which you keep a copy.`,
        ]
      : []),
    written.length > 0 &&
      `Open a pull request with ${written.length > 1 ? 'both files' : 'that file'}, read its plans, and merge it.`,
    workflow.isNew && `Require the status ${code('plangate')} on ${branch}, so that a blocked plan holds the merge.`,
  ]
  return steps.filter((step) => step !== false)
}

export function renderSetup(setup: Setup, files: SetupFiles, colour: boolean): string {
  const { paint, say } = brushFor(colour)
  const { environments, entries } = setup
  const tools = unique(entries.flatMap(({ pins }) => pins.map(({ name, version }) => `${name} ${version}`)))
  const found = environments.flatMap((one) => [
    `  ${say(code(one.name))}`,
    ...describeLinks(one).map((link) => `    ${say(link)}`),
  ])
  const steps = stepsLeft(setup, files).map((step, index) => `  ${index + 1}. ${say(step)}`)
  return printed([
    paint('bold', `Found ${plural(environments.length, 'environment')}, on ${list(tools)}`),
    ...found,
    '',
    ...[files.config, files.workflow].map(({ path, isNew }) =>
      say(isNew ? `Wrote ${code(path)}` : `Kept ${code(path)} as it is`),
    ),
    ...(steps.length > 0 ? ['', paint('bold', 'What is left'), ...steps] : []),
  ])
}
