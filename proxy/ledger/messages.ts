import { messages } from '../../common/message.ts'

export const capMessages = messages('cap', {
  daily: [
    "Ballast's daily cap of {cap} is reached: {spent} spent today. Raise {key} in Ballast's settings, or wait until midnight.",
    '已达到 Ballast 的每日上限 {cap}：今天已用 {spent}。请在 Ballast 的设置中调高 {key}，或等到午夜之后。',
  ],
  session: [
    "Ballast's session cap of {cap} is reached: {spent} spent in this session. Raise {key} in Ballast's settings, or start a new session.",
    '已达到 Ballast 的单会话上限 {cap}：本会话已用 {spent}。请在 Ballast 的设置中调高 {key}，或新建会话。',
  ],
  tokens: ['{count} tokens', '{count} 个 token'],
})
