import { negativeCases } from './negative.mjs'

export default [
  { name: 'the module throws as it is imported', plugin: './broken-import.mjs', expectFail: 'L0.import' },
  { name: 'the config does not fit', plugin: './strict.mjs', config: { port: 'http' }, expectFail: 'L0.config' },
  { name: 'an injected service does not exist', plugin: './needy.mjs', expectFail: 'L0.services' },
  ...negativeCases('./loading.mjs', [
    ['L0.apply', 'apply throws'],
    ['L0.apply', 'the schema is one that defineTool refuses'],
    ['L0.services', 'a service is used without inject'],
    ['L0.name-clash', 'the name is that of a built-in tool'],
    ['L0.name-clash', 'the name is used twice'],
    ['L0.fiber-failed', 'a child fiber throws'],
    ['L0.fiber-waiting', 'a child fiber waits for ever'],
    ['L0.remount', 'a tool depends on module state'],
    ['L0.unmount', 'a disposer throws'],
    ['L0.unmount', 'a tool is registered on the root context'],
  ]),
]
