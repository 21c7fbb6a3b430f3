import { number } from '../lib/format.ts'
import { bilingual } from '../lib/language.ts'

export const words = bilingual(
  {
    cancel: 'Cancel',
    loading: 'Loading…',
    needsSignIn: 'Sign in to do this.',
    unreachable: 'Ballast is not answering.',
    showMore: (count: number) => `Show ${number(count)} more`,
    showFewer: 'Show fewer',
    download: 'Download',
    runs: 'Runs',
    allRuns: 'All runs',
  },
  {
    cancel: '取消',
    loading: '加载中…',
    needsSignIn: '登录后才能执行此操作。',
    unreachable: 'Ballast 没有响应。',
    showMore: (count) => `显示其余 ${number(count)} 项`,
    showFewer: '收起',
    download: '下载',
    runs: '运行记录',
    allRuns: '全部运行',
  },
)
