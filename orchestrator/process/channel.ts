/** A two-way pipe between a process and its child. */
import { connect, createServer, Socket } from 'node:net'
import { type Duplex, duplexPair } from 'node:stream'

const PATH_VARIABLE = 'BALLAST_CHANNEL'

/** On Windows a program may be a `.cmd` file, and cmd.exe does not pass file descriptor 3 on. */
export function channelPath(id: string, platform = process.platform): string | undefined {
  return platform === 'win32' ? `\\\\.\\pipe\\ballast-${id}` : undefined
}

/** The parent's end of a channel that has a path. `env` tells the child the path. */
export function listenForChild(path: string): { channel: Duplex; env: NodeJS.ProcessEnv } {
  const [channel, inner] = duplexPair({ allowHalfOpen: false })
  const server = createServer((socket) => {
    server.close()
    channel.on('close', () => socket.destroy())
    socket
      .on('error', () => inner.end())
      .pipe(inner)
      .pipe(socket)
  })
  server.on('error', () => channel.destroy()).listen(path)
  return { channel: channel.on('close', () => server.close()), env: { [PATH_VARIABLE]: path } }
}

/** The child's end. */
export function parentChannel(): Duplex {
  const path = process.env[PATH_VARIABLE]
  return path ? connect(path) : new Socket({ fd: 3 })
}
