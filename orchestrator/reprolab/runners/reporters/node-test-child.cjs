// A test that crashes or never yields takes its unsent events with it, so its own process notes that it has begun.
const { createHook } = require('node:async_hooks')
const { openLog, stopInheriting } = require('./events.cjs')

const titlesOf = (test) => (test.parent ? [...titlesOf(test.parent), test.name] : [])

function follow(prototype) {
  const log = openLog()
  for (const [method, event] of Object.entries({ run: 'begin', postRun: 'over' })) {
    const own = prototype[method]
    prototype[method] = function (...args) {
      // Hooks and suites are subclasses.
      const isTest = Object.getPrototypeOf(this) === prototype && this.parent
      try {
        if (isTest) log(event, { file: this.loc?.file ?? '', titles: titlesOf(this) })
      } catch {
        // The test has replaced the file system.
      }
      return own.apply(this, args)
    }
  }
}

// Node does not export its Test class, but announces each instance as an async resource.
const hook = createHook({
  init(_id, type, _trigger, resource) {
    if (type !== 'Test') return
    hook.disable()
    follow(Object.getPrototypeOf(resource))
  },
})
if (process.env.NODE_TEST_CONTEXT) hook.enable()
stopInheriting()
