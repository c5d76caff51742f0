// Every interval of the protocol, in milliseconds. Each is read on the session's own clock, which leaves out its stalls.
// Those of making and mending links are in `net/`, and nothing here depends on them.

// Presence. Each of the first four must be well above the one before, so that one late heartbeat changes nothing.
/** Between the heartbeats of a leader whose board runs too fast to announce each tick. Followers spread each jump over as long. */
export const ANNOUNCE_EVERY_MS = 250
export const BEAT_EVERY_MS = 500
/** Neighbours then pass on that peer's heartbeats, and the first must arrive before it counts as gone. */
export const LINK_SILENT_AFTER_MS = 1200
/** A session is present for this long after each heartbeat. A gap as long in our own clock means that we slept. */
export const GONE_AFTER_MS = 2000
/** Heartbeats that are passed on wait this long for others to go with, which eats into the two above. */
export const FORWARD_EVERY_MS = 250
/** A new link to a session that has been present for longer is a change of hub or route, and brings nothing late. */
export const SETTLED_AFTER_MS = 3000
/** The most that a stall of our own counts for. Below a heartbeat's interval, so that it makes nobody seem silent. */
export const LONGEST_GAP_MS = 400
/** A session that has just opened, woken or come online waits so long for others before it is ready to lead. */
export const WAIT_FOR_PEERS_MS = GONE_AFTER_MS + 1000
export const FORGOTTEN_AFTER_MS = 600_000
/** Between comparisons of the hashes of peers' documents. Above a heartbeat's interval, so that each is of a new heartbeat. */
export const COMPARE_EVERY_MS = 1000
/** Between messages of a cursor or a stroke under way. A cursor, at 90 bytes on the wire, stays under 1 KB a second. */
export const HAND_EVERY_MS = 100
/** A hand that has rested so long is sent whole once more, in case a part of it was lost with a hub. */
export const HAND_RESTS_AFTER_MS = 3000

// Leading.
/** Between a session's updates. None may reach LONGEST_GAP_MS, or a session at rest would seem stalled. */
export const UPDATE_EVERY_MS = { still: 100, slow: 40, fast: 16 }
/** For a board that a session neither shows nor leads, unless the document changes. */
export const IDLE_UPDATE_EVERY_MS = 250
/** A board counts as shown for so long after its world was last asked for. */
export const SHOWN_FOR_MS = 3000
/** The time to compute one stride of ticks: long enough to be efficient, and short enough for edits to land. */
export const STRIDE_MS = { short: 12, long: 40 }
/** The same for HashLife, in which a stride twice as long often costs little more. */
export const JUMP_MS = { short: 200, long: 800 }
/** A board that fell behind its speed makes up for no more than this. */
export const MOST_OWED_MS = 500
/** Between a running leader's tips and hashes. A crash loses no more of the run. */
export const CHECKPOINT_EVERY_MS = 3000
export const CHECKPOINT_AFTER_STOP_MS = 300
/** How long a placement may take to reach an author who is online. Far above GONE_AFTER_MS. */
export const FRESH_MS = 10_000
/** How long a restore may wait for the records of the moment that it names. */
export const MISSING_TARGET_MS = 10_000
/** A term that ran for less is only the stumble of a change of leader, which takes about GONE_AFTER_MS. */
export const NOTABLE_RUN_MS = 10_000
/** The records of another term come over several links. A merge starts when no more have come for so long. */
export const MERGE_AFTER_QUIET_MS = 500
/** Above the time for a difference of documents to be noticed and fetched. */
export const MERGE_AFTER_AT_MOST_MS = 4000
/** For the worlds of a merge. After that the set-aside version only becomes a board, since its authors' edits are waiting. */
export const MERGE_WITHIN_MS = 20_000

// Catching up.
/** A replay that would take longer is worth a neighbour's snapshot, which is asked for no more often. */
export const FAR_BEHIND_MS = 1000
export const SNAPSHOT_WITHIN_MS = 15_000
export const RETRY_AFTER_ERROR_MS = 2000

// What a caller waits for.
/** For edits in flight, so that a script usually reads what it has just written. */
export const READ_AFTER_WRITE_MS = 300
/** A search for an earlier world then shows as running, and a pause cancels it. */
export const SLOW_SEARCH_MS = 500
/** For one's own edits, before an undo. It outlasts a change of leader. */
export const LANDS_WITHIN_MS = 5000
/** For the world without an act. After that, taking it back is refused. */
export const REVERT_WITHIN_MS = 10_000
/** For a room to arrive. Far above WAIT_FOR_PEERS_MS, since it may be large. */
export const JOIN_WITHIN_MS = 30_000

// The door of a hosted room.
/** After a hello, or a refusal. Both come every two seconds while somebody waits. */
export const KNOCK_LASTS_MS = 6000
/** For a link that makes another device a host. */
export const TICKET_LASTS_MS = 600_000
