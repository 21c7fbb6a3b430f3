import { expect, test } from 'vitest'
import { causeOf } from '../../../common/errors.ts'
import { validate } from '../../../common/validate.ts'
import { defineCase } from '../../../orchestrator/index.ts'
import { fromOriginalFormat } from '../../../orchestrator/windtunnel/cases/original-format.ts'
import { CaseSchema } from '../../../orchestrator/windtunnel/cases/schema.ts'
import { englishInText } from '../../support/browser.ts'

const read = (fields) => validate(CaseSchema, { name: 'a', ...fields }, 'a.case.mjs')

function refusalOf(fields) {
  try {
    return read(fields)
  } catch (error) {
    return causeOf(error)
  }
}

test.each([
  [{ scirpt: [] }, 'scirpt: unknown field. Did you mean "script"?'],
  [{ script: [{ say: 'a' }, { call: 'a', arg: {} }] }, 'script[1].arg: unknown field. Did you mean "args"?'],
  [
    { script: [{ calls: [{ call: 'a', aprove: true }] }] },
    'script[0].calls[0].aprove: unknown field. Did you mean "approve"?',
  ],
  [{ expect: { results: [{ iserror: true }] } }, 'expect.results[0].iserror: unknown field. Did you mean "isError"?'],
  [{ expect: { events: { abcent: [] } } }, 'expect.events.abcent: unknown field. Did you mean "absent"?'],
  [{ inject: { cancel: { afterMs: 1, after: 1 } } }, 'inject.cancel.after: unknown field. Did you mean "afterMs"?'],
  [
    { expectFail: 'L0.leak.timer' },
    'expectFail: "L0.leak.timer" is not the id of a check. Did you mean "L0.leak.timers"?',
  ],
  [{ script: [{ fault: 'stal' }] }, 'script[0].fault: "stal" is not a provider fault. Did you mean "stall"?'],
  [{ script: [{}] }, 'script[0]: needs call, calls, say or fault'],
  [{ script: [{ say: 'a', args: {} }] }, 'script[0]: args goes with call, http, rpc or settings'],
  [{ script: [{ say: 'a', approve: true }] }, 'script[0]: approve goes with call'],
  [{ script: [{ prompt: 'a', say: 'b' }] }, 'script[0]: takes prompt or say, not both'],
  [{ script: [{ command: 'go' }] }, 'script[0].command: must be like "/name input"'],
  [{ script: [{ http: 'GET //a b' }] }, 'script[0].http: must be like "GET /path"'],
  [{ script: [{ http: 'GET /', args: {} }] }, 'script[0]: a GET or HEAD has no body'],
  [{ script: [{ call: 'a', result: {} }] }, 'script[0]: result goes with command'],
  [{ script: [{ prompt: 'a', sent: {} }] }, "script[0]: for and sent go with a step of the model's"],
  [{ script: [{ see: 'a' }], profile: 'headless' }, 'has steps that need the web profile'],
  [{ script: [{ call: 'a' }, { restart: true }], inject: { cancel: true } }, 'inject replays one turn'],
  [{ mocks: { 'https://a.example': {} } }, 'mocks: "https://a.example" must be like "GET https://example.com/path"'],
  [{ expect: { results: [{ text: 1 }] } }, 'expect.results[0].text: Expected a string or a RegExp'],
  [{ files: { 'a/../../b': '' } }, 'files: "a/../../b" is not a path inside the workspace'],
  [{ files: { '/etc/b': '' } }, 'files: "/etc/b" is not a path inside the workspace'],
  [{ files: { a: '', 'a/b': '' } }, 'files: "a" is a folder'],
  [{ files: { 'a/': '' } }, 'files: "a/" is a folder'],
  [{ config: { match: [/a/] } }, 'config: must be JSON, but holds an instance of RegExp'],
  [{ config: { limit: Infinity } }, 'config: must be JSON, but holds Infinity'],
  [{ script: [{ call: 'a', args: { id: () => 1 } }] }, 'script[0].args: must be JSON, but holds a function'],
  [{ sutPatch: [{ id: 'a', config: new Map() }] }, 'sutPatch: must be JSON, but holds an instance of Map'],
  [{ sutPatch: [] }, 'sutPatch: is empty'],
  [
    { sutPatch: [{ insert: [{ name: 'cordis:group', group: true, config: [{ id: 'a' }] }] }] },
    'sutPatch[0].insert[0]: each row in a group needs a name',
  ],
  [{ plugin: 'a', sutPatch: [{ id: 'a' }] }, 'takes plugin or sutPatch, not both'],
  [{ sutPatch: [{ insrt: [] }] }, 'sutPatch[0]: needs "insert" or "id"'],
  [{ inject: { cancel: true } }, 'inject needs a call in script'],
  [{ expect: { files: { a: 1 } } }, 'expect.files.a: Expected a string or a RegExp'],
  [{ script: [{ call: 'a', args: 1 }] }, 'script[0].args: Expected an object, a function or a string of JSON'],
])('%j is refused, in both languages', (fields, message) => {
  expect(() => read(fields)).toThrow(`a.case.mjs: ${message}`)
  expect(englishInText(refusalOf(fields).zh)).toEqual([])
})

test('a valid case comes through whole, with its functions, patterns and the options of its rows', () => {
  const definition = defineCase({
    name: 'a',
    sutPatch: [{ insert: [{ name: 'b', inject: ['c'] }] }, { id: 'd', disabled: true }],
    script: [{ call: 'e', args: () => ({}) }],
    expect: { results: [{ text: /f/g }], files: { g: null } },
  })
  expect(read(definition)).toEqual(definition)
})

test('a case for dsh-windtunnel is read as it is', () => {
  const row = { id: 'sut', name: '/p/index.js' }
  const events = [{ event: 'tool/result', where: {}, contentContains: ['hi'] }]
  const script = [{ toolCalls: [{ name: 'a', arguments: { x: 1 } }] }, { text: 'done' }]
  expect(read(fromOriginalFormat({ sutPatch: [row], script, expect: events }))).toEqual({
    name: 'a',
    sutPatch: [{ insert: [row] }],
    script: [{ calls: [{ call: 'a', args: { x: 1 } }] }, { say: 'done' }],
    expect: { events },
  })
  const ours = { sutPatch: [{ insert: [row] }, { id: 'tool-bash', name: '@deepseek-ai/dsh-tool-bash', config: {} }] }
  expect(fromOriginalFormat(ours)).toEqual(ours)
})

test('a config may hold one object twice, but no cycle', () => {
  const shared = { since: new Date(0), none: undefined }
  expect(read({ config: [shared, shared] }).config).toEqual([shared, shared])
  expect(() => read({ config: Object.assign(shared, { self: shared }) })).toThrow('holds a cycle')
})
