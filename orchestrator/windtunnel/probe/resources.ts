import { createHook, executionAsyncResource } from 'node:async_hooks'
import type { Origin, PluginModules } from './modules.ts'
import type { Leak } from './protocol.ts'

/** Something that the plugin opened. */
export interface Resource {
  kind: Leak['kind']
  name: string
  origin: Origin
  isOpen(): boolean
  keepsProcessAlive(): boolean
}

interface Handle {
  hasRef?(): boolean | undefined
  ref(): void
  unref(): void
}

type Timer = NodeJS.Timeout & { _destroyed: boolean; _repeat: number | null }

const HANDLE_NAMES = new Map([
  ['TCPWRAP', 'socket'],
  ['PIPEWRAP', 'socket'],
  ['UDPWRAP', 'UDP socket'],
  ['TCPSERVERWRAP', 'server'],
  ['PIPESERVERWRAP', 'server'],
  ['PROCESSWRAP', 'child process'],
  ['FSEVENTWRAP', 'file watcher'],
  ['STATWATCHER', 'file watcher'],
  ['WORKER', 'worker'],
])

/** Node opens some handles a step after it is asked to, as `listen` does. These steps carry the origin along. */
const CARRIERS = new Set(['TickObject', 'GETADDRINFOREQWRAP'])

function timerResource(timer: Timer, origin: Origin): Resource {
  return {
    kind: 'timers',
    name: timer._repeat ? 'interval' : 'timeout',
    origin,
    // An unreferenced timeout, as in AbortSignal.timeout, goes away unaided and delays nothing.
    isOpen: () => !timer._destroyed && (timer._repeat !== null || timer.hasRef()),
    keepsProcessAlive: () => timer.hasRef(),
  }
}

function handleResource(handle: Handle, name: string, origin: Origin): Resource {
  const keepsProcessAlive = (): boolean => handle.hasRef?.() === true
  function isOpen(): boolean {
    // An unreferenced socket is an idle connection in Node's pool.
    if (keepsProcessAlive() || name === 'socket') return keepsProcessAlive()
    // Only a handle that is open can be referenced.
    handle.ref()
    const open = keepsProcessAlive()
    handle.unref()
    return open
  }
  return { kind: 'handles', name, origin, isOpen, keepsProcessAlive }
}

/** Reports the timers, handles and process listeners that the plugin's code opens, and none of DSH's own. */
export function trackResources(modules: PluginModules, opened: (resource: Resource) => void): void {
  // The first use of these opens a handle, which would be blamed on a plugin that logs.
  for (const stream of [process.stdout, process.stderr]) stream.write('')
  const origins = new WeakMap<object, Origin>()
  createHook({
    init(_id, type, _trigger, resource) {
      const handleName = HANDLE_NAMES.get(type)
      if (type !== 'Timeout' && !handleName && !CARRIERS.has(type)) return
      const origin = modules.caller(origins.get(executionAsyncResource()))
      if (!origin) return
      if (handleName) opened(handleResource(resource as Handle, handleName, origin))
      else if (type === 'Timeout') opened(timerResource(resource as Timer, origin))
      else origins.set(resource, origin)
    },
  }).enable()

  const emitter: NodeJS.EventEmitter = process
  emitter.on('newListener', (event: string | symbol, listener: () => void) => {
    const origin = modules.caller()
    const isOpen = (): boolean => emitter.listeners(event).includes(listener)
    const name = `${String(event)} listener`
    if (origin) opened({ kind: 'listeners', name, origin, isOpen, keepsProcessAlive: () => false })
  })
}
