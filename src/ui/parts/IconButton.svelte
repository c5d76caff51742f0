<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import { attempt } from '../notices'

  interface Props extends HTMLButtonAttributes {
    icon: LucideIcon
    label: string
    shortcut?: string
  }

  let { icon: Icon, label, shortcut, class: kind, onclick, ...rest }: Props = $props()
</script>

<button
  type="button"
  class={['icon', kind]}
  aria-label={label}
  title={shortcut ? `${label} (${shortcut})` : label}
  onclick={(event) => attempt(() => onclick?.(event))}
  {...rest}
>
  <Icon />
</button>
