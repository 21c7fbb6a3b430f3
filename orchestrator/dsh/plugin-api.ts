/** The plugin cannot import the server, so it has its own types for the answers. Here the type checker compares them. */
import type * as Plugin from '../../dsh-plugin/types/api.d.ts'
import type { Journal, Params, Status } from '../../proxy/index.ts'
import type { Status as ReprolabRun } from '../reprolab/api.ts'
import type { RunWithReport } from '../windtunnel/service/history.ts'

/** JSON does not know `readonly`. */
type Received<T> = T extends object ? { readonly [Key in keyof T]: Received<T[Key]> } : T
/** An optional field fits even a server that has dropped it, so the fields are also compared as if all were there. */
type Complete<T> = T extends object ? { readonly [Key in keyof T]-?: Complete<T[Key]> } : T
type Views<T> = [Received<T>, Complete<T>]
type Fits<Sent extends Read, Read> = [Sent, Read]

export type Checked = [
  Fits<Views<Status>, Views<Plugin.Status>>,
  Fits<Views<Journal>, Views<Plugin.Journal>>,
  Fits<Views<Params>, Views<Plugin.Params>>,
  Fits<Views<RunWithReport>, Views<Plugin.WindtunnelRun>>,
  Fits<Views<ReprolabRun>, Views<Plugin.ReprolabRun>>,
]
