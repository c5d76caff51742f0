import { excerpt, problem } from '../world/problem'

const ADDRESS =
  /^(?<scheme>stun|turns?):(?:\/\/)?(?:(?<user>[^:\s]+):(?<password>\S+)@)?(?<host>[a-z\d](?:[a-z\d.-]*[a-z\d])?|\[[\da-f:]+\])(?::(?<port>\d+))?(?<query>\?transport=(?:udp|tcp))?$/i

export interface IceServer {
  urls: string
  username?: string
  credential?: string
}

/** Reads `stun:HOST:PORT` or `turn:USER:PASSWORD@HOST:PORT`. It is as strict as browsers, which throw at a bad one. */
export function parseIceServer(text: string): IceServer {
  // The message may be seen by a class, or end in a log.
  const address = excerpt(text.trim().replace(/^((?:stun|turns?):[^:]*:|[^:@]*:).*@/is, '$1…@'))
  const parts = ADDRESS.exec(text.trim())?.groups
  if (!parts) throw problem('badIceServer', { address })
  const { user, password, host, port, query = '' } = parts
  const scheme = parts.scheme.toLowerCase()
  if (port && !(Number(port) >= 1 && Number(port) <= 65535)) throw problem('badPort', { address })
  const urls = `${scheme}:${host}${port ? `:${port}` : ''}${query.toLowerCase()}`
  if (scheme === 'stun') {
    if (user || query) throw problem('badIceServer', { address })
    return { urls }
  }
  if (!user) throw problem('turnWithoutPassword', { address })
  return { urls, username: unescaped(user), credential: unescaped(password) }
}

export const iceHostOf = (text: string): string => ADDRESS.exec(text.trim())?.groups?.host ?? text

/** A `%` that starts no escape stands for itself. */
function unescaped(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}
