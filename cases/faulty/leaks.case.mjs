import { negativeCases } from './negative.mjs'

export default negativeCases('./leaks.mjs', [
  ['L0.leak.files', 'a lock file is left'],
  ['L0.leak.globals', 'a global is left'],
  ['L0.leak.prototypes', 'a prototype is extended'],
  ['L0.leak.services', 'a method of a service is replaced'],
  ['L0.leak.environment', 'an environment variable is left'],
  ['L0.leak.listeners', 'a process listener is left'],
  ['L0.leak.timers', 'an unreferenced interval is left'],
  ['L0.leak.timers', 'a call leaves a timer'],
  ['L0.leak.handles', 'a server and a child process are left'],
])
