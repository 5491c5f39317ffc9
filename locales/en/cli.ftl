### The command itself, and failures that any subcommand can meet.

where-to-start =
    zcdiag says what broke in a ZeroClaw turn and whether a re-send is safe.

    A turn has just failed:   zcdiag explain
    Is the bot all right?     zcdiag status
    You only have the screen: zcdiag explain -   (then paste it)
    Before the next failure:  zcdiag config-check
    Is it the endpoint?       zcdiag probe
    All commands:             zcdiag --help

error-no-install = Found no ZeroClaw install. Looked in: { $places }. Name the folder that holds config.toml with --config-dir or ZEROCLAW_CONFIG_DIR.
error-permission = No permission to use { $path }. Run zcdiag as the user that ZeroClaw runs as. For Docker, use `docker cp` or a read-only mount: see docs/unknown.md.
error-file = Cannot use { $path }: { $reason }.
error-several-installs = Give one install at a time. Found: { $places }.
error-archive-too-big = { $path } holds more than { $size } GiB or { $count } files. Pack it again without the `agents` folder, or unpack it and name its folder.
error-paste-too-long = { $path } is neither a trace nor a store, and other text is read only up to { $limit } MiB. Pass its end: `tail -n 5000 FILE | zcdiag explain -`.
error-pipe-too-long = { $path } has sent more than { $limit } MiB, which is the most that zcdiag copies from a pipe to this disk. Save it to a file, and name that file.
error-ambiguous-turn = Several turns have an id that starts with { $id }. Give more of it: `zcdiag turns` lists them.
error-no-such-agent = The config has no agent `{ $agent }`. It has: { $agents }.
error-which-agent = This takes one agent. Give --agent one of: { $agents }.

## --gateway

error-gateway-url = --gateway takes an address such as http://127.0.0.1:42617, with no password or query. Put the token in ZCDIAG_GATEWAY_TOKEN or --token-file.
error-gateway-token-shape = The gateway token must be one word of ASCII. Check ZCDIAG_GATEWAY_TOKEN or the token file.
error-gateway-token-needed = { $url } wants a token (401). Put the one from pairing in ZCDIAG_GATEWAY_TOKEN, or name its file with --token-file.
error-gateway-token-refused = { $url } refused the token (401 or 403). Pair again to get a new one.
error-gateway-unreachable = Cannot reach the gateway at { $url }: { $reason }. Check the address, and that the daemon is running.
error-gateway-timeout = { $url } did not answer within { $seconds } s. Check the address, and that the daemon is running.
error-gateway-redirect = { $url } answered with a redirect, which zcdiag does not follow. Give the gateway's final address.
error-gateway-status = { $url } answered { $route } with HTTP { $status }. Check the daemon's log, and any proxy in front of it.
error-gateway-reply = { $url } did not answer { $route } as a ZeroClaw gateway does. Check the port and gateway.path_prefix.
error-gateway-too-long = The reply of { $url } to { $route } is over { $limit } MiB, or too slow. Copy the install here and use --config-dir.
warning-plain-http = Warning: the token goes to { $host } unencrypted. Use https or an SSH tunnel.

## Shared phrases

paste-now = Paste the text, then press Ctrl-D (on Windows, Ctrl-Z and Enter).
progress-read = Reading: { $megabytes } MiB
two-sentences = { $first } { $second }
and-more = and { $count } more
length-seconds = { $count } s
length-minutes = { $count } min
length-hours = { $count } h
length-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }

## turns

column-id = ID
column-time = TIME
column-transport = TRANSPORT
column-outcome = OUTCOME
column-cause = CAUSE
column-verdict = VERDICT
column-prompt = PROMPT
column-model = MODEL
column-failures = FAILED
column-recovered = RECOVERED
column-over-time = OVER TIME
summary-heading = Turns that met a failure: { $failures } of { $turns }.
summary-legend = FAILED is out of all that model's turns. Each mark is { $period }, from { $start }.

## cost

quote =
    { $count ->
        [one] { $each } for one attempt.
       *[other] { $each } per attempt, and { $total } for { $count } attempts.
    }
    This is arithmetic. For the bill, see the endpoint's own usage record.
quote-unpriced = Not priced. Give --input-rate and --output-rate, or add the model to [cost.rates] in ZeroClaw's config.
quote-local = The model is local, so a request costs only time.
