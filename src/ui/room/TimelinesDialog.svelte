<script lang="ts">
  import type { Room } from '../../room/room'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import Modal from '../parts/Modal.svelte'

  let { room, onclose }: { room: Room; onclose: () => void } = $props()

  const timelines = $derived(room.setAsideTimelines())
</script>

<Modal title={m.timelines.title} about={m.timelines.about} {onclose}>
  {#each timelines as { position, edits, authors, generations }, i (i)}
    <div class="row">
      <p>{m.timelines.entry(edits, authors, generations)}</p>
      <button class="outlined" onclick={() => attempt(() => room.openTimeline(position).then(onclose))}>
        {m.timelines.open}
      </button>
    </div>
  {:else}
    <p>{m.timelines.none}</p>
  {/each}
</Modal>

<style>
  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
