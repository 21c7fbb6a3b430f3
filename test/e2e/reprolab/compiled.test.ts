import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { cargo, go } from './projects.ts'
import { asRed, NOTHING_GIVEN, scratchRepo, statuses } from './scratch-repo.ts'

test.skipIf(!go.isInstalled())('go test: subtests, panics, hangs and build errors, as text and as JSON', async () => {
  const file = (name, body) => ({ [`${name}/a_test.go`]: `package ${name}\nimport "testing"\n${body}\n` })
  const files = {
    ...file(
      'rows',
      `func TestRows(t *testing.T) {
      print("no line end")
      t.Run("bad row", func(t *testing.T) { t.Parallel(); t.Error("3 is not 1") })
      t.Run("later", func(t *testing.T) { t.Skip() })
    }
    func TestPanics(t *testing.T) { panic("oops") }`,
    ),
    ...file('crash', 'func TestCrashes(t *testing.T) { go panic("oops"); select {} }'),
    ...file('hang', 'func TestHangs(t *testing.T) { select {} }'),
    ...file('broken', 'func TestBuilds(t *testing.T) { Absent() }'),
  }
  const some = ['./rows', './crash', './broken']
  const commands = [
    ['go', 'test', ...some],
    ['go', 'test', '-json', ...some],
    ['go', 'test', '-timeout=100ms', './hang'],
  ]
  const [text, json, hang] = await scratchRepo(go).observe(files, commands)
  const brief = (seen) => statuses(seen).map((line) => line.replace('example.test/sum/', ''))
  expect(brief(text)).toEqual([
    'crash > TestCrashes: crashed',
    'rows > TestPanics: failed',
    'rows > TestRows > bad_row: failed',
    'rows > TestRows > later: skipped',
    'rows > TestRows: failed',
  ])
  expect(text.results.tests.map(({ message }) => message)).toContainEqual(expect.stringContaining('3 is not 1'))
  expect(text.results.errors).toMatchObject([{ message: expect.stringContaining('undefined: Absent') }])
  expect([brief(json), json.results.errors.length]).toEqual([brief(text), 1])
  expect(brief(hang)).toEqual(['hang > TestHangs: timed-out'])
})

describe.skipIf(!cargo.isInstalled())('cargo test', () => {
  test('every binary runs although one fails, also when quiet, and a crash and a build error are named', async () => {
    const files = {
      'src/lib.rs':
        '#[test]\n#[should_panic]\nfn panics() { panic!() }\n#[test]\n#[ignore = "slow"]\nfn later() {}\n#[test]\nfn differs() { assert_eq!(3, 1) }\n',
      'tests/crash.rs': '#[test]\nfn aborts() { std::process::abort() }\n',
      'tests/broken.rs': '#[test]\nfn builds() { absent() }\n',
    }
    const commands = [
      ['cargo', 'test', '-q', '--lib', '--test=crash'],
      ['cargo', 'test', '--test=broken'],
    ]
    const [mixed, broken] = await scratchRepo(cargo).observe(files, commands)
    expect(statuses(mixed)).toEqual(['aborts: crashed', 'differs: failed', 'later: skipped', 'panics: passed'])
    expect([asRed(broken), broken.results.errors[0].message]).toEqual([
      'inconclusive load-error',
      expect.stringContaining('absent'),
    ])
  })

  test('a test beside its fix is proven, and only the dependency is built just once', async () => {
    const dependency = scratchRepo({
      installs: [],
      baseline: { 'Cargo.toml': '[package]\nname = "dep"\nversion = "0.1.0"\n', 'src/lib.rs': '' },
    })
    const manifest = `${cargo.baseline['Cargo.toml']}[dependencies]\ndep = { git = "${pathToFileURL(dependency.folder).href}" }\n`
    const repo = scratchRepo(cargo, { files: { 'Cargo.toml': manifest } })
    const proof = await repo.prove(cargo.test, NOTHING_GIVEN)
    const logs = proof.gates
      .flatMap(({ attempts }) => attempts)
      .map(({ output }) => readFileSync(join(proof.run.json, '../output', output), 'utf8'))
    expect(proof).toMatchObject({
      verdict: 'proven',
      evidence: 'per-test',
      suspicions: [],
      gates: [{ tests: [{ name: cargo.failing }] }, {}, {}],
    })
    expect(
      [proof.patches.test.content, proof.patches.fix.content].map((patch) => patch.includes('+    fn negatives')),
    ).toEqual([true, false])
    expect(logs.map((log) => log.match(/(?<=Compiling )\w+/g).join())).toEqual(['dep,sum', 'sum', 'sum', 'sum'])
  })
})

test.for([
  ['pom.xml', 'core/target/surefire-reports'],
  ['settings.gradle', 'core/build/test-results/test'],
])(
  'a project with %s has its JUnit files in %s, and one that it tracks does not count',
  async ([buildFile, folder]) => {
    const xml = (name) => `<testsuite><testcase name="${name}"><failure/></testcase></testsuite>`
    const repo = scratchRepo({
      installs: [],
      baseline: { [buildFile]: '', [`${folder}/TEST-tracked.xml`]: xml('tracked') },
    })
    const commands = [
      ['node', '-e', `fs.writeFileSync('${folder}/TEST-a.xml', '${xml('written')}'); process.exit(1)`],
      ['false'],
    ]
    expect((await repo.observe({}, commands)).map(asRed)).toEqual(['passed: written', 'inconclusive exit-code-only'])
  },
)
