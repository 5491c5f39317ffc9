gap-source-unrecognised = Nothing in { $source } is recognised as ZeroClaw's.
gap-source-only-listed = { $source } only lists rows, without their errors or tool calls. Paste the output of `zeroclaw doctor traces --id { $reason }`, or run `zcdiag explain` on that machine.
gap-source-other-pane = Another pane shows an error ({ $source }), but not what its turn had done. Paste one pane at a time.

remedy-unrecognised = Paste the terminal from your prompt down to the error, or the output of `tail -n 200 ~/.zeroclaw/data/state/runtime-trace.jsonl`. On ZeroClaw's machine, `zcdiag explain` alone reads its records.
error-paste-too-many-lines = { $path } has more than { $limit } lines, which is too many for pasted text. Pass its end: `tail -n 5000 FILE | zcdiag explain -`.
