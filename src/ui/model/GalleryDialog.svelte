<script lang="ts">
  import { untrack } from 'svelte'
  import { blankSetup, modelNames, modelOf } from '../../models'
  import { NO_CELLS } from '../../world/cells'
  import type { Pattern } from '../../world/pattern'
  import { explain, m } from '../messages'
  import { attempt } from '../notices'
  import Modal from '../parts/Modal.svelte'
  import type { Desk } from '../room/desk.svelte'

  let { desk, onclose }: { desk: Desk; onclose: () => void } = $props()
  let chosen = $state(untrack(() => desk.setup.model))
  const model = $derived(modelOf({ model: chosen }))

  async function examplesOf(name: string): Promise<Pattern[]> {
    const { EXAMPLES } = await import('../../models/examples')
    return Promise.all(EXAMPLES.filter(({ model }) => model === name).map(({ text }) => desk.room.board.read(text)))
  }

  async function open(pattern: Pattern): Promise<void> {
    const { speed } = model
    const place = desk
    onclose()
    await place.replaceBoard(pattern)
    await place.room.board.setSpeed(speed)
  }
</script>

{#snippet card(title: string, about: string, pattern: Pattern)}
  <button class="outlined card" onclick={() => attempt(() => open(pattern))}>
    <b>{title}</b> <span class="muted">{about}</span>
  </button>
{/snippet}

<Modal title={m.gallery.title} about={m.gallery.about} isWide {onclose}>
  <div class="columns">
    <nav aria-label={m.gallery.model}>
      {#each modelNames() as name (name)}
        <button aria-pressed={name === chosen} onclick={() => (chosen = name)}>{m.models[name].name}</button>
      {/each}
    </nav>
    <div class="stack">
      <p>{m.models[chosen].about}</p>
      <div class="cards">
        {#await examplesOf(chosen) then examples}
          {#each examples as example (example)}
            {@render card(example.notes!.title, example.notes!.description, example)}
          {/each}
        {:catch error}
          <p class="error">{explain(error)}</p>
        {/await}
        {@render card(m.gallery.blank, m.gallery.blankAbout, {
          setup: blankSetup(model),
          generation: 0,
          cells: NO_CELLS,
        })}
      </div>
    </div>
  </div>
</Modal>

<style>
  .columns {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 20px;
    align-items: start;
  }

  nav {
    display: flex;
    flex-direction: column;
    gap: 2px;

    button {
      justify-content: start;
    }
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    gap: 8px;
  }

  .card {
    flex-direction: column;
    gap: 2px;
    align-items: start;
    justify-content: start;
    padding: 10px 12px;
    text-align: start;

    span {
      font-size: 12px;
      font-weight: 400;
    }
  }

  @media (max-width: 720px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
      gap: 12px;
    }

    nav {
      --control: 32px;
      flex-flow: row wrap;
      font-size: 13px;
    }
  }
</style>
