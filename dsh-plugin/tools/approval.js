/** @import { Agent, Approval, Context, Execution } from '../types/dsh.d.ts' */
/** @import { Caller } from '../types/tool.d.ts' */

/** For the description of a tool that runs code. */
export const ASKS = 'It runs code outside the sandbox, so the user is asked first.'

/** @type {Record<Exclude<Approval, 'allowed-once'>, string>} */
const REFUSALS = {
  rejected: 'Approval was refused, so nothing was done. Do not try another way: ask the user how to go on.',
  cancelled: 'The request for approval was cancelled, so nothing was done.',
  unavailable:
    'This needs approval, and nobody can give it in this session, so nothing was done. ' +
    'Tell the user to use the web profile, or the ballast command.',
}

/**
 * The model chose these words, so nothing in them may hide or reorder what the user reads.
 * @param {string} text
 * @returns {string}
 */
function visible(text) {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`)
}

/**
 * Words as a person would type them, quoted where their bounds would be unclear.
 * @param {string[]} words
 * @returns {string}
 */
export function quoted(words) {
  return words.map((word) => (/^[\w@%+=:./-]+$/.test(word) ? word : JSON.stringify(word))).join(' ')
}

/**
 * The server acts outside DSH's sandbox, so whatever that sandbox would have stopped needs the user's word.
 * @param {Context} ctx
 * @param {Execution} execution
 * @param {Agent} agent
 * @returns {Caller['permit']}
 */
export function permitFor(ctx, { name, callId, signal }, agent) {
  return async (effect, action) => {
    const mode = ctx.get('sandboxPolicy')?.resolve({ session: agent.session }).mode
    // With full access there is no sandbox to leave, and DSH would refuse the question without showing it.
    if (mode === 'danger-full-access' || (mode === 'workspace-write' && effect === 'write')) return
    const reason = visible(`Outside DSH's sandbox, Ballast will ${action}`)
    const request = { agent, toolName: name, callId, reason, signal }
    const answer = (await ctx.get('approval')?.request(request)) ?? 'unavailable'
    if (answer !== 'allowed-once') throw new Error(REFUSALS[answer])
  }
}
