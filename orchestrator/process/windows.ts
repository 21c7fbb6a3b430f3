/** `taskkill /T` needs a living root. But Windows keeps a dead parent's pid, so its children can still be listed. */
import { execa } from 'execa'

const LIST =
  'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object { ' +
  '($_.ProcessId, $_.ParentProcessId, ([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds()) -join [char]32 }'

type Lifetime = { pid: number; startedAt: number; exitedAt?: number | undefined }

/** A line for each process: its pid, its parent's, and when it started. */
export async function listWindowsProcesses(): Promise<string> {
  const options = { reject: false, stdin: 'ignore', timeout: 10_000 } as const
  return (await execa('powershell.exe', ['-NoProfile', '-NonInteractive', '-Command', LIST], options)).stdout ?? ''
}

/** Windows reuses pids, so a child counts only if it started while that parent was alive. */
export function windowsMembers(listing: string, root: Lifetime): number[] {
  const rows = listing.split('\n').map((line) => line.trim().split(' ').map(Number))
  const tree = new Map([[root.pid, root]])
  for (const { pid: parent, startedAt: from, exitedAt: to = Infinity } of tree.values()) {
    for (const [pid = 0, parentPid, startedAt = 0] of rows) {
      if (parentPid === parent && startedAt >= from && startedAt <= to && !tree.has(pid))
        tree.set(pid, { pid, startedAt })
    }
  }
  return [...tree.values()].flatMap(({ pid, exitedAt }) => (exitedAt === undefined ? [pid] : []))
}
