// Whole Reports, one for each kind of comment.
import { withoutPlan } from '../../src/model/report.ts'
import { blocked, broken, change, finding, planned, replace, report, times, update } from './support.ts'

const unknown = (path, before) => ({ path, before, unknown: true, forces: true })
const step = (subject, message, file, line) => ({ subject, message, file, line })

const lookup = [
  step(
    'module.shop.module.web.data.dns_zone.main',
    '`module.web` depends on all of `module.logs`, so `data.dns_zone.main` is not read until apply.',
    'shop/web.tf',
    21,
  ),
  step(
    'module.shop.module.logs.app.shipper',
    '`app.shipper` in `module.logs` has a new `source_hash`.',
    'logs/main.tf',
    4,
  ),
]
const route = (address, paths, last) =>
  replace(
    address,
    { cause: 'wait', values: paths.map((path) => unknown(path, '"z-41"')) },
    { forcedBy: paths, causes: [last, ...lookup] },
  )

const shop = planned(
  'dev',
  [
    update('module.shop.module.logs.app.shipper', 'source_hash'),
    change('update', 'module.shop.network_policy.logs', {
      onlyUnknown: true,
      follows: ['module.shop.module.logs.app.shipper'],
      values: [{ path: 'app_id', before: '"a-1"', unknown: true }],
    }),
    change('update', 'module.shop.module.web.app.web', {
      onlyUnknown: true,
      cause: 'wait',
      values: [{ path: 'zone', before: '"z-41"', unknown: true }],
    }),
    change('read', 'module.shop.module.web.data.dns_zone.main', { cause: 'wait' }),
    route(
      'module.shop.module.web.route.public',
      ['zone'],
      step(
        'module.shop.module.web.route.public',
        '`route.public` takes its `zone` from that lookup.',
        'web/routes.tf',
        7,
      ),
    ),
    route(
      'module.shop.module.web.module.admin.route.private',
      ['space', 'zone'],
      step(
        'module.shop.module.web.module.admin.route.private',
        '`route.private` takes its `space` and `zone` from that lookup.',
        'admin/main.tf',
        12,
      ),
    ),
    replace(
      'module.shop.null_resource.headers',
      { cause: 'clock', values: [unknown('triggers.always', '"2026-01-02T03:04:05Z"')] },
      {
        forcedBy: ['triggers.always'],
        causes: [step('timestamp()', '`timestamp()` differs on every run.', 'shop/headers.tf', 15)],
      },
    ),
  ],
  {
    causes: [
      {
        id: 'clock',
        title: '`timestamp()` replaces a resource on every run',
        remedy: 'If that is intended, exempt it from the gate.',
        file: 'shop/headers.tf',
        line: 15,
        source: 'always = timestamp()',
        edited: false,
      },
      {
        id: 'wait',
        title: 'a module-level `depends_on` delays lookups until apply',
        remedy: 'Remove `depends_on` if the module inputs already give the order.',
        file: 'shop/web.tf',
        line: 21,
        source: 'depends_on = [module.logs]',
        edited: true,
        avoidable: true,
      },
    ],
  },
)

const snippet =
  '  on main.tf line 2, in resource "queue" "jobs":\n   2:   size = var.nowhere\n\nNo input variable is named "nowhere".'
const common = [update('queue.jobs'), change('create', 'alarm.depth', { values: [{ path: 'limit', after: '100' }] })]
const inBump = (bump, fields = {}) => ({ ...fields, internal: { bump } })

export const samples = {
  unchanged: report(times(20, (index) => planned(`region-${index}`))),
  replacement: report([
    planned('app', [
      replace('database.main'),
      change('delete', 'cache.old', { reason: 'delete_because_no_resource_config' }),
      ...common,
    ]),
  ]),
  causes: report([planned('meta'), blocked(shop)]),
  failure: report([
    broken('prod', 'Reference to undeclared input variable', 'plan-failed', {
      file: 'prod/main.tf',
      line: 2,
      internal: { detail: snippet },
    }),
    planned('dev', common),
  ]),
  large: report([
    planned('dev', [
      ...times(3000, (index) =>
        change('create', `record.many[${index}]`, { values: [{ path: 'text', after: `"${'é'.repeat(200)}"` }] }),
      ),
      ...times(40, (index) => replace(`module.net.route.private[${index}]`)),
      change('delete', 'database.main', { reason: 'delete_because_no_resource_config' }),
    ]),
  ]),
  twenty: report([
    ...times(5, (index) => planned(`staging-${index}`, common)),
    blocked(planned('prod-eu', [...common, replace('database.main')])),
    blocked(
      withoutPlan('legacy', 'removed'),
      [{ rule: 'orphan', message: 'is deleted, so its resources are orphaned' }],
      'f'.repeat(32),
    ),
    planned('dns', [change('move', 'zone.main', {}, { previousAddress: 'zone.old' })], {
      outputs: [{ name: 'zone', action: 'create', values: [{ path: 'zone', after: '"z-1"' }] }],
    }),
    ...times(9, (index) => planned(`sandbox-${index}`)),
    ...times(3, (index) => withoutPlan(`tools-${index}`, 'skipped')),
  ]),
  upgrade: report([
    planned(
      'app',
      [
        { ...update('certificate.api'), origin: 'upgrade' },
        { ...update('queue.jobs'), origin: 'pending' },
        change('delete', 'topic.events', {}, { origin: 'upgrade' }),
        change('create', 'topic.main'),
      ],
      {
        bumps: [
          { kind: 'engine', subject: 'engine', from: 'terraform@1.5.7', to: 'tofu@1.11.5' },
          { kind: 'provider', subject: 'hashicorp/tls', from: '3.4.0', to: '4.3.0' },
        ],
      },
      {
        findings: [
          finding('engine-step', 'info', 'tofu@1.9.1', 'It plans clean.', {
            internal: { bump: 'engine', unchanged: true },
          }),
          finding('engine-step', 'warning', 'tofu@1.11.5', 'It would update `certificate.api`.', inBump('engine')),
          finding(
            'upgrade-mixed',
            'warning',
            'app',
            'The engine and the code change together. Upgrade the engine on its own.',
            inBump('engine'),
          ),
          finding(
            'attribute-read-only',
            'breaking',
            'certificate.algorithm',
            '`certificate.algorithm` is now read-only. Remove it.',
            inBump('hashicorp/tls', { file: 'app/main.tf', line: 6 }),
          ),
          ...times(3, (index) =>
            finding(
              'attribute-removed',
              'info',
              `request.a${index}`,
              `\`request.a${index}\` is removed.`,
              inBump('hashicorp/tls'),
            ),
          ),
          finding('not-checked', 'warning', 'module.net', 'Version `2.0.0` of `module.net` could not be fetched.'),
          finding('moved-suggested', 'warning', 'topic.events', 'It looks renamed.', {
            to: 'topic.main',
            internal: { detail: 'moved {\n  from = topic.events\n  to   = topic.main\n}' },
          }),
          finding('plan-warning', 'warning', 'Deprecated attribute', 'Deprecated attribute', {
            file: 'app/main.tf',
            line: 9,
            internal: { detail: 'Use "name" instead.' },
          }),
        ],
      },
    ),
  ]),
  refused: report(
    [
      planned('net', common, {}, { status: 'applied' }),
      blocked(
        planned('dev', [update('database.main'), change('create', 'cache.new')], {
          failure: 'plan-changed',
          differences: [
            { address: 'database.main', action: 'update', attributes: ['size'] },
            { address: 'cache.new', action: 'create', attributes: [] },
          ],
        }),
        [{ rule: 'plan-changed', message: 'has changes that were not reviewed' }],
      ),
      { ...withoutPlan('web', 'skipped'), internal: { waitingOn: ['dev'] } },
    ],
    { stage: 'apply' },
  ),
}
