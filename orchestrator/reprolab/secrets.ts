import { stripVTControlCharacters } from 'node:util'
import { type Message } from '../../common/message.ts'

const MASK = '[redacted]'
const SHORTEST_KNOWN_SECRET = 8

const SECRET_NAME = String.raw`(?:passw(?:or)?d|passphrase|secret|token|(?:api|access|private|secret)[_-]?key|credentials?)`
const KEY_BEGINS = /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----/
const KEY_ENDS = /-----END [A-Z ]*PRIVATE KEY[A-Z ]*-----/
const KEY_BODY = /^[\s#>|+-]{0,80}(?:[A-Za-z0-9+/=]*|[\w-]+: \S+)\s?$/

// In each pattern the first group stays, and the rest of the match is the secret.

/** Shapes that are never anything but a credential, so that they can be taken even out of a test's name. */
const CREDENTIALS = [
  /\b()(?:sk-(?=[\w-]{0,40}\d)[\w-]{16,}|[sr]k_(?:live|test)_\w{16,}|gh[pousr]_\w{20,}|github_pat_\w{20,})/g,
  /\b()(?:glpat-[\w-]{20,}|xox[abprs]-[\w-]{10,}|(?:npm|hf)_[A-Za-z0-9]{30,}|A[KS]IA[A-Z0-9]{16}|AIza[\w-]{35})/g,
  /(?<![\w-])()eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /(:\/\/[^\s/:@]{0,200}:)[^\s/@]{1,200}(?=@)/g,
  /\b(Bearer )(?=[\w.~+/-]{0,40}\d)[\w.~+/-]{8,}=*/g,
]

const QUOTED_VALUE = new RegExp(
  String.raw`(${SECRET_NAME}\\?["']?[ \t]{0,3}(?:=>|[:=])[ \t]{0,3}\\?(["']))(?:\\.|(?!\2)[^\\\n])+(?=\2)`,
  'gi',
)

/** Values that are secret because of the name before them. In source code these would match ordinary expressions. */
const LABELLED = [
  /((?:authorization|cookie)\\?["']?[ \t]{0,3}(?:=>|=|:(?!:))[ \t]{0,3})\S.*/gi,
  new RegExp(String.raw`(${SECRET_NAME}(?:=| = ))(?![=>"'\\])[^\s&]+`, 'gi'),
  // A plain word with more words after it is prose, as in "password: rejects an empty one".
  new RegExp(String.raw`(${SECRET_NAME}["']?:[ \t]{0,3})(?![:"'\\]|[a-z]+ [a-z(]|\d+:\d)[^\s,;]+`, 'gi'),
  new RegExp(String.raw`(--[\w-]{0,30}${SECRET_NAME} )(?!-)\S+`, 'gi'),
]

const LONG_WORD = /[A-Za-z0-9+/_-]{24,}={0,2}/g

/** Random text keeps switching between digits, capitals and small letters. Names and paths are made of words. */
function looksRandom(word: string): boolean {
  if (/^sha\d+-/.test(word)) return false
  const hex = word.match(/[0-9a-f]{32,}/gi) ?? []
  // 40 and 64 digits are the lengths of commit and content hashes.
  if (hex.some((run) => run.length !== 40 && run.length !== 64 && /\d/.test(run) && /\D/.test(run))) return true
  const rest = word.replace(/[0-9a-f]{32,}/gi, '')
  const pieces = rest.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? []
  const capitals = rest.match(/[A-Z]/g)?.length ?? 0
  const mixed = /[a-z]/.test(rest) && capitals >= rest.length / 6
  return rest.length >= 24 && mixed && pieces.length >= rest.length * 0.31
}

function mask(text: string, patterns: RegExp[]): string {
  return patterns.reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), text)
}

function maskCredentials(text: string, known: string[]): string {
  let masked = stripVTControlCharacters(text)
  for (const secret of known) masked = masked.replaceAll(secret, MASK)
  return mask(masked, CREDENTIALS)
}

export class Scrubber {
  readonly #known: string[]
  readonly #unmistakable: string[]

  /** `known` holds values that are secret whatever they look like, such as those of withheld variables. */
  constructor(known: readonly string[] = []) {
    const lines = known.flatMap((value) => value.split(/\r?\n/))
    this.#known = lines.filter((line) => line.length >= SHORTEST_KNOWN_SECRET).sort((a, b) => b.length - a.length)
    this.#unmistakable = this.#known.filter((value) => /[^a-z]/.test(value))
  }

  /** For source code and commands, which are flagged and never altered. */
  suspects(line: string): boolean {
    const quoted = [...line.matchAll(QUOTED_VALUE)].some(([whole, label = '']) => whole.length - label.length >= 8)
    const random = (line.match(LONG_WORD) ?? []).some(looksRandom)
    return quoted || random || KEY_BEGINS.test(line) || this.name(line) !== stripVTControlCharacters(line)
  }

  /** Takes out only what is certainly secret, so that a test's name stays readable where a password is "postgres". */
  name(text: string): string {
    return maskCredentials(text, this.#unmistakable)
  }

  text(text: string): string {
    return text.split('\n').map(this.lineByLine()).join('\n')
  }

  /** Both languages and every particular, however deep. */
  message(message: Message): Message {
    return JSON.parse(JSON.stringify(message), (_, value: unknown) =>
      typeof value === 'string' ? this.text(value) : value,
    )
  }

  /** A function for the lines of one stream, in order. It remembers whether a private key has begun. */
  lineByLine(): (line: string) => string {
    let inKey = false
    return (raw) => {
      const line = maskCredentials(raw, this.#known)
      const begins = line.search(KEY_BEGINS)
      const hidden = inKey && (KEY_BODY.test(line) || KEY_ENDS.test(line))
      inKey = (begins >= 0 || hidden) && !KEY_ENDS.test(line)
      if (hidden) return MASK
      const shown = begins < 0 ? line : line.slice(0, begins) + MASK
      return mask(shown, [QUOTED_VALUE, ...LABELLED]).replace(LONG_WORD, (word) => (looksRandom(word) ? MASK : word))
    }
  }
}

/** Knows the values of the variables that children are denied. */
export function scrubberFor(env: NodeJS.ProcessEnv): Scrubber {
  const isSecret = (name: string): boolean => /KEY|PASSWORD|SECRET|TOKEN/i.test(name) && !name.startsWith('GIT_CONFIG_')
  return new Scrubber(Object.entries(env).flatMap(([name, value = '']) => (isSecret(name) ? [value] : [])))
}
