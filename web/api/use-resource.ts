import { useLayoutEffect, useState } from 'preact/hooks'
import { useStore } from '../lib/store.ts'
import { type ApiError, asApiError, call, changes, readJson, sessionKey } from './client.ts'

/** A server that takes longer than this counts as gone. */
const TIMEOUT_MS = 15_000
const RETRY_MS = 2000

export interface Resource<Shape> {
  /** The last answer, which outlasts an error. */
  data?: Shape
  error?: ApiError
}

interface Replaceable<Shape> extends Resource<Shape> {
  /** Shows what a change answered, without waiting for the next fetch. */
  replace: (data: Shape) => void
}

interface Options<Shape> {
  /** Asks again this long after each answer. */
  everyMs?: number
  /** Stops asking once this holds. */
  until?: (data: Shape) => boolean
  read?: (response: Response) => Promise<Shape>
}

/** Keeps the answer of a GET route fresh. A component that may be given another path needs a `key`. */
export function useResource<Shape>(path: string, options: Options<Shape> = {}): Replaceable<Shape> {
  const { everyMs, until, read = readJson<Shape> } = options
  const [resource, setResource] = useState<Resource<Shape>>({})

  // Not after the next paint: by then a fetch from before a change could have brought the old state back.
  useLayoutEffect(() => {
    const outdated = new AbortController()
    let timer: number | undefined
    const loadIn = (ms: number): void => {
      timer = window.setTimeout(() => void load(), ms)
    }
    async function load(): Promise<void> {
      try {
        const signal = AbortSignal.any([outdated.signal, AbortSignal.timeout(TIMEOUT_MS)])
        const data = await read(await call(path, { signal }))
        if (outdated.signal.aborted) return
        setResource({ data })
        if (everyMs && !until?.(data)) loadIn(everyMs)
      } catch (error) {
        if (outdated.signal.aborted) return
        setResource(({ data }) => ({ data, error: asApiError(error) }))
        loadIn(everyMs ?? RETRY_MS)
      }
    }
    void load()
    return () => {
      outdated.abort()
      clearTimeout(timer)
    }
  }, [path, useStore(sessionKey), useStore(changes)])

  return { ...resource, replace: (data) => setResource({ data }) }
}
