import { echo, pluginWith } from './echo.mjs'

let mounts = 0

function fail() {
  throw new Error('no licence file')
}

export default pluginWith({
  'apply throws': fail,
  'the schema is one that defineTool refuses': () => echo({ parameters: { text: { type: 'string', minLength: 1 } } }),
  'a service is used without inject': (ctx) => void ctx.sessions.get('any'),
  'the name is that of a built-in tool': () => echo({ name: 'read' }),
  'the name is used twice': (ctx) => void ctx.tools.register(echo()),
  'a child fiber throws': (ctx) => void ctx.inject(['tools'], fail),
  'a child fiber waits for ever': (ctx) => void ctx.inject(['weather'], () => {}),
  'a disposer throws': (ctx) => void ctx.effect(() => fail),
  'a tool is registered on the root context': (ctx) => void ctx.root.tools.register(echo({ name: 'squatter' })),
  'a tool depends on module state': () => echo({ name: mounts++ === 0 ? 'echo' : 'echo_again' }),
})
