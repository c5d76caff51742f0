<script lang="ts">
  import { Download } from '@lucide/svelte'
  import { onDestroy } from 'svelte'
  import { toast } from 'svelte-sonner'
  import { seriesOf } from '../../models'
  import type { Graph } from '../../room/replaying/graph'
  import { toHex } from '../../world/colour'
  import { distinctColour } from '../../world/look'
  import { download, fileNameOf } from '../files'
  import { m, wordForLook } from '../messages'
  import { attempt } from '../notices'
  import { getBoard, getRoomParts } from '../room/context'
  import { Plot } from './plot'

  const MOST_LINES_AT_FIRST = 12

  const { room, facts, workspace } = getRoomParts()
  const board = getBoard()
  const { model, looks } = $derived(workspace.appearance)
  let series = $state.raw<Graph>()
  onDestroy(board.watchGraph((graph) => (series = graph)))
  /** The lines that this person has switched on or off. */
  let chosen = $state<Record<string, boolean>>({})

  const lines = $derived.by(() => {
    const coloured = looks.filter(({ colour }) => colour !== undefined).map(({ name }) => name)
    const usual = [...(model.graph ?? coloured.slice(0, MOST_LINES_AT_FIRST)), ...(model.graphApart ?? [])]
    return seriesOf(facts.setup).map((name, i) => ({
      name,
      colour: toHex(lineColour(looks.find((look) => look.name === name)?.colour) ?? distinctColour(i)),
      isApart: model.graphApart?.includes(name) ?? false,
      isShown: chosen[name] ?? usual.includes(name),
    }))
  })
  const shown = $derived(lines.filter(({ isShown }) => isShown))
  const valuesOf = (name: string): (number | null)[] =>
    series?.columns.find((column) => column.name === name)?.values.map((value) => (value === null ? value : +value)) ??
    []

  /** A state's own colour, unless it is so pale or so dark that it would vanish in one of the themes. */
  function lineColour(colour?: number): number | undefined {
    const channels = [16, 8, 0].map((shift) => ((colour ?? 0) >> shift) & 0xff)
    return Math.max(...channels) < 0x60 || Math.min(...channels) > 0xd8 ? undefined : colour
  }

  function draw(element: HTMLElement): () => void {
    const plot = new Plot(element, shown, m.locale)
    $effect(() =>
      plot.show(
        series?.generations ?? [],
        shown.map(({ name }) => valuesOf(name)),
      ),
    )
    return () => plot.destroy()
  }

  async function downloadSeries(): Promise<void> {
    const id = toast.loading(m.panel.preparingSeries)
    download(fileNameOf(room, 'counts.csv'), await board.exportSeries().finally(() => toast.dismiss(id)))
  }
</script>

<div {@attach draw} role="img" aria-label={m.panel.graph} aria-busy={!series?.isComplete}></div>
<ul class="row wrapping">
  {#each lines as { name, colour, isApart, isShown } (name)}
    <li>
      <label class="row">
        <input
          type="checkbox"
          style:accent-color={colour}
          checked={isShown}
          onchange={() => (chosen[name] = !isShown)}
        />
        <span>
          {wordForLook(model.name, looks.find((look) => look.name === name) ?? { name })}{isApart ? ' →' : ''}
        </span>
        <b>{m.number(Math.round((valuesOf(name).at(-1) ?? 0) * 100) / 100)}</b>
      </label>
    </li>
  {/each}
</ul>
<button class="outlined" onclick={() => attempt(downloadSeries)}><Download />{m.panel.downloadSeries}</button>

<style>
  ul {
    gap: 2px 14px;
    padding: 0;
    font-size: 12px;
    list-style: none;
  }

  label {
    min-height: max(24px, var(--touch));
    gap: 5px;
  }

  b {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  button {
    --control: 32px;
  }
</style>
