import { bilingual } from '../lib/language.ts'

export const words = bilingual(
  {
    sections: {
      network: 'Network',
      usage: 'Usage',
      settings: 'Settings',
      windtunnel: 'Windtunnel',
      reprolab: 'Reprolab',
    },
    navigation: 'Sections',
    gone: 'Ballast is not answering.',
    goneAdvice: 'What you see is out of date. The page will catch up once it is back. To start it:',
    readOnly: 'Read-only until you sign in',
    locked: 'Sign in to see this',
    how: 'Open the address that Ballast printed when it started, or paste its token (printed too, unless you set BALLAST_TOKEN). If DSH started it, run “ballast page”.',
    // The printed address would sign in the tab that it is opened in, and not the frame.
    howInFrame:
      'Paste the token that Ballast printed, or BALLAST_TOKEN. If DSH started it, paste the code from “ballast page”.',
    codeRefused: 'That address has been used or has expired. Each one signs in once.',
    token: 'Token',
    wrongToken: 'That is not the token of this server.',
    signIn: 'Sign in',
    signOut: 'Sign out',
  },
  {
    sections: { network: '网络', usage: '用量', settings: '设置', windtunnel: '风洞', reprolab: '复现实验室' },
    navigation: '栏目',
    gone: 'Ballast 没有响应。',
    goneAdvice: '当前内容已过时，服务恢复后页面会自动更新。启动命令：',
    readOnly: '登录前为只读',
    locked: '登录后才能查看',
    how: '请打开 Ballast 启动时打印的地址，或粘贴令牌（启动时打印的令牌，或 BALLAST_TOKEN 的值）。若由 DSH 启动，请运行“ballast page”。',
    howInFrame: '请粘贴 Ballast 打印的令牌或 BALLAST_TOKEN。若由 DSH 启动，请粘贴“ballast page”给出的登录码。',
    codeRefused: '该地址已被使用或已过期，每个地址只能登录一次。',
    token: '令牌',
    wrongToken: '这不是此服务的令牌。',
    signIn: '登录',
    signOut: '退出登录',
  },
)
