import { SIDES } from '../../../models/rivals'
import type { MatchSummary } from '../../../room/api'
import { toHex } from '../../../world/colour'
import { m, wordFor } from '../../messages'
import { playWords } from '../../messages/play-words'
import type { Facts } from '../../room/facts.svelte'

export type ShownSide = MatchSummary['sides'][number] & {
  colour: string
  /** Its colour's name, and its players', in the page's language. */
  title: string
  team: string
  isOwn: boolean
}

export function shownSides({ sides }: MatchSummary, { room, attendees }: Facts): ShownSide[] {
  const words = playWords().match
  const nameOf = (player: string): string =>
    player === room.player ? words.you : (attendees.find(({ id }) => id === player)?.name ?? room.nameOf(player))
  return sides.map((side, i) => ({
    ...side,
    colour: toHex(SIDES[i].colour),
    title: wordFor('rivals', side.name),
    team: side.bot
      ? words.bots[side.bot]
      : new Intl.ListFormat(m.locale).format(side.players.map(nameOf)) || words.free,
    isOwn: side.players.includes(room.player),
  }))
}
