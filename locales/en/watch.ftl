gap-rows-missed = The trace dropped rows before { $until } that `zcdiag watch` has not kept.
remedy-rows-missed = Keep it running, or set `log_persistence = "rotating"` under [observability].

watch-started = Watching { $place }
watch-started-untraced = Watching { $place }. Its trace is off, so only stored turns are seen, and nothing is kept.
watch-waiting = Waiting for it.
watch-second-watcher = Another watcher is running here. This one reports too, but will not remember what it has reported.
watch-no-progress = Cannot use { $path } ({ $reason }). After a restart, what was missed will not be reported.
watch-cannot-keep = Cannot keep the trace's rows: { $path } ({ $reason }). The watch goes on.

watch-rows-missed = The trace dropped rows between { $since } and { $until } before they were read. A failure may have gone unreported.
watch-daemon-down = The daemon is down. It was last seen at { $time }.
watch-daemon-up = The daemon is back. It started at { $time }.
watch-daemon-restarted = The daemon restarted at { $time }.
watch-outage = { $count } turns failed since { $since } ({ $facts }): { $verdicts }.
watch-newest = The newest:
watch-answered-again = Turns are answered again.
watch-sample = This is a test from zcdiag watch. Alerts will arrive here.

watch-sent = sent
watch-not-accepted = the service refused it or could not be reached
watch-exit-status = it exited with status { $status }
watch-too-slow = it was stopped after { $seconds } s
watch-will-retry = { $receiver } failed: { $reason }. It will be tried again.
watch-gave-up = { $receiver } failed { $count } times, so one message was dropped.
watch-outbox-full = { $count } messages are waiting for { $receiver }, so the oldest are being dropped.
error-notify-extra = Notifications need Apprise. Install zcdiag with its extra: `zcdiag[notify]`.
error-notify-url = Notify URL number { $number } is empty or not one that Apprise knows. One looks like `ntfys://ntfy.sh/TOPIC`.
