// Stands for undici in the relay that is copied over SSH: the same classes, without fetch, WebSocket, caches and mocks.
// A name that the proxy imports and this lacks fails the build.
import connect from 'undici/lib/api/api-connect.js'
import Dispatcher from 'undici/lib/dispatcher/dispatcher.js'

Dispatcher.prototype.connect = connect

export { default as buildConnector } from 'undici/lib/core/connect.js'
export { default as Agent } from 'undici/lib/dispatcher/agent.js'
export { default as Client } from 'undici/lib/dispatcher/client.js'
export { default as ProxyAgent } from 'undici/lib/dispatcher/proxy-agent.js'
