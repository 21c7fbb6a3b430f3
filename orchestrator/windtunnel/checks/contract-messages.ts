// What the checks of L1 say.
import { messages } from '../../../common/message.ts'

export const contract = messages('windtunnel.contract', {
  unregistered: ['The plugin does not register {tool}. {advice}', '插件没有注册 {tool}。{advice}'],
  registerIt: ['Register it in apply.', '请在 apply 中注册它。'],
  noBody: ['{tool} has no body. Give it an execute function.', '{tool} 没有实现。请为它提供 execute 函数。'],
  neverOffered: [
    'The model is never offered {tool}. Remove whatever filters it out.',
    '{tool} 从未提供给模型。请去掉把它过滤掉的逻辑。',
  ],
  badName: [
    'Providers refuse the name {tool}. Use at most 64 letters, digits, "_" and "-".',
    '服务商不接受 {tool} 这个名字。请只用英文字母、数字、"_" 和 "-"，且不超过 64 个字符。',
  ],
  badDescription: [
    'The description of {tool} is {value}. Make it a string.',
    '{tool} 的描述是 {value}。请改为字符串。',
  ],
  noDescription: [
    '{tool} has no description. Tell the model when to use it.',
    '{tool} 没有描述。请告诉模型何时该使用它。',
  ],
  valueRefused: [
    'DSH refused the value of {tool} with {error}. Make it fit output.schema.',
    'DSH 拒绝了 {tool} 的返回值：{error}。请让它符合 output.schema。',
  ],
  cannotList: ['DSH cannot list the tools: {error}. Use plain JSON.', 'DSH 无法列出工具：{error}。请只使用纯 JSON。'],
})

export const hookFault = messages('windtunnel.hooks', {
  notFunction: ['{hook} of {tool} is {value}. Make it a function.', '{tool} 的 {hook} 是 {value}。请改为函数。'],
  async: [
    '{hook} of {tool} is async, and DSH does not wait. Return {expected} directly.',
    '{tool} 的 {hook} 是异步的，而 DSH 不会等待它。请直接返回{expected}。',
  ],
  threw: ['{hook} of {tool} threw {error}. Guard it.', '{tool} 的 {hook} 抛出 {error}。请处理这种情况。'],
  threwOnMadeUp: [
    '{hook} of {tool} threw {error} on made-up input that fits the schemas. Guard it.',
    '传入按 schema 构造的输入时，{tool} 的 {hook} 抛出 {error}。请处理这种情况。',
  ],
  misfit: [
    '{hook} of {tool} returned {value}. Return {expected}.',
    '{tool} 的 {hook} 返回了 {value}。请返回{expected}。',
  ],
  misfitOnMadeUp: [
    '{hook} of {tool} returned {value} on made-up input. It must be {expected}.',
    '传入构造的输入时，{tool} 的 {hook} 返回了 {value}。返回值必须是{expected}。',
  ],
  noBlock: [
    '{hook} of {tool} returned no block, so the model reads "(no output)". Say what happened.',
    '{tool} 的 {hook} 没有返回任何内容块，模型只会读到 "(no output)"。请说明执行结果。',
  ],
  spoiltCall: [
    '{hook} of {tool} spoilt the call with {error}. Return {expected}.',
    '{tool} 的 {hook} 导致调用失败：{error}。请返回{expected}。',
  ],
  blocks: ["a list of blocks, such as [{ type: 'text', text }]", "内容块列表，例如 [{ type: 'text', text }]"],
  json: ['a JSON value', '一个 JSON 值'],
  callView: ["a view, such as { card: 'generic', title }", "视图，例如 { card: 'generic', title }"],
  resultView: ["a view, such as { card: 'generic' }", "视图，例如 { card: 'generic' }"],
  boolean: ['a boolean', '布尔值'],
})

export const schemas = messages('windtunnel.parameters', {
  misfit: ['In {tool}, {path} is {value}. Make it {expected}.', '{tool} 的 {path} 是 {value}。请改为{expected}。'],
  undescribed: [
    'In {tool}, {path} requires {name}. Describe it under properties.',
    '{tool} 的 {path} 把 {name} 列为必填。请在 properties 中描述它。',
  ],
  noItems: [
    'In {tool}, {path} is an array without items, which some providers refuse. Add items.',
    '{tool} 的 {path} 是没有 items 的数组，有些服务商不接受。请加上 items。',
  ],
  objectSchema: [
    'a JSON Schema of type "object", or use defineTool',
    '类型为 "object" 的 JSON Schema，或使用 defineTool',
  ],
  schema: ['a JSON Schema object', '一个 JSON Schema 对象'],
  oneOf: ['one of {types}', '以下之一：{types}'],
  object: ['an object', '对象'],
  names: ['a list of names', '名称列表'],
  string: ['a string', '字符串'],
  filledList: ['a non-empty list', '非空列表'],
  number: ['a number', '数字'],
})

export const snapshots = messages('windtunnel.snapshot', {
  added: [
    '{field} is new. Undo that, or accept it with {option}.',
    '新增了 {field}。请撤销这一改动，或通过{option} 接受它。',
  ],
  removed: [
    '{field} is gone. Undo that, or accept it with {option}.',
    '{field} 不见了。请撤销这一改动，或通过{option} 接受它。',
  ],
  changed: [
    '{field} was {before} and is now {after}. Undo that, or accept it with {option}.',
    '{field} 原为 {before}，现为 {after}。请撤销这一改动，或通过{option} 接受它。',
  ],
  damaged: [
    '{problem}. If it is a damaged snapshot, delete it and write it again with {option}.',
    '{problem}。如果是快照损坏了，请删除它，再通过{option} 重新生成。',
  ],
  foreign: [
    '{file} is not a snapshot of version {version}. Upgrade Ballast, or name another file',
    '{file} 不是第 {version} 版格式的快照。请升级 Ballast，或另外指定一个文件',
  ],
  absent: [
    'The snapshot {file} does not exist. Write it with {option}.',
    '快照 {file} 不存在。请通过{option} 生成它。',
  ],
})
