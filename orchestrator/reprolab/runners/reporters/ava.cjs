const path = require('node:path')
const { pathToFileURL } = require('node:url')
const { describeError, openLog, stopInheriting } = require('./events.cjs')

const ERRORS = /^(hook-failed|uncaught-exception|unhandled-rejection|internal-error|worker-failed|missing-ava-import)$/
const CUT_SHORT = {
  timeout: ['timed-out', "It was still pending when ava's time ran out."],
  'process-exit': ['crashed', 'It was still pending when the code called process.exit.'],
}

function messageOf(error) {
  const details = error?.formattedDetails ?? error?.values ?? []
  const parts = details.map(({ label, formatted }) => `${label}\n${formatted}`)
  return [error?.formattedError ?? describeError(error), ...parts].join('\n')
}

function statusOf({ type, knownFailing, err }) {
  if (type === 'test-passed') return knownFailing ? 'skipped' : 'passed'
  if (knownFailing || err?.improperUsage) return 'errored'
  return /^(Test timeout exceeded|Promise returned by test never resolved)/.test(err?.message) ? 'timed-out' : 'failed'
}

function record(log, event) {
  const { type, testFile: file = '', title, err } = event
  const logTest = (status, message = '') => log('test', { file, titles: [title], status, message })
  if (type === 'selected-test' && (event.skip || event.todo)) logTest('skipped')
  else if (type === 'test-passed' || type === 'test-failed') logTest(statusOf(event), messageOf(err))
  else if (ERRORS.test(type)) log('error', { file, message: messageOf(err) || type })
  else if (type in CUT_SHORT) {
    const [status, message] = CUT_SHORT[type]
    for (const [pendingFile, titles] of event.pendingTests ?? []) {
      if (type !== 'timeout' && pendingFile !== file) continue
      for (const pending of titles) log('test', { file: pendingFile, titles: [pending], status, message })
    }
  }
}

/** ava takes no reporter, but every event of a run passes through one method. */
exports.observe = async (avaFolder) => {
  stopInheriting()
  const log = openLog()
  const { default: RunStatus } = await import(pathToFileURL(path.join(avaFolder, 'lib/run-status.js')))
  const { emitStateChange } = RunStatus.prototype
  RunStatus.prototype.emitStateChange = function (event) {
    emitStateChange.call(this, event)
    record(log, event)
  }
  log('start')
  process.on('exit', () => log('end'))
}
