// A job signs in to each cloud with OpenID Connect, so that no key is stored.
import type { CloudName } from '../../model/setup.ts'

/** A plan runs a pull request's code, so its role only reads. */
export type Access = 'PLAN' | 'APPLY'

type SignIn = {
  label: string
  uses: string
  /** Each input comes from the repository variable that is named here. */
  inputs: (access: Access) => Record<string, string>
  /** The provider and the backend need these besides, each from a repository variable or as a value. */
  env?: (access: Access) => Record<string, { variable: string } | string>
}

export const SIGN_IN: Record<CloudName, SignIn> = {
  aws: {
    label: 'AWS',
    uses: 'aws-actions/configure-aws-credentials@v5',
    inputs: (access) => ({ 'role-to-assume': `AWS_${access}_ROLE`, 'aws-region': 'AWS_REGION' }),
  },
  azure: {
    label: 'Azure',
    uses: 'azure/login@v2',
    inputs: (access) => ({
      'client-id': `AZURE_${access}_CLIENT_ID`,
      'tenant-id': 'AZURE_TENANT_ID',
      'subscription-id': 'AZURE_SUBSCRIPTION_ID',
    }),
    // The provider asks GitHub for a token itself, since older ones refuse a service principal's session of the CLI.
    env: (access) => ({
      ARM_USE_OIDC: "'true'",
      ARM_CLIENT_ID: { variable: `AZURE_${access}_CLIENT_ID` },
      ARM_TENANT_ID: { variable: 'AZURE_TENANT_ID' },
      ARM_SUBSCRIPTION_ID: { variable: 'AZURE_SUBSCRIPTION_ID' },
    }),
  },
  google: {
    label: 'Google Cloud',
    uses: 'google-github-actions/auth@v3',
    inputs: (access) => ({
      workload_identity_provider: 'GOOGLE_IDENTITY_PROVIDER',
      service_account: `GOOGLE_${access}_ACCOUNT`,
    }),
  },
}
