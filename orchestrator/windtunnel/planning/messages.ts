import { messages } from '../../../common/message.ts'

export const planning = messages('windtunnel.plan', {
  automaticName: ['{plugin} passes the automatic checks', '{plugin} 的自动检查'],
  refusedName: ['the cases can be read', '读取用例文件'],
  noPlugin: [
    'It names no plugin. Give it "plugin" or "sutPatch", or use {option}.',
    '没有指定插件。请为它写上 "plugin" 或 "sutPatch"，或使用{option}。',
  ],
  brokenCase: ['{file}, case {name}: {problem}', '{file} 中的用例 {name}：{problem}'],
  runnerLost: ['Importing {file}, the runner {how}', '导入 {file} 时，运行用例的进程{how}'],
})

export const badPlugin = messages('windtunnel.plugin', {
  absent: ['There is no plugin at {path}.', '{path} 处没有插件。'],
  wrongKind: ['{path} is not a module, a package folder or a tarball.', '{path} 不是模块、包目录或压缩包。'],
  name: ['{name}, in {folder}, is not valid as a package name.', '{folder} 中的 {name} 不是有效的包名。'],
  noEntry: [
    '{folder} is not a plugin: it has no entry in package.json and no index file.',
    '{folder} 不是插件：package.json 中没有入口，目录中也没有 index 文件。',
  ],
  cannotInstall: ['Cannot install {folder}: {why}', '无法安装 {folder}：{why}'],
  cannotUnpack: ['Cannot unpack {file}: {why}', '无法解压 {file}：{why}'],
  noPackage: ['{file} holds no package. Make it with npm pack.', '{file} 中没有包。请用 npm pack 生成它。'],
  rowIsFolder: [
    'A row cannot name the folder {folder}. Give it as "plugin".',
    '行的 name 不能是目录 {folder}。请把它写在 "plugin" 中。',
  ],
  utf16: [
    'DSH cannot read {file}, which is UTF-16. Save it as plain UTF-8.',
    '{file} 是 UTF-16 编码，DSH 无法读取。请另存为不带 BOM 的 UTF-8。',
  ],
  bom: [
    'DSH cannot read {file}, which is UTF-8 with a BOM. Save it as plain UTF-8.',
    '{file} 是带 BOM 的 UTF-8，DSH 无法读取。请另存为不带 BOM 的 UTF-8。',
  ],
})

export const isolation = messages('windtunnel.isolation', {
  allowed: ['The network was allowed on request.', '本次运行按要求放开了网络。'],
  notLinux: ['Only Linux has network namespaces.', '只有 Linux 支持网络命名空间。'],
  refused: [
    'A namespace needs unshare, ip and the right to use them: {why}',
    '创建网络命名空间需要 unshare、ip 以及使用它们的权限：{why}',
  ],
  notProgram: [
    '{program} is not a program that can be run. Install DSH with `pnpm add --global @deepseek-ai/dsh`, or give the path of its program with {option}.',
    '{program} 不是可以运行的程序。请用 `pnpm add --global @deepseek-ai/dsh` 安装 DSH，或通过{option} 指定其程序的路径。',
  ],
  noDsh: [
    'There is no dsh on PATH. Install DSH with `pnpm add --global @deepseek-ai/dsh`, or give the path of its program with {option}.',
    'PATH 中没有 dsh。请用 `pnpm add --global @deepseek-ai/dsh` 安装 DSH，或通过{option} 指定其程序的路径。',
  ],
})

export const scanning = messages('windtunnel.precheck', {
  empty: ['The precheck command is empty.', '扫描命令为空。'],
  didNotRun: ['The precheck {exit}, so nothing was loaded.', '扫描程序{exit}，因此没有加载任何内容。'],
  tooSlow: [
    'The precheck took over {seconds} s, so nothing was loaded.',
    '扫描超过了 {seconds} 秒，因此没有加载任何内容。',
  ],
  needsPath: [
    'The precheck needs a path for {name}. Give its folder as "plugin".',
    '扫描 {name} 需要知道它的路径。请把它的目录写在 "plugin" 中。',
  ],
  refused: [
    'The scanner {exit} for {path}, so it was not loaded. Deal with its findings.',
    '扫描 {path} 时，扫描程序{exit}，因此没有加载它。请处理扫描发现的问题。',
  ],
})
