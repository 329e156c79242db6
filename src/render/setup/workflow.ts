import type { Setup } from '../../model/setup.ts'
import { SIGN_IN, type Access } from './sign-in.ts'
import { indented, scalar } from './yaml.ts'

export const DEPLOY_ENVIRONMENT = 'production'
export const BACKUP_SECRET = 'STATE_BACKUP_PASSPHRASE'

const expression = (text: string) => `\${{ ${text} }}`
const variable = (name: string) => expression(`vars.${name}`)

function signInSteps({ clouds }: Setup, access: Access): string[] {
  const rights = access === 'PLAN' ? 'that can only read' : 'that can write'
  if (clouds.length === 0)
    return [`# If your providers or your backend need it, sign in here with credentials ${rights}.`]
  return clouds.flatMap((cloud) => {
    const { uses, inputs } = SIGN_IN[cloud]
    const lines = Object.entries(inputs(access)).map(([input, name]) => `${input}: ${variable(name)}`)
    return [`- uses: ${uses}`, '  with:', ...indented(lines, 4)]
  })
}

function signInEnv({ clouds }: Setup, access: Access): string[] {
  const entries = clouds.flatMap((cloud) => Object.entries(SIGN_IN[cloud].env?.(access) ?? {}))
  const lines = entries.map(
    ([name, value]) => `${name}: ${typeof value === 'string' ? value : variable(value.variable)}`,
  )
  return lines.length > 0 ? ['env:', ...indented(lines, 2)] : []
}

type Job = { about: string; when: string[]; permissions: string[]; access?: Access; more: string[]; steps: string[] }

function job(setup: Setup, name: string, { about, when, permissions, access, more, steps }: Job): string[] {
  const signsIn = access && setup.clouds.length > 0
  const body = [
    ...when,
    'runs-on: ubuntu-latest',
    `permissions: { ${[...permissions, ...(signsIn ? ['id-token: write'] : [])].join(', ')} }`,
    ...more,
    ...(access ? signInEnv(setup, access) : []),
    'steps:',
    ...indented([...(access ? ['- uses: actions/checkout@v5', ...signInSteps(setup, access)] : []), ...steps], 2),
  ]
  return ['', ...indented([`# ${about}`, `${name}:`, ...indented(body, 2)], 2)]
}

const onEvents = (...names: string[]) => [`if: ${names.map((name) => `github.event_name == '${name}'`).join(' || ')}`]

const step = ({ action }: Setup, inputs: readonly string[]) => [
  `- uses: ${scalar(action)}`,
  '  with:',
  ...indented(inputs, 4),
]

const review = (setup: Setup): Job => ({
  about: 'Plans a pull request, comments, and sets the status "plangate".',
  when: onEvents('pull_request', 'merge_group'),
  permissions: ['contents: read', 'pull-requests: write', 'statuses: write'],
  access: 'PLAN',
  more: [`concurrency: plangate-review-${expression('github.event.pull_request.number || github.sha')}`],
  steps: step(setup, [
    '# The status holds the merge. A job that failed would stay red after an approval.',
    'fail-on: error',
  ]),
})

const approval = (setup: Setup): Job => ({
  about: 'Turns the status green when someone approves. It checks nothing out.',
  when: [
    'if: >-',
    "  github.event_name == 'pull_request_review' || (github.event.issue.pull_request &&",
    "  (contains(github.event.comment.body, '/plangate') || contains(github.event.changes.body.from, '/plangate')))",
  ],
  permissions: ['pull-requests: write', 'statuses: write'],
  more: [
    `concurrency: plangate-approval-${expression('github.event.issue.number || github.event.pull_request.number')}`,
  ],
  steps: step(setup, ['command: gate']),
})

const KEEP_BACKUPS = [
  '# State backups would die with the runner. They hold secrets, so they are encrypted before they are kept.',
  '- id: encrypt',
  '  name: Encrypt the state backups',
  "  if: always() && steps.apply.outputs.backup-path != ''",
  '  shell: bash',
  '  env:',
  `    BACKUPS: ${expression('steps.apply.outputs.backup-path')}`,
  `    PASSPHRASE: ${expression(`secrets.${BACKUP_SECRET}`)}`,
  '  run: |',
  `    : "\${PASSPHRASE:?Set the secret ${BACKUP_SECRET} to a long random text.}"`,
  '    tar -czC "$BACKUPS" . | gpg --batch --symmetric --passphrase-fd 3 --output "$RUNNER_TEMP/states.tgz.gpg" 3<<<"$PASSPHRASE"',
  '- uses: actions/upload-artifact@v4',
  "  if: always() && steps.encrypt.outcome == 'success'",
  '  with:',
  `    name: state-backups-${expression('github.run_attempt')}`,
  `    path: ${expression('runner.temp')}/states.tgz.gpg`,
]

const deploy = (setup: Setup): Job => ({
  about:
    'Applies what was reviewed, one run at a time. If GitHub drops a waiting run, the next one takes over its changes.',
  when: onEvents('push'),
  permissions: ['contents: read', 'pull-requests: write', 'statuses: write'],
  access: 'APPLY',
  more: ['concurrency: plangate-deploy', `environment: ${DEPLOY_ENVIRONMENT}`],
  steps: [...step(setup, ['command: apply']), '  id: apply', ...KEEP_BACKUPS],
})

const drift = (setup: Setup): Job => ({
  about: 'Keeps an issue open while the infrastructure differs from the code.',
  when: onEvents('schedule', 'workflow_dispatch'),
  permissions: ['contents: read', 'issues: write'],
  access: 'PLAN',
  more: ['concurrency: plangate-drift'],
  steps: step(setup, ['drift-issue: true', 'fail-on: error']),
})

export function renderWorkflow(setup: Setup): string {
  const events = [
    'pull_request:',
    'merge_group:',
    'issue_comment:',
    '  types: [created, edited, deleted]',
    'pull_request_review:',
    '  types: [submitted, dismissed]',
    'push:',
    `  branches: [${scalar(setup.branch)}]`,
    'schedule:',
    "  - cron: '17 5 * * 1-5'",
    'workflow_dispatch:',
  ]
  const jobs = Object.entries({ review, approval, deploy, drift }).flatMap(([name, make]) =>
    job(setup, name, make(setup)),
  )
  const lines = [
    'name: plangate',
    '',
    'on:',
    ...indented(events, 2),
    '',
    'permissions: {}',
    '',
    'jobs:',
    ...jobs.slice(1),
  ]
  return `${lines.join('\n')}\n`
}
