import { messages } from '../../../common/message.ts'

/** Why a file belongs in one patch or the other. */
export const reasons = messages('reprolab.role', {
  snapshot: ['a snapshot', '快照'],
  fixture: ['a fixture', '测试夹具'],
  configuration: ['runner configuration', '测试框架的配置'],
  standIn: ['a stand-in for the runner', '会顶替测试框架的文件'],
  setupFile: ['a set-up file of the runner', '测试框架的初始化文件'],
  test: ['a test', '测试'],
  helper: ['a test helper', '测试辅助代码'],
  testsInside: ['the tests in it', '其中的测试'],
  testPath: ['matched by --test-path', '与 --test-path 匹配'],
  sourcePath: ['matched by --source-path', '与 --source-path 匹配'],
  named: ['named by the test command', '出现在测试命令中'],
  notCode: ['not code', '不是代码'],
  source: ['production code', '业务代码'],
  testKeys: ['runner configuration: {keys}', '测试框架的配置：{keys}'],
  entryKeys: ['production settings: {keys}', '业务代码的配置：{keys}'],
  mixedKeys: [
    'runner configuration: {test}; production settings: {entry}',
    '测试框架的配置：{test}；业务代码的配置：{entry}',
  ],
  unparsable: ['it cannot be parsed', '文件无法解析'],
})

export const inferredSays = messages('reprolab.inferred', {
  target: ['Test: {command} (inferred; override with -- TARGET)', '测试命令：{command}（自动推断，可在 -- 之后指定）'],
  suite: ['Suite: {command} (inferred; override with --suite)', '测试套件：{command}（自动推断，可用 --suite 指定）'],
  setup: ['Set-up: {command} (inferred; override with --setup)', '准备命令：{command}（自动推断，可用 --setup 指定）'],
  folder: ['Folder: {folder} (inferred; override with --cwd)', '目录：{folder}（自动推断，可用 --cwd 指定）'],
  noChangedTest: [
    'No test has changed. If one has an unusual name, give it with --test-path.',
    '没有任何测试被改动。如果测试文件的命名比较特殊，请用 --test-path 标明。',
  ],
  severalProjects: ['The tests could be those of several projects: {suites}.', '这些测试可能属于多个项目：{suites}。'],
  noRunner: ['No known test runner was found for the changed tests.', '没有为改动的测试找到已知的测试框架。'],
  giveTarget: [
    'Put the command that runs the test after --, as in: -- node --test test/bug.test.js',
    '请把运行该测试的命令写在 -- 之后，例如：-- node --test test/bug.test.js',
  ],
  giveSuite: [
    'Name the command that runs the whole suite, such as --suite "npm test".',
    '请指定运行整个测试套件的命令，例如 --suite "npm test"。',
  ],
})

export const inputSays = messages('reprolab.input', {
  noTest: ['This run has no test yet. Give it one with set-test.', '本次运行还没有测试。请用 set-test 设定。'],
  file: ['\n  {path} ({why})', '\n  {path}（{why}）'],
  testTouchesSource: [
    'The test patch must leave production code as it is at the baseline, but it changes:{files}\nMove these to the fix. If they belong to the tests, name them with --test-path.',
    '测试补丁不能改动基线中的业务代码，但它改动了：{files}\n请把这些改动移到修复中。如果它们属于测试，请用 --test-path 标明。',
  ],
  fixTouchesTests: [
    'The fix may change production code only, but it changes:{files}\nUndo these, or make them part of the test. If they are production code, name them with --source-path.',
    '修复只能改动业务代码，但它改动了：{files}\n请撤销这些改动，或把它们并入测试。如果它们是业务代码，请用 --source-path 标明。',
  ],
  absolutePath: [
    'Commands run in a clean copy of the repository, so write this as a relative path: {word}',
    '命令在仓库的干净副本中运行，请把它写成相对路径：{word}',
  ],
  secret: [
    'Warning: {file} seems to hold a secret. It is kept as it is.',
    '警告：{file} 中疑似含有机密信息，将原样保留。',
  ],
  emptyTest: [
    'The test patch is empty, so the test must be in the baseline.',
    '测试补丁是空的，因此测试必须已在基线中。',
  ],
  uneditedTree: ['The fix changes nothing. Edit the code in {folder}.', '修复是空的。请修改 {folder} 中的代码。'],
  emptyPatch: ['The fix changes nothing. The patch is empty.', '修复是空的：给出的补丁没有任何内容。'],
})
