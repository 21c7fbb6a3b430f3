import { negativeCases } from './negative.mjs'

export default negativeCases('./contract.mjs', [
  ['L1.registered', 'the tool has another name', { tools: ['echo'], script: [] }],
  ['L1.registered', 'the tool has no body', { script: [] }],
  ['L1.visible', 'the tool is kept from the model'],
  ['L1.name', 'the name has a space in it', { script: [] }],
  ['L1.description', 'the description is not a string'],
  ['L1.parameters', 'the parameters are not a JSON Schema'],
  ['L1.parameters', 'a parameter has an unknown type'],
  [
    'L1.parameters',
    'the parameters hold a function',
    { script: [], expect: { turn: 'error' }, snapshot: 'echo.tools.json' },
  ],
  ['L1.output', 'the value breaks the output schema'],
  ['L1.render', 'render returns a string', { script: [] }],
  ['L1.render', 'render throws'],
  ['L1.presentation', 'presentCall throws'],
  ['L1.presentation', 'presentResult returns no view'],
  ['L1.concurrency-flag', 'isConcurrencySafe is a bare true'],
  ['L1.snapshot', 'a parameter has been added since the snapshot', { snapshot: 'echo.tools.json' }],
])
