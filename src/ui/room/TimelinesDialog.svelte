<script lang="ts">
  import { m } from '../messages'
  import { attempt } from '../notices'
  import Modal from '../parts/Modal.svelte'
  import { getRoomParts } from './context'

  const { room, dialogs } = getRoomParts()
</script>

<Modal title={m.timelines.title} about={m.timelines.about} onclose={dialogs.close}>
  {#each room.setAsideTimelines() as { position, edits, authors, generations }, i (i)}
    <div class="row">
      <p>{m.timelines.entry(edits, authors, generations)}</p>
      <button class="outlined" onclick={() => attempt(() => room.openTimeline(position).then(dialogs.close))}>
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
