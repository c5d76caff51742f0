import * as Y from 'yjs'
import { Mesh } from '../net/mesh'
import { hasWebrtc, NO_NETWORK } from '../net/no-network'
import { Seal } from '../net/seal'
import { SocketBus } from '../net/socket-bus'
import { Linker } from '../net/webrtc'
import { newCode, randomSymbols, type RandomBytes } from '../room/code'
import { colourOfHue } from '../room/players/identity'
import type { Profile } from '../room/players/players'
import type { Clock, Engine } from '../room/ports'
import { Room } from '../room/room'
import { databaseName } from '../storage/database'
import { loadProfile, saveProfile } from '../storage/profile'
import { loadOnline, saveOnline } from '../storage/rooms'
import { RoomStorage } from '../storage/room-storage'
import { Random } from '../world/random'

const ID_SYMBOLS = 10

const randomBytes: RandomBytes = (count) => crypto.getRandomValues(new Uint8Array(count))

/** What the rooms of one page share. */
export interface Workshop {
  clock: Clock
  engine: Engine
  nickname(random: Random): string
}

/** Assembles a room from the browser's parts. Without a code, it is a new room. */
export async function openRoom({ clock, engine, nickname }: Workshop, knownCode?: string): Promise<Room> {
  const code = knownCode ?? newCode(randomBytes)
  const session = randomSymbols(ID_SYMBOLS, randomBytes)
  const site = location.origin + location.pathname
  const signalling = new URL('signalling', site).href.replace(/^http/, 'ws')

  const doc = new Y.Doc()
  const storage = await RoomStorage.open(databaseName(code), doc, clock)
  // Otherwise the browser may evict rooms when its disk runs low. Plain HTTP has no way to ask.
  navigator.storage?.persist?.().catch(() => undefined)

  const network = !hasWebrtc()
    ? NO_NETWORK
    : new Mesh({
        session,
        clock,
        seal: new Seal(code),
        linker: await Linker.start(doc, session, []),
        openBus: (topic, events) => new SocketBus(signalling, topic, clock, events),
      })

  return new Room({
    code,
    site,
    session,
    doc,
    clock,
    engine,
    storage,
    network,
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
  const random = new Random(crypto.getRandomValues(new Uint32Array(1))[0])
  const profile = {
    id: randomSymbols(ID_SYMBOLS, randomBytes),
    name: nickname(random),
    colour: colourOfHue(random.below(360)),
  }
  saveProfile(profile)
  return profile
}
