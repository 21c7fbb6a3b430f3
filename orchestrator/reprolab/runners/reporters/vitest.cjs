const { describeError, openLog, stopInheriting } = require('./events.cjs')

function statusOf({ fails, result }) {
  if (result?.state === 'pass') return fails ? 'skipped' : 'passed'
  if (result?.state !== 'fail') return 'skipped'
  const message = result.errors?.[0]?.message ?? ''
  const hookBroke = result.hooks?.beforeEach !== undefined && result.hooks.beforeEach !== 'pass'
  if (fails || hookBroke || /^Hook timed out in \d/.test(message)) return 'errored'
  return /^Test timed out in \d/.test(message) ? 'timed-out' : 'failed'
}

module.exports = class {
  onInit() {
    process.emit('reprolab:reporter-loaded')
    stopInheriting()
    this.log = openLog()
    this.log('start')
  }

  onTestRunEnd(modules, errors) {
    this.onFinished(
      modules.map(({ task }) => task),
      errors,
    )
  }

  // The only hook before vitest 3, and vitest 3 calls both.
  onFinished(files = [], errors = []) {
    if (this.ended) return
    this.ended = true
    for (const file of files) this.visit(file, file.filepath, [])
    for (const error of errors) this.log('error', { file: '', message: describeError(error) })
    this.log('end')
  }

  visit(task, file, titles) {
    const error = task.result?.errors?.[0]
    const message = [describeError(error), error?.diff].filter(Boolean).join('\n')
    if (!task.tasks) return this.log('test', { file, titles, status: statusOf(task), message })
    if (message) this.log('error', { file, message })
    for (const child of task.tasks) this.visit(child, file, [...titles, child.name])
  }
}
