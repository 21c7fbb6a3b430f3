import { messages } from '../../common/message.ts'

export const paramWarnings = messages('params', {
  notSaved: ['The change is in force but was not saved: {cause}', '修改已生效，但未能保存：{cause}'],
  overridden: [
    'In force now, but --set gives {keys}, and wins again at the next start. Take it off the command line to keep this value.',
    '现已生效，但启动命令中的 --set 指定了 {keys}，下次启动时仍以它为准。要保留此值，请从命令中去掉它。',
  ],
  tracked: [
    'In force now, but git tracks {path}, so the next start ignores its {keys}. Use --set, or take the file out of git.',
    '现已生效，但 {path} 受 git 跟踪，下次启动时会忽略其中的 {keys}。请改用 --set，或让 git 不再跟踪该文件。',
  ],
  unknownCodes: [
    'retryableCodes has {names}, which {names|means|mean} nothing to Ballast. The names are {valid}.',
    'Ballast 不认识 retryableCodes 中的 {names}。可用的名称有 {valid}。',
  ],
})
