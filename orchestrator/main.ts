#!/usr/bin/env node
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)

// Checked before anything is imported, since an older Node fails on the imports with a message that does not say why.
if (major < 22 || (major === 22 && minor < 19)) {
  console.error(`ballast: Node 22.19 or newer is needed, and this is ${process.versions.node}.`)
  process.exitCode = 2
} else {
  const { dispatch } = await import('./cli/dispatch.ts')
  process.exitCode = await dispatch(process.argv.slice(2))
}
