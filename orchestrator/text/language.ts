import type { Language, Message } from '../../common/message.ts'

/** The user's locale: LC_ALL, LC_MESSAGES or LANG, and on Windows the system's. */
export function terminalLanguage(): Language {
  return new Intl.Locale(new Intl.Collator().resolvedOptions().locale).language === 'zh' ? 'zh' : 'en'
}

export function say(message: Message): string {
  return message[terminalLanguage()]
}
