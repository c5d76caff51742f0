import { parseXml, XmlComment, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml'
import { LIMITS } from '../../world/limits'
import { excerpt, problem, problemAt } from '../../world/problem'

export interface Element {
  name: string
  attributes: Record<string, string>
  children: Element[]
  /** The text directly inside it, trimmed. */
  text: string
  line: number
}

export interface Tree {
  root: Element
  comments: string[]
}

/** How far into a text its XML may start, below a title. */
export const START_WITHIN = 2000

/** Where the XML in a text starts, or -1 if it is not XML. */
export function findXml(text: string): number {
  const first = text.search(/\S/)
  if (text[first] === '<') return first
  const below = /^[ \t]*(?=<\?xml|<(?:simulation|data|config|root)\w*[\s>])/im.exec(text.slice(0, START_WITHIN))
  return below ? below.index + below[0].length : -1
}

/** The parser never expands a declared entity or loads a DTD: it refuses a file that uses one. */
export function readTree(source: string): Tree {
  const whole = source.replace(/\r\n?/g, '\n')
  const start = findXml(whole)
  const xml = whole.slice(start)
  let tags = 0
  for (let at = 0; at >= 0; at = xml.indexOf('<', at + 1)) if (++tags > LIMITS.xmlTags) throw problem('tooManyTags')

  // Elements are met in the order of the text, so lines are counted once.
  let line = 1
  let nextBreak = whole.indexOf('\n')
  const lineAt = (offset: number): number => {
    for (; nextBreak >= 0 && nextBreak < start + offset; line++) nextBreak = whole.indexOf('\n', nextBreak + 1)
    return line
  }

  const comments: string[] = []
  const convert = ({ name, attributes, children: nodes, start }: XmlElement, depth: number): Element => {
    const element: Element = { name, attributes, children: [], text: '', line: lineAt(start) }
    if (depth > LIMITS.xmlDepth) throw problemAt(element.line, 'tooDeep')
    for (const node of nodes) {
      if (node instanceof XmlElement) element.children.push(convert(node, depth + 1))
      else if (node instanceof XmlText) element.text += node.text
      else if (node instanceof XmlComment) comments.push(node.content)
    }
    element.text = element.text.trim()
    return element
  }

  try {
    return { root: convert(parseXml(xml, { includeOffsets: true, preserveComments: true }).root!, 1), comments }
  } catch (error) {
    // The parser calls itself for each level, until the stack is full. Firefox has a name of its own for that.
    if (error instanceof RangeError || (error as Error).name === 'InternalError') throw problem('tooDeep')
    if (!(error instanceof XmlError)) throw error
    const detail = excerpt(error.message.split(' (line ')[0])
    throw problemAt(lineAt(offsetOf(xml, error.pos)), 'malformedXml', { detail })
  }
}

/** An error's position counts characters, and its own line falls short after any that take two code units. */
function offsetOf(text: string, characters: number): number {
  let offset = 0
  for (let i = 0; i < characters; i++) offset += text.codePointAt(offset)! > 0xffff ? 2 : 1
  return offset
}
