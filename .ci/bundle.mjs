// Writes dist/, which runs on Node 20 and 24 with no node_modules, and is the same on every machine.
import { readdirSync, readFileSync, rmSync, writeFileSync, chmodSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
rmSync('dist', { recursive: true, force: true })

/**
 * @actions/core does not declare that its OIDC client is free of side effects. Saying so lets tree shaking drop that
 * unused client, which would load the HTTP libraries at every start.
 */
const pureOidc = {
  name: 'pure-oidc',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\/oidc-utils\.js$/ }, ({ resolveDir, path }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    })),
}

const { metafile } = await build({
  entryPoints: ['src/action.ts', 'src/cli.ts'],
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // yaml's Node build is CommonJS, whose names a lazy `import()` of a chunk cannot see.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  loader: { '.wasm': 'binary' },
  define: { PLANGATE_VERSION: JSON.stringify(JSON.parse(readFileSync('package.json', 'utf8')).version) },
  // Some bundled libraries are CommonJS, and require Node's own modules.
  banner: { js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);' },
  plugins: [pureOidc],
  metafile: true,
  logLevel: 'warning',
})

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'))
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
  const texts = files.sort().map((file) => readFileSync(`${folder}/${file}`, 'utf8').replaceAll('\r\n', '\n').trim())
  return [`${name} ${version} (${license})`, ...texts].join('\n\n')
}

const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs))
const folders = new Set(bundled.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []))
writeFileSync(
  'dist/licenses.txt',
  `${[...folders]
    .sort()
    .map(licenceOf)
    .join(`\n\n${'-'.repeat(80)}\n\n`)}\n`,
)
// A runner may have only action.yml and dist/.
writeFileSync('dist/package.json', '{ "type": "module" }\n')
chmodSync('dist/cli.js', 0o755)
