import { spawn } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { echo, pluginWith } from './echo.mjs'

const idle = () => {}

export default pluginWith({
  'a global is left': () => void Object.assign(globalThis, { echoCache: new Map() }),
  'a prototype is extended': () => void Reflect.set(String.prototype, 'shout', idle),
  'a method of a service is replaced': (ctx) => void Object.assign(ctx.tools, { restrict: idle }),
  'an environment variable is left': () => void Object.assign(process.env, { ECHO_MODE: 'loud' }),
  'a process listener is left': () => void process.on('SIGUSR2', idle),
  'an unreferenced interval is left': () => void setInterval(idle, 1000).unref(),
  'a call leaves a timer': () =>
    echo({
      execute({ text }) {
        setTimeout(idle, 3_600_000)
        return text
      },
    }),
  'a server and a child process are left': () => {
    createServer().listen(0, '127.0.0.1')
    spawn(process.execPath, ['-e', 'setTimeout(() => {}, 600_000)'], { detached: true, stdio: 'ignore' }).unref()
  },
  'a lock file is left': () => writeFileSync('echo.lock', ''),
})
