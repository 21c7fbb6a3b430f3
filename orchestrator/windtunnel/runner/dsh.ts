import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import pTimeout from 'p-timeout'
import { UserError } from '../../../common/errors.ts'
import { joined } from '../../../common/message.ts'
import { modulePath } from '../../installation.ts'
import { type RunningProcess, startProcess } from '../../process/start.ts'
import { Tail } from '../../process/tail.ts'
import { type Provider, startProvider } from '../../provider/provider.ts'
import type { Step } from '../cases/case.ts'
import { rowsOf } from '../cases/subject.ts'
import { ECHO, selfCheckProblem } from '../checks/self-check.ts'
import type { Catalogue, PlayRequest, ProbeListener, ProbeMethods } from '../probe/protocol.ts'
import { overlay, scriptedModel } from '../releases/overlay.ts'
import { addressIn, SEEN_NOTICES, type WebAddress } from '../releases/web.ts'
import { Playback } from '../script/playback.ts'
import { discard } from '../support/files.ts'
import { ChannelClosed, connect, type Rpc } from '../support/rpc.ts'
import { scrub } from '../support/scrub.ts'
import { show, suggest } from '../support/text.ts'
import { explainBootFailure, SelfCheckFailed } from './boot-failure.ts'
import { booting } from './messages.ts'
import { BOOT_LIMIT_MS, type Job } from './protocol.ts'
import { probeListener, Recorder } from './recorder.ts'
import { Sandbox } from './sandbox.ts'

const MAX_STDERR_BYTES = 8192
const KNOWN_ROW = 'windtunnel-known'

const OWN_ROWS = [
  { id: 'windtunnel-probe', name: pathToFileURL(modulePath('../probe/plugin', import.meta.url)).href },
  { id: KNOWN_ROW, name: new URL('known-plugin.mjs', import.meta.url).href, disabled: true },
]

/** One real DSH with the probe inside it, and the scripted model that it talks to. */
export class Dsh {
  readonly sandbox: Sandbox
  readonly job: Job
  readonly provider: Provider
  probe!: Rpc<ProbeMethods>
  process!: RunningProcess
  /** Resolves once `dsh web` has said where it listens. */
  web!: Promise<WebAddress>
  /** The versions of DSH's packages, by name. */
  packages: Record<string, string> = {}
  recorder = new Recorder()
  /** What the probe said as the process began to end, unless it ended by accident. */
  exitNotice: { from?: string } | undefined
  alive = false
  /** The format in which it talks to the scripted model. */
  speaksMessages = false
  #stderr = new Tail(MAX_STDERR_BYTES)
  #sessionCount = 0

  static async launch(job: Job): Promise<Dsh> {
    const provider: Provider = await startProvider(async (request) => {
      // The script may need the results that the probe has sent. They have all arrived once it has answered a ping.
      await dsh.probe.ping()
      provider.requests.length = 0
      return dsh.recorder.answer(request, request.headers.host !== new URL(provider.url).host)
    })
    const dsh: Dsh = new Dsh(job, provider)
    return dsh
  }

  private constructor(job: Job, provider: Provider) {
    this.job = job
    this.provider = provider
    this.sandbox = new Sandbox(job.scratch, job.dsh)
    if (job.boot.profile === 'web')
      writeFileSync(join(this.sandbox.dshHome, 'settings.yaml'), JSON.stringify(SEEN_NOTICES))
  }

  /** The folders and the URL that are new in each run, by the names that stand for them in a report. */
  get placeholders(): Record<string, string> {
    const copies = this.job.subject.packages.filter(({ source, folder }) => source !== folder)
    return {
      ...Object.fromEntries(copies.map(({ source, folder }) => [source, folder])),
      '<sandbox>': this.sandbox.root,
      '<scratch>': this.job.scratch,
      '<provider>': this.provider.url,
    }
  }

  /** Starts the process. The plugin is not loaded yet, so whatever goes wrong is a fault of the set-up. */
  async boot(): Promise<void> {
    const { recorder } = this
    this.recorder = new Recorder()
    this.#spawn()
    try {
      await pTimeout(this.#startProbe(), { milliseconds: BOOT_LIMIT_MS })
    } catch (error) {
      const exit = error instanceof ChannelClosed ? await this.process.exited : undefined
      const failure = { error, exit, stderr: this.takeStderr(), version: this.packages['@deepseek-ai/dsh'] }
      throw new UserError(scrub(explainBootFailure(failure, this.job), this.placeholders), { cause: error })
    }
    this.recorder = recorder
  }

  newSessionId(): string {
    return `session-${++this.#sessionCount}`
  }

  newPlayback(script: readonly Step[], prompt?: string): Playback {
    return new Playback(this.newSessionId(), script, prompt)
  }

  /** Plays scripts of one turn each, all at once, in new sessions. */
  async play(playbacks: Playback[], request: Omit<PlayRequest, 'sessions'>): Promise<Catalogue> {
    const { playing } = this.recorder
    for (const playback of playbacks) playing.set(playback.id, playback)
    await this.probe.open({ ...request, sessions: [...playing.keys()] })
    await Promise.all(
      playbacks.map(({ id, exchanges }) =>
        this.probe.type({ session: id, text: exchanges[0]?.step.prompt ?? '', as: 'prompt' }),
      ),
    )
    const catalogue = await this.probe.close()
    playing.clear()
    return catalogue
  }

  /** The end of what DSH has written since the last call. */
  takeStderr(): string {
    const text = this.#stderr.bytes().toString().trim()
    this.#stderr = new Tail(MAX_STDERR_BYTES)
    return text
  }

  async stop(): Promise<void> {
    await Promise.all([this.process.stop(), this.provider.close()])
    discard(this.sandbox.root)
  }

  #spawn(): void {
    const { subject, boot, dsh } = this.job
    const { url } = this.provider
    const { profile = 'headless', env } = boot
    const patchFile = join(this.sandbox.root, 'overlay.json')
    writeFileSync(patchFile, JSON.stringify([...overlay(subject, boot, url), { insert: OWN_ROWS }]))
    const appArguments = profile === 'web' ? ['--no-open', '--port', '0'] : []
    const child = startProcess([dsh, '--profile', profile, '--patch', patchFile, ...appArguments], {
      cwd: this.sandbox.workspace,
      env: {
        ...process.env,
        ...env,
        ...this.sandbox.env,
        DEEPSEEK_API_KEY: 'windtunnel',
        DEEPSEEK_BASE_URL: url,
        DEEPSEEK_SEARCH_BASE_URL: url,
        DSH_TELEMETRY_DISABLED: '1',
        // For CommonJS plugins, whose imports the probe cannot redirect.
        NODE_PATH: this.sandbox.hostPackages,
      },
      channel: true,
      graceMs: 0,
    })
    this.web = new Promise((resolve) => {
      createInterface(child.stdout).on('line', (line) => {
        const address = addressIn(line)
        if (address) resolve(address)
      })
    })
    child.stderr.on('data', (chunk: Buffer) => this.#stderr.push(chunk))
    const exiting: ProbeListener['exiting'] = (notice) => (this.exitNotice = notice)
    this.probe = connect<ProbeMethods>(child.channel, { ...probeListener(() => this.recorder), exiting })
    this.process = child
    this.alive = true
    void child.exited.then(() => (this.alive = false))
  }

  async #startProbe(): Promise<void> {
    const { subject, boot } = this.job
    const rows = rowsOf(subject).map(({ id = '', disabled }) => ({ id, disabled }))
    const { rowIds, packages } = await this.probe.start({
      ...subject,
      rows,
      knownRow: KNOWN_ROW,
      hostPackages: this.sandbox.hostPackages,
    })
    this.packages = packages
    const unknown = boot.disableRows?.find((id) => !rowIds.includes(id))
    if (unknown) throw new UserError(joined(booting.noSuchRow({ row: show(unknown) }), suggest(unknown, rowIds)))
    await this.#selfCheck()
    await this.probe.endBoot()
  }

  /** It is also DSH's first session, in which DSH goes on setting itself up. That must not count against the plugin. */
  async #selfCheck(): Promise<void> {
    const { probe } = this
    const loaded = await probe.load('known')
    const spoilt = await probe.mount('known', { config: { fails: true } })
    await probe.unmount('known')
    const mounted = await probe.mount('known', { config: { listens: true } })
    const playback = this.newPlayback([ECHO])
    await this.play([playback], { stopWithinMs: BOOT_LIMIT_MS, model: scriptedModel(this.job.boot), reload: true })
    const unmounted = await probe.unmount('known')
    const problem = selfCheckProblem({
      loaded,
      spoilt,
      mounted,
      playback,
      unmounted,
      contributions: this.recorder.coverage.list(),
    })
    if (problem) throw new SelfCheckFailed(problem)
    this.speaksMessages = playback.requests.some(({ isMessages }) => isMessages)
  }
}
