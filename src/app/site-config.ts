import { BARE_CONFIG, fetchConfig, readConfig, type SiteConfig } from '../net/site-config'
import { problem } from '../world/problem'

export interface ConfigCopy {
  load(): string | undefined
  save(text: string): void
}

/** The site's config, or the last good copy if the site is out of reach or its file is at fault. */
export async function configOf(site: string, copy: ConfigCopy, failed: (error: unknown) => void): Promise<SiteConfig> {
  let fault: unknown
  const fresh = await fetchConfig(site).catch((error: unknown) => void failed((fault = error)))
  if (fresh) copy.save(JSON.stringify(fresh))
  try {
    return fresh ?? readConfig(copy.load() ?? '')
  } catch {
    if (!fault) failed(problem('configUnreachable'))
    return BARE_CONFIG
  }
}
