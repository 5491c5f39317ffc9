### Reading a config.

config-unreadable = Cannot read { $path }: { $reason }.
config-not-utf8 = { $path } is not UTF-8 text, so ZeroClaw will not start.
config-invalid-toml = { $path } is not valid TOML, so ZeroClaw runs on its defaults.
config-schema-invalid = `schema_version` in { $path } is not a positive whole number, so ZeroClaw runs on its defaults.
config-schema-too-new = { $path } has schema { $number }, which is newer than this release reads.
config-secret-in-1password = The key is kept in 1Password (op://), and zcdiag does not run `op`.
config-secret-key-missing = The value is encrypted, and { $path } is missing.
config-secret-key-wrong = { $path } does not decrypt the value.

### The report of config-check.

config-error-unusable = { $problem } Run `zcdiag config-check`.
config-error-no-agents = { $path } has no enabled agent. Run `zcdiag config-check`.
config-version =
    { $origin ->
        [option] Judged as ZeroClaw { $version }.
        [records] Judged as ZeroClaw { $version }, the version in the install's records.
        [schema] Judged as ZeroClaw { $version }, from the file's `schema_version`.
        [older] ZeroClaw { $version } is too old to check. This is what an upgrade to { $oldest }–{ $newest } would bring.
       *[unknown] Judged as ZeroClaw { $oldest }–{ $newest }, since no record gives the version. Name it with --zeroclaw-version.
    }
config-version-newer = zcdiag does not know this release, and takes it to behave like { $newest }.
config-overrides = Overrides from this shell were applied, and a daemon's may differ: { $names }
config-agent =
    Agent `{ $agent }` uses { $route ->
        [vendor] one vendor:
        [gateway] one gateway:
        [several] these models, in this order:
        [local] a local model:
        [program] an agent program:
       *[endpoint] one endpoint:
    }
config-route-gives-up =
    { $route ->
        [vendor] No model can answer while that vendor is down.
        [gateway] No model can answer while that gateway is down, and its own retries do not show in ZeroClaw's logs.
        [several] You cannot tell in advance which model will answer, or what a turn will cost.
        [local] No model can answer while that machine is busy or off. A retry costs only time.
        [program] Replies do not stream, and ZeroClaw keeps no record of the tools that the program runs.
       *[endpoint] No model can answer while that endpoint is down.
    }
config-agent-stopped = Agent `{ $agent }` does not start.
config-streams = asked first, with streaming
config-more = and { $count } more
config-shared-host = Every model is on { $host }, so one outage stops them all.
config-sends-nothing = Every turn fails before a request is sent.
config-on = On { $releases }:
config-differs =
    { $case ->
        [stopped] On { $releases }: no turn runs.
        [ends] On { $releases }: no retry, so a break ends the turn.
       *[retried] On { $releases }: up to { $requests } requests, and { $model } is asked next.
    }
config-column-break = If the stream breaks
config-column-requests = Requests
config-column-twice = Text twice
config-column-answer = Answer from
config-break-before-output = before output
config-break-after-output = after output
config-break-after-output-terminal = terminal, channel
config-break-after-output-client = WebSocket, RPC, ACP
config-break-unstreamed = not streamed
config-yes = yes
config-no = no
config-no-answer = nobody
config-worst-cost =
    Worst case: ${ $usd } for { $count ->
        [one] one request
       *[other] { $count } requests
    } of { $input } tokens in and { $output } out.
config-severity =
    { $severity ->
        [error] error
        [warning] warning
       *[note] note
    }
config-on-releases = { $message } (on { $releases })
config-why = why:
config-so = so:
config-help = help:
config-help-with-lines =
    { $help }
    { $lines }
config-summary = Errors: { $errors }. Warnings: { $warnings }. Notes: { $notes }.
config-more-findings = Further findings of `{ $id }` are not shown ({ $count }). `zcdiag config-check --json` lists them all.
config-fixable = Add --fix to mend { $ids }.
config-see-explain = More: zcdiag config-check --explain { $id }
config-type =
    { $type ->
        [text] a quoted string
        [flag] `true` or `false`, with no quotes
        [number] a number, with no quotes
        [integer] a whole number, with no quotes
        [bounded] a whole number from 0 to { $largest }, with no quotes
        [choice] one of { $choices }
        [texts] a list of strings, such as `["a"]`
        [list] a list
        [table] a table
       *[big-count] a whole number, 0 or more, with no quotes
    }

### --fix

config-fix-heading = This change mends:
config-fix-price = A rotating trace keeps a week of commands and tool output on disk. So --yes turns it on only with `--select { $id }`, which mends nothing else. To skip this fix, give `--ignore { $id }`.
config-fix-question = Apply it?
config-fix-done = Done. Restart ZeroClaw for it to take effect. The old file is kept as { $backup }
config-fix-declined = Nothing was changed. To apply it without a question, add --yes.
config-fix-nothing = Nothing was changed, because there is nothing that --fix can mend with certainty.
config-changed-meanwhile = { $path } changed after it was read, so nothing was written. Run the command again.
config-fallback-model-needs-agent = Several agents have only one model. Choose one of them with --agent.
config-fallback-model-is-primary = `{ $model }` is the primary model, which ZeroClaw skips as a fallback. Name another, or leave out --fallback-model.

### Findings. Each has a headline, a reason (-why), help (fix-) and, for --explain, a story of one paragraph a line.

finding-not-utf8 = the file is not UTF-8 text
finding-not-utf8-why = ZeroClaw stops with "Failed to read config file".
fix-not-utf8 = Save it as UTF-8. In Windows PowerShell 5, `>` writes UTF-16.
finding-not-utf8-story = ZeroClaw reads UTF-8 only, with or without a byte-order mark and with LF or CRLF line ends. A file in UTF-16, or with one accented letter in an older encoding, stops every command. Save it as UTF-8.

finding-invalid-toml =
    { $case ->
        [inside] the file is { $format } with a config inside
        [format] the file is { $format }, not TOML
       *[syntax] the file is not valid TOML
    }
finding-invalid-toml-why = ZeroClaw ignores the whole file and runs on its defaults, which have no agent.
fix-invalid-toml =
    { $case ->
        [inside] Save the config alone, without the { $format } around it, and check that file.
        [format] ZeroClaw reads only TOML. Check its config.toml.
       *[syntax] Look for a missing quote or bracket, a single backslash between double quotes, or a key or table that is there twice.
    }
finding-invalid-toml-story = One syntax error makes ZeroClaw load its defaults in place of the whole file. The mistake is on the line shown or shortly before it. The line is not quoted, since it may hold a secret.

finding-unsupported-schema = `schema_version` is not a number from 1 to { $newest }
finding-unsupported-schema-why =
    { $case ->
        [future] zcdiag does not know this schema, so it cannot check the file.
       *[refused] This release ignores the whole file and runs on its defaults.
    }
fix-unsupported-schema = If a newer ZeroClaw wrote the file, upgrade zcdiag or name that release with --zeroclaw-version. Otherwise write `schema_version = 3`.
finding-unsupported-schema-story = ZeroClaw { $series } reads schemas 1 to 3, and { $since } reads 4 as well. With any other value, or a quoted number, it loads its defaults. This happens most often after a downgrade.

finding-missing-schema-version = the file is written for schema 3 but is read as schema { $number }
finding-missing-schema-version-why = ZeroClaw migrates it as an old file. That empties each profile, so no agent finds its model.
fix-missing-schema-version = Put this at the top, above every table:
finding-missing-schema-version-story = A file with no `schema_version` counts as schema 1. ZeroClaw then migrates it, and mistakes a table such as `[providers.models.openai.main]` for an unknown setting of a profile called `openai`. Write `schema_version = 3` on the first line. Below a table's header, the key would belong to that table.

finding-old-schema = the file has the old schema { $number }
finding-old-schema-why =
    { $case ->
        [read-only] ZeroClaw still loads the file, but `zeroclaw config set` refuses to change it until you run `zeroclaw config migrate`.
       *[unchecked] ZeroClaw migrates it in memory at each start. zcdiag does not look for unknown keys in such a file, and --fix does not change it.
    }
fix-old-schema = Rewrite the file, then check it again:
finding-old-schema-story = ZeroClaw converts an old file in memory at each start, and `zeroclaw config migrate` rewrites it. From schema 1 or 2, the conversion drops `fallback_providers`, `model_fallbacks` and `cost.prices`, so the agent is left with one model and no prices. If the file has no `[agents]`, the agent gets the provider family that comes first in the alphabet, which may not be your old default. So read the file after you migrate it.

finding-bad-override = this variable names no setting, or its value has the wrong type
finding-bad-override-why = ZeroClaw will not start with it set.
fix-bad-override = Unset or correct it. Its name is `ZEROCLAW_` and the key's path, with `__` for each dot.
finding-bad-override-story = Any variable named `ZEROCLAW_` and then lower-case letters overrides a key. An unknown path, a bad value or `schema_version` stops the load. zcdiag sees only this shell's variables, and a service may have others.

finding-undecryptable-secret = an encrypted value cannot be read
finding-undecryptable-secret-why = { $reason } ZeroClaw will not start unless it can decrypt every value.
fix-undecryptable-secret = Restore the `.secret_key` that goes with this file, or replace the value with its plain text.
finding-undecryptable-secret-story = Values that start with `enc2:` or `enc:` are encrypted with `.secret_key`, beside config.toml. A config copied to another machine needs that file too. Without it, each secret has to be entered again.

finding-wrong-type = `{ $name }` must be { $expected }
finding-wrong-type-why =
    { $scope ->
        [key] ZeroClaw uses the default.
        [profile] ZeroClaw drops all of `{ $lost }`.
       *[section] ZeroClaw resets all of `{ $lost }` to its defaults.
    }
fix-wrong-type =
    { $case ->
        [messages] For the Messages API, remove it and put the profile under `providers.models.anthropic`.
       *[other] Correct the value.
    }
finding-wrong-type-story = One value of the wrong type makes ZeroClaw discard more than that key. In a model profile, it drops the profile. Elsewhere it resets the whole top-level section, so a mistake in one agent removes every agent. A negative number or an unknown choice counts as a wrong type.

finding-missing-alias = `{ $table }` holds settings but has no alias
finding-missing-alias-why = ZeroClaw takes each key for the name of a table, and drops it.
fix-missing-alias = Add a name of your choice to the header:
finding-missing-alias-story = Profiles, agents and cron jobs each have a name, which is the last part of the header. Write `[providers.models.openai.main]`, and refer to it as `openai.main`.

finding-duplicate-key = `{ $name }` is the old name of `{ $meant }`, and both are set
finding-duplicate-key-why = ZeroClaw drops all of `{ $lost }`.
fix-duplicate-key = Remove `{ $name }`.
finding-duplicate-key-story = ZeroClaw still reads some old names, such as `runtime_trace_mode` for `log_persistence`. With both in one table, it rejects the table and uses its defaults. Keep the new name only.

finding-unknown-key =
    { $listed ->
        [no] `{ $name }` is not a key that zcdiag knows here
       *[yes] ZeroClaw has no key `{ $name }` here
    }
finding-unknown-key-why =
    { $listed ->
        [no] zcdiag has no list of this release's keys. If it is not one, ZeroClaw ignores it.
       *[yes] It is ignored, and does nothing.
    }
fix-unknown-key =
    { $case ->
        [near] Did you mean `{ $meant }`?
        [quote] Quote a model id that has a dot in it:
       *[other] Remove it, or look for the right name in the output of `zeroclaw config list`.
    }
finding-unknown-key-story = ZeroClaw silently ignores a key that it does not know inside a table. If you write `fallback_model` for `fallback_models`, for example, you have no fallback and get no warning. On a release whose keys zcdiag does not know, this finding is only a note.

finding-misplaced-key = `{ $name }` is in the wrong table
finding-misplaced-key-why = ZeroClaw ignores it here.
fix-misplaced-key =
    { $case ->
        [header] Write it as the table `{ $table }`.
        [top] Write it as `{ $meant }` at the top of the file, above every table.
       *[table] Write it as `{ $meant }` under `{ $table }`.
    }{ $link ->
        [none] {""}
       *[other] {" "}The agent must name that profile in `{ $link }`.
    }
finding-misplaced-key-story = `fallback`, `fallback_models` and `timeout_secs` belong to a profile. `provider_retries` belongs to `[reliability]` and holds for every profile. Anywhere else they are dropped without a word. A key belongs to the nearest header above it.

finding-retired-key = `{ $name }` is no longer read
finding-retired-key-why = It belongs to an older release, and this one ignores it.
fix-retired-key =
    { $case ->
        [gone] Remove it.
       *[replaced] Use `{ $meant }`.
    }
finding-retired-key-story = Schema 3 moved keys, models and fallbacks into profiles. The old keys draw no warning, and migration does not convert `fallback_providers` or `model_fallbacks`. Write them again as `fallback` and `fallback_models` on the primary profile.

finding-newer-key = `{ $name }` needs a newer ZeroClaw
finding-newer-key-why = This release ignores it.
fix-newer-key = Upgrade ZeroClaw, or remove it.
finding-newer-key-story = The key is valid, but came in a later release than the one that the file is judged as. If you have upgraded and not yet run a turn, the records still give the old version: name the new one with --zeroclaw-version.

finding-no-agent = no agent is enabled
finding-no-agent-why = There is no turn to check.
fix-no-agent = Run `zeroclaw quickstart`, or add an `[agents.<alias>]` table.
finding-no-agent-story = ZeroClaw has no default agent. Each `[agents.<alias>]` table names a `model_provider` and a `risk_profile`. To check a disabled agent, name it with --agent.

finding-dangling-provider =
    { $case ->
        [unset] `model_provider` is not set
       *[named] there is no profile `{ $ref }`
    }
finding-dangling-provider-why = The agent does not start without one.
fix-dangling-provider = Name a profile as `<family>.<alias>`. The file has: { $known }
finding-dangling-provider-story = `model_provider = "custom.local"` needs a table `[providers.models.custom.local]`. Both parts are required, exactly as written. A `[[model_routes]]` entry whose provider cannot be built stops every agent, even if its hint is never used.

finding-missing-risk-profile =
    { $case ->
        [unset] agent `{ $agent }` has no `risk_profile`
       *[named] there is no risk profile `{ $name }`
    }
finding-missing-risk-profile-why = The agent does not start without one.
fix-missing-risk-profile = Set `risk_profile` to the name of a table such as this, which may be empty:
finding-missing-risk-profile-story = A risk profile says what an agent's tools may do, and every agent must name one that exists. An empty `[risk_profiles.default]` gives ZeroClaw's supervised defaults.

finding-missing-model = `{ $ref }` has no `model`
finding-missing-model-why = An agent that uses this profile starts only if you give `zeroclaw agent` the --model option.
fix-missing-model = Add `model` to the profile.
finding-missing-model-story = No provider has a default model. The profile that an agent names needs `model`, spelt as the provider spells it.

finding-fallback-without-key = fallback `{ $ref }` has no `api_key`
finding-fallback-without-key-why = That stops the whole agent, even while its primary works.
fix-fallback-without-key = Give the profile its own `api_key`, or take it out of `fallback`.
finding-fallback-without-key-story = ZeroClaw builds every fallback at start-up, and gives up if one has no credential. A fallback inherits nothing from the primary, and variables such as `OPENAI_API_KEY` are not read. If your service supplies the key in a `ZEROCLAW_` variable, set that here too.

finding-unbuildable-profile =
    { $case ->
        [unknown-kind] `{ $detail }` is no kind of provider
        [refuses-key] `{ $ref }` does not accept `{ $name }`
        [foreign-key] the key of `{ $ref }` looks like one for { $detail }
       *[lacks-key] `{ $ref }` needs `{ $name }`
    }
finding-unbuildable-profile-why = ZeroClaw cannot build this provider, so no agent that uses it starts.
fix-unbuildable-profile =
    { $case ->
        [unknown-kind] Use a family's name or `openai-compatible`, or remove `kind`.
        [refuses-key] Remove `{ $name }`.
        [foreign-key] Use this family's key, or move the profile to `{ $detail }`.
       *[lacks-key] Add `{ $name }` to the profile.
    }
finding-unbuildable-profile-story = ZeroClaw builds the primary, every fallback and every route at start-up, and one failure stops the agent. `custom` needs a `uri`, and `azure` a `resource` and a `deployment`. With no `uri`, a key that has another vendor's prefix is refused.

finding-strict-tools-mixed = strict tool parsing fails every turn of `{ $agent }`
finding-strict-tools-mixed-why = `{ $ref }` has no native tool calls while another of the agent's models has them, so no request is sent.
fix-strict-tools-mixed = Set `native_tools = true` on every profile that the agent uses, or set `strict_tool_parsing = false`.
finding-strict-tools-mixed-story = From { $since }, tools are sent natively only if every candidate takes them. With `strict_tool_parsing`, a mixed list is refused at each turn. `custom` and `groq` have no native tools unless `native_tools = true` is set.

finding-single-candidate = `{ $ref }` has no fallback
finding-single-candidate-why =
    { $case ->
        [stranded] A broken stream ends the turn. ZeroClaw logs a retry and sends none.
       *[retried] No other model can answer when this one keeps failing.
    }
fix-single-candidate =
    { $case ->
        [stranded] Upgrade to { $since } or later, or copy the profile as `{ $twin }` and add this to the original:
       *[retried] If another model may answer, add it to the profile:
    }
finding-single-candidate-story =
    A candidate is a model that ZeroClaw may ask: the profile's `model`, its `fallback_models`, and the models of the profiles in its `fallback`. When a stream breaks before output, ZeroClaw asks the candidates again without streaming. { $until } skips the one that broke, even if it is the only one. The turn then ends with "failed after 0 failure event(s)", whatever `provider_retries` says. { $earlier }, and { $since } and later, do retry a lone candidate.
    On { $until }, a second alias with the same endpoint and model counts as another candidate. That restores the retry without changing who answers, and `zcdiag config-check --fix` writes it. When you change the key or the model later, change both copies. To have another model answer, add `--fallback-model MODEL`.
    No setting recovers a turn over WebSocket, RPC or ACP once output has reached the client.

finding-retries-unused = `provider_retries = { $retries }` does not help `{ $ref }`
finding-retries-unused-why = After a stream breaks, this release retries only on other models, and this profile has none.
fix-retries-unused = Add a model to `fallback_models`. The retries then go to that model.
finding-retries-unused-story = `provider_retries` counts requests that do not stream, and a stream is never reopened. On { $until } the candidate whose stream broke gets no such request, so a higher number helps only the other candidates, and turns that never stream, such as `-m`.

finding-api-keys-unused = the keys in `reliability.api_keys` are never used
finding-api-keys-unused-why = After a rate limit ZeroClaw picks one of these keys, and never sends it.
fix-api-keys-unused = Give each spare key a profile of its own, and list those in `fallback`.
finding-api-keys-unused-story = The list looks like a pool of keys, and the log speaks of rotating them, but every request carries the profile's own `api_key`. The list adds no candidate either. A second profile with the other key does both.

finding-fallback-dangling =
    { $case ->
        [ambiguous] fallback `{ $ref }` could be a profile of several families
       *[other] fallback `{ $ref }` names no profile
    }
finding-fallback-dangling-why = ZeroClaw skips it.
fix-fallback-dangling = If it is a model id, move it to `fallback_models`. `fallback` takes the names of profiles, and the file has: { $known }
finding-fallback-dangling-story = `fallback` lists other profiles, as `<family>.<alias>`. An alias alone works if only one family has it. `fallback_models` lists other models on the same endpoint. An entry that does not resolve is skipped.

finding-fallback-cycle = `fallback` loops back to { $refs }
finding-fallback-cycle-why = ZeroClaw skips a fallback that leads back to an earlier profile, so this adds no retry.
fix-fallback-cycle = Remove the entry. To try the same model again, copy its profile under another alias, and list the copy in `fallback`.
finding-fallback-cycle-story = ZeroClaw follows `fallback` depth first, and skips a reference to the profile itself or to one that led to it. A loop does no harm, but it does not go round again as it seems to.

finding-fallback-too-deep = `fallback` never reaches { $refs }
finding-fallback-too-deep-why = ZeroClaw follows fallbacks { $depth } levels deep.
fix-fallback-too-deep = List them in the primary's own `fallback`, which may be of any length.
finding-fallback-too-deep-story = A chain in which each profile names the next ends three steps from the primary. One flat list on the primary gives the same order and has no limit.

finding-fallback-repeats-primary =
    { $case ->
        [blank] `fallback_models` has a blank entry
       *[repeat] `fallback_models` repeats the primary model, `{ $model }`
    }
finding-fallback-repeats-primary-why = ZeroClaw skips it.
fix-fallback-repeats-primary = Name another model. To try the same one again, copy the profile under another alias, and list the copy in `fallback`.
finding-fallback-repeats-primary-story = An entry of `fallback_models` that is blank, or equal to the profile's `model`, adds no candidate. A second alias with the same endpoint and model, listed in `fallback`, does.

finding-fallback-without-model = fallback `{ $ref }` has no `model`
finding-fallback-without-model-why = ZeroClaw asks it for the primary's model, `{ $model }`, and ignores its `fallback_models`.
fix-fallback-without-model = Add `model` to the profile.
finding-fallback-without-model-story = A fallback with no `model` is asked for the primary's. Another vendor is unlikely to know that id, and you would learn so only during an outage.

finding-primary-cannot-stream =
    { $case ->
        [alone] `{ $ref }` cannot stream
       *[replaced] `{ $ref }` cannot stream, so `{ $other }` answers in its place
    }
finding-primary-cannot-stream-why =
    { $case ->
        [alone] Each reply appears all at once, and must finish within the time limit.
       *[replaced] Every turn that streams goes to `{ $model }`, even while the primary works.
    }
fix-primary-cannot-stream =
    { $remedy ->
        [wire] If the endpoint has the Responses API, set this. For chat completions, use the `custom` family.
        [fallback] Use a primary that streams, or only fallbacks that do not.
       *[none] For streaming, reach the model through a family that streams, such as `custom`.
    }
finding-primary-cannot-stream-story =
    ZeroClaw streams from the first candidate that can. If the primary cannot, a fallback serves every turn in the terminal and over WebSocket, RPC or ACP, and the primary is asked only after that one fails.
    `openai` streams only with `wire_api = "responses"`. `azure`, `gemini`, `bedrock`, `copilot`, `telnyx`, `ovh`, `hailo_ollama` and the agent programs never do, nor does a chat profile with `thinking_passthrough`.

finding-native-tools-lost = fallback `{ $ref }` turns native tools off for the primary too
finding-native-tools-lost-why = Unless every fallback supports native tool calls, ZeroClaw only describes the tools in the prompt, for every model.
fix-native-tools-lost = If it supports them, set `native_tools = true` on it. Otherwise choose another fallback.
finding-native-tools-lost-story = From { $since }, one request has to suit every candidate. Adding a fallback with no native tools therefore changes how the primary is given its tools, on every turn. `custom` and `groq` have them only with `native_tools = true`.

finding-too-many-requests =
    { $case ->
        [candidates] the fallbacks make more than { $limit } candidates
       *[requests] one failed call can send { $total } requests
    }
finding-too-many-requests-why = In an outage the turn would run for hours. zcdiag lists only the first { $limit } of them.
fix-too-many-requests = Lower `provider_retries`, and keep `fallback` lists short and flat.
finding-too-many-requests-story = ZeroClaw has no cap on `provider_retries`, and adds a profile once for each path that leads to it. Each candidate gets every retry, with waits of up to 10 s between them.

finding-missing-api-key =
    { $case ->
        [malformed] the key of `{ $ref }` is not of the form `id.secret`
       *[absent] `{ $ref }` has no `api_key`
    }
finding-missing-api-key-why = Every call to it fails, unless a service's environment supplies a key.
fix-missing-api-key = Set `api_key` on the profile. For a server that needs none, any text will do.
finding-missing-api-key-story = The Messages, Responses and OpenAI clients send nothing without a key, even to a local server. Variables such as `OPENAI_API_KEY` are not read. To keep the key out of the file, set `ZEROCLAW_providers__models__<family>__<alias>__api_key`.

finding-invalid-uri = the `uri` of `{ $ref }` is not an HTTP address
finding-invalid-uri-why = Every call to it fails before a request is sent.
fix-invalid-uri = Start it with `http://` or `https://`.
finding-invalid-uri-story = ZeroClaw starts with a `uri` such as `localhost:8080/v1`, and then fails each call. The scheme is required.

finding-messages-on-custom = `{ $ref }` sends chat requests to what looks like a Messages endpoint
finding-messages-on-custom-why = This family does not speak Anthropic's Messages API. Requests go to { $url }
fix-messages-on-custom = Move the profile to `anthropic`, and leave `/v1` off its `uri`:
finding-messages-on-custom-story = The family decides the protocol, and the address does not. `custom` speaks chat completions or Responses. For any server with the Messages API, use the `anthropic` family and set `uri`.

finding-uri-doubled = the `uri` of `{ $ref }` ends in a part that ZeroClaw adds
finding-uri-doubled-why = Requests go to { $url }
fix-uri-doubled = Cut that part from the end of `uri`.
finding-uri-doubled-story = `anthropic` always adds `/v1/messages`, so its `uri` must stop before `/v1`. The other families add `/chat/completions` or `/responses`, and never `/v1`. A doubled path usually ends in a 404.

finding-setting-ignored = `{ $kind }` ignores this `{ $name }`
finding-setting-ignored-why = Requests still go to { $url }
fix-setting-ignored = Remove it, or use the `custom` family, which honours it.
finding-setting-ignored-story = `openrouter`, `groq`, `azure`, `gemini`, `bedrock`, `copilot`, `telnyx` and `ovh` ignore `uri`, so a proxy named there is bypassed. Only `custom`, `openai`, `llamacpp`, `xai` and `opencode` honour `wire_api`. With `kind` set, `wire_api` is read from the profile of the same alias in that family.

finding-idle-limit-fixed = `timeout_secs = { $timeout }` does not let a stream from `{ $ref }` stay silent for longer
finding-idle-limit-fixed-why = A stream that is silent for { $limit } s is still given up.
fix-idle-limit-fixed =
    { $case ->
        [upgrade] Upgrade to { $since } or later, where `timeout_secs` raises that limit. Until then, use `zeroclaw agent -m`, which does not stream.
       *[never] No setting raises that limit. Have the server send keep-alives, or use `zeroclaw agent -m`, which does not stream.
    }
finding-idle-limit-fixed-story =
    ZeroClaw gives up a stream that stays silent, as a slow model does while it reads a long prompt. For chat and Responses the limit is 300 s. From { $since } a higher `timeout_secs` raises it, except on OpenRouter and Codex. For Anthropic it is 90 s on every release.
    Where the limit is fixed, shorten the prompt, have the server or proxy send keep-alives, or use `zeroclaw agent -m`. That does not stream, so `timeout_secs` alone bounds it.

finding-stream-time-limit = `{ $ref }` cuts off any reply that takes over { $timeout } s
finding-stream-time-limit-why = On this release `timeout_secs` bounds the whole OpenRouter stream, even while text is arriving.
fix-stream-time-limit = Raise it on the profile:
finding-stream-time-limit-story = Up to { $until }, an OpenRouter stream has a total limit of `timeout_secs`, 120 s by default. A long reply breaks after output, which looks like a dropped connection. From { $since } only silence ends it.

finding-cron-reruns-tools = if one of these cron jobs fails, it starts again and repeats its tool calls: { $jobs }
finding-cron-reruns-tools-why = If a stream breaks after a tool has sent or paid something, that can happen { $runs } times.
fix-cron-reruns-tools = Unless every job is safe to repeat, set this under `[reliability]`:
finding-cron-reruns-tools-story = When an agent job fails, the scheduler starts it again from its prompt, twice by default, with no memory of the tools that already ran. Set `scheduler_retries = 0` under `[reliability]`, or make each job safe to repeat. The setting holds for all jobs, including those made with `zeroclaw cron`.

finding-unpriced-model = `{ $model }` has no rates
finding-unpriced-model-why = Its calls are recorded at $0, so retries look free and no budget stops them.
fix-unpriced-model = Add its price for a million tokens:
finding-unpriced-model-story = ZeroClaw prices a call from `[cost.rates.providers.models.<family>."<model>"]`, with `input_per_mtok` and `output_per_mtok` in US dollars. The table is keyed by family, not alias. With no rate the call counts as $0, and the daily and monthly limits never apply. A broken stream that reports no tokens is not recorded at all, though the provider may bill it.

finding-trace-off = the trace is off
finding-trace-off-why = The next failure will leave no record of its cause, or of which tools ran.
fix-trace-off =
    { $name ->
        [old] Replace the `runtime_trace_mode` line with:
       *[new] Under `[observability]`, set:
    }
finding-trace-off-story = The trace is the only record of why a call failed. { $until } had it off by default, and that survives an upgrade. Set `log_persistence = "rotating"` under `[observability]`, in place of any `runtime_trace_mode`. The trace holds commands and their output, so keep it private.

finding-trace-window = the trace keeps only its last { $rows } rows
finding-trace-window-why = In a long turn the first rows are overwritten, and then nothing shows which tools ran.
fix-trace-window =
    { $name ->
        [old] Replace the `runtime_trace_mode` line with:
       *[new] Under `[observability]`, set:
    }
finding-trace-window-story =
    The default trace is a rolling window of 200 rows, or about fifteen tool rounds. Set `log_persistence = "rotating"` under `[observability]`, in place of any `runtime_trace_mode`. That appends to one file a day and keeps seven.
    Do not enlarge the window. It is rewritten after every row, so a larger one loses more of its last rows when ZeroClaw exits.

finding-terminal-log-level = the interactive terminal and ACP record only warnings and errors
finding-terminal-log-level-why = A tool that succeeded leaves no row, so a re-send cannot be shown to be safe.
fix-terminal-log-level = No config key changes this. Start ZeroClaw in one of these ways:
finding-terminal-log-level-story = `zeroclaw agent` without `-m`, and `zeroclaw acp`, record only warnings and errors. Requests, tool calls and answers are logged at the lower level INFO, so they are left out. Start ZeroClaw under `zcdiag run`, which records those rows, and also each prompt and how its turn ended. `zeroclaw --log-level info` records the rows, but not the prompts or the endings.

finding-missing-key = `{ $name }` is missing, and this table needs it
finding-missing-key-why = ZeroClaw drops all of `{ $lost }`.
fix-missing-key = Add `{ $name }`. It must be { $expected }.
finding-missing-key-story = Some tables have a required key, such as `agent` in a delegate or `expr` in a cron schedule. If it is missing, ZeroClaw drops the model profile or resets the whole top-level section. So a mistake in one agent removes every agent, and a mistake in one cron job removes every job.

finding-refused-key = `{ $name }` is not allowed in this table
finding-refused-key-why = ZeroClaw drops all of `{ $lost }`.
fix-refused-key = Correct or remove it. The table takes only { $known }.
finding-refused-key-story = Most tables ignore a key that ZeroClaw does not know. A delegate does not: any key but `agent` and `mode` resets all of `[agents]`.

finding-old-cron-table = `[cron]` holds the settings of an older schema
finding-old-cron-table-why = `[cron]` now holds only jobs. ZeroClaw ignores these settings and drops every job in it.
fix-old-cron-table = Move `enabled`, `catch_up_on_startup` and `max_run_history` to `[scheduler]`. Write each job as `[cron.<alias>]`.
finding-old-cron-table-story = Schema 2 kept the scheduler's settings and a `jobs` list under `[cron]`. In schema 3 the settings are under `[scheduler]`, and each job is a table that an agent lists in `cron_jobs`. An old `enabled = false` no longer stops anything.

finding-dangling-reference = `{ $name }` names `{ $ref }`, which is not configured
finding-dangling-reference-why = ZeroClaw only logs the mistake, and starts the agent without it.
fix-dangling-reference =
    { $case ->
        [terminal] Remove it. The terminal is not a channel, and works without an entry.
        [incomplete] The channel is dropped because it lacks { $lacking }. Add what is missing.
       *[absent] Name a table under `[{ $table }]`, without the leading `{ $table }.`. The file has: { $known }
    }
finding-dangling-reference-story = An agent names its channels, runtime profile, delegates, cron jobs, bundles and helper models. A name that matches no table does not stop it, so a bot can run and never answer. For `[channels.slack.team]`, write `channels = ["slack.team"]`.

finding-unexpanded-variable = `{ $name }` holds a variable that ZeroClaw does not expand
finding-unexpanded-variable-why = The text is sent as it stands, unless something fills it in before ZeroClaw starts.
fix-unexpanded-variable =
    { $case ->
        [header] Write the value itself.
       *[other] Write the value itself, or remove the key and set `{ $variable }` in ZeroClaw's environment.
    }
finding-unexpanded-variable-story = ZeroClaw does not replace `$NAME` or any other placeholder in a profile or a channel's credentials. Such a key is sent literally, and the provider rejects it. To keep a value out of the file, set `ZEROCLAW_` and the key's path, with `__` for each dot. If the file is a template, check the file that is made from it.

finding-vision-lost = fallback `{ $ref }` turns images off for the primary too
finding-vision-lost-why = Unless every fallback accepts images, a message with an image fails, even while the primary works.
fix-vision-lost = If its model takes images, set `vision = true` on it. Otherwise choose another fallback, or set `vision_model_provider` under `[multimodal]`.
finding-vision-lost-story = One request has to suit every candidate, so one text-only fallback makes ZeroClaw refuse images. Many families count as text-only until `vision = true` is set. This is a warning if the primary has `vision = true`, and otherwise a note.

finding-default-context = ZeroClaw uses only { $tokens } tokens of the context window of `{ $ref }`
finding-default-context-why = Past that it drops older history, and may refuse a turn that the model could take.
fix-default-context =
    { $case ->
        [budget] Set `max_context_tokens` in the agent's runtime profile. `context_window` alone does not raise the limit.
       *[window] Set `context_window` on the profile to the model's real size, and `max_context_tokens` in the agent's runtime profile.
    }
finding-default-context-story = ZeroClaw does not ask a model for the size of its context during a turn. It assumes 32,000 tokens unless the profile has `context_window`, and trims history at 32,000 unless the runtime profile has `max_context_tokens`. A smaller model overflows first, and a larger one forgets early.

finding-unused-setting = `{ $name }` has no effect
finding-unused-setting-why =
    { $case ->
        [budget] ZeroClaw never reads it. A turn always stops at the daily or monthly limit.
        [tool-log] ZeroClaw never applies it. The trace records the arguments and output of tools all the same.
        [family] ZeroClaw does not send it to a provider of this family.
       *[other] ZeroClaw accepts the key, but never uses its value.
    }
fix-unused-setting =
    { $case ->
        [budget] Remove it. To spend more, raise `daily_limit_usd` and `monthly_limit_usd` under `[cost]`.
        [history] Remove it. To choose how much history is kept, set `max_context_tokens` in the agent's runtime profile.
        [tool-log] Remove it. If the trace is on, keep its file private.
        [ollama-context] Remove it, and set `OLLAMA_CONTEXT_LENGTH` where the Ollama server runs.
        [max-tokens] Use `max_tokens` in its place.
        [temperature] Use `temperature` in its place.
       *[other] Remove it.
    }
finding-unused-setting-story = Some keys are in ZeroClaw's schema, and load without complaint, but no code acts on them. Examples are everything under `[cost.enforcement]`, `context_compression` in a runtime profile, `log_tool_io`, and `num_ctx` on an `ollama` profile. ZeroClaw writes many defaults into the file itself, so zcdiag reports a key only if you changed it, or if its default is misleading.

finding-limit-overridden = `{ $name } = { $value }` does not lift `{ $outer }`, which is { $limit }
finding-limit-overridden-why =
    { $case ->
        [daily] Every turn is refused once all agents together have spent ${ $limit } in a day.
        [monthly] Every turn is refused once all agents together have spent ${ $limit } in a month.
        [actions] After { $limit } actions in an hour, such as shell commands and file writes, ZeroClaw refuses the rest.
        [rounds] A turn and its child agents stop after { $limit } model calls in all.
        [step] A model call that does not stream is stopped after { $limit } s.
        [channel] On a channel, the whole turn is stopped earlier, after a small multiple of { $limit } s.
       *[history] ZeroClaw drops older history at { $limit } tokens.
    }
fix-limit-overridden =
    { $case ->
        [window] If the model's context is really larger, raise `{ $outer }`. Otherwise lower `{ $name }` to match.
       *[other] If you want the higher limit, raise `{ $outer }` too.
    }
finding-limit-overridden-story = Where two limits cover the same thing, ZeroClaw applies the lower one, even if that is a default that your file does not mention. For example, a runtime profile with `max_cost_per_day_cents = 5000` still stops at $10 a day until you raise `daily_limit_usd` under `[cost]`. The same holds for the monthly budget, the hourly cap on actions, the size of the history, and time limits.

finding-profile-budget-unused = `max_cost_per_day_cents = { $value }` does not limit the agent's own turns
finding-profile-budget-unused-why = At most it limits work that another agent delegates to this one. Its own turns go on until all agents have spent ${ $limit } in a day.
fix-profile-budget-unused = To cap spending, lower `daily_limit_usd` under `[cost]`. That limit is in dollars, and all agents share it.
finding-profile-budget-unused-story = A runtime profile's `max_cost_per_day_cents` looks like a daily budget for each agent, but ZeroClaw does not check it when you send that agent a prompt. Only `daily_limit_usd` and `monthly_limit_usd` under `[cost]` stop such a turn.

finding-zero-limit = `{ $name } = 0` does not mean "no limit"
finding-zero-limit-why =
    { $case ->
        [actions] ZeroClaw refuses every action, such as a shell command or a file write.
       *[budget] ZeroClaw refuses every turn as soon as one call has cost anything.
    }
fix-zero-limit = Set it to a number that you will not reach.
finding-zero-limit-story = For many of ZeroClaw's limits, 0 switches the limit off. For `max_actions_per_hour`, `daily_limit_usd` and `monthly_limit_usd` it does not: the limit is then zero.

finding-cron-without-agent = no agent runs the cron job `{ $job }`
finding-cron-without-agent-why = ZeroClaw skips a job that no agent lists, and only logs a warning.
fix-cron-without-agent = Add `"{ $job }"` to `cron_jobs` in one agent's table.
finding-cron-without-agent-story = A `[cron.<alias>]` table only defines a job. The job runs with the permissions of the agent that lists it in `cron_jobs`, so even a shell job needs an agent.

finding-cron-not-delivered = the answer of the cron job `{ $job }` is sent to nobody
finding-cron-not-delivered-why =
    { $case ->
        [incomplete] A delivery needs both `channel` and `to`.
        [channel] Its `channel` names no table under `[channels]`.
        [mode] ZeroClaw delivers an answer only if `mode` is `"announce"`.
       *[unset] The job has no delivery, so it runs and is recorded as a success, but you never see its answer.
    }
fix-cron-not-delivered = To receive the answer, give the job a delivery like this one:
finding-cron-not-delivered-story = ZeroClaw stores the output of a cron job in the job's history. It sends the output to a chat only if the job's `delivery` has `mode = "announce"`, a `channel` such as `"telegram.home"`, and the recipient in `to`. A job that does its work through tools needs no delivery, so a job with none is only a note.
