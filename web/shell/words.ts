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
    limited: 'Starting or cancelling a run needs one more step',
    how: 'Run `ballast open` in a terminal. Or paste here the code that it prints, or the token.',
    // A new tab would be signed in, and not the frame.
    howInFrame: 'Run `ballast open --print` in a terminal, and paste the code here. The token works too.',
    howToRunCode:
      'Paste the token of `ballast serve` or `ballast run`. For a server in the background, paste the code from `ballast open --print`.',
    codeRefused: 'That address has been used or has expired. Each one signs in once.',
    token: 'Code or token',
    wrongToken: 'That is not this server’s token, nor a code that is still good.',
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
    limited: '启动或取消运行还需再验证一次',
    how: '请在终端运行 `ballast open`，或在此粘贴它打印的登录码或令牌。',
    howInFrame: '请在终端运行 `ballast open --print`，并在此粘贴登录码。也可以粘贴令牌。',
    howToRunCode:
      '请粘贴 `ballast serve` 或 `ballast run` 的令牌。如果服务在后台运行，请粘贴 `ballast open --print` 打印的登录码。',
    codeRefused: '该地址已被使用或已过期，每个地址只能登录一次。',
    token: '登录码或令牌',
    wrongToken: '这既不是此服务的令牌，也不是仍然有效的登录码。',
    signIn: '登录',
    signOut: '退出登录',
  },
)
