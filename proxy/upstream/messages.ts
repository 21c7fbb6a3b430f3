import { messages } from '../../common/message.ts'

export const badUpstream = messages('upstream', {
  notAUrl: [
    '{source} must be a URL that starts with http:// or https://.',
    '{source} 必须是以 http:// 或 https:// 开头的地址。',
  ],
  hasPassword: [
    '{source} must not hold a user name or password. Clients send the key, and Ballast forwards it.',
    '{source} 不能包含用户名或密码。密钥由客户端发送，Ballast 只负责转发。',
  ],
  name: ['{at}: a name is made of letters, digits, "-", "_" and ".".', '{at}：名称只能包含字母、数字、“-”、“_”和“.”。'],
  missing: ['{source} is missing.', '缺少 {source}。'],
  isSelf: [
    "{source} is Ballast itself. Give the provider's address.",
    '{source} 指向 Ballast 自己。请填写服务商的地址。',
  ],
  unknownFallback: [
    '{at}.fallbacks: "{name}" is not the name of another upstream.',
    '{at}.fallbacks：“{name}”不是另一个上游的名称。',
  ],
  pastedKey: [
    '{at}.apiKeyEnv must be the name of an environment variable, not the key.',
    '{at}.apiKeyEnv 应填写环境变量的名称，而不是密钥本身。',
  ],
  unsetKey: ['{at}.apiKeyEnv names {name}, which is not set.', '{at}.apiKeyEnv 指定的环境变量 {name} 没有设置。'],
  systemProxy: [
    '{name} must be an http://, https:// or socks5:// URL.',
    '{name} 必须是 http://、https:// 或 socks5:// 地址。',
  ],
})
