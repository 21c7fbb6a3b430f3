// Installs whatever a checkout lacks, so that `npm start` and `npm test` work on a bare clone.
// Runs before any dependency exists, on whichever Node the machine has. `--tests` adds the test toolchains.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = join(dirname(fileURLToPath(import.meta.url)), '..')
const toolchains = join(root, 'test', 'toolchain')
// Outside an npm script, pnpm and the pinned Node are not on PATH.
const env = { ...process.env, PATH: [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter) }
const read = (...path) => (existsSync(join(...path)) ? readFileSync(join(...path), 'utf8') : undefined)

function install(what, cwd, command, args) {
  console.error(`Installing ${what}...`)
  // Output goes to stderr, since stdout may be a JSON document. On Windows npm and pnpm are batch files.
  const options = { cwd, env, stdio: ['ignore', 2, 2], shell: process.platform === 'win32' }
  const { status, error } = spawnSync(command, args, options)
  if (status === 0) return
  const cause = error ? ` (${error.message})` : ''
  console.error(`Could not install ${what}: \`${command} ${args.join(' ')}\` failed in ${cwd}${cause}.`)
  process.exit(2)
}

function matchesLockFile() {
  const installed = JSON.parse(read(root, 'node_modules', '.package-lock.json') ?? '{"packages":{}}').packages
  return Object.entries(JSON.parse(read(root, 'package-lock.json')).packages).every(
    ([path, { optional, version }]) => path === '' || optional || installed[path]?.version === version,
  )
}

if (!matchesLockFile()) {
  const flags = [
    '--include=dev',
    '--include=optional',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ]
  install('dependencies', root, 'npm', ['ci', '--no-dry-run', ...flags])
}

// npm's resolver takes many minutes over DSH's packages, so the test toolchains are pnpm projects.
for (const name of process.argv.includes('--tests') ? readdirSync(toolchains) : []) {
  const folder = join(toolchains, name)
  const wanted = read(folder, 'pnpm-lock.yaml')
  if (wanted !== undefined && wanted !== read(folder, 'node_modules', '.pnpm', 'lock.yaml')) {
    const flags = ['--frozen-lockfile', '--reporter=append-only', '--config.confirmModulesPurge=false']
    install(`the ${name} test toolchain`, folder, 'pnpm', ['install', ...flags])
  }
}
