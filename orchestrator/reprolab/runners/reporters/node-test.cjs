const path = require('node:path')
const { Transform } = require('node:stream')
const { describeError, openLog, passOnOnly, stopInheriting } = require('./events.cjs')

const STDERR_KEPT = 4000

stopInheriting()
if (process.execArgv.includes('--test')) passOnOnly('node-test-child.cjs')
const log = openLog()
log('launch', { runner: 'node:test', version: process.versions.node })
log('start')

/** The names of the suites that enclose the test being reported. */
const titles = []
const stderrByFile = new Map()

const stalledFiles = new Set()

function statusOf({ file, skip, todo, expectFailure, details: { error } }) {
  if (skip || todo) return 'skipped'
  if (!error) return expectFailure ? 'skipped' : 'passed'
  if (error.failureType === 'testTimeoutFailure') return 'timed-out'
  // A test waits for something that can never happen. Node 22 gives the tests after it the same error.
  if (error.message?.startsWith('Promise resolution is still pending') && !stalledFiles.has(file)) {
    stalledFiles.add(file)
    return 'timed-out'
  }
  return ['testCodeFailure', 'uncaughtException', 'unhandledRejection'].includes(error.failureType)
    ? 'failed'
    : 'errored'
}

function finish(test) {
  const { name, nesting, file = '', details } = test
  const message = describeError(details.error?.cause ?? details.error)
  // Node invents a test named after a file that is empty, fails to load or exits early.
  if (nesting === 0 && path.resolve(name) === file) {
    if (details.error) log('error', { file, message: stderrByFile.get(file) ?? message })
  } else if (details.type !== 'suite') {
    log('test', { file, titles: [...titles.slice(0, nesting), name], status: statusOf(test), message })
  } else if (details.error && details.error.failureType !== 'subtestsFailed') {
    log('error', { file, message })
  }
}

function keepStderr({ file, message }) {
  const key = path.resolve(file ?? '')
  stderrByFile.set(key, `${stderrByFile.get(key) ?? ''}${message}`.slice(-STDERR_KEPT))
}

module.exports = new Transform({
  writableObjectMode: true,
  transform({ type, data }, _, done) {
    if (type === 'test:start') titles[data.nesting] = data.name
    else if (type === 'test:stderr') keepStderr(data)
    else if (type === 'test:pass' || type === 'test:fail') finish(data)
    done()
  },
  flush(done) {
    log('end')
    done()
  },
})
