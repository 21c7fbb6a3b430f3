/** The gateways that setup moves from DSH's files into Ballast's config.json, and the relay that it names there. */
import { hash } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { isIP } from 'node:net'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { applyEdits, modify } from 'jsonc-parser'
import { writeAtomically } from '../../../common/files.ts'
import { fieldsOf, type JsonObject } from '../../../common/json.ts'
import { readSettingsFile } from '../../../common/settings-file.ts'
import { configuredRelay, DEFAULT_UPSTREAM, isLoopback, loadUpstreams } from '../../../proxy/index.ts'
import { readBytes } from '../files.ts'
import type { SetupRecord } from './record.ts'

const VERSION = 1

export const configFile = (ballastHome: string): string => join(ballastHome, 'config.json')

function readConfig(ballastHome: string): { text: string; entries: JsonObject } {
  const { text, fields } = readSettingsFile(configFile(ballastHome), VERSION)
  return { text, entries: fieldsOf(fields.upstreams) }
}

export function relayIn(ballastHome: string): string | undefined {
  return configuredRelay(configFile(ballastHome))
}

/** Throws if the server would not start, since DSH would then have no provider. */
export function checkConfig(ballastHome: string, port: number, env: NodeJS.ProcessEnv): void {
  const self = { host: '127.0.0.1', port }
  loadUpstreams({ configPath: configFile(ballastHome), flag: undefined, env: { ...env, DEEPSEEK_BASE_URL: '' }, self })
}

/** Chooses a name for each gateway, and remembers those that config.json lacks. */
export class UpstreamNames {
  readonly added = new Map<string, string>()
  readonly #urls: Map<string, unknown>

  /** `earlier` are those of an earlier setup. DSH still counts on them, so any that is missing is put back. */
  constructor(ballastHome: string, earlier: Readonly<Record<string, string>>) {
    const { entries } = readConfig(ballastHome)
    this.#urls = new Map(Object.entries(entries).map(([name, entry]) => [name, fieldsOf(entry).url]))
    for (const [name, url] of Object.entries(earlier)) this.#take(name, url)
  }

  /**
   * llm-pi-ai shapes its requests by looking for a vendor's host in baseURL, so the name is the host.
   * `mayBeDefault` says that nothing else goes to the default upstream.
   */
  nameFor(url: string, provider: string, mayBeDefault: boolean): string {
    if (mayBeDefault && this.#take(DEFAULT_UPSTREAM, url)) return DEFAULT_UPSTREAM
    const { hostname } = new URL(url)
    const isNumeric = isLoopback(hostname) || isIP(hostname) !== 0 || hostname.startsWith('[')
    const stem =
      (isNumeric ? provider : hostname)
        .replace(/[^\w.-]+/g, '')
        .slice(-60)
        .replace(/^[_.-]+/, '') || 'gateway'
    for (let number = stem === DEFAULT_UPSTREAM ? 2 : 1; ; number++) {
      const name = number === 1 ? stem : `${stem}-${number}`
      if (this.#take(name, url)) return name
    }
  }

  urlOf(name: string): URL | null {
    return URL.parse(String(this.#urls.get(name)))
  }

  #take(name: string, url: string): boolean {
    if (this.#urls.get(name) === undefined) {
      this.#urls.set(name, url)
      this.added.set(name, url)
    }
    return this.#urls.get(name) === url
  }
}

function edited(text: string, path: string[], value: unknown): string {
  const formattingOptions = { insertSpaces: true, tabSize: 2, eol: text.includes('\r\n') ? '\r\n' : '\n' }
  return applyEdits(text, modify(text, path, value, { formattingOptions }))
}

function isAsSetupLeftIt({ ballastHome, config }: SetupRecord): boolean {
  return config?.after === hash('sha256', readBytes(configFile(ballastHome)) ?? '')
}

/** The new text of config.json, and the record that goes with it. */
export function withConfig(
  record: SetupRecord,
  added: Map<string, string>,
  relayUrl: string | undefined,
): { text: string; record: SetupRecord } {
  let text = readConfig(record.ballastHome).text
  if (text.trim() === '') text = `{\n  "version": ${VERSION}\n}\n`
  for (const [name, url] of added) text = edited(text, ['upstreams', name, 'url'], url)
  if (relayUrl) text = edited(text, ['relay'], relayUrl)

  const found = relayIn(record.ballastHome)
  const was = found === record.relay?.url ? record.relay?.was : found
  const relay = relayUrl ? { url: relayUrl, was } : record.relay
  const isFirst = Object.keys(record.upstreams).length === 0 && !record.relay
  const bytes = readBytes(configFile(record.ballastHome))?.toString('base64') ?? null
  const before = isFirst ? bytes : isAsSetupLeftIt(record) ? record.config?.before : undefined
  const config = before === undefined ? undefined : { before, after: hash('sha256', text) }
  return {
    text,
    record: { ...record, config, relay, upstreams: { ...record.upstreams, ...Object.fromEntries(added) } },
  }
}

/** What the user has since changed stays, and so does an upstream that has been made a fallback. */
export async function restoreConfig(record: SetupRecord): Promise<void> {
  const file = configFile(record.ballastHome)
  if (isAsSetupLeftIt(record)) {
    const before = record.config?.before
    return typeof before === 'string' ? writeAtomically(file, Buffer.from(before, 'base64')) : rm(file)
  }
  const { text, entries } = readConfig(record.ballastHome)
  const fallbacks = Object.values(entries).flatMap((entry) => fieldsOf(entry).fallbacks)
  const unused = Object.entries(record.upstreams).filter(
    ([name, url]) => isDeepStrictEqual({ ...fieldsOf(entries[name]) }, { url }) && !fallbacks.includes(name),
  )
  let rest = unused.reduce((left, [name]) => edited(left, ['upstreams', name], undefined), text)
  if (record.relay && relayIn(record.ballastHome) === record.relay.url) rest = edited(rest, ['relay'], record.relay.was)
  if (rest !== text) await writeAtomically(file, rest)
}
