// The program that is copied to the remote host. The bridge starts it inside its private folder.
import { once } from 'node:events'
import { messageOf } from '../../../common/errors.ts'
import { openPrivateRelay } from '../../../proxy/index.ts'
import { collectGarbageOften } from '../../cli/memory.ts'

const [socketName, unusedMs] = process.argv.slice(2)

function stop(): void {
  // Closing removes the socket's file at once. Exiting ends whatever is still being generated.
  listener.close()
  process.exit()
}

collectGarbageOften()
// Both lead to the bridge that started us, and close with its connection.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
const { listener } = openPrivateRelay(process.cwd(), { env: process.env, unusedMs: Number(unusedMs), onDone: stop })
try {
  await once(listener.listen({ path: socketName }), 'listening')
} catch (error) {
  console.error(messageOf(error))
  process.exit(1)
}
process.on('SIGTERM', stop).on('SIGINT', stop)
console.log('listening')
