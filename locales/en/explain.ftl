### zcdiag explain. Options, settings, commands and ids stay as they are in every language.

## The headline, behind the verdict's id.

reason-safe = You can re-send: the turn is over, and nothing took effect.
reason-safe-by-mark = You can re-send: nothing took effect in this turn, and the work before it was marked done.
reason-open-work =
    { $count ->
        [one] This turn changed nothing. Re-send it, unless it asks for the same thing as the open request below.
       *[other] This turn changed nothing. Re-send it, unless it asks for the same thing as one of the open requests below.
    }
reason-open-work-after-fix =
    { $count ->
        [one] This turn changed nothing, but would fail the same way again. It may also ask for the same thing as the open request below.
       *[other] This turn changed nothing, but would fail the same way again. It may also ask for the same thing as one of the open requests below.
    }
reason-answered-later = This request was answered later, in turn { $id }. There is nothing to re-send.
reason-fix-first = Nothing took effect, but a re-send would fail the same way.
reason-answered = The turn was answered. There is nothing to re-send.
reason-undelivered = The turn did its work, but the reply was not delivered.
reason-repeated =
    { $count ->
        [one] One call has already taken effect { $times } times. Do not send this again.
       *[other] { $count } calls have already taken effect up to { $times } times each. Do not send this again.
    }
reason-running = Do not re-send yet: the turn may still be running.
reason-cron-retry = Do not re-send: cron is about to run this job again.
reason-took-effect =
    { $count ->
        [one] Do not re-send: one call has already taken effect.
       *[other] Do not re-send: { $count } calls have already taken effect.
    }
reason-may-have =
    { $count ->
        [one] Do not re-send: one call may have taken effect.
       *[other] Do not re-send: { $count } calls may have taken effect.
    }
reason-some-took-effect =
    { $count ->
        [one] Do not re-send: 1 call has already taken effect, and { $more } more may have.
       *[other] Do not re-send: { $count } calls have already taken effect, and { $more } more may have.
    }
reason-earlier-attempt = Do not re-send: it could repeat what an earlier attempt did.
reason-only-earlier-unsafe = This turn changed nothing, but the unfinished turn { $id } did, and a re-send could repeat that.
reason-only-earlier-unknown = This turn changed nothing, but the unfinished turn { $id } may have, and a re-send could repeat that.
reason-only-later-unsafe = This turn changed nothing, but a later attempt at the same request did, in turn { $id }. A re-send could repeat that.
reason-only-later-unknown = This turn changed nothing, but a later attempt at the same request may have, in turn { $id }. A re-send could repeat that.
reason-no-install = This turn shows no effects, but an earlier attempt cannot be ruled out without ZeroClaw's own records.
reason-unknown = Check before you re-send: the records do not show everything that this turn did.
reason-whose-turn = This turn changed nothing, but it may not be the one you mean.
reason-no-turn = No turn was found, so zcdiag cannot tell whether a re-send is safe.

## A turn that was answered, but left something undone. Each headline is followed by what to do next.

reason-delegate-failed = The turn was answered, but a delegate that it started in the background failed.
reason-delegate-unfinished = The turn was answered, but no record shows that the delegate it started in the background has finished.
reason-still-open = The request is still open.
next-delegate = Check what the delegate did, then ask only for what is left.
reason-outcome-unknown =
    { $count ->
        [one] The turn was answered, but the outcome of one call is unknown. It may have taken effect, whatever the answer says.
       *[other] The turn was answered, but the outcome of { $count } calls is unknown. They may have taken effect, whatever the answer says.
    }
next-outcome-unknown = Check whether the work was done before you ask for it again.
reason-printed-call = The model printed a tool call as text in its answer. That call did not run.
next-printed-call = Make the fix above, then ask for what that call should have done.
reason-refused =
    { $count ->
        [one] The turn was answered, but one of its calls was refused.
       *[other] The turn was answered, but { $count } of its calls were refused.
    }
next-refused = Make the fix above, then ask only for what was refused.
reason-call-failed =
    { $count ->
        [one] The turn was answered, but one of its calls failed.
       *[other] The turn was answered, but { $count } of its calls failed.
    }
next-call-failed = Check that the work was done. If it was not, ask only for the part that failed.
reason-client-left = The turn did its work, but the client had left before the reply came.
next-read-reply = Read the reply above. There is nothing to re-send.

## Labels down the left side. Keep them short.

label-turn = Turn
label-prompt = Prompt
label-outcome = Outcome
label-cause = Cause
label-partial = Output
label-reply = Reply
label-recovery = Retry
label-tools = Tools
label-repeated = Repeated
label-zeroclaw = ZeroClaw
label-platform = Platform
label-provider = Provider
label-files = Files
label-open = Open
label-gaps = Unknown
label-assumes = Assumes
label-cost = Cost
label-fix = Fix
label-note = Note
label-next = Next

when-ago = { $length } ago ({ $time })
when-undated = at a time that the text does not give
turn-agent = agent { $name }
turn-session = session { $name }

outcome-completed = Completed.
outcome-recovered = Answered, after a failure.
outcome-truncated = Cut short, though ZeroClaw reported success.
outcome-failed = Failed.
outcome-cancelled = Cancelled.
outcome-running = The turn has not ended yet.
outcome-unfinished = Never finished: ZeroClaw was killed, or stopped without recording why.
outcome-unknown = The ending is not recorded.

break-before-output = The stream broke before any output.
break-no-stream = The error came before any output.
break-after-output = The stream broke after output had begun.
break-unknown = The records do not show whether any output came before the failure.

reply-more = The reply goes on. To read all of it: `zcdiag explain --turn { $id } --verbose`.

## Each follows the marker's own text.

marker-turn-stream-interrupted = Output stopped part-way. Tools may have run before that. In ZeroCode it can also mean that the turn was cancelled or killed.
marker-output-stopped = Output stopped part-way.
marker-turn-interrupted-by-user = The turn was cancelled, though not always by its user. ZeroClaw also writes this when an admin kills the session and, before { $since }, when the tab is closed.
marker-interrupted-not-by-tab = The turn was cancelled, though not always by its user. ZeroClaw also writes this when an admin kills the session.
marker-turn-cancelled-client-rpc = The client program asked to cancel the turn. This does not show that a person did.
marker-turn-tool-interrupted-before-result = The tool gave no result. It may have done all, part or none of its work.
marker-turn-failed = The turn failed. The marker does not say why, or which tools ran.

recovery-none = ZeroClaw did not retry. Over WebSocket, RPC and ACP, it never does once output has begun.
recovery-not-sent = ZeroClaw logged that it would try again, but sent no further request.
recovery-announced = ZeroClaw logged that it would try again. The records do not show whether it did.
recovery-sent = ZeroClaw sent the request again from the start.
recovery-failed = ZeroClaw sent the request again from the start, and that failed too.
recovery-served = ZeroClaw asked again from the start, and { $model } answered.
recovery-other-model = ZeroClaw asked again from the start, and { $model } answered, though the log may name { $requested }.
recovery-shown-twice = The start of the answer may be on screen twice.

## Tools. The tags stand in brackets behind a tool's name.

tool-ran = ran
tool-may-have-run = may have run
tool-not-run = did not run
tool-denied = denied
tool-not-approved = denied for lack of approval
tool-refused = refused, did not run
tool-probably-refused = probably refused
tool-outcome-unknown = outcome unknown
tool-failed = ran and failed
tool-read-only = read-only
tool-earlier = earlier attempt
tool-later = later attempt
tool-child = by { $name }
tool-refusal-distrusted = The tool itself could have printed that refusal, so it may have run.
tool-check = To check:
tool-times = ran { $count } times
tools-read =
    { $count ->
        [one] One read-only call:
       *[other] { $count } read-only calls:
    }
tool-rule = Your rule:
tools-none = None ran.
tools-none-recorded = No call is recorded, but some may have run.
tools-more = And { $count } more. To list them: `zcdiag explain --turn { $id } { $option }`.

# $why is a phrase such as "appends to notes.txt".
repeat-overwrite = It { $why }. A repeat would do the same again, harmlessly.
repeat-duplicate = It { $why }. A repeat would make a duplicate.
repeat-irreversible = It { $why }. A repeat cannot be undone.
repeat-unknown = It { $why }. A repeat may do harm.

open-broke = Turn { $id }, { $when }, was not finished and may have had effects.
open-no-answer = Turn { $id }, { $when }, may have had effects, and no record shows that its answer arrived.
open-known-by-a-call = Its prompt is not recorded. It ran { $call }
open-terminal-logs-no-answer = ZeroClaw's terminal does not log that a turn was answered.

files-written = Workspace files written around that time:

## What the records cannot show, and what would record it next time.

gap-no-turn = The records hold no turn.
gap-no-match = No recorded turn matches the options.
gap-rounds =
    { $count ->
        [one] One round of tool calls is missing from the records.
       *[other] { $count } rounds of tool calls are missing from the records.
    }
gap-rounds-uncounted = No record lists all of this turn's tool calls.
gap-calls-not-started =
    { $count ->
        [one] The model asked for a call, and the trace does not show whether it started.
       *[other] The model asked for { $count } calls, and the trace does not show whether they started.
    }
gap-no-ending-quiet = ZeroClaw's terminal does not log whether a turn was answered or killed.
gap-no-ending-unknown = The evidence does not show how the turn ended.
gap-no-ending-unfinished = The records stop mid-turn, so its last steps may be missing.
gap-no-ending-running = The turn may still run more tools.
gap-agent-program = The provider { $family } is itself an agent, and ZeroClaw does not log the tools that it runs.
gap-endpoint-runs-tools = Your rules say that the endpoint of { $profile } runs tools of its own, and ZeroClaw logs none of them.
gap-endpoint-may-run-tools = Your rules say that an endpoint runs tools of its own, and the records do not show which endpoint this turn used.
gap-provider-tools-reported = The provider ran tools of its own, which ZeroClaw does not log.
gap-output-not-text = Output reached the client, yet no text was stored: it was reasoning, or a tool that the provider ran.
gap-output-unread = Output reached the client, but the store that keeps its text is missing, so it may have been a tool that the provider ran.
gap-break = The trace does not show whether any text had appeared before the failure.
gap-cause = The cause of the failure is recorded only in ZeroClaw's trace log.
gap-in-attempt = Earlier attempt { $turn }: { $gap }
gap-whose-turn = Turn { $other } also broke off shortly before turn { $this }, and is not safe to re-send.
gap-later-prompt = Turn { $id } came later in this conversation and may have had effects. Its prompt is not recorded, so it may have been "try again".
gap-open-work =
    { $count ->
        [one] This may ask, in other words, for the same thing as the open request of turn { $id }.
       *[other] This may ask, in other words, for the same thing as one of { $count } open requests, such as that of turn { $id }.
    }
gap-too-much-to-read = The turns around this one take up over 256 MiB of trace, so they were not read.
gap-unattended = Only a cron or heartbeat turn is recorded in the time that you asked about.
gap-no-install = An excerpt does not show what happened before it.
gap-older-attempts = This conversation had earlier turns, which the trace no longer holds.
gap-source-unreadable = { $source } cannot be read ({ $reason }).
gap-source-no-permission = No permission to read { $source }.
gap-source-bad-rows =
    { $count ->
        [one] A damaged row was skipped at { $source }.
       *[other] { $count } damaged rows were skipped, the first of them at { $source }.
    }
gap-source-oversized = { $source } is past a size limit (16 MiB a row, 16 GiB unpacked), and that part was skipped.
gap-source-pruned = Some turns are missing from { $source }: they were pruned, or could not be written.
gap-source-other-format = { $source } was written by another release of zcdiag, and cannot be read.
gap-source-replaced = { $source } was replaced while it was read.
gap-source-not-exposed = The gateway does not give out ZeroClaw's cost records, memory store, ACP sessions or config.

remedy-no-turn = The trace may be off, or the terminal's turn may have left no record.
remedy-run = To record future turns in full, define: `zeroclaw() { "{" } zcdiag run -- zeroclaw "$@"; { "}" }`.
remedy-run-acp = To record future turns in full, make the editor start `zcdiag run -- zeroclaw acp`.
remedy-own-level = Your --log-level, --verbose or RUST_LOG kept rows out of the trace. Start ZeroClaw without it next time.
remedy-trace-off = Tracing is off: set `log_persistence = "rotating"` under [observability].
remedy-trace-window = To keep more rows, set `log_persistence = "rotating"` under [observability].
remedy-no-install = Run this again with --config-dir, naming ZeroClaw's folder (usually ~/.zeroclaw) or an archive of it.
remedy-approval = The turn may have been waiting for an approval, or rows were lost.
remedy-scrollback = The terminal's scrollback shows it. Save that to a file, and pass the file together with --config-dir.
remedy-event-transport = Only the client's screen shows it.
remedy-provider-tools = Check what the client received, or the provider's own log.
remedy-whose-turn = Name the one you mean with --turn or --session.
remedy-too-much-to-read = Give a later --since, or find what floods the trace.
remedy-later-prompt = See it with `zcdiag explain --turn { $id }`. If it was another request, say so with `zcdiag done { $id }`.
remedy-open-work = Once that work has been dealt with, say so with `zcdiag done`.
remedy-permission = Run zcdiag as ZeroClaw's user. For Docker, use `docker cp` or a read-only mount: see docs/unknown.md.
remedy-not-exposed = To include those, copy ZeroClaw's folder to this machine and use --config-dir.
remedy-read-again = Run zcdiag again.
remedy-config = Run `zcdiag config-check`.

assumes-no-provider-tools = The provider ran no tools of its own.
assumes-newest-turn-recorded = Every later turn left a record.
assumes-earlier-attempts-recorded = Every earlier attempt left a record.
assumes-no-model-switch = The turn did not switch to another model and back.
assumes-get-only-reads = The turn's GET requests changed nothing.
assumes-scrollback-shows-commands = Each command in the scrollback was one line.
assumes-earlier-try-finished = An earlier try at this request may have had effects. A later answer made no call, and is taken to have finished it, so this is a new request.
assumes-marked-done = The work that was marked done has been dealt with.
assumes-user-rules = Your rules in { $path } are right.

cost-recorded = ZeroClaw recorded { $usd }.
cost-estimate =
    { $count ->
        [one] One request reported no usage, and is estimated at { $usd }.
       *[other] { $count } requests reported no usage, and are estimated at { $usd } in all.
    }
cost-see-bill = For the bill, see the endpoint's usage record.
cost-local = The model is local, so a re-send costs only time.

note-rival = You may mean turn { $id }, { $when }. See `zcdiag explain --turn { $id }`.
note-earlier-turn = Turn { $id } was { $when }. See `zcdiag explain --turn { $id }`.
note-set-aside = Turn { $id }, { $when }, does not count, because it was marked done.
note-recent-failure = Turn { $id }, { $when }, was not answered. See `zcdiag explain --turn { $id }`.
zeroclaw-crashed = ZeroClaw itself crashed. Report this to its maintainers.
note-repeated = Turn { $id }, { $when }, did the same thing twice. See `zcdiag explain --turn { $id }`.
note-approval = A call was denied. If you re-send, ZeroClaw will ask for approval again.
note-newer-release = ZeroClaw { $version } is newer than zcdiag knows, and is judged as { $known }.

## Settings that held a turn back. $where is one of the three `in-` phrases, and $table and $profile are config tables.

in-table = in [{ $table }]
in-runtime-profile = in the agent's runtime profile
in-new-runtime-profile = in a new [runtime_profiles.NAME], and set `runtime_profile = "NAME"` in [{ $table }]
advice-action-cap = ZeroClaw's hourly limit on actions, which is { $value }, was reached. Wait up to an hour, or raise `max_actions_per_hour` { $where }. Restart ZeroClaw after the change.
advice-action-cap-zero = ZeroClaw's limit is 0 actions an hour, which refuses every action. Raise `max_actions_per_hour` { $where }. Restart ZeroClaw after the change.
advice-action-cap-unread = ZeroClaw's hourly limit on actions was reached; by default it is { $value }. Wait up to an hour, or raise `max_actions_per_hour` { $where }. Restart ZeroClaw after the change.
approval-no-terminal = ZeroClaw had no terminal on which to ask for approval, so the same command will be denied again. Run it from an interactive terminal, and answer the question.
approval-perhaps-no-terminal = Unless you denied the call yourself, ZeroClaw had no terminal on which to ask, and the same command will be denied again. Run it from an interactive terminal.
approval-unattended = Nobody can be asked for approval in a turn of this kind, so the call will be denied again.
approval-unanswered = Nobody answered the request for approval in time, or the client cannot show one.
approval-skip-add = To let every { $tool } call run without approval, add "{ $tool }" to `auto_approve` in [{ $table }].
approval-skip-remove = To let every { $tool } call run without approval, remove "{ $entry }" from `always_ask` in [{ $table }].
approval-skip-move = To let every { $tool } call run without approval, remove "{ $entry }" from `always_ask` in [{ $table }], and add "{ $tool }" to `auto_approve` there.
approval-skip-unread = To let every { $tool } call run without approval, list it in `auto_approve`, and not in `always_ask`, in the agent's risk profile.
advice-printed-call = Set `native_tools = true` in [{ $profile }] if the server supports tool calls. If it is set already, choose another `model`.
advice-printed-call-native = Tools are already sent natively, so the model or its server mishandles them. Turn on the server's tool-call parser, or choose another `model` in [{ $profile }].
note-history-trimmed =
    { $count ->
        [one] ZeroClaw dropped the oldest turn of this conversation to keep within { $budget } tokens, so the model no longer sees it.
       *[other] ZeroClaw dropped the { $count } oldest turns of this conversation to keep within { $budget } tokens, so the model no longer sees them.
    }
note-trimmed-by-tokens = ZeroClaw dropped the oldest turns of this conversation, so the model no longer sees them.
note-trimmed-by-count = ZeroClaw dropped the oldest turns of this conversation, because there were too many. To keep more, raise `max_history_messages` in the agent's runtime profile.
advice-trim = To keep more, raise `{ $key }` { $where }.
advice-trim-window = This limit is `context_window` in [{ $profile }]. Raise it only if the model can take more.
advice-trim-unread = To keep more, raise `max_context_tokens` in the agent's runtime profile. A lower `context_window` in the model's profile overrides it.

## --timeline

step-round = round { $number } { $model }
step-break = stream broke: { $result }
step-fallback = asked again without streaming
step-fallback-unsent = logged a retry, but did not send it
step-retry = request to { $model } failed: { $result }
step-end = { $result }
