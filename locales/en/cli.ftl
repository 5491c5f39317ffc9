### The command itself, and failures that any subcommand can meet.

where-to-start =
    zcdiag says what broke in a ZeroClaw turn and whether a re-send is safe.

    A turn has just failed:   zcdiag explain
    You only have the screen: zcdiag explain -   (then paste it)
    Before the next failure:  zcdiag config-check
    Is it the endpoint?       zcdiag probe
    All commands:             zcdiag --help

error-no-install = Found no ZeroClaw install. Looked in: { $places }. Name the folder that holds config.toml with --config-dir or ZEROCLAW_CONFIG_DIR.
error-permission = No permission to use { $path }. Run zcdiag as the user that ZeroClaw runs as. For Docker, use `docker cp` or a read-only mount: see docs/evidence.md.
error-file = Cannot use { $path }: { $reason }.
