import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import { createNodeResolver, importX } from 'eslint-plugin-import-x'
import ts from 'typescript-eslint'

const core = [
  'system',
  'hcl',
  'config',
  'plan',
  'source',
  'explain',
  'risk',
  'gate',
  'environments',
  'tools',
  'engine',
  'upgrade',
]
const all = ['model', ...core, 'render', 'github', 'pipeline', 'ledger', 'publish', 'commands']

/** What each folder of src/ may import, besides `model`. docs/architecture.md gives the reasons. */
const mayImport = {
  model: [],
  system: [],
  hcl: [],
  config: [],
  plan: [],
  render: [],
  github: [],
  source: ['system', 'hcl'],
  explain: ['plan', 'hcl'],
  risk: ['plan'],
  gate: ['plan'],
  environments: ['source', 'system', 'config'],
  tools: ['source', 'system', 'hcl'],
  engine: ['source', 'system', 'plan', 'hcl'],
  upgrade: ['source', 'system', 'tools', 'engine', 'environments', 'config', 'plan', 'hcl'],
  pipeline: core,
  ledger: ['github', 'gate', 'system'],
  publish: ['render', 'github', 'system'],
  commands: all,
}
const pure = ['model', 'hcl', 'config', 'plan', 'explain', 'risk', 'gate', 'render']

function only(allowed, own) {
  const others = all.filter((folder) => ![own, 'model', ...allowed].includes(folder))
  const prefix = own ? '(\\.\\./)+' : '\\./'
  return { regex: `^${prefix}(${others.join('|')})/`, message: 'The table in eslint.config.js forbids this import.' }
}
const effects = {
  regex: '^(node:(?!(crypto|zlib|path|util|buffer)$)|@actions/)',
  message: 'This folder is pure: no files, processes or network.',
}

export default defineConfig(
  { ignores: ['dist', '**/fixtures'] },
  js.configs.recommended,
  {
    files: ['test/**', 'bench/**', 'examples/**', '.ci/**', '*.js'],
    extends: [ts.configs.recommended],
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['test/**/*.test.ts'],
    ignores: ['**/*.{isolated,engine}.test.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['mock', 'doMock', 'resetModules'].map((property) => ({
          object: 'vi',
          property,
          message: 'Unit tests share their modules, so name this file *.isolated.test.ts.',
        })),
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: { 'import-x/extensions': ['.ts'], 'import-x/resolver-next': [createNodeResolver()] },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      'no-console': 'error',
    },
  },
  Object.entries(mayImport).map(([folder, allowed]) => ({
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [only(allowed, folder), ...(pure.includes(folder) ? [effects] : [])] },
      ],
      ...(pure.includes(folder) && { 'no-restricted-globals': ['error', 'process', 'Date', 'fetch', 'performance'] }),
    },
  })),
  {
    files: ['src/*.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: [only(['commands', 'config', 'system'])] }] },
  },
)
