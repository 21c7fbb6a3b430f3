import type { Command } from './command.ts'

interface Entry {
  summary: string
  /** Loaded on demand, so that no command pays for the imports of another. */
  load(): Promise<Command>
}

export const commands: ReadonlyMap<string, Entry> = new Map<string, Entry>([
  // weaknet
  // windtunnel
  // reprolab
])
