import type { ToolName } from '../model/tools.ts'
import { compareVersions } from './constraint.ts'
import type { Platform } from './platform.ts'

/** The fingerprint is what we trust, so any of `urls` will do. A fetched key can be renewed without a release of ours. */
export type VendorKey = { urls: string[]; fingerprint: string }

export type Release = {
  name: ToolName
  version: string
  /** The release's files lie under this URL. */
  folder: string
  /** The file is a zip or the bare program. There is none where the vendor is known to build none. */
  file(platform: Platform): string | undefined
  checksums?: string
  /** The detached signatures of the checksums are tried in this order. */
  signed?: { files: string[]; key: VendorKey }
}

export const REPOSITORIES = {
  tofu: 'opentofu/opentofu',
  terragrunt: 'gruntwork-io/terragrunt',
  tfengine: 'GoogleCloudPlatform/healthcare-data-protection-suite',
}

const OPENTOFU_KEY = 'E3E6E43D84CB852EADB0051D0C0AF313E5FD9F80'
const KEYS = {
  opentofu: {
    urls: ['https://get.opentofu.org/opentofu.asc', `https://keys.openpgp.org/vks/v1/by-fingerprint/${OPENTOFU_KEY}`],
    fingerprint: OPENTOFU_KEY,
  },
  hashicorp: {
    urls: ['https://www.hashicorp.com/.well-known/pgp-key.txt', 'https://keybase.io/hashicorp/pgp_keys.asc'],
    fingerprint: 'C874011F0AB405110D02105534365D9472D7468F',
  },
  gruntwork: {
    urls: [
      'https://gruntwork.io/.well-known/pgp-key.txt',
      `https://raw.githubusercontent.com/${REPOSITORIES.terragrunt}/main/KEYS`,
    ],
    fingerprint: '68C80F86DF98E710C0F22E2E577774ACA847CC49',
  },
}

const onGitHub = (repository: string, version: string) =>
  `https://github.com/${repository}/releases/download/v${version}`
const since = (first: string, version: string) => compareVersions(version, first) >= 0

// On GitHub a `.sig` file is cosign's. HashiCorp's plain `.sig` of an old release is by a key that it has retired.
const LAYOUTS: Record<ToolName, (version: string) => Omit<Release, 'name' | 'version'>> = {
  tofu: (version) => ({
    folder: onGitHub(REPOSITORIES.tofu, version),
    file: ({ os, arch }) => `tofu_${version}_${os}_${arch}.zip`,
    checksums: `tofu_${version}_SHA256SUMS`,
    // Only the prereleases of 1.6.0 are unsigned.
    signed: version.startsWith('1.6.0-')
      ? undefined
      : { files: [`tofu_${version}_SHA256SUMS.gpgsig`], key: KEYS.opentofu },
  }),
  terraform: (version) => ({
    folder: `https://releases.hashicorp.com/terraform/${version}`,
    file: ({ os, arch }) => `terraform_${version}_${os}_${arch}.zip`,
    checksums: `terraform_${version}_SHA256SUMS`,
    signed: {
      files: ['72D7468F.sig', 'sig'].map((end) => `terraform_${version}_SHA256SUMS.${end}`),
      key: KEYS.hashicorp,
    },
  }),
  terragrunt: (version) => ({
    folder: onGitHub(REPOSITORIES.terragrunt, version),
    file: ({ os, arch }) =>
      arch === 'arm64' && !since('0.28.12', version)
        ? undefined
        : `terragrunt_${os}_${arch}${os === 'windows' ? '.exe' : ''}`,
    checksums: since('0.18.1', version) ? 'SHA256SUMS' : undefined,
    signed: since('0.98.0', version) ? { files: ['SHA256SUMS.gpgsig'], key: KEYS.gruntwork } : undefined,
  }),
  tfengine: (version) => ({
    folder: onGitHub(REPOSITORIES.tfengine, version),
    file: ({ os, arch }) => (arch === 'amd64' ? `tfengine_v${version}_${os}-amd64` : undefined),
  }),
}

export const isZip = (file: string) => file.endsWith('.zip')

export const releaseOf = (name: ToolName, version: string): Release => ({ name, version, ...LAYOUTS[name](version) })
