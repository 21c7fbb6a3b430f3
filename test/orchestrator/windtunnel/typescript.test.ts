import { join } from 'node:path'
import { expect, test } from 'vitest'
import { locateError } from '../../../orchestrator/windtunnel/support/locate.ts'
import { compile } from '../../../orchestrator/windtunnel/support/typescript.ts'
import { project } from './support.ts'

const compiled = (source) => compile(source, 'file:///a.ts').replace(/\/\/# source.*/s, '')
const importsOf = (source) => compiled(source).match(/^import .*/gm) ?? []

test.each([
  ["import { A, b } from 'm'\nb<A>()", ['import { b } from "m";']],
  ["import { Kind } from 'm'\nlet kind: Kind = 'Kind'", []],
  ["import { A } from 'types-only'\n/** See {@link A}. */ let x: A", []],
  ["import 'm'", ['import "m";']],
  ["import { a } from 'm'\nexport { a }", ['import { a } from "m";']],
])('an import stays unless only types use it: %j', (source, expected) => {
  expect(importsOf(source)).toEqual(expected)
})

test('enums and standard decorators run', async () => {
  const source = `
    enum Tone { Loud = 'LOUD' }
    export const marked: string[] = []
    const mark = (_: unknown, { name }: ClassMethodDecoratorContext) => void marked.push(Tone.Loud, String(name))
    class Panel { @mark list() {} }`
  const cwd = project({ 'a.mjs': compiled(source) })
  expect((await import(join(cwd, 'a.mjs'))).marked).toEqual(['LOUD', 'list'])
})

test('a syntax error has its file and line', async () => {
  const error = await Promise.resolve('let a: number\n\nlet b = ;')
    .then(compiled)
    .catch((thrown) => thrown)
  expect(error.message).toBe('Unexpected ";"')
  expect(await locateError(error.stack, ['/a.ts'])).toEqual({ file: '/a.ts', line: 3 })
})
