import type { VNode } from 'preact'
import { ServerText } from './server-text.tsx'
import { words } from './words.ts'

/** By the codes that the page's own requests can meet. */
const GLOSSES: Record<string, string> = {
  invalid_request: '填写的内容有误。',
  not_found: '找不到该记录。',
  no_run: '找不到该运行。',
  no_report: '该运行没有报告。',
  unreadable: '无法读取该记录。',
  hash_mismatch: '文件在冻结后被改动过。',
  dsh_not_found: '找不到 DSH 程序。',
  broken_case: '用例文件有误。',
  queue_full: '排队的运行太多，请稍后再试。',
  run_elsewhere: '该运行属于另一个 Ballast 服务。',
  cache_unavailable: '缓存无法使用。',
}

/** Why the server did not do what was asked. */
export function Problem({ error: { code, message } }: { error: { code: string; message: string } }): VNode {
  if (code === 'unreachable') return <>{words().unreachable}</>
  if (code === 'unauthorized') return <>{words().needsSignIn}</>
  return <ServerText gloss={GLOSSES[code] ?? '操作未成功。'}>{message}</ServerText>
}
