const STRUCTURE = /["{}[\]]/g
const STRING_END = /["\\]/g

/** Empties one top-level object or array of a JSON text as the text streams past, so that it is never held in memory. */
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
    for (let at = from; at < chunk.length; at++) {
      if (this.#escaped) {
        this.#escaped = false
        continue
      }
      const pattern = this.#inString ? STRING_END : STRUCTURE
      pattern.lastIndex = at
      if (!pattern.test(chunk)) break
      at = pattern.lastIndex - 1
      if (chunk[at] === '\\') this.#escaped = true
      else if (chunk[at] === '"') this.#inString = !this.#inString
      else return at
    }
    return -1
  }
}
