import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { execaSync } from 'execa'

const POLL_MS = 20
const KILL_WAIT_MS = 2000

export interface ProcessTree {
  /** Every member inherits this id in its environment, which finds those that left the process group. Linux only. */
  id?: string | undefined
  /** The leader of the process group. Leave it out for a tree from an earlier run, whose pid may have been reused. */
  pid?: number | undefined
}

/** One variable for each tree, so that nested trees keep the marks of the outer ones. */
export function treeMark(id: string): string {
  return `PROCESS_TREE_${id}`
}

function belongs(pid: string, id: string, leader: number | undefined): boolean {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1')
    const [state, , group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    if (state === 'Z') return false
    return Number(group) === leader || readFileSync(`/proc/${pid}/environ`).includes(`${treeMark(id)}=`)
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

/** Signals the living members, and says whether there were any. */
function signalTree(tree: ProcessTree, signal: NodeJS.Signals | 0): boolean {
  const { id } = tree
  if (process.platform === 'linux' && id !== undefined) {
    const members = readdirSync('/proc').filter((name) => /^\d+$/.test(name) && belongs(name, id, tree.pid))
    return members.filter((pid) => send(Number(pid), signal)).length > 0
  }
  if (tree.pid === undefined) return false
  if (process.platform !== 'win32') return send(-tree.pid, signal)
  if (!send(tree.pid, 0)) return false
  if (signal !== 0) execaSync('taskkill', ['/pid', String(tree.pid), '/T', '/F'], { reject: false })
  return true
}

async function goneWithin(ms: number, anyAlive: () => boolean): Promise<boolean> {
  const deadline = performance.now() + ms
  do {
    await sleep(POLL_MS)
    if (!anyAlive()) return true
  } while (performance.now() < deadline)
  return false
}

/** SIGTERM, then SIGKILL for whatever outlives the grace time. */
export async function killTree(tree: ProcessTree, graceMs: number): Promise<void> {
  if (!signalTree(tree, 'SIGTERM') || (await goneWithin(graceMs, () => signalTree(tree, 0)))) return
  // Repeated, because a member may fork between the listing and the signal.
  await goneWithin(KILL_WAIT_MS, () => signalTree(tree, 'SIGKILL'))
}
