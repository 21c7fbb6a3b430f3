import { beforeSending, failureOf } from '../../failure.ts'
import { probe } from '../../link/probe.ts'
import type { LiveParams } from '../../params/store.ts'
import { basePath } from '../../upstream/address.ts'
import { exchange } from '../../upstream/exchange.ts'
import type { Network } from '../../upstream/network.ts'
import { notFromRelay } from '../wire/protocol.ts'
import type { Way } from './way.ts'

/** To a `ballast relay`. Its keep-alives make `relayStallMs` of silence proof of a dead connection. */
export function httpWay(url: URL, token: string, network: Network, params: LiveParams): Way {
  const headers = { authorization: `Bearer ${token}`, 'accept-encoding': 'identity' }
  // A proxy in front of a relay answers even when the relay is down.
  const health = { url: new URL(`${url.origin}${basePath(url)}/healthz`), check: notFromRelay }
  return {
    send({ method, path, body }, answer) {
      const { relayStallMs } = params.current
      let isConnected = false
      const abort = (): void => {
        clearTimeout(stall)
        call.abort()
      }
      const stall = setTimeout(() => {
        const silence = failureOf('relay_silent', { seconds: relayStallMs / 1000 })
        abort()
        answer.onEnd(isConnected ? silence : beforeSending(silence))
      }, relayStallMs)
      const request = { url, method, path: basePath(url) + path, headers, body }
      const call = exchange(network, request, {
        onConnected: () => {
          isConnected = true
          stall.refresh()
        },
        onHead: (head) => answer.onHead(head),
        onData: (chunk) => {
          stall.refresh()
          answer.onData(chunk)
        },
        onEnd: (cut) => {
          clearTimeout(stall)
          answer.onEnd(cut)
        },
      })
      return abort
    },
    probe: (timeoutMs) => probe(network, health, timeoutMs),
    close: () => Promise.resolve(),
  }
}
