import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { checkImport, checkMount } from '../../../orchestrator/windtunnel/checks/loading.ts'
import { locateError } from '../../../orchestrator/windtunnel/support/locate.ts'
import { project } from './support.ts'

const thrown = (message, name = 'Error') => ({ name, message, stack: '' })

describe('a failed import', () => {
  const subject = { packages: [{ name: 'p' }], dependencies: [] }

  test.each([
    ["Cannot find package 'left-pad' imported from /p/index.js", 'Declare and install it.'],
    ["Cannot find module '/p/lib/index.js' imported from /p/index.js", 'Fix the module, or build it first.'],
    ["Cannot find module 'C:\\p\\lib.js' imported from C:\\p\\index.js", 'Fix the module, or build it first.'],
    ["Cannot find package 'q' imported from /home/profiles/headless/", 'Make it "p", or one of its exports.'],
  ])('with %j is told: %s', (message, advice) => {
    expect(checkImport(thrown(message), subject)[0].message.slice(-advice.length)).toBe(advice)
  })

  test('of a dependency that is declared but not installed is not blamed on the plugin', () => {
    const error = thrown("Cannot find package '@a/b' imported from /p/index.js")
    expect(() => checkImport(error, { dependencies: ['@a/b'] })).toThrow('depends on @a/b, which is not installed')
  })

  test("is placed in the innermost of the plugin's own frames", async () => {
    const [index, helper] = ['/p/index.mjs', '/p/my helper.mjs']
    const frames = ['node:fs:1:1', `${pathToFileURL(helper).href}?load=2:7:3`, `${index}:4:1`]
    const stack = ['Error: no', ...frames].join('\n    at ')
    expect(await locateError(stack, [index, helper])).toEqual({ file: helper, line: 7 })
  })

  test('is placed at a syntax error that Node gave no place for, and no code runs', async () => {
    const cwd = project({ 'a.mjs': 'throw new Error("ran")', 'b.mjs': '\n\nconst b = ;' })
    const files = [join(cwd, 'a.mjs'), join(cwd, 'b.mjs')]
    expect(await locateError("SyntaxError: Unexpected token ';'", files)).toEqual({ file: files[1], line: 3 })
  })

  test.each(['little', 'big'])('of a file in %s-endian UTF-16 names the encoding', async (order) => {
    const file = join(project(), 'a.mjs')
    const bytes = Buffer.from('\ufeffexport function apply() {}', 'utf16le')
    writeFileSync(file, order === 'big' ? bytes.swap16() : bytes)
    const error = thrown('Invalid or unexpected token')
    const [{ message }] = checkImport(error, subject, await locateError('SyntaxError: …', [file]))
    expect(message).toBe(
      `Importing failed at ${file}:1 with “${error.message}”. Node cannot read UTF-16. Save the file as UTF-8.`,
    )
  })
})

describe('a mount', () => {
  const quiet = { missingServices: [], awaitedServices: [], childErrors: [], builtInTools: [] }
  const findings = (facts, automatic = false) =>
    checkMount({ ...quiet, tools: [{ name: 't' }], services: ['sessions', 'planMode'], ...facts }, {}, automatic)
      .filter(({ status }) => status !== 'pass')
      .map(({ id, status, message }) => `${status} ${id} ${message}`)

  test.each([
    ['sesions', /^fail L0.services .*Did you mean "sessions"\?/],
    ['planMode', /^fail L0.services .*only inside an agent or group/],
    ['connection', /^fail L0.services .*Only the web profile/],
    ['terminals', /^fail L0.services .*No profile runs @deepseek-ai\/dsh-terminal:/],
    ['weather', /^fail L0.services .*Insert its provider/],
  ])('that lacks the service %s says why', (name, finding) => {
    expect(findings({ missingServices: [name] })).toEqual([expect.stringMatching(finding)])
  })

  test.each([
    ['sesions', 'fail', 'fail'],
    ['weather', 'fail', 'warn'],
    ['planMode', 'warn', 'warn'],
    ['connection', 'warn', 'warn'],
    ['sessionTelemetry', 'warn', 'warn'],
  ])('whose child waits for %s gives %s with a case, and %s without', (name, ...statuses) => {
    const both = [false, true].flatMap((automatic) => findings({ awaitedServices: [name] }, automatic))
    expect(both).toEqual(statuses.map((status) => expect.stringMatching(`^${status} L0.fiber-waiting .*"${name}"`)))
  })

  test('without a case cannot be judged if it needs a config, or a service that only a case can supply', () => {
    expect(() => findings({ error: thrown('port', 'ValidationError') }, true)).toThrow('--config')
    expect(() => findings({ missingServices: ['invariants'] }, true)).toThrow("insert it in a case's sutPatch")
  })

  test('of a module without apply says so', () => {
    const error = thrown('invalid plugin, expect function or object with an "apply" method, received object')
    expect(findings({ error })).toEqual([expect.stringMatching(/^fail L0.apply The module is not a plugin/)])
  })
})
