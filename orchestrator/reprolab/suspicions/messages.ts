import { messages } from '../../../common/message.ts'

// In Chinese a quotation comes last. Scrubbing cuts up to the next space, and would take the rest of the sentence.
export const suspected = messages('reprolab.suspicion', {
  testLiteral: [
    "The fix uses the test's own value {value}, so it may handle only that case.",
    '修复里直接写了测试所用的值，可能只对这一种情况有效：{value}',
  ],
  catchAll: ['The fix catches every error here, and drops it.', '修复在这里捕获了所有错误，并直接丢弃。'],
  noAssertion: [
    'The new test {name} asserts nothing, so any fix that does not throw passes it.',
    '新测试没有任何断言，只要不抛出异常，什么修复都能通过：{name}',
  ],
  rewritten: [
    'The old version of {name} fails with the fix, and the test patch rewrites it: {failure}',
    '测试补丁改写了一个旧测试，而它的旧版本加上修复后会失败：{name} “{failure}”',
  ],
  testOnlyFile: [
    'Only tests load this file, such as {test}, so the fix may change the check instead of the code.',
    '只有测试（如 {test}）会加载这个文件，修复改的可能是检查方式，而不是代码本身。',
  ],
  uncovered: [
    'The test never runs {count} {count|line|lines} of the fix: {lines}.',
    '修复中有 {count} 行从未被测试执行到，行号：{lines}。',
  ],
  mutantChanged: [
    'The test still passes with {from} changed to {to}: {source}',
    '把 {from} 改成 {to} 后，测试仍然通过：{source}',
  ],
  mutantRemoved: ['The test still passes without the {from}: {source}', '去掉 {from} 后，测试仍然通过：{source}'],
})
