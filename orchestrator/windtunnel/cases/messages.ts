import { messages } from '../../../common/message.ts'

export const caseFiles = messages('windtunnel.cases', {
  absent: [
    'There is no file or folder {path}. Relative paths start from {folder}.',
    '找不到文件或目录 {path}。相对路径以 {folder} 为起点。',
  ],
  noCaseFile: [
    '{path} has no *.case.mjs or *.case.ts file. To check a plugin without one, use {option}.',
    '{path} 中没有 *.case.mjs 或 *.case.ts 文件。若要在没有用例的情况下检查插件，请使用{option}。',
  ],
  noMatch: ['No case has {filter} in its file or name.', '没有哪个用例的文件名或名称包含 {filter}。'],
  emptyShard: [
    'Shard {shard} is empty, since there are fewer cases than shards.',
    '用例数少于分片数，因此分片 {shard} 是空的。',
  ],
  cannotImport: ['{file} cannot be imported: {error}', '无法导入 {file}：“{error}”'],
  cannotImportAt: ['{file} cannot be imported: {error} (line {line}).', '无法导入 {file}（第 {line} 行）：“{error}”。'],
  noExport: [
    '{file} must export a case, or a list of cases, as its default.',
    '{file} 必须默认导出一个用例或用例列表。',
  ],
  named: ['{file}, case {name}', '{file} 中的用例 {name}'],
  numbered: ['{file}, case number {number}', '{file} 中的第 {number} 个用例'],
})

/** Each follows the name of the field that it is about. */
export const mistake = messages('windtunnel.mistake', {
  notFault: ['{name} is not a provider fault.', '{name} 不是可模拟的服务商故障。'],
  notCheck: ['{name} is not the id of a check.', '{name} 不是检查项的 id。'],
  outside: ['{path} is not a path inside the workspace', '{path} 不是工作区内的路径'],
  isFolder: ['{path} is a folder. List the files in it instead', '{path} 是目录。请改为列出其中的文件'],
  notJson: ['must be JSON, but holds {what}', '必须是 JSON，但其中含有{what}'],
  notText: ['Expected a string or a RegExp', '应为字符串或正则表达式'],
  notArgs: ['Expected an object, a function or a string of JSON', '应为对象、函数或 JSON 字符串'],
  unlike: ['must be like {example}', '应写成 {example} 这样的形式'],
  mockKey: [
    '{key} must be like "GET https://example.com/path"',
    '{key} 应写成 "GET https://example.com/path" 这样的形式',
  ],
  both: ['takes {one} or {other}, not both', '{one} 和 {other} 只能二选一'],
  goesWith: ['{field} goes with {other}', '{field} 必须与 {other} 一起使用'],
  emptyStep: [
    'needs call, calls, say or fault, or one of {kinds}',
    '需要 call、calls、say、fault 之一，或 {kinds} 之一',
  ],
  strayArgs: ['args goes with call, http, rpc or settings', 'args 必须与 call、http、rpc 或 settings 一起使用'],
  getWithBody: ['a GET or HEAD has no body, so it takes no args', 'GET 和 HEAD 没有请求体，不能带 args'],
  strayResult: [
    "result goes with {kinds}; a call's is in expect.results",
    'result 只能用于 {kinds}；工具调用的结果请写在 expect.results 中',
  ],
  strayCount: [
    'a step answers one request, so sent.requests belongs in expect',
    '一个步骤只回应一个请求，sent.requests 请写在 expect 中',
  ],
  notModelStep: ["for and sent go with a step of the model's", 'for 和 sent 只能用于模型的步骤'],
  needsWeb: ['has steps that need the web profile', '其中有步骤需要 web profile'],
  notOneTurn: [
    'inject replays one turn, so script must be just that',
    'inject 只重放一轮对话，因此 script 只能包含这一轮',
  ],
  nothingToInject: ['inject needs a call in script', 'inject 要求 script 中至少有一次调用'],
  namelessRow: ['each row in a group needs a name', '分组中的每一行都需要 name'],
  emptyEntry: ['needs "insert" or "id"', '需要 "insert" 或 "id"'],
  emptyPatch: ['is empty, so there is no plugin to test', '内容为空，没有可测试的插件'],
})
