<script lang="ts">
  import { Switch } from 'bits-ui'
  import { m } from '../messages'
  import Popup from '../parts/Popup.svelte'
  import type { Desk } from './desk.svelte'

  /** A running board saves every few seconds, which would make the word flicker. */
  const SAVING_SHOWN_AFTER_MS = 400

  let { desk }: { desk: Desk } = $props()
  const { connection, saveState } = $derived(desk.facts)
  let isSavingSlow = $state(false)
  const shownSaveState = $derived(saveState === 'saving' && !isSavingSlow ? 'saved' : saveState)

  $effect(() => {
    isSavingSlow = false
    if (saveState !== 'saving') return
    const timer = setTimeout(() => (isSavingSlow = true), SAVING_SHOWN_AFTER_MS)
    return () => clearTimeout(timer)
  })
</script>

<Popup label={m.status.label}>
  {#snippet trigger(props)}
    <button {...props} title={m.status.label} data-testid="status">
      <i class={connection}></i>
      <span class="words">
        {m.status.connection[connection][0]}
        <small class={shownSaveState === 'failed' ? 'error' : 'muted'}>{m.status.saving[shownSaveState][0]}</small>
      </span>
    </button>
  {/snippet}
  {#each [m.status.connection[connection], m.status.saving[shownSaveState]] as [title, about], i (i)}
    <div>
      <b>{title}</b>
      <p class="muted">{about}</p>
    </div>
  {/each}
  <label class="row">
    {m.status.workOffline}
    <Switch.Root
      class="switch"
      bind:checked={() => connection === 'offline', (offline) => desk.room.setOnline(!offline)}
    >
      <Switch.Thumb class="thumb" />
    </Switch.Root>
  </label>
</Popup>

<style>
  button {
    padding: 0 10px;
  }

  .words {
    display: grid;
    justify-items: start;
    font-size: 13px;
    line-height: 1.2;
  }

  small {
    font-size: 11px;
    font-weight: 400;
  }

  i {
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--warn);

    &.connected,
    &.alone {
      background: var(--good);
    }

    &.offline {
      background: var(--muted);
    }
  }

  label {
    justify-content: space-between;
    padding-top: 12px;
    border-top: 1px solid var(--line);
    font-weight: 600;

    :global {
      .switch {
        justify-content: start;
        width: 40px;
        min-height: 24px;
        padding: 3px;
        border-radius: 99px;
        background: var(--muted);
      }

      .switch[data-state='checked'] {
        justify-content: end;
        background: var(--accent);
      }

      .thumb {
        width: 18px;
        height: 18px;
        border-radius: 50%;
        background: #fff;
      }
    }
  }
</style>
