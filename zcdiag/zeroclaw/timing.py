"""Every tolerance used to join records into turns, with its reason. Times are in seconds."""

from zcdiag.clock import HOUR, MINUTE

# How ZeroClaw stamps its records.

# A ledger row is booked just before the trace row of its call, whose time is cut to the millisecond.
BOOKING_DELAY = 0.002
# Writing the ledger row delays that trace row by at most this much.
SLOWEST_BOOKING = 2
# A stream that ended empty is booked together with the request that replaced it.
BOOKED_TOGETHER = 0.02
# Two records of one instant differ by this much, since a duration or a stamp is rounded.
STAMP_ROUNDING = 0.01
# A stored prompt's time, and the daemon's uptime, are rounded down to the second.
WHOLE_SECOND = 1
# A run's history row is written as soon as the run returns.
HISTORY_WRITE = 0.1
# The terminal prints streamed text, and `run` reads it, within this.
SCREEN_DELAY = 0.25
# Processes that share a file queue their rows, so times are out of order by up to this much.
QUEUEING = 2

# How a turn proceeds.

# One step of the runtime follows another within this, if nothing between them waits for a model or a tool.
NEXT_STEP = 1
# One step follows another within this, if a store is written between them.
STORE_WRITE = 2
# After a model switch or steering, the loop is back at round 1 within this.
RESTART = 2
# A transport's closing row, or the next run of the same job, follows the loop's last row within this.
CLOSING_ROW = 5
# At most this much passes between a prompt and its first request, for memory recall and the like.
SET_UP = 30
# Nobody reads an answer and types the next prompt faster, so a request this soon is the same turn's.
FASTER_THAN_TYPING = 0.75
# A model switch takes effect once its round's tools have run. A slower round is taken for an earlier turn.
SWITCHING_ROUND = MINUTE
# After an answer, the daemon's housekeeping may book a call for this long.
HOUSEKEEPING = 30
# After a limit has ended the loop, the call for a summary may take this long to fail.
SUMMARY_CALL = 300
# A silent stream is given up after 300 s, so a live turn leaves some record within this.
LONGEST_SILENCE = 330
# A turn with no ending may be in a slow tool, or wait for an approval, for this long.
LONGEST_PAUSE = HOUR
# At WARN, this much can pass between a prompt and the turn's first row.
LONGEST_TURN = 6 * HOUR
# An editor keeps its ACP session open all day.
EDITOR_SESSION = 24 * HOUR
# Cron retries a failed job within this, since its back-off stops growing at 30 s.
CRON_RETRY = 45
# The daemon writes its state every 5 s, so one that has been silent for this long has stopped.
STALE_HEARTBEAT = 30

# How far a search goes. These are counts, which keep the time taken in proportion to the evidence.

# Rows and ledger entries that name no turn are matched against this many of the latest turns.
CONCURRENT_TURNS = 32
# A record is compared with every turn that was running at its time, and this many more on either side.
NEAREST_TURNS = 6
# A ledger row can come before its turn's first trace row, so this many later turns are tried as well.
FOLLOWING_TURNS = 2
# A heartbeat task's decision run is among this many turns before it.
HEARTBEAT_LOOK_BACK = 3
# A pasted screen is taken to show recent work, so it is matched against this many of the latest turns.
TURNS_BEHIND_A_SCREEN = 50
# Only this many of a screen's latest turns are matched. Short prompts leave no record, so it is the larger.
SCREEN_TURNS_MATCHED = 200
# Sources list a turn's calls in the same order, so a call's other account is among this many unmatched ones.
CALL_LOOK_AHEAD = 64

# Steps that put turns in order where no record dates them. Each fits many times into the one before.

# An undated stored turn goes this far after the turn before it. The trace's stamps are no finer.
UNDATED_STEP = 1e-3
# A turn that only a screen shows goes this far before the next one on that screen.
SCREEN_STEP = 1e-4
# Turns that were written after the clock stepped back are spaced this far apart.
REORDER_STEP = 1e-5
