// tape's output has a line for each assertion, mostly under the same few names. This reports whole tests instead.
const path = require('node:path')
const { fileURLToPath } = require('node:url')
const { inspect } = require('node:util')
const { describeError, openLog, stopInheriting } = require('./events.cjs')

/** The file that is declaring a test: the nearest caller that is neither a package nor this reporter. */
function callingFile() {
  const frames = String(new Error().stack).matchAll(/(?:\(|at )((?:file:\/\/|\/|[A-Z]:\\).*?):\d+:\d+\)?$/gm)
  const files = [...frames].map(([, file]) => (file.startsWith('file:') ? fileURLToPath(file) : file))
  return files.find((file) => !file.startsWith(__dirname) && !file.includes('node_modules')) ?? ''
}

function describeFailure(result) {
  const values = result.expected === result.actual ? [] : ['expected', 'actual']
  return [result.name, ...values.map((key) => `${key}: ${inspect(result[key], { depth: 8 })}`)].join('\n')
}

exports.observe = ({ prototype }, tapeFolder) => {
  stopInheriting()
  const log = openLog()
  log('launch', { runner: 'tape', version: require(path.join(tapeFolder, 'package.json')).version })
  log('start')
  const { _watch, close } = prototype
  const parents = new WeakMap()
  /** A test can still fail after its end, so results are written last. */
  const begun = []
  const running = []

  prototype._watch = function (test) {
    const { file = callingFile(), titles = [] } = parents.get(test) ?? {}
    const id = { file, titles: [...titles, String(test.name)] }
    const outcome = { ...id, status: test._skip || test._todo ? 'skipped' : 'passed', message: '' }
    test.on('test', (child) => parents.set(child, id))
    test.once('prerun', () => {
      begun.push(outcome)
      running.push(outcome)
      log('begin', id)
    })
    test.once('end', () => {
      if (running.includes(outcome)) running.splice(running.indexOf(outcome), 1)
      log('over', id)
    })
    test.on('result', (result) => {
      if (typeof result === 'string' || result.ok || result.todo || outcome.message) return
      outcome.status = / timed out after \d+ms$/.test(result.name) ? 'timed-out' : 'failed'
      outcome.message = describeFailure(result)
    })
    return _watch.call(this, test)
  }

  const writeResults = () => {
    for (const outcome of begun.splice(0)) {
      if (outcome.status !== 'passed' || !running.includes(outcome)) log('test', outcome)
    }
  }
  prototype.close = function () {
    writeResults()
    log('end')
    return close.call(this)
  }
  process.on('uncaughtExceptionMonitor', (error) => {
    const message = describeError(error)
    if (running.length > 0) Object.assign(running.at(-1), { status: 'crashed', message })
    else log('error', { file: '', message })
  })
  // With 0, tape still has to fail the tests that never ended, and then calls close.
  process.on('exit', (code) => code !== 0 && writeResults())
}
