import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import pTimeout from 'p-timeout'
import { UserError } from '../../../common/errors.ts'
import { type RunningProcess, startProcess } from '../../process/start.ts'
import { Tail } from '../../process/tail.ts'
import { type Provider, type ProviderRequest, startProvider, type Turn } from '../../provider/provider.ts'
import type { Step } from '../cases/case.ts'
import type { Catalogue, PlayRequest, ProbeListener, ProbeMethods } from '../probe/protocol.ts'
import { CLOSING_TURN, Session } from '../script/session.ts'
import { discard, readDocument } from '../support/files.ts'
import { ChannelClosed, connect, type Rpc } from '../support/rpc.ts'
import { scrub } from '../support/scrub.ts'
import { describeExit, show, suggest } from '../support/text.ts'
import { overlay, rowsOf } from './overlay.ts'
import { BOOT_LIMIT_MS, type Job } from './protocol.ts'
import { Sandbox } from './sandbox.ts'

const MAX_STDERR_BYTES = 8192

/** One real DSH process with the probe inside it, and the scripted model that it talks to. */
export class Dsh {
  readonly sandbox: Sandbox
  readonly probe: Rpc<ProbeMethods>
  readonly process: RunningProcess
  /** The versions of DSH's packages, by name. */
  readonly packages: Record<string, string> = {}
  /** The sessions that are being played. */
  readonly sessions = new Map<string, Session>()
  /** What the probe said as the process began to end, unless it ended by accident. */
  exitNotice: { from?: string } | undefined
  alive = true
  readonly #job: Job
  readonly #provider: Provider
  #stderr = new Tail(MAX_STDERR_BYTES)
  #sessionCount = 0

  static async launch(job: Job): Promise<Dsh> {
    const provider = await startProvider((request) => {
      // The script may need the results that the probe has sent. They have all arrived once it has answered a ping.
      return dsh.probe.ping().then(() => dsh.#reply(request))
    })
    const dsh: Dsh = new Dsh(job, provider)
    return dsh
  }

  private constructor(job: Job, provider: Provider) {
    this.#job = job
    this.#provider = provider
    this.sandbox = new Sandbox(job.scratch)
    const { profile = 'headless', env } = job.boot
    const patchFile = join(this.sandbox.root, 'overlay.json')
    writeFileSync(patchFile, JSON.stringify(overlay(job, provider.url)))
    const appArguments = profile === 'web' ? ['--no-open', '--port', '0'] : []
    this.process = startProcess([job.dsh, '--profile', profile, '--patch', patchFile, ...appArguments], {
      cwd: this.sandbox.workspace,
      env: {
        ...process.env,
        ...env,
        ...this.sandbox.env,
        DEEPSEEK_API_KEY: 'windtunnel',
        DEEPSEEK_BASE_URL: provider.url,
        DEEPSEEK_SEARCH_BASE_URL: provider.url,
        DSH_TELEMETRY_DISABLED: '1',
        // For CommonJS plugins, whose imports the probe cannot redirect.
        NODE_PATH: this.sandbox.hostPackages,
      },
      channel: true,
      graceMs: 0,
    })
    this.process.stdout.resume()
    this.process.stderr.on('data', (chunk: Buffer) => this.#stderr.push(chunk))
    this.probe = connect<ProbeMethods>(this.process.channel, this.#listener())
    void this.process.exited.then(() => {
      this.alive = false
    })
  }

  /** The folders and the URL that are new in each run, by the names that stand for them in a report. */
  get placeholders(): Record<string, string> {
    return { '<sandbox>': this.sandbox.root, '<scratch>': this.#job.scratch, '<provider>': this.#provider.url }
  }

  /** Waits for the boot. The plugin is not loaded yet, so whatever goes wrong is a fault of the set-up. */
  async ready(): Promise<void> {
    try {
      if (
        await pTimeout(
          this.#boot().then(() => true),
          { milliseconds: BOOT_LIMIT_MS, message: false },
        )
      )
        return
      throw new UserError(`DSH did not start within ${BOOT_LIMIT_MS / 1000} s.\n${this.takeStderr()}`.trim())
    } catch (error) {
      if (!(error instanceof ChannelClosed)) throw error
      const ending = describeExit(await this.process.exited)
      const stderr = scrub(this.takeStderr(), this.placeholders)
      const taken = /duplicate loader entry id: (\S+)/.exec(stderr)?.[1]
      if (taken) throw new UserError(`The plugin inserts a row whose id ${show(taken)} is taken. Give it another id.`)
      const cause = `${this.#job.dsh} ${ending} before the probe inside it answered. Is it DSH 0.1.0-rc.8 or later?`
      throw new UserError(`${cause}\n${stderr}`.trim())
    }
  }

  newSession(script: readonly Step[]): Session {
    return new Session(`session-${++this.#sessionCount}`, script)
  }

  async play(sessions: Session[], request: Omit<PlayRequest, 'sessions'>): Promise<Catalogue> {
    for (const session of sessions) this.sessions.set(session.id, session)
    const catalogue = await this.probe.play({ ...request, sessions: [...this.sessions.keys()] })
    this.sessions.clear()
    this.#provider.requests.length = 0
    return catalogue
  }

  /** The end of what DSH has written since the last call. */
  takeStderr(): string {
    const text = this.#stderr.bytes().toString().trim()
    this.#stderr = new Tail(MAX_STDERR_BYTES)
    return text
  }

  async stop(): Promise<void> {
    await Promise.all([this.process.stop(), this.#provider.close()])
    discard(this.sandbox.root)
  }

  async #boot(): Promise<void> {
    const { subject, boot } = this.#job
    const { packageName, neighbours } = subject
    const rows = rowsOf(subject).map(({ id = '', disabled }) => ({ id, disabled }))
    const rowIds = await this.probe.start({ rows, packageName, neighbours })
    const unknown = boot.disableRows?.find((id) => !rowIds.includes(id))
    if (unknown) throw new UserError(`DSH has no row ${show(unknown)} to disable. ${suggest(unknown, rowIds)}`)

    // DSH goes on setting itself up in its first session, which must not count against the plugin.
    const session = this.newSession([])
    await this.play([session], { prompt: 'Warm up.', stopWithinMs: BOOT_LIMIT_MS })
    if (session.turn?.kind !== 'completed') {
      throw new UserError(`DSH cannot finish a turn even without the plugin: ${show(session.turn)}`)
    }
    await this.probe.endBoot()
    const scope = join(this.sandbox.hostPackages, '@deepseek-ai')
    for (const name of readdirSync(scope).sort()) {
      const { version } = readDocument<{ version: string }>(join(scope, name, 'package.json'))
      this.packages[`@deepseek-ai/${name}`] = version
    }
  }

  /** Compactions and the sessions of subagents are not in the script, and get a short answer. */
  #reply({ headers, body }: ProviderRequest): Turn {
    const session = this.sessions.get(String(headers['x-deepseek-harness-session-id']))
    return session && !headers['x-deepseek-harness-compact'] ? session.reply(body) : CLOSING_TURN
  }

  #listener(): ProbeListener {
    const { sessions } = this
    return {
      event: ({ session, type }) => sessions.get(session)?.events.push(type),
      called: ({ session, call }) => sessions.get(session)?.calls.push(call),
      answered({ session, id, result }) {
        const call = sessions.get(session)?.calls.find((candidate) => candidate.id === id)
        if (call) call.result = result
      },
      turnEnded({ session, turn }) {
        const ended = sessions.get(session)
        if (ended) ended.turn = turn
      },
      approve: ({ session, id, tool }) => sessions.get(session)?.approve(id, tool),
      exiting: (exitNotice) => {
        this.exitNotice = exitNotice
      },
    }
  }
}
