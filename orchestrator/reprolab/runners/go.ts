import type { Runner } from './runner.ts'

export const go: Runner = { files: { lockFiles: ['go.{mod,sum}'] } }
