### zcdiag run. Each is one line behind "zcdiag: ".

run-recovered = { $model } answered, after a failure ({ $cause }).
run-resending = sending again in { $seconds } s ({ $send } of { $sends }).
run-not-recorded = this is not being recorded ({ $reason }). If a turn breaks, do not assume that a re-send is safe.
run-no-verdict = no verdict could be reached ({ $reason }). Do not assume that a re-send is safe.
run-no-terminal = there is no pseudo-terminal here, so prompts and the screen are not recorded. After a failure, run `zcdiag explain`.
run-refused = this ZeroClaw does not take the settings for recording, so it runs without them.
run-error-not-found = { $program } is not on the PATH.
