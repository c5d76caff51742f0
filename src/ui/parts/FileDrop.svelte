<!-- Takes a file that is dropped anywhere on the page, which the browser would otherwise leave the page for. -->
<script lang="ts">
  import { attempt } from '../notices'

  let { ondrop }: { ondrop: (file: File) => unknown } = $props()

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    void attempt(() => ondrop(file))
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={drop} />
