const ACTIVE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\ufffe\uffff]/gu

/** Spells out the characters with which other people's text could move a cursor, reorder a line or spoil XML. */
export function printable(text: string): string {
  return text
    .toWellFormed()
    .replaceAll('\r\n', '\n')
    .replace(ACTIVE, (mark) => `\\u{${mark.charCodeAt(0).toString(16)}}`)
}

export function oneLine(text: string): string {
  return printable(text).replaceAll('\n', '\\n')
}
