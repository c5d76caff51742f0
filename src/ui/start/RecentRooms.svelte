<script lang="ts">
  import { Pencil, Trash2 } from '@lucide/svelte'
  import { fromBase64 } from 'lib0/buffer'
  import type { Lifemesh } from '../../app/lifemesh'
  import { loadPictures } from '../../storage/room-pictures'
  import { recentRooms, type RecentRoom } from '../../storage/rooms'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import IconButton from '../parts/IconButton.svelte'
  import KeepRooms from './KeepRooms.svelte'

  let { lifemesh }: { lifemesh: Lifemesh } = $props()
  let rooms = $state.raw<RecentRoom[]>([])
  let pictures = $state.raw(new Map<string, string>())
  let asked = $state<{ to: 'rename' | 'remove'; code: string; name: string }>()

  export async function refresh(): Promise<void> {
    asked = undefined
    rooms = await recentRooms()
    pictures = loadPictures()
  }
  void refresh()

  const ask = (to: 'rename' | 'remove', code: string, name: string) => (asked = { to, code, name })
  const when = (time: number): string =>
    new Date(time).toLocaleString(m.locale, { dateStyle: 'medium', timeStyle: 'short' })

  /** On a canvas, since the page may load no image from a `data:` address. */
  async function paint(canvas: HTMLCanvasElement, png: string): Promise<void> {
    const image = await createImageBitmap(new Blob([fromBase64(png)]))
    Object.assign(canvas, { width: image.width, height: image.height }).getContext('2d')!.drawImage(image, 0, 0)
  }
</script>

{#if rooms.length > 0}
  <section class="panel stack">
    <h2>{m.start.recent}</h2>
    <ul>
      {#each rooms as { code, name: given, sharedName, visitedAt } (code)}
        <!-- Only the code's first group, because the whole code lets anyone in, and this screen may be on a projector. -->
        {const name = $derived(given ?? sharedName ?? m.start.unnamedRoom(code.slice(0, 4)))}
        {const png = $derived(pictures.get(code))}
        <li>
          <button class="room" onclick={() => attempt(() => lifemesh.open(code))}>
            <canvas aria-hidden="true" {@attach (canvas) => void (png && paint(canvas, png).catch(() => undefined))}
            ></canvas>
            <b dir="auto">{name}</b>
            {#if visitedAt}<small class="muted">{when(visitedAt)}</small>{/if}
          </button>
          <IconButton icon={Pencil} label={m.start.rename(name)} onclick={() => ask('rename', code, name)} />
          <IconButton icon={Trash2} label={m.start.remove(name)} onclick={() => ask('remove', code, name)} />
        </li>
      {/each}
    </ul>
    <KeepRooms {lifemesh} />
  </section>
{/if}

{#if asked}
  {#await import('./RoomDialog.svelte') then { default: RoomDialog }}<RoomDialog {...asked} onclose={refresh} />{/await}
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(180px, 38vw), 1fr));
    gap: 8px;
    max-height: 460px;
    padding: 3px;
    overflow: auto;
  }

  li {
    --control: 34px;
    display: flex;
    flex-wrap: wrap;
    align-content: space-between;
    justify-content: end;
    border: 1px solid var(--line);
    border-radius: 8px;
  }

  .room {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
    padding: 8px 8px 0;
    text-align: start;
    overflow-wrap: anywhere;
  }

  canvas {
    width: 100%;
    height: 96px;
    margin-bottom: 4px;
    border-radius: 6px;
    background: var(--outside);
    object-fit: contain;
    image-rendering: pixelated;
  }
</style>
