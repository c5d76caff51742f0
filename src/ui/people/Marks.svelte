<!-- Over a board: other people's cursors, and the places that anyone points at. -->
<script lang="ts">
  import type { Cursor } from '../../render/other-hands'
  import type { Ping } from './collaboration.svelte'

  /** Both are in screen points. */
  let { cursors, pings }: { cursors: Cursor[]; pings: Ping[] } = $props()
</script>

<div class="marks" aria-hidden="true">
  {#each cursors as { session, name, colour, x, y } (session)}
    <div class="cursor" data-testid="cursor" style:translate="{x}px {y}px" style:--colour={colour}>
      <svg viewBox="0 0 16 16" width="18" height="18"><path d="M1 1l13 5.5-5.6 1.9L6.5 14z" /></svg>
      <bdi>{name}</bdi>
    </div>
  {/each}
  {#each pings as { name, colour, x, y } (name)}
    <div class="ping" data-testid="ping" style:translate="{x}px {y}px" style:--colour={colour}>
      <i></i><bdi>{name}</bdi>
    </div>
  {/each}
</div>

<style>
  .marks {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  .marks div,
  i,
  bdi {
    position: absolute;
  }

  /* A cursor is told ten times a second, and glides in between. */
  .cursor {
    transition: translate 100ms linear;
  }

  svg {
    display: block;
    fill: var(--colour);
    stroke: var(--panel);
    stroke-linejoin: round;
  }

  /* A player may choose any colour, so the name keeps to the theme's. */
  bdi {
    top: 16px;
    left: 12px;
    padding: 0 7px;
    border: 2px solid var(--colour);
    border-radius: 99px;
    background: var(--panel);
    font-size: 12px;
    font-weight: 600;
  }

  .ping bdi {
    top: -54px;
    left: 0;
    translate: -50%;
  }

  i {
    inset: -26px;
    border: 4px solid var(--colour);
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--panel);
    animation: close-in 0.9s ease-out infinite;
  }

  @keyframes close-in {
    from {
      scale: 2.2;
      opacity: 0;
    }
  }
</style>
