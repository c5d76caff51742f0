<!-- A list to choose from, beside what is chosen. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    /** Each one's id and name. */
    topics: string[][]
    chosen: string
    children: Snippet
  }

  let { label, topics, chosen = $bindable(), children }: Props = $props()
</script>

<div class="columns">
  <nav aria-label={label}>
    {#each topics as [id, name] (id)}<button aria-pressed={id === chosen} onclick={() => (chosen = id)}>
        {name}
      </button>{/each}
  </nav>
  <div class="stack">{@render children()}</div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 20px;
    align-items: start;
  }

  nav {
    --control: 36px;
    display: flex;
    flex-direction: column;
    gap: 2px;
  }

  button {
    justify-content: start;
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
