// What the checks of L0 say.
import { messages } from '../../../common/message.ts'

export const loading = messages('windtunnel.loading', {
  notInstalled: [
    'The plugin depends on {name}, which is not installed. Install its dependencies first.',
    '插件依赖的 {name} 尚未安装。请先安装插件的依赖。',
  ],
  importFailed: ['Importing failed with {error}. {advice}', '导入失败：{error}。{advice}'],
  importFailedAt: ['Importing failed at {place} with {error}. {advice}', '导入在 {place} 处失败：{error}。{advice}'],
  nameOwnPackage: [
    "DSH looks for a row's name in the profile. Make it {name}, or one of its exports.",
    'DSH 会在 profile 中查找该行的 name。请把它改为 {name} 或该包的某个导出。',
  ],
  nameInstalledPackage: [
    "DSH looks for a row's name in the profile. Make it an installed package, or a file.",
    'DSH 会在 profile 中查找该行的 name。请把它改为已安装的包或一个文件。',
  ],
  declareIt: ['Declare and install it.', '请声明并安装该依赖。'],
  fixModule: ['Fix the module, or build it first.', '请修正该模块，或先进行构建。'],
  builtInName: [
    "The plugin registers {tool}, a built-in tool. Rename it, or disable the row that it replaces, with a case's disableRows, {option}.",
    '插件注册的 {tool} 与内置工具重名。请改名，或通过用例的 disableRows、{option} 停用被它取代的那一行。',
  ],
  nameTwice: [
    'The plugin registers {tool} twice. Give each tool its own name.',
    '插件把 {tool} 注册了两次。请给每个工具起不同的名字。',
  ],
  undeclared: [
    'The plugin uses ctx.{service} without declaring it. Add it to the exported `inject`; with a default export, put `inject` on that.',
    '插件未经声明就使用了 ctx.{service}。请把它加入导出的 `inject`；若使用默认导出，请把 `inject` 写在默认导出上。',
  ],
  notPlugin: [
    'The module is not a plugin. Export an apply function from it, or name the one that does.',
    '该模块不是插件。请让它导出 apply 函数，或改为指定导出了 apply 的模块。',
  ],
  needsConfig: [
    'The plugin needs a config. Give one as JSON with {option}.\n{error}',
    '此插件需要配置。请通过{option} 提供 JSON 格式的配置。\n{error}',
  ],
  configRefused: [
    'The plugin refuses its config with {error}. Give it one that fits, with {option}.',
    '插件拒绝了配置：{error}。请通过{option} 提供符合要求的配置。',
  ],
  applyThrew: [
    'Applying the plugin threw {error}. Fix the cause, or give it the config that it needs with {option}.',
    '执行插件的 apply 时抛出 {error}。请排除原因，或通过{option} 提供它所需的配置。',
  ],
  configOfCase: ["the case's config", '用例的 config'],
  fiberThrew: [
    'A child fiber threw {error}, and DSH drops it in silence. Fix the cause.',
    '子 fiber 抛出 {error}，DSH 会不加提示地丢弃它。请排除原因。',
  ],
})

export const unserved = messages('windtunnel.services', {
  missing: [
    'The plugin never starts, because nothing provides the service {service}. {advice}',
    '没有任何插件提供服务 {service}，因此此插件始终无法启动。{advice}',
  ],
  untested: [
    'A child fiber waits for the service {service}, so it was not tested. {advice}',
    '有子 fiber 在等待服务 {service}，因此未得到测试。{advice}',
  ],
  neverStarts: [
    'A child fiber waits for the service {service}, and never starts. {advice}',
    '有子 fiber 在等待服务 {service}，始终无法启动。{advice}',
  ],
  perhapsOptional: [
    'A child fiber waits for the service {service}. That is harmless if the service is optional.',
    '有子 fiber 在等待服务 {service}。如果该服务是可选的，则无需处理。',
  ],
  inNoProfile: [
    "No profile runs {name}: insert it in a case's sutPatch.",
    '没有哪个 profile 会运行 {name}：请在用例的 sutPatch 中插入它。',
  ],
  noTelemetry: [
    "Windtunnel switches telemetry off: insert a stand-in in a case's sutPatch.",
    'Windtunnel 关闭了遥测：请在用例的 sutPatch 中插入一个替代实现。',
  ],
  otherProfile: [
    "In this profile it exists only inside an agent or group: choose the other with a case's profile, {option}.",
    '在当前 profile 中，它只存在于 agent 或分组内部：请通过用例的 profile、{option} 换用另一个 profile。',
  ],
  webProfile: [
    "Only the web profile has it: choose that with a case's profile, {option}.",
    '只有 web profile 提供该服务：请通过用例的 profile、{option} 选择 web。',
  ],
  insertProvider: [
    "Insert its provider in a case's sutPatch, or move its use into ctx.inject.",
    '请在用例的 sutPatch 中插入提供该服务的插件，或把用到它的代码移入 ctx.inject。',
  ],
  provideIt: [
    "Provide it, or list it in a case's optionalServices.",
    '请提供该服务，或把它列入用例的 optionalServices。',
  ],
})

export const packaging = messages('windtunnel.package', {
  excludes: [
    '{name} needs {peer} {range}, and this DSH has {version}.',
    '{name} 需要 {peer} {range}，而此 DSH 带的是 {version}。',
  ],
  skipsExcluded: ['{fact} From 0.1.7, DSH skips such a plugin.', '{fact}从 0.1.7 起，DSH 会跳过这样的插件。'],
  overridden: [
    'The patch for the row {row} was not tested, since windtunnel sets that row itself.',
    '针对 {row} 这一行的 patch 未得到测试，因为该行由 windtunnel 自己设置。',
  ],
  noClientExport: [
    '{name} declares dsh.client, but exports no "./client". `dsh web` cannot start with it.',
    '{name} 声明了 dsh.client，却没有导出 "./client"，装上它后 `dsh web` 将无法启动。',
  ],
  clientLeftOut: [
    'The browser half {file} is missing. `dsh web` cannot start with it. Add it to the package.',
    '缺少浏览器端文件 {file}，`dsh web` 将无法启动。请把它加入安装包。',
  ],
  clientUnbuilt: [
    'The browser half {file} is missing. `dsh web` cannot start with it. Build it.',
    '缺少浏览器端文件 {file}，`dsh web` 将无法启动。请先构建它。',
  ],
  notClassic: [
    'The browser half is not a classic script: {error} at {place}. `dsh web` cannot start with it.',
    '浏览器端代码不是传统（非模块）脚本：{place} 处出现 {error}，`dsh web` 将无法启动。',
  ],
  noManifestExport: [
    '{name} does not export "./package.json", so DSH drops its browser half in silence. Export it.',
    '{name} 没有导出 "./package.json"，DSH 会不加提示地忽略它的浏览器端。请导出该文件。',
  ],
  unbuilt: ['{name} is not built, so its source was tested.', '{name} 尚未构建，因此测试的是它的源码。'],
  unbuiltWithClient: [
    '{name} is not built, so its source was tested, and its browser half was not.',
    '{name} 尚未构建，因此测试的是它的源码，浏览器端未得到测试。',
  ],
  leftOut: [
    '{file} is left out of the package, so users will not get it. Add it to "files" in package.json.',
    '{file} 没有打进安装包，用户拿不到它。请把它加入 package.json 的 "files"。',
  ],
})

export const conclusion = messages('windtunnel.conclusion', {
  otherRelease: [
    '{facts} Name a release that it supports with {option}.',
    '{facts}请通过{option} 指定它支持的 DSH 版本。',
  ],
  nothingExercised: [
    'Nothing that the plugin contributes was exercised. Write a case whose script uses the plugin.',
    '插件提供的功能一项也没有得到检验。请编写一个用例，在脚本中用到此插件。',
  ],
  onlyLoaded: [
    'Only loading and unloading ran. Write a case whose script uses the plugin.',
    '只测试了加载和卸载。请编写一个用例，在脚本中用到此插件。',
  ],
  contributesNothing: [
    'Only loading and unloading ran. The plugin contributes nothing that windtunnel can see.',
    '只测试了加载和卸载。Windtunnel 没有发现此插件提供任何功能。',
  ],
})
