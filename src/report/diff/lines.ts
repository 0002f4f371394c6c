/** A line of the engine's diff, with its marker told apart from a dash of the user's own YAML. */
export interface Line {
  text: string
  /** `+`, `-` or `~`; empty where nothing changes. */
  mark: string
  /** The column at which `content` starts. The marker stands two before it. */
  column: number
  /** In a heredoc, the user's line with its own indentation. */
  content: string
  inHeredoc: boolean
}

const STEP = 4
const REPLACES = / # forces replacement$/

export const forcesReplacement = ({ content, inHeredoc }: Line): boolean => !inHeredoc && REPLACES.test(content)

/** The content without the engine's remark. */
export const valueIn = ({ content }: Line): string => content.replace(REPLACES, '')

function syntaxLine(text: string): Line {
  const [prefix = '', mark = ''] = /^(?:-\/\+ |\+\/- | *<= | *([-+~]) | *)/.exec(text) ?? []
  return { text, mark, column: prefix.length, content: text.slice(prefix.length), inHeredoc: false }
}

export function readLines(diff: string): Line[] {
  let heredoc: { margin: number; mark: string } | undefined
  return diff.split('\n').map((text) => {
    const gutter = text.slice(0, heredoc?.margin)
    if (heredoc && /^ *[-+~]? *$/.test(gutter)) {
      const { margin, mark } = heredoc
      return { text, mark: gutter.trim() || mark, column: margin, content: text.slice(margin), inHeredoc: true }
    }
    const line = syntaxLine(text)
    // A heredoc that comes or goes as a whole has its marker on its first line only.
    const mark = line.mark === '~' ? '' : line.mark
    heredoc = valueIn(line).endsWith('<<-EOT') ? { margin: line.column + STEP, mark } : undefined
    return line
  })
}

/** A remark of ours, in the form of the engine's own. */
export const remark = (column: number, words: string, mark = ''): Line => {
  const content = `# (${words})`
  return { text: `${mark} `.padStart(column) + content, mark, column, content, inHeredoc: false }
}

export const textOf = (lines: readonly Line[]): string => lines.map(({ text }) => text).join('\n')
