const { openLog, stopInheriting } = require('./events.cjs')

// jest reports a broken hook or a time-out as an ordinary failure. Only the text tells them apart.
const TIMED_OUT = /Exceeded timeout of \d+ ?\w+ for a test/
const NOT_THE_TEST = /_callCircusHook|Exceeded timeout of \d|New snapshot was .{0,8}not written/

function statusOf({ status, failing, failureMessages }) {
  if (status === 'passed') return failing ? 'skipped' : 'passed'
  if (status !== 'failed') return 'skipped'
  if (!failing && TIMED_OUT.test(failureMessages[0] ?? '')) return 'timed-out'
  return failing || NOT_THE_TEST.test(failureMessages[0] ?? '') ? 'errored' : 'failed'
}

module.exports = class {
  constructor() {
    process.emit('reprolab:reporter-loaded')
    stopInheriting()
    this.log = openLog()
    this.log('start')
  }

  onTestCaseStart({ path: file }, { ancestorTitles, title }) {
    this.log('begin', { file, titles: [...ancestorTitles, title] })
  }

  onTestCaseResult({ path: file }, { ancestorTitles, title }) {
    this.log('over', { file, titles: [...ancestorTitles, title] })
  }

  onTestResult(_, { testFilePath: file, testExecError, failureMessage, testResults }) {
    if (testExecError) this.log('error', { file, message: testExecError.message || failureMessage || '' })
    for (const test of testResults) {
      const titles = [...test.ancestorTitles, test.title]
      this.log('test', { file, titles, status: statusOf(test), message: test.failureMessages[0] ?? '' })
    }
  }

  onRunComplete() {
    this.log('end')
  }
}
