import type { Server } from '../host/address.js'

interface Values {
  string: string
  integer: number
  boolean: boolean
  /** Of strings. */
  array: string[]
}

export interface Parameter {
  type: keyof Values
  description: string
  required?: true
}

export type Parameters = Record<string, Parameter>

export type Arguments<Spec extends Parameters> = {
  [Name in keyof Spec]: Values[Spec[Name]['type']] | (Spec[Name]['required'] extends true ? never : undefined)
}

/** What one call of a tool has to work with. */
export interface Caller {
  server: Server
  signal: AbortSignal
  /** The real path of the session's workspace. */
  workspace: string
  /** Rejects unless the user agrees, or the session's sandbox would allow the same. `action` follows "Ballast will". */
  permit(effect: 'write' | 'run', action: string): Promise<void>
}

export interface Tool<Spec extends Parameters = Parameters> {
  name: string
  description: string
  parameters: Spec
  /** Resolves to the text that the model reads. */
  run(args: Arguments<Spec>, caller: Caller): Promise<string>
}
