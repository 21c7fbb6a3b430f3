import { expect, test } from 'vitest'
import { readAssignments } from '../../../common/assignments.ts'
import { DEFAULT_CONFIG, loadConfig } from '../../../orchestrator/reprolab/config.ts'
import { scratchFolder, writeFiles } from '../../support/paths.ts'

function homeWith(content) {
  const home = scratchFolder()
  writeFiles(home, { 'reprolab.json': content })
  return home
}

test('the defaults', async () => {
  expect(await loadConfig(scratchFolder())).toMatchObject({
    runDir: '.reprolab',
    graceMs: 5000,
    maxOutputBytes: 1_048_576,
    spillMaxBytes: 16_777_216,
    lockStaleMs: 300_000,
    repeats: 3,
  })
})

test.for(Object.entries({ graceMs: 50, maxOutputBytes: 1024, spillMaxBytes: 2 ** 20, lockStaleMs: 1000, repeats: 1 }))(
  '%s goes down to %d',
  async ([key, least]) => {
    expect(await loadConfig(undefined, { [key]: least })).toHaveProperty(key, least)
    await expect(loadConfig(undefined, { [key]: least - 1 })).rejects.toThrow(key)
  },
)

test.for(['utf8', 'utf16le'])('a %s file with a BOM, CRLF and comments is read, and --set wins', async (encoding) => {
  const home = homeWith(Buffer.from('\ufeff{\r\n// Slow machine\r\n"graceMs": 99, "repeats": 5,\r\n}\r\n', encoding))
  const config = await loadConfig(
    home,
    readAssignments(['repeats=2', 'allowEnv=A_KEY, B_KEY', 'runDir=007'], DEFAULT_CONFIG),
  )
  expect(config).toMatchObject({ graceMs: 99, repeats: 2, allowEnv: ['A_KEY', 'B_KEY'], runDir: '007' })
})

test.for([
  ['{"graceMS": 99}', 'Did you mean "graceMs"?'],
  ['{\n"graceMs" 99}', 'colon expected at line 2, column 11'],
  ['[]', 'one JSON object'],
  ['{"version": 2}', 'reads version 1'],
])('%j is refused with the cause', async ([content, cause]) => {
  await expect(loadConfig(homeWith(content))).rejects.toThrow(cause)
})
