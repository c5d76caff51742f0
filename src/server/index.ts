import { once } from 'node:events'
import { createServer } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import type { AddressInfo } from 'node:net'
import { Signalling, SIGNALLING_LIMITS, type SignallingLimits } from './signalling'
import { serveSite } from './site'

export interface ServerOptions {
  /** The folder of the built site. */
  site: string
  /** Files of the site, by name, that are to say something else. */
  replacements?: Record<string, string>
  /** In PEM, for HTTPS. */
  tls?: { cert: string; key: string }
  host: string
  port: number
  limits?: Partial<SignallingLimits>
}

export interface Server {
  port: number
  close(): Promise<void>
}

/** Serves the app and its signalling on one port. */
export async function startServer({ site, replacements, tls, host, port, limits }: ServerOptions): Promise<Server> {
  const pages = serveSite(site, replacements)
  const http = tls ? createSecureServer(tls, pages) : createServer(pages)
  const signalling = new Signalling({ ...SIGNALLING_LIMITS, ...limits })
  http.on('upgrade', (request, stream, head) => signalling.upgrade(request, stream, head))
  await once(http.listen(port, host), 'listening')
  return {
    port: (http.address() as AddressInfo).port,
    async close() {
      signalling.close()
      http.closeAllConnections()
      await once(http.close(), 'close')
    },
  }
}
