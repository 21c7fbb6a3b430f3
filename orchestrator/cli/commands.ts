import type { Command } from './command.ts'
import { collectGarbageOften } from './memory.ts'

interface Entry {
  summary: string
  /** Loaded on demand, so that no command pays for the imports of another. */
  load(): Promise<Command>
}

const server = (load: Entry['load']) => (): Promise<Command> => {
  collectGarbageOften()
  return load()
}

export const commands: ReadonlyMap<string, Entry> = new Map<string, Entry>([
  ['setup', { summary: 'Point DSH at Ballast, once; --undo takes it back', load: () => import('./setup.ts') }],
  ['serve', { summary: 'Start the server in this terminal', load: server(() => import('./serve.ts')) }],
  ['start', { summary: 'Start the server in the background', load: () => import('./start.ts') }],
  [
    'run',
    { summary: 'Start a server and run a command, such as DSH, through it', load: server(() => import('./run.ts')) },
  ],
  ['status', { summary: 'Show the state of the running servers', load: () => import('./status.ts') }],
  ['usage', { summary: 'Show where the tokens and the money went', load: () => import('./usage.ts') }],
  ['logs', { summary: 'Show what the servers have done', load: () => import('./logs.ts') }],
  ['open', { summary: 'Open the status page in a browser, signed in', load: () => import('./open.ts') }],
  ['stop', { summary: 'Stop the running servers', load: () => import('./stop.ts') }],
  ['doctor', { summary: 'Find what stands between DSH and its provider', load: () => import('./doctor.ts') }],
  ['plugin', { summary: 'Install the DSH plugin', load: () => import('./plugin.ts') }],
  ['demo', { summary: 'Watch a request survive a faulty provider; needs no key', load: () => import('./demo.ts') }],
  [
    'relay',
    {
      summary: 'Fetch replies for a server on a bad link, so that cut ones resume',
      load: server(() => import('./relay.ts')),
    },
  ],
  ['windtunnel', { summary: 'Run contract tests for DSH plugins', load: () => import('./windtunnel.ts') }],
  ['reprolab', { summary: 'Prove that a fix fixes a bug', load: () => import('./reprolab.ts') }],
])
