import { expect, test } from 'vitest'
import * as ms from '../../src/timeline/timings'

test.each([
  ['a stall of our own is less than one heartbeat', ms.LONGEST_GAP_MS, ms.BEAT_EVERY_MS],
  ['a session at rest does not seem stalled', ms.UPDATE_EVERY_MS.still, ms.LONGEST_GAP_MS],
  ['one lost heartbeat does not make a link silent', 2 * ms.BEAT_EVERY_MS, ms.LINK_SILENT_AFTER_MS],
  [
    'forwarding starts before a peer is gone',
    ms.LINK_SILENT_AFTER_MS + ms.BEAT_EVERY_MS + ms.FORWARD_EVERY_MS,
    ms.GONE_AFTER_MS,
  ],
  ['each comparison is of a new digest', ms.BEAT_EVERY_MS, ms.COMPARE_EVERY_MS],
  ['an undo outlasts a change of leader', 2 * ms.GONE_AFTER_MS, ms.LANDS_WITHIN_MS],
  ['a change of leader sets nothing notable aside', 2 * ms.GONE_AFTER_MS, ms.NOTABLE_RUN_MS],
  ['work stays fresh across a change of leader', 2 * ms.GONE_AFTER_MS, ms.FRESH_MS],
])('%s', (_, shorter, longer) => expect(shorter).toBeLessThan(longer))
