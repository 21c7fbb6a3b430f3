import { hash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { brotliCompress, constants } from 'node:zlib'

/** The two highest take ten times as long, which is more than they save on a slow link. */
const QUALITY = 9

/** The text of the two programs in remote/, each with all that it imports. */
export interface RemotePrograms {
  bridge: string
  relay: string
}

export interface Parcel {
  bridge: string
  /** The relay, compressed. */
  packed: Buffer
  /** Of the relay's text. */
  sha256: string
}

/** A checkout bundles them from its source, so that they are never stale. The package holds the result. */
async function readPrograms(): Promise<RemotePrograms> {
  if (import.meta.url.endsWith('.ts')) {
    const bundler = new URL('../../scripts/bundle-remote.ts', import.meta.url)
    const { bundleRemote }: { bundleRemote: () => Promise<RemotePrograms> } = await import(bundler.href)
    return bundleRemote()
  }
  const read = (name: string): Promise<string> => readFile(new URL(`remote/${name}.mjs`, import.meta.url), 'utf8')
  return { bridge: await read('bridge'), relay: await read('relay') }
}

let parcel: Promise<Parcel> | undefined

export function remoteParcel(): Promise<Parcel> {
  parcel ??= readPrograms().then(async ({ bridge, relay }) => ({
    bridge,
    packed: await promisify(brotliCompress)(relay, { params: { [constants.BROTLI_PARAM_QUALITY]: QUALITY } }),
    sha256: hash('sha256', relay),
  }))
  return parcel
}
