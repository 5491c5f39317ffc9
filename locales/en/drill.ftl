### zcdiag drill. Keep config keys and commands as they are.

drill-error-no-binary = Found no zeroclaw on PATH. Name the binary with --zeroclaw PATH.
drill-error-not-a-program = { $path } is not a program that can be run. Give --zeroclaw the path of the zeroclaw binary.
drill-error-no-version = `{ $path } --version` gave no ZeroClaw version. Give --zeroclaw the binary itself, not a wrapper.
drill-error-too-old = { $path } is older than ZeroClaw { $series }, which the drill needs. Name a newer binary with --zeroclaw.
drill-error-agent-does-not-start = ZeroClaw cannot start agent `{ $agent }`. Run `zcdiag config-check` to see why.

drill-notice = Running { $path } against a local server, with a temporary config and dummy keys.

## The trials

drill-list-own = ZeroClaw { $version }, agent { $agent }, with your models: { $models }
drill-list-extra = The same, with { $model } added to fallback_models
drill-cut-before-output = First request cut before any text:
drill-cut-after-output = First request cut after some text:
drill-cut-every-request = Every request cut:
drill-outcome-answered = recovered
drill-outcome-failed = the turn failed
drill-outcome-void = no result
drill-label-sent = sent
drill-label-predicted = predicted
drill-label-shown = terminal
drill-label-note = note:
drill-request-streaming = { $model }, streaming
drill-request-plain = { $model }, not streaming
drill-request-answered = { $request }: answered
drill-request-cut = { $request }: cut
drill-request-none = no request

## What they show

drill-note-stand-ins = These profiles could have reached the network, so the drill replaced each with a similar provider family: { $profiles }.
drill-note-unfaithful = The drill could not copy every setting that affects your requests, so your ZeroClaw may send others. `zcdiag config-check` predicts them from your own config.
drill-note-refused = ZeroClaw also tried to reach these hosts, and was stopped: { $hosts }.
drill-recovers = In the terminal, your config recovers from one cut stream. Over WebSocket, RPC and ACP, a cut after some text is not retried.
drill-needs-model = With your config, one cut stream ends the turn. With one more model it recovers: add one to fallback_models in [providers.models.{ $profile }].
drill-never-recovers = One cut stream ends the turn, even with one more model. Run `zcdiag config-check`.
drill-as-predicted = Every request was as config-check predicts for { $version }.
drill-not-as-predicted = The requests differ from what config-check predicts for { $version }. Trust the drill, and send its --json output to zcdiag's maintainers.
drill-timed-out = ZeroClaw did not finish its turn and was stopped, so the drill ends here. Allow it longer with --timeout.
drill-did-not-run = ZeroClaw did not run its turn, so the drill ends here. Its output is shown above. Check that --zeroclaw names the binary itself, not a wrapper.
