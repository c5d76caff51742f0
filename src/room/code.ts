import { excerpt, problem } from '../world/problem'

/** Crockford's base 32, which leaves out I, L, O and U. */
const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const BASE = SYMBOLS.length
const RANDOM_SYMBOLS = 15

export type RandomBytes = (count: number) => Uint8Array

export const randomSymbols = (count: number, randomBytes: RandomBytes): string =>
  Array.from(randomBytes(count), (byte) => SYMBOLS[byte % BASE]).join('')

/** Luhn mod 32, which catches every single wrong symbol and nearly every swap of neighbours. */
function checkSymbol(symbols: string): string {
  const sum = [...symbols].reverse().reduce((total, symbol, i) => {
    const value = SYMBOLS.indexOf(symbol) * (i % 2 === 0 ? 2 : 1)
    return total + Math.floor(value / BASE) + (value % BASE)
  }, 0)
  return SYMBOLS[(BASE - (sum % BASE)) % BASE]
}

const inGroups = (symbols: string): string => symbols.replace(/(.{4})(?=.)/g, '$1-')

export function newCode(randomBytes: RandomBytes): string {
  const symbols = randomSymbols(RANDOM_SYMBOLS, randomBytes)
  return inGroups(symbols + checkSymbol(symbols))
}

/** Reads a code as a person types it, or from a link, and gives its one spelling. */
export function parseCode(text: string): string {
  if (/^\s*reply=/.test(text)) throw problem('notAnInvitation')
  const symbols = (codeInLink(String(text)) ?? withoutPunctuation(String(text)))
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .replace(/[IL]/g, '1')
    .replace(/O/g, '0')
  const stranger = [...symbols].find((symbol) => !SYMBOLS.includes(symbol))
  if (stranger) throw problem('codeSymbol', { symbol: excerpt(stranger) })
  if (symbols.length !== RANDOM_SYMBOLS + 1) throw problem('codeLength', { length: symbols.length })
  if (checkSymbol(symbols.slice(0, -1)) !== symbols.at(-1)) throw problem('codeMistyped')
  return inGroups(symbols)
}

/** After the `#`, so that the code never reaches a server. */
export const linkTo = (site: string, code: string, internet = false): string =>
  `${site}#room=${code}${internet ? '&internet=1' : ''}`

export const asksForInternet = (link: string): boolean => /#(.*&)?internet=1\b/.test(link)

export const isInvitation = (link: string): boolean => /#.*&invitation=/.test(link.replace(/\s/g, ''))

export function codeInLink(link: string): string | undefined {
  const rest = /#(?:.*&)?room=([^&]*)/.exec(link)?.[1].replaceAll('%20', ' ')
  // A link is often pasted with some of its sentence.
  return rest && (/^\w{4}(-\w{4}){3}(?![\w-])/.exec(rest)?.[0] ?? withoutPunctuation(rest))
}

const withoutPunctuation = (text: string): string => text.replace(/^[\s\p{P}<`]+|[\s\p{P}>`]+$/gu, '')

/** Whether a link to this host would lead anyone else to their own machine. */
export const worksOnlyHere = (hostname: string): boolean =>
  /^(.+\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname)
