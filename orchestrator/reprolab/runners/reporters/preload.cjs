// Loaded into every Node process of a command through NODE_OPTIONS. That finds the runner behind npm, pnpm or a script.
const { realpathSync } = require('node:fs')
const path = require('node:path')
const { isMainThread } = require('node:worker_threads')
const { openLog, stopInheriting } = require('./events.cjs')

const RUNNER_SCRIPT =
  /^(.*[\\/]node_modules[\\/](jest|jest-cli|vitest|mocha))[\\/](?:bin[\\/]\w+|vitest|lib[\\/]cli[\\/]cli)(?:\.[cm]?js)?$/

function addReporter(flag, file) {
  const own = process.argv
  const end = own.includes('--') ? own.indexOf('--') : own.length
  process.argv = [...own.slice(0, end), `${flag}=default`, `${flag}=${path.join(__dirname, file)}`, ...own.slice(end)]
  // Tests that parse process.argv must not see the added flags.
  process.once('reprolab:reporter-loaded', () => {
    process.argv = own
  })
}

function mainScript() {
  try {
    return realpathSync(process.argv[1])
  } catch {
    return ''
  }
}

function attach() {
  if (process.env.NODE_TEST_CONTEXT) return stopInheriting()
  const [, home, name] = RUNNER_SCRIPT.exec(mainScript()) ?? []
  if (!home) return
  const runner = name.replace('-cli', '')
  openLog()('launch', { runner, version: require(path.join(home, 'package.json')).version })
  if (runner === 'mocha') return require('./mocha.cjs').observe(home)
  addReporter(runner === 'jest' ? '--reporters' : '--reporter', `${runner}.cjs`)
}

if (isMainThread && process.env.REPROLAB_EVENTS) attach()
