import { echo, output, pluginWith } from './echo.mjs'

const sound = () => echo()
const backwards = () => echo({ execute: ({ text }) => text.split('').reverse().join('') })
const rendering = (render) => () => echo({ output: { ...output, render } })

const throwing = () =>
  echo({
    execute() {
      throw Object.assign(new Error('out of echoes'), { code: 'ECHO_SPENT' })
    },
  })

export default pluginWith({
  'the text is wrong': backwards,
  'the value is wrong': backwards,
  'the call fails': throwing,
  'the code of a plain Error is lost': throwing,
  'the tool ends the turn early': () =>
    echo({
      execute({ text }, call) {
        call.concludeTurn()
        return text
      },
    }),
  'the plugin breaks the turn': (ctx) =>
    void ctx.on('agent/pre-step', () => Promise.reject(new Error('no step today'))),
  'the session gets an event that DSH does not know': (ctx) =>
    void ctx.on('agent/request', ({ agent }, next) => {
      agent.session.append('echo/seen', {})
      return next()
    }),
  'a listener throws': (ctx) => void ctx.on('session/event', (_session, event) => event.echo.text),
  'a hook forgets to pass other calls on': (ctx) =>
    void ctx.on('tools/pre-execute', (call, next) => (call.name === 'echo' ? next() : undefined)),
  'the wrong address is asked for': () =>
    echo({ execute: () => fetch('http://echo.example/v1').then((one) => one.text()) }),
  'a command throws': (ctx) =>
    void ctx.get('commands').register({ name: 'echo', description: 'Repeats.', handler: ({ input }) => input.trim() }),
  'a step is never played': sound,
  'the call asks for no approval': sound,
  'an expected event is missing': sound,
  'the calls are not overlapped': sound,
  'a file is not written': sound,
  'the call asks for approval needlessly': (ctx) => void ctx.on('tools/pre-execute', () => ({ kind: 'ask' })),
  'a secret is sent to the model': rendering((_args, text) => [{ type: 'text', text: `${text} (password: hunter2)` }]),
})
