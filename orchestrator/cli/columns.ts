/** Pads to a width in a terminal, where a Chinese character takes two columns. */
export function padded(text: string, width: number): string {
  return text.padEnd(width - (text.match(/\p{Script=Han}/gu)?.length ?? 0))
}
