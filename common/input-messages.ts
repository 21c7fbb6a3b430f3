import { messages } from './message.ts'

export const badInput = messages('input', {
  at: ['{where}: {problem}', '{where}：{problem}'],
  unknownField: ['unknown field.', '未知字段。'],
  didYouMean: ['Did you mean "{name}"?', '是否想写“{name}”？'],
  missingField: ['Missing key', '缺少此字段'],
  badValue: ['{detail}', '取值无效（{detail}）'],
  unreadable: ['{path} cannot be read: {cause}.', '无法读取 {path}：{cause}。'],
  unwritable: ['Cannot write {path}: {cause}', '无法写入 {path}：{cause}'],
  notJson: [
    '{path} is not valid JSON: {problem} at line {line}, column {column}.',
    '{path} 不是有效的 JSON：第 {line} 行第 {column} 列有误（{problem}）。',
  ],
  notAnObject: ['{path} must hold one JSON object.', '{path} 的内容必须是一个 JSON 对象。'],
  otherVersion: [
    '{path} has version {version}, and this Ballast reads version {known}.',
    '{path} 的版本是 {version}，而此 Ballast 只能读取版本 {known}。',
  ],
})
