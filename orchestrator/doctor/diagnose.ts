import { causeOf, UserError } from '../../common/errors.ts'
import { DshConfig } from '../dsh/config.ts'
import { withDshEnvFile } from '../dsh/env-file.ts'
import { UnreadableFile } from '../dsh/files.ts'
import { dshHome } from '../dsh/home.ts'
import { autostartOf, hasPlugin } from '../dsh/plugin.ts'
import { type Dsh, dshVersion, takesFromHome } from '../dsh/releases.ts'
import { ballastHome } from '../installation.ts'
import { DEFAULT_URL, fetchStatus, runningServers } from '../server/running.ts'
import { checkAccount, checkVersion } from './dsh.ts'
import { checkEnvFiles } from './env-files.ts'
import type { Finding } from './finding.ts'
import { checkRoutes } from './route.ts'
import { checkServer, leadsTo, type Server } from './server.ts'
import { checkSystemProxy } from './system-proxy.ts'
import { checkUpstreams } from './upstreams.ts'

export interface Question {
  /** From a flag, or from BALLAST_URL. What is set up wins over the variable, as it does in the plugin. */
  url: URL | undefined
  isUrlFromFlag: boolean
  profile: string
  dsh: Dsh
  upstream: string | undefined
  relay: string | undefined
  timeoutMs: number
}

function readConfig(home: string, profile: string): DshConfig | undefined {
  try {
    return new DshConfig(home, profile)
  } catch (error) {
    // checkRoutes reports it.
    if (error instanceof UnreadableFile) return undefined
    throw error
  }
}

async function findServer(question: Question, home: string, config: DshConfig | undefined): Promise<Server> {
  const setUp = config && autostartOf(config)
  const named = question.isUrlFromFlag ? question.url : (setUp?.url ?? question.url)
  const url = named ?? new URL((await runningServers(ballastHome(question.dsh.env)))[0]?.url ?? DEFAULT_URL)
  const isSetUp = setUp !== undefined && leadsTo({ url }, setUp.url)
  const autostart = isSetUp ? { ...setUp, hasPlugin: hasPlugin(home, question.profile) } : undefined
  try {
    return { url, autostart, status: await fetchStatus(url) }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    return { url, autostart, refusal: causeOf(error) }
  }
}

/** The findings, in the order that a request meets them. */
export async function diagnose(question: Question): Promise<Finding[]> {
  const { profile, dsh, upstream, relay, timeoutMs } = question
  const env = withDshEnvFile(dsh.env)
  const home = dshHome(env)
  const config = readConfig(home, profile)
  const [server, version, handlesProxies] = await Promise.all([
    findServer(question, home, config),
    dshVersion(dsh),
    takesFromHome(dsh, 'NO_PROXY'),
  ])
  const serversEnv = { ...env, ...(server.autostart && { BALLAST_HOME: server.autostart.home }) }
  const [account, upstreams] = await Promise.all([
    checkAccount({ ...dsh, env }, version, home, config),
    checkUpstreams(server, { upstream, relay, timeoutMs, env: serversEnv }),
  ])
  return [
    checkVersion(version, dsh),
    ...(await checkEnvFiles(process.cwd(), home, (name) => takesFromHome(dsh, name))),
    ...account,
    ...checkRoutes(home, profile, server, env),
    checkSystemProxy(server, env, handlesProxies),
    checkServer(server),
    ...upstreams,
  ]
}
