// What a forum, a chat or Markdown puts round a pattern. Lines keep their numbers throughout.

/** A large pattern has millions of lines with none, which must cost next to nothing. */
const ANY_MARK = /[`~]|code/i
const QUOTE = /^ *>[> ]*/
const FENCE = /^\s*(?:```|~~~)[`~]*[\w-]*\s*$/
const OPENING_TAG = /\[code(?:=\w+)?\]/i
const CLOSING_TAG = /\[\/code\]/i

/** The lines from `start` to before `end` are set as code. */
export interface Block {
  start: number
  end: number
}

/** Gives the lines without their marks, and the blocks of code among them. */
export function unwrap(marked: string[]): { raw: string[]; blocks: Block[] } {
  const blocks: Block[] = []
  let open: Block | undefined
  const raw = withoutQuotes(marked).map((line, i) => {
    if (!ANY_MARK.test(line)) return line
    const isFence = FENCE.test(line)
    const [opens, closes] = isFence ? [!open, !!open] : [OPENING_TAG.test(line), CLOSING_TAG.test(line)]
    if (!isFence && !open && /^\s*[#!]/.test(line)) return line
    if (opens) blocks.push((open = { start: i, end: marked.length }))
    if (closes && open) [open.end, open] = [i + 1, undefined]
    return isFence ? '' : codeIn(line.split(OPENING_TAG).at(-1)!.split(CLOSING_TAG)[0])
  })
  return { raw, blocks }
}

/** Only the space that belongs to the mark goes with it, since further ones may be dead cells. */
const withoutQuotes = (lines: string[]): string[] =>
  lines.map((line) => line.replace(QUOTE, (marks) => marks.slice(marks.lastIndexOf('>') + 2)))

/** Backticks may hold a whole line, or RLE within a sentence. */
function codeIn(line: string): string {
  const [, whole] = /^\s*`+([^`]+)`+\s*$/.exec(line) ?? []
  const spans = line.split('`').filter((span, i) => i % 2 === 1 && span.endsWith('!'))
  return whole ?? (spans.join(' ') || line.replace(/^\s*code: select all\s*/i, ''))
}
