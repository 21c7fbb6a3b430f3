import { once } from 'node:events'
import { resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { UserError } from '../../common/errors.ts'
import { joined } from '../../common/message.ts'
import { checkSshRelay } from '../doctor/ssh-relay.ts'
import { existingProfiles } from '../dsh/bundles.ts'
import { DshConfig } from '../dsh/config.ts'
import { withDshEnvFile } from '../dsh/env-file.ts'
import { checkProfileName, dshHome, STOCK_PROFILES } from '../dsh/home.ts'
import { autostartOf } from '../dsh/plugin.ts'
import { type Dsh, dshVersion } from '../dsh/releases.ts'
import { applyPlan } from '../dsh/setup/apply.ts'
import { changesConfig, planSetup } from '../dsh/setup/plan.ts'
import { choosePort } from '../dsh/setup/port.ts'
import { readRecord } from '../dsh/setup/record.ts'
import { applyUndo, planUndo } from '../dsh/setup/undo.ts'
import { ballastHome } from '../installation.ts'
import { NO_RELAY } from '../server/relay-choice.ts'
import { nameOf, runningServers, stopServer } from '../server/running.ts'
import { parseSshUrl } from '../ssh/address.ts'
import { say } from '../text/language.ts'
import { type CommandLine, parseCommandLine } from './command.ts'
import { dshFlag } from './dsh-flag.ts'
import { portFlag } from './location-flags.ts'
import { sshRelayFlag } from './relay-flag.ts'
import { setupMessages as said, undoMessages } from './setup-messages.ts'
import { describePlan, describeUndo, installByHand, removeByHand } from './setup-text.ts'

export const help = `Usage: ballast setup [options]

Points DSH's providers at Ballast, and installs the plugin that starts the server whenever DSH needs it.
It shows what it will change, and asks. Run it again after upgrading Ballast or adding a provider.
Exits 1 if you decline, or if a step is left to do by hand.

  --profile NAME    Only this DSH profile (default: web, headless and every other one in DSH_HOME)
  --port N          The server's port (default: as before, else 3180, else a free one)
  --relay URL       Resume cut replies through ssh://user@host[:port], which is tried first; "none" to stop
  --tools           Give the model the windtunnel and reprolab tools, which add 6.5 KB to every request
  --yes             Do not ask
  --undo            Take back what setup has changed, and keep your own changes since
  --dsh BIN         The dsh program (default: the one on PATH)`

const options = {
  profile: { type: 'string' },
  port: { type: 'string' },
  relay: { type: 'string' },
  tools: { type: 'boolean', default: false },
  yes: { type: 'boolean', short: 'y' },
  undo: { type: 'boolean' },
  dsh: { type: 'string' },
} as const

type Flags = CommandLine<typeof options>['flags']

const RELAY_TIMEOUT_MS = 15_000

async function isConfirmed({ yes }: Flags): Promise<boolean> {
  if (yes) return true
  const lines = createInterface({
    input: process.stdin,
    output: process.stdout,
    prompt: `\n${say(said.question())} [y/N] `,
  })
  lines.prompt()
  const [answer] = await Promise.race([once(lines, 'line'), once(lines, 'close')])
  lines.close()
  const isYes = /^(y|yes|是)$/i.test(String(answer).trim())
  if (!isYes) console.log(`\n${say(joined(said.unchanged(), answer === undefined && said.addYes()))}`)
  return isYes
}

/** The ports that profiles are set up for, the chosen profile's first. */
function portsInUse(home: string, profile?: string): number[] {
  const profiles = [...(profile ? [profile] : []), ...existingProfiles(home)]
  return profiles.flatMap((name) => Number(autostartOf(new DshConfig(home, name))?.url.port) || [])
}

/** A server reads config.json only at its start. DSH will start a new one, but cannot replace one in a terminal. */
async function retireServers(home: string, ports: number[], isConfigNew: boolean): Promise<void> {
  for (const server of await runningServers(home)) {
    if (!ports.includes(Number(new URL(server.url).port))) continue
    if (server.command === 'start') await stopServer(home, server)
    else if (isConfigNew) console.log(say(said.stopOldServer({ server: nameOf(server) })))
  }
}

/** A relay that does not work would leave DSH with no provider. */
async function tryRelay(url: string, env: NodeJS.ProcessEnv): Promise<void> {
  console.log(`\n${say(said.trying({ url }))}`)
  const findings = await checkSshRelay(parseSshUrl(url, '--relay'), [], { env, timeoutMs: RELAY_TIMEOUT_MS })
  for (const { status, localized } of findings) {
    if (status === 'fail') throw new UserError(joined(localized.message, localized.remedy, said.unchanged()))
    console.log(`  ${say(localized.message)}`)
  }
}

async function setUp(home: string, flags: Flags, dsh: Dsh): Promise<number> {
  const env = withDshEnvFile(process.env)
  const record = readRecord(home) ?? { ballastHome: ballastHome(env), edits: [], plugins: [], upstreams: {} }
  if (env.BALLAST_HOME && resolve(env.BALLAST_HOME) !== record.ballastHome) {
    throw new UserError(said.otherHome({ home: record.ballastHome }))
  }
  const relay = flags.relay === undefined ? undefined : sshRelayFlag(flags.relay)
  const version = await dshVersion(dsh)
  const named = flags.profile ? [flags.profile] : []
  const allProfiles = [...new Set([...named, ...(version ? STOCK_PROFILES : []), ...existingProfiles(home)])]
  if (allProfiles.length === 0) throw new UserError(said.noDsh({ bin: dsh.bin, home }))
  const port = await choosePort(record.ballastHome, portFlag(flags) ?? portsInUse(home, flags.profile)[0])
  const profiles = flags.profile ? named : allProfiles
  const plan = planSetup({ home, record, allProfiles, profiles, port, tools: flags.tools, relay, env })

  const isDone = plan.installs.length + plan.changes.length === 0 && !changesConfig(plan)
  const parts = [
    say(said.heading({ dsh: version ? `DSH ${version}` : 'DSH', home })),
    describePlan(plan, record.ballastHome),
    isDone && say(said.alreadyDone({ profiles: plan.profiles })),
  ]
  console.log(parts.filter(Boolean).join('\n\n'))
  if (isDone) return 0
  if (!(await isConfirmed(flags))) return 1
  if (plan.relay && plan.relay !== NO_RELAY) await tryRelay(plan.relay, env)

  const { ready, refusals, tarball } = await applyPlan(home, plan, record, dsh)
  for (const refusal of refusals) console.log(`\n${installByHand(refusal, tarball, dsh.bin)}`)
  if (ready.length > 0) {
    console.log(`\n${say(said.done({ profiles: ready }))}\n${say(said.afterwards())}`)
    await retireServers(record.ballastHome, plan.ports, changesConfig(plan))
  } else console.log(`\n${say(said.noProvider())}`)
  return refusals.length > 0 ? 1 : 0
}

async function undo(home: string, flags: Flags, dsh: Dsh): Promise<number> {
  const record = readRecord(home)
  const plan = record && planUndo(home, record, flags.profile)
  const text = record && plan && describeUndo(plan, record)
  if (!record || !plan || (!text && plan.remaining)) {
    const { profile } = flags
    console.log(say(profile ? undoMessages.nothingFor({ profile, home }) : undoMessages.nothing({ home })))
    return 0
  }
  console.log(`${say(said.heading({ dsh: 'DSH', home }))}\n\n${text}`)
  if (!(await isConfirmed(flags))) return 1

  const portsBefore = portsInUse(home)
  const refusals = await applyUndo(home, record, plan, dsh)
  const portsAfter = portsInUse(home)
  await retireServers(
    record.ballastHome,
    portsBefore.filter((port) => !portsAfter.includes(port)),
    false,
  )
  for (const refusal of refusals) console.log(`\n${removeByHand(refusal)}`)
  console.log(`\n${say(undoMessages.done())}`)
  return refusals.length > 0 ? 1 : 0
}

export async function main(argv: string[]): Promise<number> {
  const { flags } = parseCommandLine(argv, options)
  if (flags.profile !== undefined) checkProfileName(flags.profile)
  if (flags.undo && (flags.tools || flags.port || flags.relay)) throw new UserError(undoMessages.badFlags())
  return (flags.undo ? undo : setUp)(dshHome(process.env), flags, dshFlag(flags.dsh))
}
