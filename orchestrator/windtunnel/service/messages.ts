import { messages } from '../../../common/message.ts'

export const runs = messages('windtunnel.run', {
  serverStopped: [
    'Ballast was stopped before this run was over. Run it again to get the rest.',
    '这次运行还没结束，Ballast 就被停止了。如需其余结果，请重新运行。',
  ],
  serverKilled: [
    'Ballast ended without warning before this run was over: it was killed, or it crashed. Run it again to get the rest.',
    '这次运行还没结束，Ballast 就意外退出了（被强制结束或崩溃）。如需其余结果，请重新运行。',
  ],
  queueFull: [
    '{count} runs are waiting already. Wait for one to end, or cancel one.',
    '已有 {count} 次运行在排队。请等待其中一次结束，或取消一次。',
  ],
  notFound: ['There is no run {id}.', '找不到运行 {id}。'],
  otherVersion: ['Run {id} was recorded by another version of Ballast.', '运行 {id} 是由其他版本的 Ballast 记录的。'],
  elsewhere: ['Run {id} belongs to another server.', '运行 {id} 属于另一个 Ballast 服务。'],
  failedEarly: ['Run {id} has no report. {why}', '运行 {id} 没有报告。{why}'],
  noReport: ['Run {id} has no report. It is {status}.', '运行 {id} 没有报告，它的状态是 {status}。'],
  badQuery: ['{name} must be one of {values}.', '{name} 必须是 {values} 之一。'],
})
