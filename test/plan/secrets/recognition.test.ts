import { generateKeyPairSync } from 'node:crypto'
import { expect, test } from 'vitest'
import { holdsSecret, isSecretName } from '../../../src/plan/secrets/names.ts'
import { isCommon, isIdentifier } from '../../../src/plan/secrets/plain.ts'
import { findSecrets, secretsIn } from '../../../src/plan/secrets/shapes.ts'

const S = 'Zq4nB8wLc3Ty'
const words = (text) => text.trim().split(/\s+/)

test.for(
  words(`password db_password masterPassword PGPASSWORD DB_PASS passwd key_passphrase password_wo passwords
    token TF_VAR_api_token GITHUB_TOKEN authToken x-api-key apikey API_KEY_PROD secret client_secret SECRET_KEY_BASE
    secret_string AWS_SECRET_ACCESS_KEY private_key_pem tunnel1_preshared_key ses_smtp_password_v4 credentials
    spring.datasource.password /app/db/password`),
)('%s names a secret', (name) => expect([isSecretName(name), holdsSecret(name, S)]).toEqual([true, true]))

test.for(
  words(`kms_key_id kms_key kms_encryption_key secret_arn secret_id secret_name secretKeyRef password_length token_ttl
    token_endpoint password_policy public_key ssh_public_keys key key_name hash_key partition_key creation_token
    master_password_secret_arn access_key_id private_key_path credentials_file imagePullSecrets existingSecret
    bypass compass path passthrough_behavior author secret_suffix monkey private_ip`),
)('%s names none', (name) => expect([isSecretName(name), holdsSecret(name, S)]).toEqual([false, false]))

test.for([
  ['password', 'postgres', true],
  ['password', 'correct horse battery', true],
  ['password', 482913, true],
  ['password', 'ab', true],
  ['api_token', 'b1946ac9-2492-4d23-a2d1-6c8f0e3b7a55', true],
  ['STRIPE_KEY', S.repeat(2), true],
  ['secret_key', `/${S}/${S}`, true],
  ['key', 'envs/prod/terraform.tfstate', false],
  ['password', '', false],
  ['manage_master_user_password', true, false],
  ['require_password', 'true', false],
  ['http_tokens', 'required', false],
  ['access_token', 'hours', false],
  ['max_tokens', 4096, false],
  ['secret', 'arn:aws:secretsmanager:eu-west-1:123456789012:secret:db-Ab3xYz', false],
  ['secret', 'projects/shop/secrets/db', false],
  ['credentials', '~/.config/gcloud/key.json', false],
  ['PWD', '/home/runner/work', false],
  ['password', '${DB_PASSWORD}', false],
  ['password', '{{resolve:ssm:db}}', false],
  ['token', 'The token of the bot', false],
])('under %s, %j is a secret: %s', ([name, value, expected]) => expect(holdsSecret(name, value)).toBe(expected))

const found = (text) => [...new Set(findSecrets(text).map((span) => text.slice(...span)))]

// The tokens are put together here so that no scanner takes this file for a leak.
test.for([
  ['ghp_', S.repeat(3)],
  ['github_pat_', S.repeat(6)],
  ['glpat-', S.repeat(2)],
  ['xoxb-', `1234567890-${S}`],
  ['AKIA', 'Q3ZN7WLC4TYB2XDM'],
  ['AIza', S.repeat(3).slice(1)],
  ['sk_live_', S.repeat(2)],
  ['npm_', S.repeat(3)],
  ['hvs.', S.repeat(2)],
  ['eyJ', `${S}.eyJ${S}.${S}`],
])('a token that starts with %s is found', ([prefix, rest]) => {
  for (const text of ['_', 'register _ now', 'a\\n_\\n']) {
    expect(found(text.replace('_', prefix + rest))).toEqual([prefix + rest])
  }
})

test.for([
  `postgres://app:${S}@db.example.com/app`,
  `redis://:${S}@cache:6379`,
  `https://example.com/hook?a=1&token=${S}&b=2`,
  `Server=db;User Id=app;Password=${S};Encrypt=true`,
  `#!/bin/sh\nexport DB_PASSWORD=${S}\nrun`,
  `"#!/bin/sh\\nAPI_TOKEN=${S}\\nrun"`,
  `run --password=${S} --user=app`,
  `run --db-password ${S} --user app`,
  `db:\n  password: |\n    ${S}\n  user: app`,
  `DB_PASSWORD='${S}'`,
  `db:\n  password: ${S} # Rotate it.\n  user: app`,
  `[default]\naws_secret_access_key = ${S}\n`,
  `- name: DB_PASSWORD\n  value: ${S}\n`,
  `{"name":"API_TOKEN","value":"${S}"}`,
  `{"user":"app","password":"${S}"}`,
  `"{\\"password\\":\\"${S}\\"}"`,
  `      + "client_secret" = "${S}"`,
  `      ~ password = "${S}" -> "${S}"`,
  `  12:   token = "${S}`,
  `curl -H "Authorization: Bearer ${S}"`,
])('the secret in %j is found, and no more', (text) => expect([found(text), secretsIn(text)[0]]).toEqual([[S], S]))

test('a password in a URL may hold the sign that ends it', () => {
  expect(found('mysql://app:p@ss@db/app')).toEqual(['p@ss'])
})

test('the body of a private key is found, whole or cut short, and that of a public key is not', () => {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519')
  const pem = privateKey.export({ type: 'pkcs8', format: 'pem' })
  for (const text of [pem, JSON.stringify(pem), pem.replace(/-----END.*/s, '')]) {
    expect(found(text).join()).toContain(pem.split('\n')[1])
  }
  expect(found(publicKey.export({ type: 'spki', format: 'pem' }))).toEqual([])
})

test.for([
  'https://example.com:8443/a@b',
  'git::ssh://git@github.com/acme/modules.git?ref=3f786850e387550fdab836ed7e6dc881de23001b',
  'postgres://app:${password}@db/app',
  'arn:aws:secretsmanager:eu-west-1:123456789012:secret:db-Ab3xYz',
  'random_password.db_password: Creating...',
  'random_password.pw: Creation complete after 0s [id=none]',
  'aws_kms_key.key: Refreshing state... [id=1234abcd-12ab-34cd-56ef-1234567890ab]',
  '      + password = (sensitive value)',
  '      + token    = (known after apply)',
  '      - password = null',
  '   4:   password = var.db_password',
  '   4:   password = random_password.db.result',
  '   4:   token = file("token.txt")',
  '   4:   condition = var.password == "" ? var.token : "unset-value"',
  'Use --password instead, or --token $TOKEN.',
  'Error: reading token: AccessDenied',
  'export TOKEN=$(cat /run/token)',
  '{"Action":["secretsmanager:GetSecretValue","iam:PassRole"]}',
  '{"name":"DB_PASSWORD","valueFrom":"db-login"}',
  'Basic authentication is required, or a Bearer token.',
  'The file must start with -----BEGIN PRIVATE KEY----- and this one does not, so it cannot be read at all.',
  'task-definition-for-the-orders-service-in-production',
])('%j holds no secret', (text) => expect(found(text)).toEqual([]))

test('what may only be the name of a secret is hidden where it stands, and its copies are not', () => {
  expect([found('secret = "db-login"'), secretsIn('secret = "db-login"')]).toEqual([['db-login'], []])
})

test.for(words('us-east-1 eu-central-1a europe-west4 westeurope eastus2 production Allow 0.0.0.0/0 t3.micro'))(
  '%s is in every configuration',
  (value) => expect(isCommon(value)).toBe(true),
)

test.for([
  ...words('vpc-0a1b2c3d4e5f60718 10.0.0.0/16 orders-queue db.example.com https://example.com/v1 s3:GetObject').map(
    (value) => [value, true],
  ),
  ...[S, `key-${S}`, 'hunter2', '482913', 'correct horse', 'p@ss!w-rd'].map((value) => [value, false]),
])('%s is the name of something: %s', ([value, expected]) => expect(isIdentifier(value)).toBe(expected))
