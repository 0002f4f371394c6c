const STRUCTURE = /["{}[\]]/g

/** Empties one top-level object or array of a JSON text as it streams past, so that it is never held in memory. */
export class MemberDropper {
  readonly #before: string
  #depth = 0
  #inString = false
  #escaped = false
  #dropping = false
  /** The end of the text so far, which shows what key a value has. */
  #tail = ''

  constructor(key: string) {
    this.#before = `"${key}":`
  }

  /** What is kept of the next piece of the text. */
  keep(chunk: string): string {
    let kept = ''
    let start = 0
    for (let at = this.#nextBracket(chunk, 0); at >= 0; at = this.#nextBracket(chunk, at + 1)) {
      const opens = chunk[at] === '{' || chunk[at] === '['
      this.#depth += opens ? 1 : -1
      if (opens && this.#depth === 2 && (this.#tail + chunk.slice(0, at)).endsWith(this.#before)) {
        kept += chunk.slice(start, at + 1)
        this.#dropping = true
      } else if (this.#dropping && this.#depth === 1) {
        start = at
        this.#dropping = false
      }
    }
    this.#tail = (this.#tail + chunk.slice(-this.#before.length)).slice(-this.#before.length)
    return this.#dropping ? kept : kept + chunk.slice(start)
  }

  /** The position of the next bracket that is outside any string, or -1. */
  #nextBracket(chunk: string, from: number): number {
    for (let at = from; at < chunk.length; ) {
      if (this.#inString) {
        at = this.#pastQuote(chunk, at)
        continue
      }
      STRUCTURE.lastIndex = at
      if (!STRUCTURE.test(chunk)) break
      at = STRUCTURE.lastIndex
      if (chunk[at - 1] !== '"') return at - 1
      this.#inString = true
    }
    return -1
  }

  /** Within a string, moves past the next quote or to the end. An odd run of backslashes escapes what follows it. */
  #pastQuote(chunk: string, from: number): number {
    const start = this.#escaped ? from + 1 : from
    const quote = chunk.indexOf('"', start)
    const end = quote < 0 ? chunk.length : quote
    let backslashes = 0
    while (end - backslashes > start && chunk[end - backslashes - 1] === '\\') backslashes++
    this.#escaped = quote < 0 && backslashes % 2 === 1
    this.#inString = quote < 0 || backslashes % 2 === 1
    return end + 1
  }
}
