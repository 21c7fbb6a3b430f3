const { describeError, openLog, stopInheriting } = require('./events.cjs')

/** Mocha's own reporter has by now turned the two values into text. Chai's messages abridge them. */
function withDiff(message, { actual, expected, showDiff }, { generateDiff }) {
  const isComparison = showDiff !== false && typeof actual === 'string' && typeof expected === 'string'
  return isComparison && !message.includes('\n') && generateDiff ? message + generateDiff(actual, expected) : message
}

function record(runner, baseReporter) {
  stopInheriting()
  const log = openLog()
  const logTest = (test, status, message = '') =>
    log('test', { file: test.file ?? '', titles: test.titlePath(), status, message })
  log('start')
  let begun
  runner.on('test', (test) => {
    begun = { file: test.file ?? '', titles: test.titlePath() }
    log('begin', begun)
  })
  runner.on('pass', (test) => logTest(test, 'passed'))
  runner.on('pending', (test) => logTest(test, 'skipped'))
  runner.on('fail', (test, error) => {
    const message = describeError(error)
    // A broken hook ends its test without a result.
    if (test.type !== 'test' && begun) log('over', begun)
    if (test.type !== 'test') return log('error', { file: test.file ?? '', message: `${test.title}: ${message}` })
    if (/^Error: Timeout of \d+ms exceeded/.test(message)) return logTest(test, 'timed-out', message)
    logTest(test, 'failed', withDiff(message, error ?? {}, baseReporter))
  })
  runner.on('end', () => log('end'))
}

/** Mocha takes a single reporter, so this listens to its first runner and leaves the project's reporter alone. */
exports.observe = (mochaFolder) => {
  const { Runner, reporters } = require(mochaFolder)
  const { prototype } = Runner
  const { emit } = prototype
  prototype.emit = function (event, ...rest) {
    if (event === 'start') {
      prototype.emit = emit
      record(this, reporters.Base)
    }
    return emit.call(this, event, ...rest)
  }
}
