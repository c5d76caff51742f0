import { isIPv6 } from 'node:net'
import { networkInterfaces } from 'node:os'
import { fileURLToPath } from 'node:url'
import { startServer } from '../server'
import { concerning } from './io'

const LOOPBACK = '127.0.0.1'
const EVERY_ADDRESS = '0.0.0.0'

export interface ServeOptions {
  port: number
  /** True for `--host` with no address. */
  host?: string | true
}

export async function serve(options: ServeOptions): Promise<void> {
  const host = options.host === true ? EVERY_ADDRESS : options.host || LOOPBACK
  // This file is built into dist/cli, beside dist/site.
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url))
  const { port } = await concerning(`cannot serve on ${host}, port ${options.port}`, () =>
    startServer({ site, host, port: options.port }),
  )
  const urls = addressesFor(host).map((address) => `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`)
  console.log(urls.map((url) => `Lifemesh is ready at ${url}`).join('\n'))
  if (host === LOOPBACK) console.error('Only this machine can reach it. To let your network in, add --host.')
}

/** Addresses on the network come first, because a link that is shared from the page carries the one that was opened. */
function addressesFor(host: string): string[] {
  if (host !== EVERY_ADDRESS) return [host]
  const interfaces = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? [])
  return [
    ...interfaces.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
    LOOPBACK,
  ]
}
