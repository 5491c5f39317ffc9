### Problems that are not turns, and `zcdiag status`.

## Each problem: what is wrong, what to do, and that it is over.

label-problem = Problem
problem-in-a-copy = As of the last record: { $problem }
problem-next = Next: { $help }
problem-since = This began at { $time }.

problem-daemon-down = The daemon is down, so no channel is answered and no job runs. It was last seen at { $time }.
problem-daemon-stopped = The daemon was stopped at { $time }, so no channel is answered and no job runs.
help-daemon-down = Start the daemon with `zeroclaw service start` or `zeroclaw daemon`.
problem-over-daemon-down = The daemon is running again.

problem-token-refused = { $subject } receives no messages, because the service refuses its token or password.
help-token-refused = Get a new token or password from the service, put it in the config of { $subject }, and restart the daemon.
problem-over-token-refused = The credentials of { $subject } are no longer being refused.

problem-poll-conflict = Another process is polling with the bot token of { $subject } (409 Conflict), so messages may go to that process.
help-poll-conflict = Stop the other process that uses the token of { $subject }, such as a second daemon or container. If you cannot find it, get a new token.
problem-webhook-set = { $subject } receives no messages, because the bot has a webhook, and Telegram sends them there (409 Conflict).
help-webhook-set = Remove the bot's webhook with Telegram's `deleteWebhook` method, or give { $subject } a bot of its own.
problem-over-poll-conflict = { $subject } no longer reports a conflict over its messages.

problem-queue-blocked = One message on { $subject } fails again and again, and no later message is read until it succeeds.
help-queue-blocked = Fix the error that the message on { $subject } meets. On Telegram, `deleteWebhook?drop_pending_updates=true` and a restart of the daemon clear the queue instead, but discard every message that is waiting.
problem-voice-blocks-queue = A voice message on { $subject } cannot be transcribed. ZeroClaw tries it again and again, and reads no later message until it succeeds.
help-voice-blocks-queue = Fix the error that the voice message meets. To skip the message instead, set `transcription.enabled = false` and restart the daemon.
problem-over-queue-blocked = The queue of { $subject } is no longer blocked.

problem-channel-failing = { $subject } keeps failing to receive messages.
help-channel-failing = Check the network and the settings of { $subject }, and that no other process uses its account. `zeroclaw channel doctor` tests the channel.
problem-over-channel-failing = { $subject } no longer reports that it is failing.

problem-component-failing = The daemon's `{ $subject }` component keeps failing.
help-component-failing = Fix the error that `{ $subject }` reports, and restart the daemon. `zeroclaw doctor` checks the install.
problem-over-component-failing = The daemon's `{ $subject }` component no longer reports that it is failing.

problem-budget-spent =
    The { $key ->
        [monthly_limit_usd] monthly
       *[daily_limit_usd] daily
    } budget is spent ({ $spent } of { $limit }), so ZeroClaw refuses every turn.
help-budget-spent = Raise `{ $key }` and restart the daemon, or wait until the budget resets at { $time }.
problem-over-budget-spent = The budget no longer stops turns.

problem-cron-failing = The cron job `{ $subject }` has failed { $count } times in a row.
help-cron-failing = Fix the error that the job meets, or pause the job with `zeroclaw cron pause { $id }`.
problem-over-cron-failing = The cron job `{ $subject }` is no longer failing.

problem-heartbeat-failing = A heartbeat task has failed { $count } times in a row.
help-heartbeat-failing = `{ $command }` gives the cause and its fix.
problem-over-heartbeat-failing = The heartbeat is no longer failing.

problem-reply-held = A reply on { $subject } is not yet delivered, because the service's rate limit holds it back.
help-reply-held = Wait, and do not send the request again. ZeroClaw sends the reply on { $subject } when the rate limit allows it.
problem-over-reply-held = The reply on { $subject } is no longer held back.

## The screen

label-waiting = Waiting

status-all-well = Nothing needs you.
status-needs-you = Needs you: { $summary }.
status-count-problems =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }
status-count-open =
    { $count ->
        [one] { $count } open turn
       *[other] { $count } open turns
    }
status-count-waiting =
    { $count ->
        [one] { $count } unanswered request
       *[other] { $count } unanswered requests
    }
status-count-unreadable =
    { $count ->
        [one] { $count } source that cannot be read
       *[other] { $count } sources that cannot be read
    }

status-no-daemon = There is no record of a daemon.
status-daemon-runs = The daemon is running.
status-daemon-last-seen = The daemon has not run since { $time }.
status-running =
    { $count ->
        [one] One turn is in progress.
       *[other] { $count } turns are in progress.
    }
status-watching = `zcdiag watch` is running.
status-not-watching = `zcdiag watch` is not running.

status-sender = { $sender } on { $channel }
status-job = cron job { $name }
status-call =
    { $status ->
        [ran] It ran:
       *[other] It may have run:
    }
status-to-resume = To finish it:
status-to-explain = To see how to finish it:
status-to-mark-done = If it is dealt with:
status-more = `{ $command }` lists { $count } more.
status-terminal-turns =
    { $count ->
        [one] One terminal turn has
       *[other] { $count } terminal turns have
    } no recorded ending. Start the terminal with `zcdiag run -- zeroclaw agent` to record endings.
status-clear-them = `{ $command }` clears the list.
status-safe-to-resend = A request marked SAFE had no effect, so its sender can send it again.
status-look-first = Before a request that is not marked SAFE is sent again, see why:
status-to-dismiss = A request leaves this list when its sender gets an answer, or with:
