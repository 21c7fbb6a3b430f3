import type { ParamDef } from '../api/shapes.ts'
import { bilingual } from '../lib/language.ts'

const en = {
  groups: {
    general: 'General',
    network: 'Link and heartbeat',
    retry: 'Retries',
    timeouts: 'Timeouts',
    cache: 'Cache',
    economy: 'Economy on a weak link',
    caps: 'Spending caps',
    ui: 'Label in DSH',
    storage: 'Storage',
  } satisfies Record<ParamDef['group'], string>,
  search: 'Search settings',
  noMatch: 'No setting matches.',
  on: 'on',
  off: 'off',
  empty: 'empty',
  all: 'all',
  unknownName: 'Unknown, and has no effect:',
  range: (def: ParamDef): string => {
    if (def.type === 'boolean') return 'on or off'
    return def.type === 'null-number' ? def.range.replace('null or', 'empty, or') : def.range
  },
  rangeIs: (range: string) => `Range: ${range}`,
  defaultIs: (value: string) => `Default: ${value}`,
  restore: 'Restore default',
  invalid: (range: string) => `Not applied. It must be ${range}.`,
  saved: 'Saved',
  notSaved: 'In force until the server stops',
  reset: 'Reset to defaults',
  resetQuestion: {
    title: 'Reset every setting?',
    consequence: 'All your changes are lost. Values given with --set stay.',
    agree: 'Reset',
  },
  resetDone: 'The settings are back at their defaults.',
  pruneQuestion: {
    title: 'Prune long tool results?',
    consequence:
      'On a weak link, the middle of each long tool result is left out. The model loses that text, and the provider’s prompt cache is forfeited, so requests may cost more.',
    agree: 'Turn on',
  },
}

function chineseRange({ key, type, min, max, integer, options, range }: ParamDef): string {
  const span = `${min} 到 ${max} 之间的`
  return {
    boolean: '开或关',
    number: `${span}${integer ? '整数' : '数字'}`,
    'null-number': `留空，或 ${span}${integer ? '整数' : '数字'}`,
    enum: `${options?.join('、')} 之一`,
    string: key.endsWith('Url') ? '留空，或不含用户名的 http / https 地址' : range,
    'string[]': `${options?.join('、')} 中的任意几项`,
    'number[]': `${span} HTTP 状态码列表`,
  }[type]
}

export const words = bilingual(en, {
  groups: {
    general: '通用',
    network: '链路与心跳',
    retry: '重试',
    timeouts: '超时',
    cache: '缓存',
    economy: '弱网节省',
    caps: '花费上限',
    ui: 'DSH 状态标签',
    storage: '存储',
  },
  search: '搜索设置',
  noMatch: '没有匹配的设置。',
  on: '开',
  off: '关',
  empty: '空',
  all: '全部',
  unknownName: '未知名称，不起作用：',
  range: chineseRange,
  rangeIs: (range) => `范围：${range}`,
  defaultIs: (value) => `默认：${value}`,
  restore: '恢复默认',
  invalid: (range) => `未生效。允许的值：${range}。`,
  saved: '已保存',
  notSaved: '已生效，服务停止后失效',
  reset: '全部恢复默认',
  resetQuestion: {
    title: '恢复全部默认设置？',
    consequence: '你的所有修改都会丢失。通过 --set 指定的值保持不变。',
    agree: '恢复',
  },
  resetDone: '已恢复默认设置。',
  pruneQuestion: {
    title: '裁剪过长的工具结果？',
    consequence:
      '弱网时会省略过长工具结果的中间部分。模型将看不到这部分文本，服务商的提示词缓存也会失效，请求可能因此更贵。',
    agree: '开启',
  },
})
