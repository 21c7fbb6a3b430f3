// For `node --import`: writes the address of each module that the process loads to the file that IMPORTS_FILE names.
import { appendFileSync } from 'node:fs'
import { registerHooks } from 'node:module'

registerHooks({
  resolve(specifier, context, nextResolve) {
    const resolved = nextResolve(specifier, context)
    appendFileSync(process.env.IMPORTS_FILE, `${resolved.url}\n`)
    return resolved
  },
})
