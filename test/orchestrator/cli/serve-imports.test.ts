import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { serveBallast } from '../../support/ballast.ts'
import { ballastArgv, scratchFolder } from '../../support/paths.ts'

const OTHERS = /\/node_modules\/(yaml|tar|open|execa)\/|\/orchestrator\/doctor\/|\/setup[/-]messages\.ts$/

test('serve starts without loading what only other commands need', async () => {
  const [[node, ...main], IMPORTS_FILE] = [ballastArgv, join(scratchFolder(), 'imports')]
  const hook = new URL('../../support/list-imports.mjs', import.meta.url).href
  await serveBallast({ argv: [node, '--import', hook, ...main], env: { IMPORTS_FILE } })
  const loaded = readFileSync(IMPORTS_FILE, 'utf8').split('\n')
  expect(loaded).toContainEqual(expect.stringContaining('/node_modules/undici/'))
  expect(loaded.filter((url) => OTHERS.test(url))).toEqual([])
})
