// Loaded into every Node process of a command through NODE_OPTIONS. That finds the runner behind npm, pnpm or a script.
const { realpathSync } = require('node:fs')
const Module = require('node:module')
const path = require('node:path')
const { isMainThread } = require('node:worker_threads')
const { openLog, stopInheriting } = require('./events.cjs')

const RUNNER_SCRIPT =
  /^(.*[\\/]node_modules[\\/](jest|jest-cli|vitest|mocha|ava))[\\/](?:bin[\\/]\w+|vitest|(?:lib[\\/]cli[\\/]|entrypoints[\\/])?cli)(?:\.[cm]?js)?$/
const TAPE = /[\\/]node_modules[\\/]tape[\\/]index\.js$/

function addReporter(flag, file) {
  const own = process.argv
  const end = own.includes('--') ? own.indexOf('--') : own.length
  const coverage = JSON.parse(process.env.REPROLAB_COVERAGE_FLAGS ?? '[]')
  const kept = own.slice(0, end).filter((word) => coverage.length === 0 || !/^--coverage(\.enabled)?(=|$)/.test(word))
  process.argv = [...kept, ...coverage, `${flag}=default`, `${flag}=${path.join(__dirname, file)}`, ...own.slice(end)]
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

/** Any script can be a tape test, so this waits until one loads tape. */
function awaitTape() {
  const load = Module._load
  let found = false
  Module._load = function (request, parent, ...rest) {
    const loaded = load.call(this, request, parent, ...rest)
    if (!found && request === './lib/results' && TAPE.test(parent?.filename)) {
      found = true
      require('./tape.cjs').observe(loaded, path.dirname(parent.filename))
    }
    return loaded
  }
}

function attach() {
  if (process.env.NODE_TEST_CONTEXT) return stopInheriting()
  const [, home, name] = RUNNER_SCRIPT.exec(mainScript()) ?? []
  if (!home) return awaitTape()
  const runner = name.replace('-cli', '')
  openLog()('launch', { runner, version: require(path.join(home, 'package.json')).version })
  if (runner === 'mocha' || runner === 'ava') return require(`./${runner}.cjs`).observe(home)
  addReporter(runner === 'jest' ? '--reporters' : '--reporter', `${runner}.cjs`)
}

if (isMainThread && process.env.REPROLAB_EVENTS) attach()
