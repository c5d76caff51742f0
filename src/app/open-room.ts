import * as Y from 'yjs'
import { connect } from '../net/connect'
import type { SiteConfig } from '../net/site-config'
import { newCode } from '../room/code'
import type { Profile } from '../room/players/players'
import type { Clock, Engine } from '../room/ports'
import { Room } from '../room/room'
import { storeName } from '../storage/keeping'
import { loadProfile, saveProfile } from '../storage/profile'
import { RoomStorage } from '../storage/room-storage'
import { loadInternet, loadOnline, saveInternet, saveOnline } from '../storage/rooms'
import { loadOwnIce } from '../storage/servers'
import type { Random } from '../world/random'
import { newId, newProfile, randomBytes } from './newcomer'

/** What the rooms of one page share. */
export interface Workshop {
  clock: Clock
  engine: Engine
  site: string
  config: Promise<SiteConfig>
  nickname(random: Random): string
}

export const hasWebrtc = (): boolean => typeof RTCPeerConnection === 'function'

/** Assembles a room from the browser's parts. Without a code, it is a new room. */
export async function openRoom({ clock, engine, site, config, nickname }: Workshop, knownCode?: string): Promise<Room> {
  const code = knownCode ?? newCode(randomBytes)
  const shared = { code, site, clock, session: newId(), doc: new Y.Doc() }
  const storage = await RoomStorage.open(storeName(code), shared.doc, clock)
  // Otherwise the browser may evict rooms when its disk runs low. Plain HTTP has no way to ask.
  navigator.storage?.persist?.().catch(() => undefined)

  return new Room({
    ...shared,
    ...connect({
      ...shared,
      config: await config,
      ownIce: loadOwnIce,
      internet: loadInternet(code),
      saveInternet: (internet) => saveInternet(code, internet),
      webrtc: hasWebrtc() ? window : undefined,
      WebSocket,
    }),
    engine,
    storage,
    randomBytes,
    profile: profileOf(nickname),
    saveProfile,
    online: loadOnline(code),
    saveOnline: (online) => saveOnline(code, online),
    isNew: knownCode === undefined,
    standing: document.hidden ? 'hidden' : 'visible',
  })
}

/** This device's player, who is made up on the first visit. */
export function profileOf(nickname: Workshop['nickname']): Profile {
  const known = loadProfile()
  if (known) return known
  const profile = newProfile(nickname)
  saveProfile(profile)
  return profile
}
