import { createHash } from 'node:crypto'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { OutputLog } from '../../../orchestrator/reprolab/lab/output-log.ts'
import { Scrubber } from '../../../orchestrator/reprolab/secrets.ts'

const digest = (seed, encoding, algorithm = 'sha256') => createHash(algorithm).update(String(seed)).digest(encoding)
const scrubber = new Scrubber(['known value'])
const pem = (edge) => `-----${edge} RSA PRIVATE KEY-----`

/** Text, with `§` where the secret goes, and the secret. */
const LEAKS = [
  ['Authorization: §', 'Basic dXNlcjpwdw=='],
  ["{ authorization: '§' }", 'abc'],
  ['Set-Cookie: §; Path=/', 'sid=abc'],
  ['curl -H "x: Bearer §"', 'abcd1234efgh'],
  ['DB_PASSWORD=§ npm start', 'hunter'],
  ['password: §', 'hunter'],
  ['{"apiKey": "§"}', 'two words'],
  ['GET /a?access_token=§&b=1', 'zzz'],
  ['login --password § now', 'hunter'],
  ['postgres://me:§@localhost/db', 'hunter'],
  ['key §', `sk-${digest(1, 'hex', 'md5')}`],
  ['key §', `ghp_${'x'.repeat(36)}`],
  ['key §', digest(2, 'hex', 'md5')],
  ['jwt §', `eyJ${'a'.repeat(9)}.${'b'.repeat(9)}.ccc`],
  ['a § b', 'known value'],
  ['session §.', digest(3, 'base64url')],
  [`${pem('BEGIN')}\n§\n${pem('END')}`, 'shortline'],
]

const READABLE = [
  `commit ${digest(1, 'hex', 'sha1')}, patch ${digest(1, 'hex')}`,
  'tests/test_token.py::test_password_is_hashed_with_sha256_and_salt PASSED',
  'tests/test_auth.py::TestCookie::test_refreshToken[case0]',
  '✔ password: rejects an empty one (1.2ms)',
  'shouldReturnHTTP404WhenTheUserIsNotFoundInV2 testParsesISO8601DatesWithTimeZoneOffsets',
  'at node_modules/.pnpm/vitest@5.1.2/node_modules/vitest/dist/chunks/index.js:10:5',
  'src/main/java/com/example/OAuth2TokenServiceImplTest',
  'id 123e4567-e89b-12d3-a456-426614174000 中文',
  `"integrity": "sha512-${digest(1, 'base64', 'sha512')}"`,
]

function logged(chunks) {
  const log = new OutputLog({ maxOutputBytes: 2 ** 20, spillMaxBytes: 2 ** 20 }, () => scrubber.lineByLine())
  for (const chunk of chunks) {
    log.push(chunk, 'stdout')
    log.push(Buffer.from('.'), 'stderr')
  }
  return log.end().tail.toString()
}

test.for(LEAKS)('scrubs %s', ([text, secret]) => {
  expect(scrubber.text(text.replace('§', secret))).not.toContain(secret)
})

test.for(READABLE)('leaves %s', (text) => {
  expect(scrubber.text(text)).toBe(text)
})

test('wherever the chunks are cut, secrets go and the rest stays', async () => {
  const cuts = fc.array(fc.nat(300), { maxLength: 30 })
  const property = fc.property(
    fc.constantFrom(...LEAKS),
    fc.constantFrom(...READABLE),
    cuts,
    ([text, secret], plain, at) => {
      const bytes = Buffer.from(`${plain}\n${text.replace('§', secret)}\r\n${plain}`)
      const edges = [0, ...at.toSorted((a, b) => a - b), bytes.length]
      const output = logged(edges.slice(1).map((end, index) => bytes.subarray(edges[index], end)))
      expect(output).not.toContain(secret)
      expect(output.split(plain)).toHaveLength(3)
    },
  )
  await fc.assert(property, { seed: 4, numRuns: 500 })
})

test('nearly all random 32-byte keys are caught with no label to go by', () => {
  const keys = Array.from({ length: 1000 }, (_, seed) => digest(seed, 'base64'))
  expect(keys.filter((key) => scrubber.text(key) === '[redacted]').length).toBeGreaterThan(990)
})

test('colour codes cannot split a secret, and an endless line is cut between words', () => {
  expect(scrubber.text('known \u001b[31mvalue\u001b[0m')).toBe('[redacted]')
  const output = logged([Buffer.from(`${'a '.repeat(32_760)}sk-${'1a'.repeat(16)} and on`)])
  expect(output).toMatch(/ a \[line cut]\n/)
})

test('a name loses only what is certainly secret', () => {
  expect(scrubber.name('Authorization: needs token=yes, not known value')).toBe(
    'Authorization: needs token=yes, not [redacted]',
  )
})

test('a password that is an ordinary word goes from output, but stays in a name', () => {
  const local = new Scrubber(['postgres'])
  expect([local.text('as postgres'), local.name('as postgres')]).toEqual(['as [redacted]', 'as postgres'])
})

test('source code is suspected for literal secrets, not for handling them', () => {
  const lines = [
    'const password = read()',
    'token: string',
    "headers.authorization = 'Bearer ' + key",
    "password = 'correct horse'",
  ]
  expect(lines.map((line) => scrubber.suspects(line))).toEqual([false, false, false, true])
})
