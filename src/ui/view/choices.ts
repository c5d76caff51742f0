// A choice in the view holds for this board whatever its scenario says, and becomes the preference for later ones.
import type { Choices } from '../../render/appearance'
import type { Look } from '../../world/look'
import { preferences } from '../preferences.svelte'
import type { Desk } from '../room/desk.svelte'

function choose(desk: Desk, change: (before: Choices) => Partial<Choices>): void {
  const { origin, place, facts } = desk
  const before = place.choices[facts.focused]?.origin === origin ? place.choices[facts.focused] : { origin, looks: [] }
  desk.remember({ choices: { ...place.choices, [facts.focused]: { ...before, ...change(before) } } })
}

const amended = (looks: Look[] = [], change: Look): Look[] => [
  ...looks.filter(({ name }) => name !== change.name),
  { ...looks.find(({ name }) => name === change.name), ...change },
]

export function chooseLook(desk: Desk, change: Look): void {
  const { model } = desk.setup
  const { looks } = preferences.current
  preferences.change({ looks: { ...looks, [model]: amended(looks[model], change) } })
  choose(desk, (before) => ({ looks: amended(before.looks, change) }))
}

export function forgetLooks(desk: Desk): void {
  preferences.change({ looks: { ...preferences.current.looks, [desk.setup.model]: [] } })
  choose(desk, () => ({ looks: [] }))
}

/** What was chosen for a board goes on covering its scenario, with the preferences' value wherever they have one. */
export function alignChoices(desk: Desk): void {
  const { looks, gridLines } = preferences.current
  const choices = { ...desk.place.choices }
  for (const { id, state } of desk.room.boards.filter(({ id }) => id in choices)) {
    const chosen = choices[id]
    choices[id] = {
      ...chosen,
      looks: chosen.looks.map((look) => ({
        ...look,
        ...looks[state.setup.model]?.find(({ name }) => name === look.name),
      })),
      ...(chosen.gridLines !== undefined && { gridLines }),
    }
  }
  desk.remember({ choices })
}

export function chooseGridLines(desk: Desk, gridLines: boolean): void {
  preferences.change({ gridLines })
  choose(desk, () => ({ gridLines }))
}
