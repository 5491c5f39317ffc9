### zcdiag resume.

## Why nothing was sent. These follow the turn's report, which ends with what to do instead.

resume-nothing-sent = Nothing was sent.
resume-obstacle-nothing-to-finish = Only a broken turn that may have had effects can be resumed.
resume-obstacle-not-local = Only terminal and -m turns can be resumed, since any other could run someone else's request with your tools.
resume-obstacle-no-install = A turn can be resumed only on the install where it ran.
resume-obstacle-marked-done = This turn was marked done. To resume it after all, first run `{ $undo }`.
resume-obstacle-no-results = No trace holds all the calls that were made for this request, so a model could not be shown them. `zcdiag run` records them while tracing is on.
resume-obstacle-tracing-off = Tracing is off, so nothing would show that the turn had been finished. Set `log_persistence = "rotating"` under [observability] first.
resume-obstacle-no-agent = No record says which agent ran this turn. `zcdiag run` records that.
resume-obstacle-no-request = No record holds the request's words. `zcdiag run` records them.
resume-obstacle-other-work = This turn did nothing itself. The doubt is about another turn, so resume that one by its id if it is the same request.
resume-obstacle-go-running = Another turn may be finishing this request right now. Wait for it to end.
resume-just-resumed = This request was taken up again after this command started. `zcdiag explain` says what became of it.
resume-later-go = This request was taken up again later. `{ $command }` says what became of it.
resume-too-long = The request and its calls are longer than the 1 MiB that ZeroClaw takes as one line.
resume-another-process = This ZeroClaw will not run `agent` beside a daemon or another terminal. Stop that process (`zeroclaw service stop` for the daemon) and resume again. Or leave it running, and send it what `zcdiag explain --prompt --results` prints.
resume-not-started = ZeroClaw ended before it was ready for a prompt. Mend what it reported, and resume again.
resume-error-not-recorded = Nothing was sent, because the resumed turn could not be recorded ({ $reason }).

## Before the turn is resumed.

resume-starting = Resuming. The model is shown these calls and their results, and is asked to do only what is left.
resume-results-missing =
    { $count ->
        [one] One call has no result. The model is told that it may have run.
       *[other] { $count } calls have no result. The model is told that they may have run.
    }
resume-results-cut =
    { $count ->
        [one] One long result was cut. The model sees its start and its end.
       *[other] { $count } long results were cut. The model sees the start and the end of each.
    }
resume-results-scrubbed =
    { $count ->
        [one] ZeroClaw scrubbed a value from one result when it logged it, so the model does not see that value.
       *[other] ZeroClaw scrubbed values from { $count } results when it logged them, so the model does not see those values.
    }
resume-log-incomplete = The log may lack calls. The model is told to check before it does a step.
resume-image-not-sent = The request names an image, which is not sent again.
resume-terminal-open = This turn's terminal is still open. Do not continue the request there as well.

## After it.

resume-history-dropped = ZeroClaw dropped the rebuilt history to fit the model's context. The model still had the request and the list of calls, but not their results, so check the values that it used.
resume-repeated = The model repeated a call that had already run. Check it, and undo what was done twice: { $call }
resume-may-have-repeated = The model made a call again that may now have run twice. Check it: { $call }
resume-call-denied = This call needed approval and was denied, so that part of the request was not done: { $call }
resume-not-reviewed = The resumed turn could not be checked for repeated calls. Run `zcdiag explain`.

## In the rebuilt history. These are read by the user's model.

history-no-result = (No result was recorded. This call may have run. Check, without changing anything, before you redo it.)
history-not-run = (This call did not run.)
history-scrubbed = (The log hid a value in this result, marked REDACTED. Do not use or guess that value.)
history-unpaired = (The log does not say which of this round's calls of this tool gave this result. Any of them may have run.)
