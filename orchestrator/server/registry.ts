/** Each running server has a folder under `BALLAST_HOME/servers`, by which commands and the plugin find it. */
import { existsSync, globSync, readFileSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { errorCode } from '../../common/errors.ts'
import { writeAtomically } from '../../common/files.ts'
import { fieldsOf, parseJson, toJson } from '../../common/json.ts'

const VERSION = 1
const RECORD = 'server.json'

/** On the answer to /healthz. A record outlives a crash, and its port and process id may have gone to others since. */
export const SERVER_ID_HEADER = 'x-ballast-server'

export interface ServerRecord {
  id: string
  url: string
  pid: number
  /** The command that started it. */
  command: 'serve' | 'run' | 'start'
  startedAt: number
}

export function serverFolder(home: string, id: string): string {
  return join(home, 'servers', id)
}

function readRecord(file: string): ServerRecord[] {
  try {
    const { version, ...fields } = fieldsOf(parseJson(readFileSync(file, 'utf8')))
    const isUsable = version === VERSION && URL.canParse(String(fields.url)) && Number(fields.pid) > 0
    return isUsable ? [{ ...fields, id: basename(dirname(file)) } as ServerRecord] : []
  } catch {
    // The server has just stopped.
    return []
  }
}

/** Oldest first, and including those of servers that were killed. */
export function readRecords(home: string): ServerRecord[] {
  const files = globSync(`servers/*/${RECORD}`, { cwd: home })
  return files.flatMap((file) => readRecord(join(home, file))).sort((a, b) => a.startedAt - b.startedAt)
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}

export function hasEnded(home: string, { id, pid }: ServerRecord): boolean {
  return !existsSync(serverFolder(home, id)) || !isAlive(pid)
}

export function removeServer(home: string, id: string): void {
  rmSync(serverFolder(home, id), { recursive: true, force: true })
}

/** Without its record a server counts as stopped on purpose, and the plugin's watch lets it be. */
export function markStopping(home: string, id: string): void {
  rmSync(join(serverFolder(home, id), RECORD), { force: true })
}

/** Also clears away what killed servers have left. */
export async function addServer(home: string, { id, ...fields }: ServerRecord): Promise<void> {
  for (const old of readRecords(home)) if (old.url === fields.url || !isAlive(old.pid)) removeServer(home, old.id)
  await writeAtomically(join(serverFolder(home, id), RECORD), toJson({ version: VERSION, ...fields }))
}
