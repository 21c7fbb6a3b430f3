/** The process-wide state that a plugin can change behind the back of `ctx`. */
import fs from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { isRegularFile } from '../../../common/files.ts'
import type { Context } from './dsh-api.ts'
import type { Leak } from './protocol.ts'

export type State = Map<string, { kind: Leak['kind']; key: string; value: unknown }>

const CLASSES = [Object, Array, String, Number, Boolean, Function, Promise, Map, Set, RegExp, Date, Error]
const NAMESPACES = { console, process, JSON, Math, Object, Array, Promise, Date, fs, http, https }

/** Node and DSH's own libraries set these when first used. */
const SET_ON_DEMAND = /^(Symbol\(undici\.|__schemastery_|__zod_)/

function ownProperties(target: object): [string, unknown][] {
  return Reflect.ownKeys(target).map((key) => {
    const descriptor = Reflect.getOwnPropertyDescriptor(target, key)
    return [String(key), descriptor?.get ?? descriptor?.value]
  })
}

/** Only methods, since data such as `process.exitCode` changes all the time. */
function ownMethods(target: unknown): [string, unknown][] {
  return ownProperties(Object(target)).filter(([, value]) => typeof value === 'function')
}

/** Read by value, because Node replaces many of its accessors at their first use. */
function globals(): [string, unknown][] {
  return Reflect.ownKeys(globalThis).flatMap((key): [string, unknown][] => {
    try {
      return SET_ON_DEMAND.test(String(key)) ? [] : [[String(key), Reflect.get(globalThis, key)]]
    } catch {
      return [[String(key), undefined]]
    }
  })
}

/** Linux only. DSH's own open files are in its home. */
function openFiles(): [string, unknown][] {
  const folder = '/proc/self/fd'
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : []).flatMap((fd): [string, unknown][] => {
    try {
      const isFile = isRegularFile(Number(fd))
      const path = isFile ? fs.readlinkSync(`${folder}/${fd}`) : ''
      return isFile && !path.startsWith(`${process.env.DSH_HOME}/sessions`) ? [[path, true]] : []
    } catch {
      return []
    }
  })
}

export function readState(ctx: Context): State {
  const state: State = new Map()
  const add = (kind: Leak['kind'], prefix: string, entries: [string, unknown][]): void => {
    for (const [key, value] of entries) state.set(prefix + key, { kind, key, value })
  }
  add('globals', 'globalThis.', globals())
  for (const [name, target] of Object.entries(NAMESPACES)) add('globals', `${name}.`, ownMethods(target))
  for (const { name, prototype } of CLASSES) add('prototypes', `${name}.prototype.`, ownProperties(prototype))
  add('environment', 'process.env.', Object.entries(process.env))
  add('environment', 'process.', [['cwd()', process.cwd()]])
  add('handles', 'open file ', openFiles())
  const { store } = ctx.reflect
  for (const service of Object.getOwnPropertySymbols(store).flatMap((key) => store[key] ?? [])) {
    add('services', `ctx.${service.name}.`, ownMethods(service.value))
  }
  return state
}
