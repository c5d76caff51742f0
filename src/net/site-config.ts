// `config.json`, beside the page: the servers through which a site's players find each other.
import * as v from 'valibot'
import { worksOnlyHere } from '../room/code'
import { excerpt, problem } from '../world/problem'
import { iceHostOf, parseIceServer } from './ice'

export const CONFIG_FILE = 'config.json'
const FETCH_WITHIN_MS = 3000

const Addresses = v.optional(v.pipe(v.array(v.string()), v.maxLength(16)), [])
const ConfigSchema = v.strictObject({
  version: v.literal(1),
  /** Relative to the page, or null on a host that has none. */
  signalling: v.optional(v.nullable(v.string()), 'signalling'),
  ice: Addresses,
  /** Contacted only in a room that plays over the internet. */
  internet: v.optional(v.strictObject({ brokers: Addresses, ice: Addresses }), {}),
})
export type SiteConfig = v.InferOutput<typeof ConfigSchema>

/** For a site with no such file: its own server, and nobody else's. */
export const BARE_CONFIG: SiteConfig = v.parse(ConfigSchema, { version: 1 })

export function readConfig(text: string): SiteConfig {
  let json: unknown
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''))
  } catch (error) {
    throw problem('configSyntax', { detail: excerpt((error as Error).message) })
  }
  const parsed = v.safeParse(ConfigSchema, json)
  if (!parsed.success) {
    const [issue] = parsed.issues
    const name = excerpt(v.getDotPath(issue) ?? 'version')
    throw problem(issue.expected === 'never' ? 'configUnknown' : 'configValue', { name })
  }
  const { signalling, ice, internet } = parsed.output
  for (const address of [...ice, ...internet.ice]) parseIceServer(address)
  for (const broker of internet.brokers) socketAddress(broker)
  if (signalling !== null) socketAddress(signalling, 'http://site/')
  return parsed.output
}

/** A site's config, or undefined if the site does not answer. */
export async function fetchConfig(site: string): Promise<SiteConfig | undefined> {
  let text
  try {
    const signal = AbortSignal.timeout(FETCH_WITHIN_MS)
    const response = await fetch(new URL(CONFIG_FILE, site), { signal, cache: 'no-cache' })
    if (!response.ok) return response.status === 404 ? BARE_CONFIG : undefined
    text = await response.text()
  } catch {
    return undefined
  }
  const config = readConfig(text)
  const sockets = [
    ...config.internet.brokers,
    ...(config.signalling === null ? [] : [socketAddress(config.signalling, site)]),
  ]
  // A secure page that tried would be stopped by the browser.
  const insecure = sockets.find((socket) => /^ws:/i.test(socket) && !worksOnlyHere(new URL(socket).hostname))
  if (insecure && site.startsWith('https:')) throw problem('insecureSocket', { address: excerpt(insecure) })
  return config
}

export function parseUrl(text: string, base?: string): URL | undefined {
  try {
    return new URL(text, base)
  } catch {
    return undefined
  }
}

/** Given a site, the address may be relative to it. */
export function socketAddress(text: string, site?: string): string {
  const address = parseUrl(text, site)?.href ?? ''
  const socket = site ? address.replace(/^http/, 'ws') : address
  if (!/^wss?:[^#]+$/.test(socket)) throw problem('badSocketAddress', { address: excerpt(text) })
  return socket
}

/** Whom play over the internet contacts. */
export const thirdParties = ({ internet }: SiteConfig): { brokers: string[]; ice: string[] } => ({
  brokers: internet.brokers.map((broker) => new URL(broker).hostname),
  ice: [...new Set(internet.ice.map(iceHostOf))],
})
