import { isObject, parseJson } from '../../common/json.ts'
import type { ReplyContent, ToolCall } from '../dialects/reply-content.ts'
import type { Flaw } from '../failure.ts'

/** How DeepSeek (DSML, and its older tokens), Kimi, MiniMax, Qwen, GLM and Claude write calls before a server parses them. */
const CALL_TAG =
  '(?:[｜|]+ ?DSML ?[｜|]+ ?\\w+|[｜|]tool[▁_]calls?[▁_][\\w▁]+[｜|]|(?:minimax:)?tool_calls?|function_calls)'
/** Followed by more of a call, not by a sentence about it. */
const CALL_START = new RegExp(`<${CALL_TAG}(?: name="[^"]{0,200}")?>\\s*(?:[<{[]|[\\w.-]{1,200}\\s*<|$)`)
const CALL_END = new RegExp(`<(?:/${CALL_TAG}|[｜|]tool[▁_]calls?[▁_](?:section_)?end[｜|])>`)
const QUOTATION = /^ {0,3}(`{3,}|~{3,})[^]*?(?:^ {0,3}\1|$(?![^]))|^>.*|`[^`\n]+`/gm

/** The markup is outside quotations, and no prose follows it. */
function endsInCallMarkup(text: string): boolean {
  if (!CALL_START.test(text)) return false
  const own = text.replace(QUOTATION, 'quoted')
  const start = own.search(CALL_START)
  if (start < 0) return false
  const parts = own.slice(start).split(CALL_END)
  return parts.length === 1 || /^\s*(<|$)/.test(parts.at(-1) as string)
}

/** A tool that takes no arguments may get none, or null. */
function isBroken({ name, args }: ToolCall): boolean {
  if (name.trim() === '') return true
  const parsed = args?.trim() ? parseJson(args) : null
  return parsed !== null && !isObject(parsed)
}

/** The flaws of a whole reply. One that stopped at its length limit is the true result, however it reads. */
export function flawsOf(content: ReplyContent, offersTools: boolean): Flaw[] {
  const { finish, calls, text, hasOtherAnswer } = content
  const isComplete = finish === 'stop' || finish === 'call'
  const hasNoCall = offersTools && isComplete && calls.length === 0
  const found: [Flaw, boolean][] = [
    ['loop', content.loopedTokens(offersTools) > 0],
    ['broken_call', isComplete && calls.some(isBroken)],
    ['leaked_call', hasNoCall && endsInCallMarkup(text)],
    ['missing_call', hasNoCall && finish === 'call'],
    ['no_answer', hasNoCall && finish === 'stop' && !hasOtherAnswer && text.trim() === ''],
  ]
  return found.filter(([, isPresent]) => isPresent).map(([flaw]) => flaw)
}

/** Whether asking again could rightly give the same. An agent that meets the length limit is stuck, and tries again. */
export function isWorthReplaying({ finish, calls, text, hasOtherAnswer }: ReplyContent, offersTools: boolean): boolean {
  const isEmpty = calls.length === 0 && !hasOtherAnswer && text.trim() === ''
  return !isEmpty && finish !== 'filter' && !(finish === 'length' && offersTools)
}
