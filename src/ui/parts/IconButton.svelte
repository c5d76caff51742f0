<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'

  interface Props extends HTMLButtonAttributes {
    icon: LucideIcon
    label: string
    shortcut?: string
  }

  let { icon: Icon, label, shortcut, class: kind, ...rest }: Props = $props()
</script>

<button
  type="button"
  class={['icon', kind]}
  aria-label={label}
  title={shortcut ? `${label} (${shortcut})` : label}
  {...rest}
>
  <Icon />
</button>
