import { readFileSync } from 'node:fs'

export const pageOf = (name: string) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8')

/** The nth block of code in that language on a page of the manual. */
export const codeIn = (name: string, language: string, nth = 1) =>
  pageOf(name).split(`\`\`\`${language}\n`)[nth].split('```')[0]
