### zcdiag run. Each is one line behind "zcdiag: ".

run-recovered = { $model } answered, after a failure ({ $cause }).
run-resending = sending again in { $seconds } s ({ $send } of { $sends }).
run-not-recorded = this is not being recorded ({ $reason }). If a turn breaks, do not assume that a re-send is safe.
run-no-verdict = no verdict could be reached ({ $reason }). Do not assume that a re-send is safe.
run-no-terminal = there is no pseudo-terminal here, so prompts and the screen are not recorded. After a failure, run `zcdiag explain`.
run-refused = this ZeroClaw does not take the settings for recording, so it runs without them.
run-error-not-found = { $program } is not on the PATH.
run-resend-needs-message = it can only send a prompt again that was given to `zeroclaw agent` with -m. For piped input, use -m "$(cat)". Put sudo, docker, ssh or `env` with options in front of zcdiag.
run-resend-needs-install = --resend needs the install's records. { $reason }

## What a report says about turns under `run`.

gap-record-elsewhere = This turn ran under `zcdiag run`, and its record cannot be seen from here.
remedy-record-elsewhere = Run zcdiag on the original install, as the user who ran the turn and with their XDG_STATE_HOME. If the record is gone, check for yourself what the turn did, then run `zcdiag done { $turn }`.
gap-record-not-kept = This turn ran under `zcdiag run`, which keeps no record while tracing is off.
remedy-record-not-kept = Check for yourself what the turn did, then run `zcdiag done { $turn }`. To keep records, set `log_persistence = "rotating"` under [observability].
gap-record-not-written = This turn ran under `zcdiag run`, which could not write its record.
remedy-record-not-written = Check for yourself what the turn did, then run `zcdiag done { $turn }`.
gap-record-of-answer = This turn ran under `zcdiag run`. Its calls are not listed, because its record cannot be seen from here.
gap-provider-tools-named = The provider ran tools of its own, which ZeroClaw does not log: { $tools }.
advice-another-process = Stop the ZeroClaw daemon (`zeroclaw service stop`) or quit the other `zeroclaw` that is using this install. Or leave it running, and send the prompt through it.
