import { messages } from '../../../common/message.ts'

export const planMessages = messages('setup.plan', {
  staysDirect: ['The provider "{name}" stays direct: {why}.', '服务商“{name}”保持直连：{why}。'],
  ownProtocol: ['Ballast does not speak its protocol', 'Ballast 不支持它的协议'],
  unknownAddress: ['its address is not known. Give it a baseURL', '它的地址未知，请为它填写 baseURL'],
  computed: ['its baseURL is computed by code', '它的 baseURL 由代码计算得出'],
  notUrl: ['its baseURL is not an http(s) URL', '它的 baseURL 不是 http(s) 地址'],
  password: ['its baseURL holds a password', '它的 baseURL 中含有密码'],
  notPlain: [
    '{file} builds it from an alias or from code. Write it out',
    '它在 {file} 中由别名或代码生成，请改为直接写出',
  ],
  account: [
    'Models of a DeepSeek account stay direct, since DSH gives their token to DeepSeek alone.',
    'DeepSeek 账号下的模型保持直连，因为 DSH 只把账号令牌发给 DeepSeek。',
  ],
  defaultUpstream: [
    "llm-deepseek goes to Ballast's default upstream: {url}.",
    'llm-deepseek 将使用 Ballast 的默认上游：{url}。',
  ],
  deepSeekApi: [
    "llm-deepseek goes to Ballast's default upstream: DeepSeek's own API. If you give Ballast an --upstream, make that the default in config.json.",
    'llm-deepseek 将使用 Ballast 的默认上游，即 DeepSeek 官方 API。如果你平时给 Ballast 指定 --upstream，请在 config.json 中把它设为 default。',
  ],
  sharedFile: [
    '{file} serves every profile, so each needs the plugin that starts Ballast.',
    '{file} 对所有 profile 生效，因此每个 profile 都需要安装负责启动 Ballast 的插件。',
  ],
})

export const editMessages = messages('setup.edit', {
  notUtf8: [
    '{file} is not UTF-8, so editing it would spoil its text. Save it as UTF-8.',
    '{file} 不是 UTF-8 编码，修改会损坏其中的文字。请先将它另存为 UTF-8。',
  ],
  rowNotEditable: [
    'The row "{row}" in {file} cannot be edited. Write it as plain YAML.',
    '无法修改 {file} 中的“{row}”条目。请把它改写为普通的 YAML。',
  ],
  cannotUndo: [
    '{file} cannot be edited as it is now, so nothing was undone. Mend its YAML, or take this step by hand and try again. {step}',
    '目前无法修改 {file}，因此没有撤销任何内容。请修正其 YAML，或手动完成这一步后重试：{step}',
  ],
  programMissing: ['{program} is not installed, or not on PATH.', '{program} 未安装，或不在 PATH 中。'],
  programFailed: ['{program} failed.', '{program} 运行失败。'],
})

export const guideMessages = messages('setup.guide', {
  opening: [
    '"ballast setup --undo" takes Ballast out of DSH. If Ballast is no longer installed, do this by hand:',
    '“ballast setup --undo”可以把 Ballast 从 DSH 中移除。如果 Ballast 已被卸载，请手动完成以下步骤：',
  ],
  deletePatch: [
    'In {file}, delete the patch for "{row}". If no other is left, the file must hold []',
    '在 {file} 中删除“{row}”的补丁。如果不再有其他补丁，文件内容必须是 []',
  ],
  restore: ['In {file}, set {key} of "{row}" to {value}', '在 {file} 中把“{row}”的 {key} 改回 {value}'],
  deleteKey: ['In {file}, delete {key} of "{row}"', '在 {file} 中删除“{row}”的 {key}'],
  run: ['Run: {command}', '运行：{command}'],
  movedSettings: [
    'DSH 0.1.7 and later move settings.yaml into profiles/NAME/cordis.patch.yml, so look there if that file is gone.',
    'DSH 0.1.7 及之后的版本会把 settings.yaml 并入 profiles/NAME/cordis.patch.yml；如果找不到前者，请到后者中查找。',
  ],
})
