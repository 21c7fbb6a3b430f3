import { echo, pluginWith } from './echo.mjs'

const never = () => new Promise(() => {})

function fail() {
  throw new Error('nobody catches this')
}

export default pluginWith({
  'the tool calls process.exit(0)': () => echo({ execute: () => process.exit(0) }),
  'the tool throws from a timer': () => echo({ execute: () => new Promise(() => setTimeout(fail)) }),
  'the tool drops a rejected promise': () =>
    echo({
      execute({ text }) {
        void Promise.resolve().then(fail)
        return text
      },
    }),
  'the tool loops for ever': () =>
    echo({
      execute() {
        for (;;);
      },
    }),
  'apply never settles': never,
})
