import type { Element } from '../tree'

/** An element of our schema that stands for what a line of theirs says. */
export function element(
  name: string,
  line: number,
  given: Record<string, unknown>,
  content: Element[] | string = [],
): Element {
  const attributes = Object.entries(given).flatMap(([key, value]) => (value === undefined ? [] : [[key, `${value}`]]))
  const [text, children] = typeof content === 'string' ? [content, []] : ['', content]
  return { name, line, attributes: Object.fromEntries(attributes) as Element['attributes'], text, children }
}
