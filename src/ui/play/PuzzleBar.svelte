<!-- A puzzle's task, its marks on the board, and the verdict once the board has run far enough to show it. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Verdict } from '../../models/puzzles/judge'
  import {
    frameOf,
    isPuzzle,
    patternOf,
    PUZZLE_NAMES,
    PUZZLES,
    type Puzzle,
    type PuzzleName,
  } from '../../models/puzzles/list'
  import { noteSolved } from '../../storage/progress'
  import type { Grid } from '../../world/grid'
  import { widened } from '../../world/rect'
  import { m } from '../messages'
  import { playWords } from '../messages/play-words'
  import { attempt } from '../notices'
  import { getBoard, getRoomParts } from '../room/context'

  const COLOURS = { zone: 0x7c6cf0, reaches: 0x12a06f, guards: 0xe5484d }
  const ROOM_TO_GROW = 20

  const { facts, workspace, dialogs, editor } = getRoomParts()
  const board = getBoard()
  const words = $derived(playWords().puzzles)
  const name = untrack(() => (isPuzzle(facts.notes.puzzle) ? facts.notes.puzzle : undefined))
  const puzzle: Puzzle | undefined = name && PUZZLES[name]
  const next = name && PUZZLE_NAMES[PUZZLE_NAMES.indexOf(name) + 1]
  const hasRun = $derived(workspace.isPuzzleUnderWay)
  let verdict = $state.raw<Verdict>()
  let showsHint = $state(false)
  const isDecided = $derived(!!verdict && hasRun && Number(workspace.figures?.generation) >= verdict.at)
  const isSolved = $derived(isDecided && verdict!.isSolved)

  /** Only the start counts, wherever the board has run to since. */
  const judge = (name: PuzzleName): Promise<Verdict> =>
    board.fromPast(async (past) => {
      await past.seek(past.first)
      return past.study('judgePuzzle', name)
    })

  $effect(() => {
    if (!name || !facts.lastPlacement) return
    let isCurrent = true
    // A board that closes meanwhile needs no verdict.
    judge(name).then(
      (found) => isCurrent && (verdict = found),
      () => undefined,
    )
    return () => (isCurrent = false)
  })

  $effect(() => void (isSolved && noteSolved(name!)))

  $effect(() => {
    const { view } = workspace
    if (!puzzle || !view) return
    const { zone, goal } = puzzle
    // A tool's bar takes from the stage.
    void editor.tool.kind
    // Framed like a grid, its cells are large enough for a finger.
    const frame = widened(frameOf(puzzle), goal.kind === 'grows' && hasRun ? ROOM_TO_GROW : 0)
    untrack(() => view.show({ ...frame, edges: 'finite' } as Grid))
    return view.overlay(({ painter }) => {
      painter.outline(zone, COLOURS.zone, 'dashed')
      if ('target' in goal) painter.highlight(goal.target, COLOURS[goal.kind])
    })
  })

  async function open(name: PuzzleName): Promise<void> {
    editor.putDown()
    await Promise.all([board.pause(), board.loadPattern(patternOf(name))])
  }

  async function tryAgain(): Promise<void> {
    await board.pause()
    await board.reset()
  }
</script>

{#if name && puzzle}
  {const [title, task, hint] = $derived(words.list[name])}
  <section class="panel" aria-label={title}>
    <p><b>{title}.</b> {showsHint ? hint : task}</p>
    <div class="row">
      <p role="status" class={{ solved: isSolved, error: verdict?.foul }}>
        {#if verdict?.foul}
          {words.fouls[verdict.foul]}
        {:else if isDecided}
          {isSolved ? words.solved : words.failures[verdict!.failure!]}
        {:else if hasRun}
          {m.transport.generation} {workspace.figures?.generation}
        {:else}
          {words.used(verdict?.used ?? 0, puzzle.cells)}
        {/if}
      </p>
      <fieldset class="row" disabled={workspace.isReadOnly}>
        {#if isSolved}
          <button class="primary" onclick={() => (next ? attempt(() => open(next)) : dialogs.open('puzzles'))}>
            {next ? words.next : words.all}
          </button>
        {:else}
          <button class="outlined" aria-pressed={showsHint} onclick={() => (showsHint = !showsHint)}>
            {words.hint}
          </button>
          {#if hasRun}
            <button class={isDecided ? 'primary' : 'outlined'} onclick={() => attempt(tryAgain)}>{words.again}</button>
          {:else}
            <button class="outlined" onclick={() => attempt(() => open(name))}>{words.afresh}</button>
          {/if}
        {/if}
      </fieldset>
    </div>
  </section>
{/if}

<style>
  section {
    --control: 32px;
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    align-items: center;
    width: min(100%, 760px);
    padding: 8px 8px 8px 14px;
    pointer-events: auto;

    > * {
      flex: 1 1 290px;
    }

    > p {
      flex-grow: 9;
    }
  }

  [role='status'] {
    flex: 1;
    font-weight: 600;
    line-height: 1.2;
  }

  fieldset {
    flex: none;
  }

  .solved {
    color: var(--accent-text);
    font-size: 18px;
  }
</style>
