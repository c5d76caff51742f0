<script lang="ts">
  import { Pencil, Trash2 } from '@lucide/svelte'
  import type { Lifemesh } from '../../app/lifemesh'
  import { deleteRoom, recentRooms, renameRoom, type RecentRoom } from '../../storage/rooms'
  import { LIMITS } from '../../world/limits'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import Form from '../parts/Form.svelte'
  import IconButton from '../parts/IconButton.svelte'
  import Modal from '../parts/Modal.svelte'
  import KeepRooms from './KeepRooms.svelte'

  let { lifemesh }: { lifemesh: Lifemesh } = $props()
  let rooms = $state.raw<RecentRoom[]>([])
  let asked = $state<{ to: 'rename' | 'remove'; code: string; name: string; typed: string }>()

  export async function refresh(): Promise<void> {
    asked = undefined
    rooms = await recentRooms()
  }
  void refresh()

  const when = (time: number): string =>
    new Date(time).toLocaleString(m.locale, { dateStyle: 'medium', timeStyle: 'short' })
</script>

{#if rooms.length > 0}
  <section class="panel stack">
    <h2>{m.start.recent}</h2>
    <ul>
      {#each rooms as { code, name: given, visitedAt } (code)}
        <!-- Only the code's first group, because the whole code lets anyone in, and this screen may be on a projector. -->
        {const name = $derived(given ?? m.start.unnamedRoom(code.slice(0, 4)))}
        <li class="row">
          <button class="room" onclick={() => attempt(() => lifemesh.open(code))}>
            <bdi>{name}</bdi>
            {#if visitedAt}<small class="muted">{when(visitedAt)}</small>{/if}
          </button>
          <IconButton
            icon={Pencil}
            label={m.start.rename(name)}
            onclick={() => (asked = { to: 'rename', code, name, typed: name })}
          />
          <IconButton
            icon={Trash2}
            label={m.start.remove(name)}
            onclick={() => (asked = { to: 'remove', code, name, typed: name })}
          />
        </li>
      {/each}
    </ul>
    <KeepRooms {lifemesh} />
  </section>
{/if}

{#if asked?.to === 'rename'}
  <Modal title={m.start.rename(asked.name)} onclose={refresh}>
    <Form action={() => (renameRoom(asked!.code, asked!.typed), refresh())}>
      <div class="row">
        <input type="text" aria-label={m.start.roomName} maxlength={LIMITS.nameLength} bind:value={asked.typed} />
        <button class="primary">{m.rule.apply}</button>
      </div>
    </Form>
  </Modal>
{:else if asked}
  <Modal title={m.start.remove(asked.name)} about={m.start.removeAbout} onclose={refresh}>
    <Form action={() => deleteRoom(asked!.code).then(refresh)}>
      <div class="row">
        <button type="button" class="outlined" onclick={refresh}>{m.cancel}</button>
        <button class="primary">{m.start.removeNow}</button>
      </div>
    </Form>
  </Modal>
{/if}

<style>
  section {
    grid-template-rows: auto minmax(0, 1fr);
  }

  ul {
    max-height: 400px;
    margin: 0 -12px;
    padding: 3px;
    overflow: auto;
  }

  li {
    gap: 0;
  }

  .room {
    display: grid;
    flex: 1;
    gap: 0;
    justify-content: start;
    min-width: 0;
    padding: 6px 9px;
    text-align: start;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    font-weight: 400;
  }
</style>
