// The files in this folder run inside the project's own Node or Python, whatever its version, so none is TypeScript.
// Each reporter appends JSON lines to a file of its own, which ../formats/events.ts reads.
const { randomUUID } = require('node:crypto')
const { openSync, writeSync } = require('node:fs')
const path = require('node:path')

const folder = process.env.REPROLAB_EVENTS ?? process.env.REPROLAB_CHILD_EVENTS

/** Hides reprolab from this process's children, so that a runner that a test starts is not taken for the suite. */
function stopInheriting() {
  if (!process.env.REPROLAB_EVENTS && !process.env.REPROLAB_CHILD_EVENTS) return
  process.env.NODE_OPTIONS = process.env.REPROLAB_NODE_OPTIONS ?? ''
  delete process.env.REPROLAB_NODE_OPTIONS
  delete process.env.REPROLAB_EVENTS
  delete process.env.REPROLAB_CHILD_EVENTS
}

/** Has this process's children load one file of this folder, and nothing else of reprolab's. */
function passOnOnly(file) {
  const own = process.env.NODE_OPTIONS ?? ''
  process.env.NODE_OPTIONS = `--require ${JSON.stringify(path.join(__dirname, file))} ${own}`
  process.env.REPROLAB_NODE_OPTIONS = own
  process.env.REPROLAB_CHILD_EVENTS = folder
}

function openLog() {
  const file = openSync(path.join(folder, `${randomUUID()}.jsonl`), 'a')
  // Synchronous, so that an early exit loses nothing.
  return (event, fields) => writeSync(file, `${JSON.stringify({ event, ...fields })}\n`)
}

function describeError(error) {
  if (error?.message === undefined) return String(error ?? '')
  return error.name ? `${error.name}: ${error.message}` : String(error.message)
}

module.exports = { describeError, openLog, passOnOnly, stopInheriting }
