import { join } from 'node:path'
import { build, type Plugin } from 'rolldown'
import type { RemotePrograms } from '../orchestrator/ssh/programs.ts'

const root = join(import.meta.dirname, '..')

/** Undici loads these only for a body that is a form. */
const FOR_FORMS = /^\.\.\/web\/(fetch|webidl)/

/** The first copy may go over the very link that the relay is wanted for, and most of it would be undici. */
const smallUndici: Plugin = {
  name: 'small-undici',
  resolveId(id) {
    if (id === 'undici') return { id: join(import.meta.dirname, 'undici-core.mjs'), moduleSideEffects: true }
    return FOR_FORMS.test(id) ? { id, external: 'absolute' } : null
  },
}

async function bundle(name: string): Promise<{ code: string; packages: string[] }> {
  const { output } = await build({
    cwd: root,
    input: `orchestrator/ssh/remote/${name}.ts`,
    platform: 'node',
    // Or all that the proxy's index names would come along, the cache included.
    treeshake: { moduleSideEffects: false },
    plugins: [smallUndici],
    // Node's own build of undici sets this too. It leaves out an experimental parser.
    transform: { define: { esbuildDetection: '"bundled"' } },
    output: { minify: true, codeSplitting: false },
    write: false,
  })
  const paths = Object.entries(output[0].modules).flatMap(([id, { renderedLength }]) => (renderedLength ? [id] : []))
  const packages = paths.flatMap(
    (id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll('\\', '/'))?.[1] ?? [],
  )
  return { code: output[0].code, packages }
}

/**
 * What runs on a host that has Node and nothing else, and the packages that are inlined in it.
 * Runs at a checkout's first SSH login, and when the package is built.
 */
export async function bundleRemote(): Promise<RemotePrograms & { packages: string[] }> {
  const [bridge, relay] = await Promise.all([bundle('bridge'), bundle('relay')])
  return { bridge: bridge.code, relay: relay.code, packages: [...new Set([...bridge.packages, ...relay.packages])] }
}
