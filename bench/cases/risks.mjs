import { join } from 'node:path'
import { folder } from '../../test/support/files.mjs'
import { sideBySide } from '../measure.mjs'
import { command, growth, step, times } from '../rivals.mjs'

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index))

function planFile(changes) {
  const resource_changes = changes.map(([address, actions, before, after]) => ({
    address,
    mode: 'managed',
    type: address.split('.')[0],
    change: { actions, before, after, after_unknown: {}, before_sensitive: {}, after_sensitive: {} },
  }))
  const plan = JSON.stringify({ format_version: '1.2', planned_values: {}, resource_changes })
  return join(folder({ 'plan.json': plan }), 'plan.json')
}

/** One resource in which every item is edited, and every new one is a risk. */
const edited = (address, make) => (count) => planFile([[address, ['update'], make(count, false), make(count, true)]])

const rules = edited('aws_security_group.web', (count, isNew) => ({
  ingress: many(count, (at) => ({
    protocol: 'tcp',
    from_port: 1000 + 2 * at,
    to_port: 1000 + 2 * at,
    cidr_blocks: [isNew ? '0.0.0.0/0' : '10.0.0.0/8'],
  })),
}))

const statements = edited('aws_iam_policy.app', (count, isNew) => {
  const allow = (at) => ({
    Effect: 'Allow',
    Action: isNew ? 's3:*' : 's3:GetObject',
    Resource: `arn:aws:s3:::b${at}/*`,
  })
  return { policy: JSON.stringify({ Statement: many(count, allow) }) }
})

function databases(count) {
  const values = (at, zone) => ({
    ...Object.fromEntries(many(30, (field) => [`field_${field}`, `value ${field} of database ${at}`])),
    identifier: `db-${at}`,
    availability_zone: zone,
    deletion_protection: false,
    skip_final_snapshot: true,
  })
  return planFile(
    many(count, (at) => [`aws_db_instance.db${at}`, ['delete', 'create'], values(at, 'a'), values(at, 'b')]),
  )
}

export default async function risks(repository) {
  repository.push({ 'README.md': '' })
  const pull = repository.open({ 'README.md': 'Edited' })
  const report = (file) => step(repository, pull.event, { command: 'report', 'plan-file': file })
  const tenfold = async (make) => growth(...(await sideBySide([report(make(500)), report(make(5000))])))
  const large = databases(20_000)
  const parse = command(repository, [
    process.execPath,
    '-e',
    'JSON.parse(fs.readFileSync(process.argv[1], "utf8"))',
    large,
  ])
  const [ofLarge, floor] = await sideBySide([report(large), parse])
  return [
    ['Ten times the firewall rules of one resource (500 to 5,000)', await tenfold(rules), '10×'],
    ['Ten times the statements of one policy (500 to 5,000)', await tenfold(statements), '10×'],
    [
      '`report` on 20,000 replaced databases, each a data loss',
      `${times(ofLarge.cpu / floor.cpu)} the CPU of \`JSON.parse\`, ${ofLarge.megabytes.toFixed(0)} MB`,
      '5×, 500 MB',
    ],
  ]
}
