import { blocksAt, textAt, textsAt, UNKNOWN } from '../../plan/access/fields.ts'
import { readPorts } from '../../plan/access/ports.ts'
import type { FirewallRule } from '../../plan/access/rules.ts'
import { child, entriesOf } from '../../plan/marks.ts'
import { CONTENTS_GO, safeguard, TRUE, UNSET, type Cloud } from '../tables.ts'

const kubernetes = (...names: string[]) => names.flatMap((name) => [`kubernetes_${name}`, `kubernetes_${name}_v1`])

/** Each cloud has an annotation of its own that keeps a load balancer inside the network. */
function isInternal(service: unknown): boolean {
  const annotations = blocksAt(service, 'metadata').flatMap((metadata) => entriesOf(child(metadata, 'annotations')))
  return annotations.some(
    ([key, value]) => /^internal$/i.test(String(value)) || (/internal/.test(key) && value !== 'false'),
  )
}

function loadBalancerRules(service: unknown): FirewallRule[] {
  const [spec] = blocksAt(service, 'spec')
  if (textAt(spec, 'type') !== 'LoadBalancer' || isInternal(service)) return []
  const sources = textsAt(spec, 'load_balancer_source_ranges')
  return blocksAt(spec, 'port').map((port) => {
    const range = readPorts(textAt(port, 'port'))
    const protocol = textAt(port, 'protocol')
    return {
      direction: 'inbound',
      effect: 'allow',
      protocol: protocol === '' || protocol === UNKNOWN ? 'tcp' : protocol.toLowerCase(),
      ports: range ? [range] : 'unknown',
      peers: sources.length > 0 ? sources : ['0.0.0.0/0'],
      targets: [],
    }
  })
}

function subjectsOf(binding: unknown): string[] {
  return blocksAt(binding, 'subject').map((subject) => {
    const [name, namespace] = [textAt(subject, 'name'), textAt(subject, 'namespace')]
    if (textAt(subject, 'kind') !== 'ServiceAccount' || namespace === '') return name
    return [name, namespace].includes(UNKNOWN) ? UNKNOWN : `${namespace}/${name}`
  })
}

const manifest = (noun: string, kind: string) => ({
  noun,
  types: ['kubernetes_manifest'],
  when: { 'manifest.kind': new RegExp(`^${kind}$`) },
})

export const KUBERNETES: Cloud = {
  prefix: 'kubernetes_',
  stores: [
    {
      noun: 'volume',
      types: kubernetes('persistent_volume'),
      unless: [{ 'spec.persistent_volume_reclaim_policy': /^Retain$/ }],
    },
    { noun: 'volume claim', types: kubernetes('persistent_volume_claim') },
    { noun: 'namespace', types: kubernetes('namespace') },
    manifest('volume claim', 'PersistentVolumeClaim'),
    manifest('namespace', 'Namespace'),
    manifest('custom resource definition', 'CustomResourceDefinition'),
  ],
  aftermaths: [
    { types: kubernetes('namespace'), when: {}, says: CONTENTS_GO },
    {
      types: kubernetes('persistent_volume_claim'),
      when: {},
      says: 'Its disk survives only if the reclaim policy of its volume is `Retain`.',
    },
  ],
  settings: [
    safeguard('the keeping of released disks', ['spec.persistent_volume_reclaim_policy', 'reclaim_policy'], {
      from: /^Retain$/,
      to: /^(Delete|Recycle)$/,
    }),
    safeguard('the keeping of released disks', ['spec.persistent_volume_claim_retention_policy.when_deleted'], {
      from: /^Retain$/,
      to: /^Delete$/,
    }),
    {
      kind: 'access-widened',
      paths: ['spec', 'spec.template.spec', 'spec.job_template.spec.template.spec'].flatMap((pod) =>
        ['container', 'init_container'].map((container) => `${pod}.${container}.security_context.privileged`),
      ),
      to: TRUE,
      says: 'runs a container with full access to its node',
    },
  ],
  guards: [
    {
      types: kubernetes('network_policy'),
      what: 'a policy that denies inbound traffic',
      target: 'metadata.namespace',
      when: { 'spec.policy_types': /^Ingress$/, 'spec.ingress': UNSET },
    },
  ],
  grants: [
    {
      types: kubernetes('cluster_role_binding'),
      roles: ['role_ref.name'],
      members: ['subject.name'],
      readMembers: subjectsOf,
    },
    {
      types: kubernetes('role_binding'),
      roles: ['role_ref.name'],
      members: ['subject.name'],
      readMembers: subjectsOf,
      scopes: ['metadata.namespace'],
    },
  ],
  adminRoles: [{ match: /^cluster-admin$/ }],
  anyone: /^system:(anonymous|unauthenticated)$/,
  firewalls: [
    { types: kubernetes('service'), group: ['metadata.namespace', 'metadata.name'], rules: loadBalancerRules },
  ],
  policies: ['rule'],
}
