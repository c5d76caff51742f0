import { toHex } from '../../world/colour'
import type { Presence } from '../peers/presence'
import { bySeniority } from './identity'
import type { Players } from './players'

export interface Attendee {
  id: string
  name: string
  colour: string
  /** How many of their tabs are open. */
  sessions: number
  isMe: boolean
  leads: boolean
}

/** A session counts once its player is in the document, by when the two sides have synced and colours are settled. */
export function rosterOf(players: Players, presence: Presence, leader: string | undefined): Attendee[] {
  const { me } = players
  const present = [{ session: presence.session, player: me.id }, ...presence.others()]
  const others = players.all().filter(({ id }) => id !== me.id)
  return [me, ...others.sort(bySeniority)].flatMap(({ id, name, colour }) => {
    const sessions = present.filter(({ player }) => player === id).map(({ session }) => session)
    const leads = sessions.some((session) => session === leader)
    return sessions.length
      ? { id, name, colour: toHex(colour), sessions: sessions.length, isMe: id === me.id, leads }
      : []
  })
}
