<script lang="ts">
  import { LIMITS } from '../../world/limits'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import Avatar from '../parts/Avatar.svelte'
  import Popup from '../parts/Popup.svelte'
  import type { Desk } from './desk.svelte'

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

<Popup label={m.people.title}>
  {#snippet trigger(props)}
    <button {...props} class="faces" aria-label={m.people.button(attendees.length)}>
      {#each attendees.slice(0, MOST_AVATARS) as { id, name, colour, leads }, i (id)}
        <span class={{ 'wide-only': i > 0 }} title={name}><Avatar {name} {colour} {leads} /></span>
      {/each}
      {#if attendees.length > 1}<b>{m.number(attendees.length)}</b>{/if}
    </button>
  {/snippet}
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
  <ul class="stack">
    {#each attendees as { id, name, colour, isMe, leads, sessions } (id)}
      <li class="row">
        <Avatar {name} {colour} {leads} />
        <bdi>{name}</bdi>
        {#if isMe}<span class="muted">{m.people.you}</span>{/if}
        {#if sessions > 1}<span class="muted">{m.people.tabs(sessions)}</span>{/if}
        {#if leads}<span class="leads" title={m.people.leadsAbout}>{m.people.leads}</span>{/if}
      </li>
    {/each}
  </ul>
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

  ul {
    gap: 8px;
    padding: 0;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .leads {
    margin-left: auto;
    padding: 1px 8px;
    border-radius: 99px;
    color: var(--accent-text);
    background: var(--accent-wash);
    font-size: 12px;
  }
</style>
