import { toHex } from '../../world/colour'
import type { Session } from '../session'
import { bySeniority } from './identity'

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
export function rosterOf(self: Session, leader: string | undefined): Attendee[] {
  const { me } = self.players
  const present = [{ session: self.session, player: me.id }, ...self.presence.others()]
  const others = self.players.all().filter(({ id }) => id !== me.id)
  return [me, ...others.sort(bySeniority)].flatMap(({ id, name, colour }) => {
    const sessions = present.filter(({ player }) => player === id).map(({ session }) => session)
    const leads = sessions.some((session) => session === leader)
    return sessions.length
      ? { id, name, colour: toHex(colour), sessions: sessions.length, isMe: id === me.id, leads }
      : []
  })
}

/** How many present sessions come before this one. Those past the room's limit may only watch. */
export function seatOf(self: Session): number {
  const { seniority } = self.players.me
  return self.presence.others().filter(({ session, player }) => {
    const theirs = self.document.players.get(player)?.seniority ?? Infinity
    return theirs < seniority || (theirs === seniority && session < self.session)
  }).length
}
