// The files in this folder run inside the project's own Node or Python, whatever its version, so none is TypeScript.
// Each reporter appends JSON lines to a file of its own, which ../formats/events.ts reads.
const { randomUUID } = require('node:crypto')
const { appendFileSync } = require('node:fs')
const path = require('node:path')

const folder = process.env.REPROLAB_EVENTS

/** Hides reprolab from this process's children, so that a runner that a test starts is not taken for the suite. */
function stopInheriting() {
  if (!process.env.REPROLAB_EVENTS) return
  process.env.NODE_OPTIONS = process.env.REPROLAB_NODE_OPTIONS ?? ''
  delete process.env.REPROLAB_NODE_OPTIONS
  delete process.env.REPROLAB_EVENTS
}

function openLog() {
  const file = path.join(folder, `${randomUUID()}.jsonl`)
  // Synchronous, so that an early exit loses nothing.
  return (event, fields) => appendFileSync(file, `${JSON.stringify({ event, ...fields })}\n`)
}

function describeError(error) {
  if (error?.message === undefined) return String(error ?? '')
  return error.name ? `${error.name}: ${error.message}` : String(error.message)
}

module.exports = { describeError, openLog, stopInheriting }
