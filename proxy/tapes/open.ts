import type { Tape, TapeOptions } from './tape.ts'

/** Throws a `UserError` if the folder cannot be used. Loads the rest only now, as most servers have no tape. */
export async function openTape(options: TapeOptions): Promise<Tape> {
  if (options.mode === 'record') return (await import('./recorder.ts')).openRecorder(options)
  return (await import('./player.ts')).openPlayer(options)
}
