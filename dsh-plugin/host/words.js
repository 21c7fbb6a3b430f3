/** What the host half says in a chat. The label's own words are in client.js. */
/** @import { Texts } from '../types/api.d.ts' */

/**
 * Only a browser knows DSH's language, so the locale counts until one has asked for the label.
 * @type {keyof Texts}
 */
let language = new Intl.Collator().resolvedOptions().locale.startsWith('zh') ? 'zh' : 'en'

/**
 * @param {unknown} heard
 * @returns {void}
 */
export function followLanguage(heard) {
  if (heard === 'en' || heard === 'zh') language = heard
}

/**
 * @param {Texts} texts
 * @returns {string}
 */
export function say(texts) {
  return texts[language]
}

/**
 * Words that exist in one language only, such as the system's, or an older server's.
 * @param {string} text
 * @returns {Texts}
 */
export function verbatim(text) {
  return { en: text, zh: text }
}

/**
 * @param {string} script
 * @param {string} guide
 * @returns {Texts}
 */
export function removed(script, guide) {
  return {
    en: `DSH is set up to use Ballast, which is no longer at ${script}. Install it and run "ballast setup" again, or "ballast setup --undo". To undo without Ballast, follow ${guide}`,
    zh: `DSH 已配置为使用 Ballast，但 ${script} 已不存在。请重新安装 Ballast，再运行“ballast setup”或“ballast setup --undo”。如果不想重新安装，请按此文件手动撤销：${guide}`,
  }
}

/**
 * @param {Texts} reason
 * @returns {Texts}
 */
export function cannotStart(reason) {
  return {
    en: `Ballast could not be started. ${reason.en} See "ballast doctor". To use DSH without Ballast, run "ballast setup --undo".`,
    zh: `无法启动 Ballast。${reason.zh}请运行“ballast doctor”排查。如果想让 DSH 不再使用 Ballast，请运行“ballast setup --undo”。`,
  }
}

/**
 * @param {string} origin
 * @returns {Texts}
 */
export function portTaken(origin) {
  return {
    en: `What answers at ${origin} is not Ballast. Stop that program, or move Ballast with "ballast setup --port N".`,
    zh: `在 ${origin} 上响应的不是 Ballast。请停止那个程序，或用“ballast setup --port N”给 Ballast 换一个端口。`,
  }
}
