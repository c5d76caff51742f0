import type { SiteConfig } from '../net/site-config'
import type { Profile } from '../room/players/players'
import type { Clock } from '../room/ports'
import { loadProfile, saveProfile } from '../storage/profile'
import type { ServedEngine } from '../worker/serve-engine'
import type { Random } from '../world/random'
import { newProfile } from './newcomer'

/** What the rooms of one page share. */
export interface PageParts {
  clock: Clock
  engine: ServedEngine
  site: string
  config: Promise<SiteConfig>
  nickname(random: Random): string
}

export const hasWebrtc = (): boolean => typeof RTCPeerConnection === 'function'

/** This device's player, who is made up on the first visit. */
export function profileOf(nickname: PageParts['nickname']): Profile {
  const known = loadProfile()
  if (known) return known
  const profile = newProfile(nickname)
  saveProfile(profile)
  return profile
}
