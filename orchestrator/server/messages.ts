import { messages } from '../../common/message.ts'

export const serverErrors = messages('server', {
  invalidBody: ['Invalid body', '请求内容有误'],
  notJson: ['The body is not JSON: {cause}', '请求内容不是 JSON：{cause}'],
  tooLarge: ['The body is over {mebibytes} MiB.', '请求内容超过了 {mebibytes} MiB。'],
  noRoute: ['No route for {method} {path}.', '没有 {method} {path} 这个接口。'],
  internal: ['Ballast failed; its terminal has the details.', 'Ballast 出错了，详情见其终端或“ballast logs”。'],
  cacheUnavailable: ['The cache could not be changed: {cause}.', '无法修改缓存：{cause}。'],
  noSuchRequest: ['There is no such request among those under way or recent.', '进行中和最近的请求里都没有这个请求。'],
  badRelay: [
    '{source} must be ssh://user@host, an https:// URL, or "{none}".',
    '{source} 必须是 ssh://user@host、https:// 地址或“{none}”。',
  ],
})
