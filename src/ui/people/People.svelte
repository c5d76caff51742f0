<script lang="ts">
  import { MapPin } from '@lucide/svelte'
  import { LIMITS } from '../../world/limits'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import Popup from '../parts/Popup.svelte'
  import type { Desk } from '../room/desk.svelte'
  import { keyOf } from '../room/shortcuts'
  import Avatar from './Avatar.svelte'
  import PlayerList from './PlayerList.svelte'

  const MOST_AVATARS = 4

  let { desk }: { desk: Desk } = $props()
  const { room } = $derived(desk)
  const { attendees } = $derived(desk.facts)
  const { name: myName, colour: myColour } = $derived(attendees[0])

  const onchange = (apply: (value: string) => void) => (event: { currentTarget: HTMLInputElement }) => {
    const { value } = event.currentTarget
    void attempt(() => apply(value))
  }
</script>

<Popup label={m.people.title} width={330}>
  {#snippet trigger(props)}
    <button {...props} class="faces" aria-label={m.people.button(attendees.length)}>
      {#each attendees.slice(0, MOST_AVATARS) as { id, name, colour, leads }, i (id)}
        <span class={{ 'wide-only': i > 0 }} title={name}><Avatar {name} {colour} {leads} /></span>
      {/each}
      {#if attendees.length > 1}<b>{m.number(attendees.length)}</b>{/if}
    </button>
  {/snippet}
  {#snippet children(close)}
    <div class="row">
      <input
        type="color"
        aria-label={m.people.yourColour}
        value={myColour}
        onchange={onchange((hex) => room.setColour(hex))}
      />
      <input
        type="text"
        aria-label={m.people.yourName}
        maxlength={LIMITS.nameLength}
        value={myName}
        onchange={onchange((name) => room.setName(name))}
      />
    </div>
    <h3>{m.people.title}</h3>
    <PlayerList {desk} onleft={close} />
    <button
      class="outlined"
      title={keyOf('point')}
      onclick={() => {
        desk.editor.take('point')
        close()
      }}
    >
      <MapPin />{m.people.point}
    </button>
  {/snippet}
</Popup>

<style>
  .faces {
    gap: 0;
    padding: 0 8px 0 10px;

    span {
      margin-left: -4px;
    }

    b {
      margin-left: 6px;
      color: var(--muted);
      font-weight: 600;
    }
  }
</style>
