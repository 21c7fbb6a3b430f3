const { describeError, openLog, stopInheriting } = require('./events.cjs')

function record(runner) {
  stopInheriting()
  const log = openLog()
  const logTest = (test, status, message = '') =>
    log('test', { file: test.file ?? '', titles: test.titlePath(), status, message })
  log('start')
  runner.on('pass', (test) => logTest(test, 'passed'))
  runner.on('pending', (test) => logTest(test, 'skipped'))
  runner.on('fail', (test, error) => {
    const message = describeError(error)
    if (test.type !== 'test') return log('error', { file: test.file ?? '', message: `${test.title}: ${message}` })
    logTest(test, /^Error: Timeout of \d+ms exceeded/.test(message) ? 'errored' : 'failed', message)
  })
  runner.on('end', () => log('end'))
}

/** Mocha takes a single reporter, so this listens to its first runner and leaves the project's reporter alone. */
exports.observe = (mochaFolder) => {
  const { prototype } = require(mochaFolder).Runner
  const { emit } = prototype
  prototype.emit = function (event, ...rest) {
    if (event === 'start') {
      prototype.emit = emit
      record(this)
    }
    return emit.call(this, event, ...rest)
  }
}
