gap-rows-missed = The trace dropped rows before { $until } that `zcdiag watch` has not kept.
remedy-rows-missed = Keep it running, or set `log_persistence = "rotating"` under [observability].

watch-started = Watching { $place }
watch-started-untraced = Watching { $place }. Its trace is off, so only stored turns are seen, and nothing is kept.
watch-waiting = Waiting for it.
watch-second-watcher = Another watcher is running here. This one reports too, but will not remember what it has reported.

## Faults of the watch itself. Each is printed and notified.

watch-no-progress = Cannot use { $path } ({ $reason }). Alerts go on, but until the file can be written again, a restart may repeat or lose some.
watch-progress-damaged = { $path } was damaged ({ $reason }) and has been set aside. Alerts go on, but earlier ones may have been lost. `zcdiag status` shows what is still open.
watch-cannot-keep = Cannot keep the trace's rows in { $path } ({ $reason }). Alerts go on, but a long turn may not be explained whole.
watch-rules-broken = Alerts go on, but no turn is called safe until the rules file is mended. { $error }
watch-cannot-judge = Turn { $id } may need a person, but could not be judged. { $error }
watch-internal-error = zcdiag had an internal error ({ $type }). Run `zcdiag status` with ZCDIAG_TRACEBACK=1 to see where.
watch-reply-failed = `zeroclaw channel send` failed on { $channel }: { $reason }. Tell the sender of turn { $id } yourself not to send the request again.

## Events that are not turns.

watch-rows-missed = The trace dropped rows between { $since } and { $until } before they were read. A failure may have gone unreported.
watch-daemon-down = The daemon is down. It was last seen at { $time }.
watch-daemon-up = The daemon is back. It started at { $time }.
watch-daemon-restarted = The daemon restarted at { $time }.
watch-sample = This is a test from zcdiag watch. Alerts will arrive here.

## Notifications. $place is a channel, a job or a transport. $asker is "person" or "job".

notify-source = ZeroClaw on { $host }
notify-turn =
    { $verdict ->
        [answered] turn { $id }
       *[other] turn { $id } ({ $verdict })
    }
notify-job = Cron job { $name }
notify-place =
    { $transport ->
        [terminal] Terminal
        [one-shot] Script (agent -m)
        [websocket] Web chat
        [rpc] RPC client
        [acp] Editor
        [channel] Chat
        [webhook] Webhook
        [cron] Cron job
        [heartbeat] Heartbeat task
       *[unknown] ZeroClaw
    }
label-sender = From
label-ran = Already ran
label-may-have-run = May have run
notify-times = { $call } ({ $count } times)
notify-sender-is-told = zcdiag is warning the sender in the chat.

notify-title-repeated = { $place }: an action was carried out more than once
notify-title-delegate-failed = { $place }: background work failed after the answer
notify-title-reply-lost = { $place }: an answer was not delivered
notify-title-half-done =
    { $asker ->
        [job] { $place }: a run was left half done
       *[person] { $place }: a request was left half done
    }
notify-title-maybe-half-done =
    { $asker ->
        [job] { $place }: a run may be half done
       *[person] { $place }: a request may be half done
    }
notify-title-cut-short = { $place }: an answer was cut short
notify-title-failed =
    { $asker ->
        [job] { $place }: a run failed
       *[person] { $place }: a request got no answer
    }

notify-lead-repeated =
    { $asker ->
        [job] The job broke and was run again from the start, so an action happened again.
       *[person] A request broke and was sent again, so an action happened again.
    }
notify-lead-delegate-failed = The turn was answered, but work that it had handed to another agent failed. The request may be half done.
notify-lead-reply-lost = The agent finished, but its answer did not arrive.
notify-lead-half-done = The turn broke after part of the work had been carried out.
notify-lead-maybe-half-done = The turn broke after a call that may have changed something.
notify-lead-cut-short = ZeroClaw reported success, but the answer is incomplete.
notify-lead-failed =
    { $verdict ->
        [safe] Nothing took effect.
        [fix-first] Nothing took effect, but it will fail the same way until the cause is fixed.
        [answered] It was answered on a later try.
        [unsafe] An earlier or later try has already carried out part of the work.
       *[unknown] The records cannot rule out that this or an earlier try changed something.
    }

notify-next-repeated = Check what was repeated, and undo the extra if that matters.
notify-next-delegate-failed = Check what the other agent did, and have only the rest done.
notify-next-reply-lost =
    { $asker ->
        [job] The work is done, so do not run the job again.
       *[person] Ask the agent to repeat its answer. Sending the request again would redo the work.
    }
notify-next-half-done =
    { $asker ->
        [job] Check what ran, and finish the rest by hand. Running the job again would repeat it.
        [sender] Check what ran, and have the sender ask only for the rest. "Try again" could repeat it.
       *[person] Check what ran, and ask only for the rest. The same prompt could repeat it.
    }
notify-next-cut-short =
    { $asker ->
        [job] Check whether the job's result is usable.
       *[person] Ask the agent for the rest of its answer.
    }
notify-next-failed =
    { $asker ->
        [job]
            { $verdict ->
                [safe] Wait for the job's next run, or start it yourself if it cannot wait.
                [fix-first] Fix the cause before the job's next run.
               *[unknown] Check what the job did before it runs again.
            }
       *[person]
            { $verdict ->
                [safe] The request can be sent again.
                [fix-first] Fix the cause. Then the request can be sent again.
                [answered] Nothing is left to do.
               *[unknown] Check what was done before the request is sent again.
            }
    }

notify-title-outage =
    { $waiting ->
        [0] { $place }: turns keep failing
        [one] { $place }: turns keep failing, and 1 person is waiting
       *[other] { $place }: turns keep failing, and { $waiting } people are waiting
    }
notify-title-recovery =
    { $waiting ->
        [0] { $place }: turns are answered again
        [one] { $place }: turns are answered again, but 1 person is still waiting
       *[other] { $place }: turns are answered again, but { $waiting } people are still waiting
    }
notify-outage-count = { $count } turns have failed since { $since } ({ $cause }).
notify-outage-doubtful =
    { $count ->
        [0] None of these took effect.
        [one] One of these is not known to be safe to repeat, so check it first.
       *[other] { $count } of these are not known to be safe to repeat, so check them first.
    }
notify-still-waiting =
    { $waiting ->
        [one] ZeroClaw does not go back to a failed request. Tell this person that the agent works again.
       *[other] ZeroClaw does not go back to failed requests. Tell these people that the agent works again.
    }

notify-title-problem =
    { $id ->
        [daemon-down] ZeroClaw's daemon is down
        [token-refused] { $subject }: the token is refused, so no messages arrive
        [poll-conflict] { $subject }: its messages go somewhere else
        [queue-blocked] { $subject }: one message blocks all the others
        [channel-failing] { $subject }: messages cannot be received
        [reply-held] { $subject }: a rate limit holds a reply back
        [cron-failing] Cron job { $subject } keeps failing
        [heartbeat-failing] The heartbeat keeps failing
        [budget-spent] ZeroClaw's budget is spent
       *[other] { $subject } keeps failing
    }
notify-title-problem-over =
    { $id ->
        [daemon-down] ZeroClaw's daemon is back
        [budget-spent] ZeroClaw's budget no longer stops turns
        [cron-failing] Cron job { $subject }: the problem is over
       *[other] { $subject }: the problem is over
    }
notify-title-restarted = ZeroClaw's daemon restarted
notify-title-rows-missed = A failed turn may have been missed
notify-rows-missed-fix = To prevent this, set `log_persistence = "rotating"` under [observability].
notify-title-reply-failed = A sender could not be warned
notify-title-watch-fault = zcdiag watch needs attention

## Replies to a sender. A chat may hold strangers, so these have no variables, commands or paths.

reply-half-done = That request did not finish, but part of it was already carried out. Sending it again, or asking me to try again, could repeat that part. Please check what was done, and then ask only for the rest.
reply-maybe-half-done = That request did not finish, and part of it may already have been carried out. Sending it again, or asking me to try again, could repeat that part. Please check what was done, and then ask only for the rest.
reply-answer-lost = That request was carried out, but the answer did not reach this chat. Sending it again could repeat the work. Please ask for the answer to be repeated instead.

## Delivery.

watch-sent = sent
watch-not-accepted = the service refused it or could not be reached
watch-exit-status = it exited with status { $status }
watch-too-slow = it was stopped after { $seconds } s
watch-system-error = the system reported "{ $reason }"
watch-will-retry = { $receiver } failed: { $reason }. It will be tried again.
watch-gave-up = { $receiver } failed { $count } times, so one message was dropped.
watch-outbox-full = { $count } messages are waiting for { $receiver }, so the oldest are being dropped.
error-notify-extra = Notifications need Apprise. Install zcdiag with its extra: `zcdiag[notify]`.
error-notify-url = Notify URL number { $number } is empty or not one that Apprise knows. One looks like `ntfys://ntfy.sh/TOPIC`.
