import { readdir, readFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { listWindowsProcesses, windowsMembers } from './windows.ts'

const POLL_MS = 20
const KILL_WAIT_MS = 2000
const PARALLEL_READS = 8

export interface ProcessTree {
  /** Every member inherits this id in its environment, which finds those that left the process group. Linux only. */
  id?: string | undefined
  /** The leader of the process group. Leave it out for a tree from an earlier run, whose pid may have been reused. */
  pid?: number | undefined
  /** When the leader lived. On Windows, that tells its children from those of another process with its pid. */
  startedAt?: number
  exitedAt?: number
}

/** One variable for each tree, so that nested trees keep the marks of the outer ones. */
export function treeMark(id: string): string {
  return `PROCESS_TREE_${id}`
}

async function belongs(pid: string, id: string, leader: number | undefined): Promise<boolean> {
  try {
    const stat = await readFile(`/proc/${pid}/stat`, 'latin1')
    const [state, , group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    if (state === 'Z') return false
    return Number(group) === leader || (await readFile(`/proc/${pid}/environ`)).includes(`${treeMark(id)}=`)
  } catch {
    return false
  }
}

function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal)
  } catch {
    return false
  }
}

async function linuxMembers(id: string, leader: number | undefined): Promise<number[]> {
  const unread = (await readdir('/proc')).filter((name) => /^\d+$/.test(name)).values()
  const members: number[] = []
  async function readSome(): Promise<void> {
    for (const pid of unread) if (await belongs(pid, id, leader)) members.push(Number(pid))
  }
  await Promise.all(Array.from({ length: PARALLEL_READS }, readSome))
  return members.sort((a, b) => a - b)
}

/** What to signal. A negative number is a process group. */
async function membersOf({ id, pid, startedAt = 0, exitedAt }: ProcessTree): Promise<number[]> {
  if (process.platform === 'linux' && id !== undefined) return linuxMembers(id, pid)
  if (pid === undefined) return []
  if (process.platform !== 'win32') return [-pid]
  // A listing is slow, and a tree without an id has promised to leave no child behind.
  if (id === undefined && exitedAt !== undefined) return []
  return windowsMembers(await listWindowsProcesses(), { pid, startedAt, exitedAt })
}

/** Signals the living members, and says whether there were any. */
async function signalTree(tree: ProcessTree, signal: NodeJS.Signals | 0): Promise<boolean> {
  return (await membersOf(tree)).filter((pid) => send(pid, signal)).length > 0
}

async function goneWithin(ms: number, anyAlive: () => Promise<boolean>): Promise<boolean> {
  const deadline = performance.now() + ms
  do {
    await sleep(POLL_MS)
    if (!(await anyAlive())) return true
  } while (performance.now() < deadline)
  return false
}

/** SIGTERM, then SIGKILL for whatever outlives the grace time. */
export async function killTree(tree: ProcessTree, graceMs: number): Promise<void> {
  if (!(await signalTree(tree, 'SIGTERM')) || (await goneWithin(graceMs, () => signalTree(tree, 0)))) return
  // Repeated, because a member may fork between the listing and the signal.
  await goneWithin(KILL_WAIT_MS, () => signalTree(tree, 'SIGKILL'))
}
