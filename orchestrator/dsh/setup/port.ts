import { createServer } from 'node:http'
import { DEFAULT_PORT, listen } from '../../server/listen.ts'
import { runningServers } from '../../server/running.ts'

/** Far apart, since Windows reserves ports by the hundred, and below those that the system hands out. */
const CANDIDATES = Array.from({ length: 7 }, (_, index) => DEFAULT_PORT + index * 1000)

async function checkPort(ballastHome: string, port: number): Promise<number> {
  if ((await runningServers(ballastHome, port)).length > 0) return port
  const server = createServer()
  await listen(server, { host: '127.0.0.1', port })
  await new Promise((resolve) => server.close(resolve))
  return port
}

/** DSH's files fix the port, so it must be free or already this home's: `wanted`, or else the first such candidate. */
export async function choosePort(ballastHome: string, wanted?: number, candidates = CANDIDATES): Promise<number> {
  const [port = DEFAULT_PORT, ...others] = wanted ? [wanted] : candidates
  return checkPort(ballastHome, port).catch((error) => {
    if (others.length === 0) throw error
    return choosePort(ballastHome, undefined, others)
  })
}
