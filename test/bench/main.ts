// npm run bench [-- PART...]. Everything talks to loopback, or to namespaces of its own. CPU and memory are read from /proc, so it needs Linux.
import { cpus, loadavg } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import { cleanUp } from './harness.ts'

const inProcess = (name) => async () => (await import(`./${name}.ts`)).run()
const asScript = (name) => () =>
  execa(process.execPath, [join(import.meta.dirname, `${name}.ts`)], { stdio: 'inherit' })
const parts = Object.fromEntries([
  ...['overhead', 'resources', 'scaling', 'links', 'rate-limits', 'loop-check', 'soak'].map((name) => [
    name,
    inProcess(name),
  ]),
  ...['windtunnel', 'reprolab'].map((name) => [name, asScript(name)]),
])

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)
if (process.platform !== 'linux' || chosen.some((name) => !Object.hasOwn(parts, name))) {
  console.error(`The benchmark runs on Linux, and its parts are: ${Object.keys(parts).join(', ')}.`)
  process.exit(2)
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`)
for (const name of chosen) {
  console.log(`\n## ${name} (load average ${loadavg()[0].toFixed(1)})`)
  try {
    await parts[name]()
  } finally {
    await cleanUp()
  }
}
// Idle keep-alive connections would hold the process for a few seconds more.
process.exit(0)
