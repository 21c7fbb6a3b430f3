// What Ballast says to people, in both languages. Each part keeps its sentences in a file named `*messages.ts`.
export type Language = 'en' | 'zh'

/** It travels with both texts, so that a stored report, the page and the plugin need no catalogue to show it. */
export interface Message extends Readonly<Record<Language, string>> {
  /** Stable, for programs. */
  readonly code: string
  readonly particulars: Readonly<Record<string, unknown>>
}

/** A string is a name, a path or somebody else's words, and is the same in both languages. */
export type Particular = string | number | Message | readonly (string | number | Message)[]

/** `{name}` stands for a particular. `{name|test|tests}` is the first word if that is 1 or a list of one. */
export type Templates = readonly [en: string, zh: string]

export const PLACEHOLDER = /\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g

type NameIn<Inside extends string> = Inside extends `${string}{${infer Inner}`
  ? NameIn<Inner>
  : Inside extends `${infer Name}|${string}`
    ? Name
    : Inside
type Names<Template extends string> = Template extends `${string}{${infer Inside}}${infer Rest}`
  ? Exclude<NameIn<Inside>, '' | `${string}${' ' | ':' | '"' | '.' | ','}${string}`> | Names<Rest>
  : never
type Maker<Template extends string> = ([Names<Template>] extends [never]
  ? () => Message
  : (particulars: Record<Names<Template>, Particular>) => Message) & { code: string; templates: Templates }

function spell(value: Particular, language: Language): string {
  if (typeof value !== 'object') return String(value)
  if ('code' in value) return value[language]
  return value.map((item) => spell(item, language)).join(language === 'zh' ? '、' : ', ')
}

function fill(template: string, particulars: Record<string, Particular>, language: Language): string {
  return template.replace(PLACEHOLDER, (_, name: string, one?: string, many?: string) => {
    const value = particulars[name] ?? ''
    if (one === undefined || many === undefined) return spell(value, language)
    return (Array.isArray(value) ? value.length : value) === 1 ? one : many
  })
}

/** A function for each entry, which takes the particulars that its English names. The code is `area.entry`. */
export function messages<const Table extends Record<string, Templates>>(
  area: string,
  table: Table,
): { [Name in keyof Table]: Maker<Table[Name][0]> } {
  const makers = Object.entries(table).map(([name, templates]) => {
    const code = `${area}.${name}`
    const make = (particulars: Record<string, Particular> = {}): Message => ({
      code,
      particulars,
      en: fill(templates[0], particulars, 'en'),
      zh: fill(templates[1], particulars, 'zh'),
    })
    return [name, Object.assign(make, { code, templates })]
  })
  return Object.fromEntries(makers)
}

/** Sentences one after another. Those that are missing are left out. */
export function joined(...sentences: (Message | false | undefined)[]): Message {
  const parts = sentences.filter((part) => !!part)
  if (parts.length === 1 && parts[0]) return parts[0]
  const [en, zh] = [parts.map((part) => part.en).join(' '), parts.map((part) => part.zh).join('')]
  return { code: 'joined', particulars: { parts }, en, zh }
}

/** A line for each. */
export function lines(parts: readonly Message[]): Message {
  const [en, zh] = [parts.map((part) => part.en).join('\n'), parts.map((part) => part.zh).join('\n')]
  return { code: 'lines', particulars: { parts }, en, zh }
}

/** Words that are not Ballast's, such as the system's or a plugin's error. */
export function verbatim(text: string): Message {
  return { code: 'verbatim', particulars: { text }, en: text, zh: text }
}

/** The API's text fields are English. `localized` has each again as a message; records of version 0.1.0 lack it. */
export interface Localized<Field extends string> {
  readonly localized?: { readonly [Name in Field]?: Message | undefined } | undefined
}

/** `localize({ message })` is `{ message: message.en, localized: { message } }`. */
export function localize<Fields extends Record<string, Message | undefined>>(
  fields: Fields,
): { [Name in keyof Fields]: Fields[Name] extends Message ? string : string | undefined } & { localized: Fields } {
  const english = Object.entries(fields).flatMap(([name, message]) => (message ? [[name, message.en]] : []))
  return { ...Object.fromEntries(english), localized: fields }
}

/** The message behind a text field. */
export function messageIn<Field extends string>(
  record: { readonly [Name in NoInfer<Field>]?: string | undefined } & Localized<NoInfer<Field>>,
  field: Field,
): Message {
  return record.localized?.[field] ?? verbatim(record[field] ?? '')
}
