import { messages } from '../../common/message.ts'

export const dshFileMessages = messages('dsh', {
  unreadable: ['{file} cannot be read ({code}).', '无法读取 {file}（{code}）。'],
  utf16: ['{file} seems to be UTF-16, and DSH reads only UTF-8.', '{file} 似乎是 UTF-16 编码，而 DSH 只能读取 UTF-8。'],
  badYaml: ['{file} has a mistake on line {line} ({code}).', '{file} 第 {line} 行有错误（{code}）。'],
  badAlias: ['{file} has an alias that cannot be resolved.', '{file} 中有无法解析的别名。'],
  notPatches: [
    '{file} must hold a list of patches, each a map, or [] for none.',
    '{file} 的内容必须是补丁列表，每一项都是映射；没有补丁时请写 []。',
  ],
  notMap: ['{file} must hold a map.', '{file} 的内容必须是映射（键值对）。'],
  badProfile: ['{name} is not the name of a profile.', '{name} 不是有效的 profile 名称。'],
  unwritable: ['Cannot write {file} ({why}). Check DSH_HOME.', '无法写入 {file}（{why}）。请检查 DSH_HOME。'],
})
