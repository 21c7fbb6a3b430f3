import { echo, output, pluginWith, rawEcho } from './echo.mjs'

function fail() {
  throw new Error('no template')
}

export default pluginWith({
  'the tool has another name': () => echo({ name: 'ecco' }),
  'the tool has no body': () => echo({ execute: undefined }),
  'the tool is kept from the model': (ctx) =>
    void ctx.on('system-prompt/assemble', async (_draft, _context, next) => ({ ...(await next()), tools: [] })),
  'the name has a space in it': () => rawEcho({ name: 'bad name!' }),
  'the description is not a string': () => rawEcho({ description: ['Repeats', 'a text'] }),
  'the parameters are not a JSON Schema': () => rawEcho({ parameters: { text: 'string' } }),
  'a parameter has an unknown type': () =>
    rawEcho({ parameters: { type: 'object', properties: { text: { type: 'text' } } } }),
  'the parameters hold a function': () => rawEcho({ parameters: { type: 'object', default: fail } }),
  'the value breaks the output schema': () => echo({ execute: () => 42 }),
  'render returns a string': () => echo({ output: { ...output, render: (_args, text) => text } }),
  'render throws': () => echo({ output: { ...output, render: fail } }),
  'presentCall throws': () => echo({ presentCall: fail }),
  'presentResult returns no view': () => echo({ presentResult: () => 'Echoed' }),
  'isConcurrencySafe is a bare true': () => echo({ isConcurrencySafe: true }),
  'a parameter has been added since the snapshot': () =>
    echo({ parameters: { text: { type: 'string', required: true }, loud: { type: 'boolean' } } }),
})
