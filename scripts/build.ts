// Node refuses to strip types under node_modules, so the package ships JavaScript.
// dist/ mirrors the source tree, which keeps relative paths to workers, child scripts and assets valid in both.
import { execFileSync } from 'node:child_process'
import { globSync, readFileSync, statSync } from 'node:fs'
import { build, type Plugin } from 'rolldown'
import { buildPage } from '../web/build.ts'
import { bundleRemote } from './bundle-remote.ts'

/** Shipped as two bundles, since they run on a host that has none of our dependencies. */
const REMOTE = 'orchestrator/ssh/remote/'

const manifest = JSON.parse(readFileSync('package.json', 'utf8'))
const external = [...Object.keys(manifest.dependencies), 'better-sqlite3', 'bun:sqlite']
const files = globSync('{common,proxy,orchestrator}/**/*')
  .filter((path) => statSync(path).isFile())
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => !path.startsWith(REMOTE))
const remote = await bundleRemote()

// @keyv/sqlite declares a native dependency that it does not need on Node 22, so it is inlined instead of installed.
// So is the part of Effect that we use: under 1 MB of a package of 88, and quicker to load.
const inlined = ['@keyv/sqlite', 'hookified', 'effect']

const assets: Plugin = {
  name: 'assets',
  generateBundle() {
    for (const fileName of files.filter((path) => !path.endsWith('.ts'))) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(fileName) })
    }
    for (const name of ['bridge', 'relay'] as const) {
      this.emitFile({ type: 'asset', fileName: `${REMOTE}${name}.mjs`, source: remote[name] })
    }
    for (const name of new Set([...inlined, ...remote.packages])) {
      const source = readFileSync(globSync(`node_modules/${name}/[Ll][Ii][Cc][Ee][Nn][SsCc][Ee]*`)[0] as string)
      this.emitFile({ type: 'asset', fileName: `vendor/${name}/LICENSE`, source })
    }
  },
}

const page: Plugin = {
  name: 'page',
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'web/index.html', source: await buildPage() })
  },
}

// Only the public export needs declarations; tsc adds those of the modules that it names.
const declarations: Plugin = {
  name: 'declarations',
  writeBundle() {
    const compiler = 'node_modules/typescript/bin/tsc'
    const output = ['--declaration', '--emitDeclarationOnly', '--rootDir', '.', '--outDir', 'dist']
    const dialect = ['--ignoreConfig', '--module', 'nodenext', '--types', 'node', '--allowImportingTsExtensions']
    execFileSync(process.execPath, [compiler, 'orchestrator/index.ts', ...output, ...dialect, '--skipLibCheck'], {
      stdio: ['ignore', 2, 2],
    })
  },
}

await build({
  input: files.filter((path) => path.endsWith('.ts') && !path.endsWith('.d.ts')),
  platform: 'node',
  external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
  plugins: [assets, page, declarations],
  output: {
    dir: 'dist',
    cleanDir: true,
    comments: { jsdoc: false },
    preserveModules: true,
    preserveModulesRoot: '.',
    entryFileNames: ({ name }) => `${name.replaceAll('node_modules', 'vendor')}.js`,
  },
})
