// A choice in the view holds for this board whatever its scenario says, and becomes the preference for later ones.
import type { Choices } from '../../render/appearance'
import type { Look } from '../../world/look'
import { preferences } from '../preferences.svelte'
import type { Workspace } from '../room/workspace.svelte'

function choose(workspace: Workspace, change: (before: Choices) => Partial<Choices>): void {
  const { place } = workspace
  const { board, origin } = workspace.facts
  const before = place.choices[board.id]?.origin === origin ? place.choices[board.id] : { origin, looks: [] }
  workspace.remember({ choices: { ...place.choices, [board.id]: { ...before, ...change(before) } } })
}

const amended = (looks: Look[] = [], change: Look): Look[] => [
  ...looks.filter(({ name }) => name !== change.name),
  { ...looks.find(({ name }) => name === change.name), ...change },
]

export function chooseLook(workspace: Workspace, change: Look): void {
  const { model } = workspace.facts.setup
  const { looks } = preferences.current
  preferences.change({ looks: { ...looks, [model]: amended(looks[model], change) } })
  choose(workspace, (before) => ({ looks: amended(before.looks, change) }))
}

export function forgetLooks(workspace: Workspace): void {
  preferences.change({ looks: { ...preferences.current.looks, [workspace.facts.setup.model]: [] } })
  choose(workspace, () => ({ looks: [] }))
}

/** What was chosen for a board goes on covering its scenario, with the preferences' value wherever they have one. */
export function alignChoices(workspace: Workspace): void {
  const { looks, gridLines } = preferences.current
  const choices = { ...workspace.place.choices }
  for (const { id, state } of workspace.facts.room.boards.filter(({ id }) => id in choices)) {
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
  workspace.remember({ choices })
}

export function chooseGridLines(workspace: Workspace, gridLines: boolean): void {
  preferences.change({ gridLines })
  choose(workspace, () => ({ gridLines }))
}
