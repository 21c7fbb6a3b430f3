import { messages } from '../../common/message.ts'

export const commandMessages = messages('command', {
  afterDashes: ['Unexpected words after --: {words}', '-- 之后有多余的参数：{words}'],
  unknownOption: ["Unknown option '{word}'. Try --help.", '无法识别选项“{word}”。用法见 --help。'],
  unexpectedArgument: ["Unexpected argument '{word}'. Try --help.", '多余的参数“{word}”。用法见 --help。'],
  badOption: ['{problem}. Try --help.', '选项的值缺失或有误（{problem}）。用法见 --help。'],
  notInRange: [
    '--{name} must be a whole number from {min} to {max}, not {given}.',
    '--{name} 必须是 {min} 到 {max} 之间的整数，不能是 {given}。',
  ],
  empty: ['--{name} must not be empty.', '--{name} 不能为空。'],
  notHttp: ['{source} must be a URL that starts with http://.', '{source} 必须是以 http:// 开头的地址。'],
  howToSignIn: [
    'page: {url}/ (to sign in, run: ballast open --port {port})',
    '页面：{url}/（运行“ballast open --port {port}”即可登录）',
  ],
})
