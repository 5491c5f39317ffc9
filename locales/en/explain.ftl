### zcdiag explain. Options, settings, commands and ids stay as they are in every language.

## The headline, behind the verdict's id.

reason-safe = You can re-send: the turn is over, and nothing took effect.
reason-safe-by-mark = You can re-send: nothing took effect in this turn, and the work before it was marked done.
reason-open-work =
    { $count ->
        [one] This turn changed nothing. Re-send it, unless it is another go at the open request below.
       *[other] This turn changed nothing. Re-send it, unless it is another go at one of the open requests below.
    }
reason-open-work-after-fix =
    { $count ->
        [one] This turn changed nothing, but would fail the same way again. It may also be another go at the open request below.
       *[other] This turn changed nothing, but would fail the same way again. It may also be another go at one of the open requests below.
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
       *[other] Do not re-send: { $count } calls have or may have taken effect.
    }
reason-earlier-attempt = Do not re-send: it could repeat what an earlier attempt did.
reason-only-earlier-unsafe = This turn changed nothing, but the unfinished turn { $id } did, and a re-send could repeat that.
reason-only-earlier-unknown = This turn changed nothing, but the unfinished turn { $id } may have, and a re-send could repeat that.
reason-only-later-unsafe = This turn changed nothing, but turn { $id }, a later go at the same request, did. A re-send could repeat that.
reason-only-later-unknown = This turn changed nothing, but turn { $id }, a later go at the same request, may have. A re-send could repeat that.
reason-no-install = This turn shows no effects, but only the install can rule out an earlier attempt.
reason-unknown = Do not re-send blind: the records cannot show all that happened.
reason-whose-turn = This turn changed nothing, but it may not be the one you mean.
reason-no-turn = No turn was found, so nothing can be called safe.

## Labels down the left side. Keep them short.

label-turn = Turn
label-prompt = Prompt
label-outcome = Outcome
label-cause = Cause
label-partial = Output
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
outcome-running = No ending yet.
outcome-unfinished = Never finished: it was killed or stopped without a record.
outcome-unknown = Not recorded.

break-before-output = The stream broke before any output.
break-after-output = The stream broke after output had begun.
break-unknown = Whether any output came first is not recorded.

## Each follows the marker's own text.

marker-turn-stream-interrupted = Output stopped part-way. This does not mean that no tool ran. In ZeroCode it can also mark a cancel or a kill.
marker-output-stopped = Output stopped part-way.
marker-turn-interrupted-by-user = The turn was cancelled, not always by a person: an admin kill reads the same, and before { $since } so does a closed tab.
marker-interrupted-not-by-tab = The turn was cancelled, not always by a person: an admin kill reads the same.
marker-turn-cancelled-client-rpc = The cancel came through the client. This names the channel it came by, not a person.
marker-turn-tool-interrupted-before-result = The tool gave no result. It may have done all, part or none of its work.
marker-turn-failed = The turn failed. This says nothing of why, or of which tools ran.

recovery-none = None: ZeroClaw does not retry after output, and no release resumes a stream.
recovery-not-sent = ZeroClaw logged a fallback, but sent no further request.
recovery-announced = ZeroClaw logged a fallback. Whether it sent one is not recorded.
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
tool-read-only = read-only
tool-earlier = earlier attempt
tool-later = later attempt
tool-child = by { $name }
tool-check = To check:
tool-times = ran { $count } times
tools-read = { $count } only read:
tool-rule = Your rule:
tools-none = None ran.
tools-none-recorded = None is recorded, which does not mean that none ran.
tools-more = And { $count } more: --json lists them all.

# $why is a phrase such as "appends to notes.txt".
repeat-overwrite = It { $why }. A repeat would do the same again, harmlessly.
repeat-duplicate = It { $why }. A repeat would make a duplicate.
repeat-irreversible = It { $why }. A repeat cannot be undone.
repeat-unknown = It { $why }. A repeat may do harm.

open-broke = Turn { $id } broke { $when }, and may have had effects.
open-no-answer = Turn { $id }, { $when }, may have had effects, and no record shows that its answer arrived.
open-known-by-a-call = Its prompt is not recorded. It ran { $call }
open-terminal-logs-no-answer = ZeroClaw's terminal does not log that a turn was answered.

files-written = Written in the workspace meanwhile:

## What the records cannot show, and what would record it next time.

gap-no-turn = The records hold no turn.
gap-no-match = No recorded turn matches the options.
gap-rounds =
    { $count ->
        [one] The calls of one tool round are not recorded.
       *[other] The calls of { $count } tool rounds are not recorded.
    }
gap-rounds-uncounted = No record lists all of this turn's tool rounds.
gap-calls-not-started =
    { $count ->
        [one] The model asked for a call that has no start row.
       *[other] The model asked for { $count } calls that have no start row.
    }
gap-no-ending-quiet = No ending is recorded: the terminal logs neither an answer nor a kill.
gap-no-ending-unknown = The evidence does not show how the turn ended.
gap-no-ending-unfinished = The records stop mid-turn, so its last steps may be missing.
gap-no-ending-running = More tools may yet run.
gap-agent-program = { $family } is an agent program, and ZeroClaw logs none of its tools.
gap-endpoint-runs-tools = Your rules say that the endpoint of { $profile } runs tools of its own, and ZeroClaw logs none of them.
gap-endpoint-may-run-tools = Your rules say that an endpoint runs tools of its own, and the records do not show which endpoint this turn used.
gap-provider-tools-reported = The provider ran tools of its own, which ZeroClaw does not log.
gap-output-not-text = Output reached the client, yet no text was stored: it was reasoning, or a tool that the provider ran.
gap-output-unread = Output reached the client, but the store that keeps its text is missing, so it may have been a tool that the provider ran.
gap-break = The trace is the same whether or not text had appeared.
gap-cause = The real cause is only in the trace.
gap-in-attempt = Earlier attempt { $turn }: { $gap }
gap-whose-turn = Turn { $other } also broke shortly before { $this }, and is not safe to re-send.
gap-later-prompt = Turn { $id } came later in this conversation and may have had effects. Its prompt is not recorded, so it may have been "try again".
gap-open-work =
    { $count ->
        [one] This may be another go, in other words, at the open request of turn { $id }.
       *[other] This may be another go, in other words, at one of { $count } open requests, such as that of turn { $id }.
    }
gap-too-much-to-read = The turns around this one take up over 256 MiB of trace, so they were not read.
gap-unattended = Only a cron or heartbeat turn is recorded since then.
gap-no-install = An excerpt cannot show what came before it.
gap-older-attempts = This conversation had earlier turns, which the trace no longer holds.
gap-source-unreadable = { $source } cannot be read ({ $reason }).
gap-source-no-permission = No permission to read { $source }.
gap-source-bad-rows =
    { $count ->
        [one] { $source } has a damaged row, which was skipped.
       *[other] { $source } has { $count } damaged rows from there on, which were skipped.
    }
gap-source-oversized = { $source } is past a size limit (16 MiB a row, 16 GiB unpacked), and that part was skipped.
gap-source-pruned = Some turns are missing from { $source }: they were pruned, or could not be written.
gap-source-other-format = { $source } was written by another release of zcdiag, and cannot be read.
gap-source-replaced = { $source } was replaced while it was read.
gap-source-not-exposed = The gateway does not expose the cost ledger, the memory store, ACP sessions or the config.

remedy-no-turn = The trace may be off, or the terminal's turn may have left no record.
remedy-run = To record it whole next time: `zeroclaw() { "{" } zcdiag run -- zeroclaw "$@"; { "}" }`.
remedy-run-acp = To record it whole next time, have the editor start `zcdiag run -- zeroclaw acp`.
remedy-own-level = Your --log-level, --verbose or RUST_LOG kept rows out of the trace.
remedy-trace-off = Tracing is off: set `log_persistence = "rotating"` under [observability].
remedy-trace-window = To keep more rows, set `log_persistence = "rotating"` under [observability].
remedy-no-install = Add the install, or an archive of it, with --config-dir.
remedy-approval = The turn may have been waiting for an approval, or rows were lost.
remedy-scrollback = The scrollback shows it: pass it as a FILE, beside --config-dir.
remedy-event-transport = Only the client's screen shows it.
remedy-provider-tools = Check the client's frames or the provider's own log.
remedy-whose-turn = Name the one you mean with --turn or --session.
remedy-too-much-to-read = Give a later --since, or find what floods the trace.
remedy-later-prompt = See it with `zcdiag explain --turn { $id }`. If it was another request, say so with `zcdiag done { $id }`.
remedy-open-work = Once that work has been dealt with, say so with `zcdiag done`.
remedy-permission = Run zcdiag as ZeroClaw's user. For Docker, use `docker cp` or a read-only mount: see docs/unknown.md.
remedy-not-exposed = For those, copy the install here and use --config-dir.
remedy-read-again = Run zcdiag again.
remedy-config = Run `zcdiag config-check`.

assumes-no-provider-tools = The provider ran no tools of its own.
assumes-newest-turn-recorded = No later turn went unrecorded.
assumes-earlier-attempts-recorded = No earlier attempt went unrecorded.
assumes-no-model-switch = The turn did not switch models and back.
assumes-get-only-reads = Its GET requests changed nothing.
assumes-scrollback-shows-commands = Each command in the scrollback was one line.
assumes-marked-done = The work that was marked done has been dealt with.
assumes-user-rules = Your rules in { $path } are right.

cost-recorded = { $usd } recorded.
cost-estimate =
    { $count ->
        [one] One request reported no usage: about { $usd } by arithmetic.
       *[other] { $count } requests reported no usage: about { $usd } by arithmetic.
    }
cost-see-bill = For the bill, see the endpoint's usage record.
cost-local = The model is local, so a re-send costs only time.

note-rival = The other is turn { $id }, { $when }. See `zcdiag explain --turn { $id }`.
note-earlier-turn = Turn { $id } was { $when }. See `zcdiag explain --turn { $id }`.
note-set-aside = Turn { $id }, { $when }, does not count, because it was marked done.
note-recent-failure = Turn { $id }, { $when }, was not answered. See `zcdiag explain --turn { $id }`.
zeroclaw-crashed = ZeroClaw itself crashed. Report this to its maintainers.
note-repeated = Turn { $id }, { $when }, did the same thing twice. See `zcdiag explain --turn { $id }`.
note-approval = A re-send will ask for approval afresh.
note-newer-release = ZeroClaw { $version } is newer than zcdiag knows, and is judged as { $known }.

## --timeline

step-round = round { $number } { $model }
step-break = stream broke: { $result }
step-fallback = fallback to a plain request
step-fallback-unsent = fallback logged, not sent
step-retry = request to { $model } failed: { $result }
step-end = { $result }
