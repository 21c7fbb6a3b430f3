import type { Socket } from 'node:net'
import { buildConnector } from 'undici'

type Done = (error?: Error | null) => void

/** An error takes two turns of the event loop, between which the socket is read. */
const afterReading =
  (done: Done): Done =>
  (error) =>
    error ? setImmediate(() => setImmediate(done, error)) : done()

/**
 * A server may refuse a large request and hang up without reading it. Node closes a socket as soon as a write fails,
 * and the refusal that has already arrived would be lost, and taken for a cut.
 */
function readBeforeFailing(socket: Socket): void {
  const write = socket._write.bind(socket)
  const writev = socket._writev?.bind(socket)
  socket._write = (chunk, encoding, done) => write(chunk, encoding, afterReading(done))
  if (writev) socket._writev = (chunks, done) => writev(chunks, afterReading(done))
}

export function connector(options: buildConnector.BuildOptions): buildConnector.connector {
  const connect = buildConnector(options)
  return (target, connected) =>
    connect(target, (...result) => {
      if (result[1]) readBeforeFailing(result[1])
      connected(...result)
    })
}
