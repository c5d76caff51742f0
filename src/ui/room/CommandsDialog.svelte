<!-- The list is our own, because that of bits-ui has inline styles, which the page's policy forbids. -->
<script lang="ts">
  import { m } from '../messages'
  import { attempt } from '../notices'
  import Modal from '../parts/Modal.svelte'
  import { barCommands } from './bar-commands'
  import { menuOf } from './commands'
  import { getRoomParts } from './context'

  const parts = getRoomParts()
  let typed = $state('')

  /** People leave out accents and capitals. */
  const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
  const isWanted = (label: string): boolean =>
    plain(typed)
      .split(' ')
      .every((word) => plain(label).includes(word))
  const found = $derived(
    [...barCommands(parts), ...menuOf(parts).flatMap(({ items }) => items)]
      .filter(([, label, , more]) => label !== m.menu.commands && !more?.disabled && isWanted(label))
      .sort(([, a], [, b]) => +plain(b).startsWith(plain(typed)) - +plain(a).startsWith(plain(typed))),
  )

  let chosen = $state(0)
  const list = $props.id()

  function run(command: number): void {
    const action = found.at(command)?.[2]
    if (!action) return
    parts.dialogs.close()
    void attempt(action)
  }

  function move(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!by || found.length === 0) return
    event.preventDefault()
    chosen = (chosen + by + found.length) % found.length
    document.getElementById(`${list}-${chosen}`)?.scrollIntoView({ block: 'nearest' })
  }
</script>

<Modal title={m.menu.findCommand} action={() => run(chosen)} onclose={parts.dialogs.close}>
  <input
    type="text"
    role="combobox"
    autocomplete="off"
    aria-label={m.menu.findCommand}
    aria-expanded={found.length > 0}
    aria-controls={list}
    aria-activedescendant={found.length > 0 ? `${list}-${chosen}` : undefined}
    bind:value={() => typed, (text) => ([typed, chosen] = [text, 0])}
    onkeydown={move}
  />
  {#if found.length > 0}
    <div id={list} class="list" role="listbox" tabindex="0" aria-label={m.menu.findCommand} onkeydown={move}>
      {#each found as [Icon, label, , { key } = { }], i (label)}
        <button
          type="button"
          id="{list}-{i}"
          class="menu-item row"
          role="option"
          tabindex="-1"
          aria-selected={i === chosen}
          onclick={() => run(i)}
        >
          <Icon /><span>{label}</span>{#if key}<kbd class="note">{key}</kbd>{/if}
        </button>
      {/each}
    </div>
  {:else}
    <p class="list muted" role="status">{m.menu.noCommand}</p>
  {/if}
</Modal>

<style>
  .list {
    height: min(340px, 100dvh - 190px);
    overflow: auto;
  }

  button {
    width: 100%;
    font-weight: 400;
  }

  span {
    flex: 1;
    text-align: start;
  }

  kbd {
    font-family: inherit;
  }
</style>
