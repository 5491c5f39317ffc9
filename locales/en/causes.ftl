## Each of these is shown after the cause's id and a colon, so it starts in lower case.

cause-stream-closed = the endpoint closed the stream before the answer was complete.
cause-connection-lost = the connection to the endpoint dropped.
cause-idle-timeout = the endpoint sent nothing for too long, and ZeroClaw stopped waiting.
cause-unreachable = ZeroClaw could not connect to the endpoint.
cause-provider-error = the provider, or a proxy in front of it, had an error.
cause-rate-limited = the provider's rate limit was reached. Such a limit lifts after a short wait.
cause-quota = the account's credit, plan or usage quota at the provider does not cover the request.
cause-auth = the key or login is missing, or was refused.
cause-model-not-found = the endpoint does not serve this model.
cause-request-rejected = the provider refused the request.
cause-context-overflow = the request is larger than the model's context window.
cause-empty-response = the model sent neither text nor a tool call.
cause-output-limit = the answer was cut off at the limit on output tokens.
cause-iteration-limit = the turn reached ZeroClaw's limit on rounds of tool calls.
cause-tool-loop = ZeroClaw stopped the turn because the model kept repeating a tool call.
cause-budget = ZeroClaw's own spending limit was reached.
cause-turn-timeout = the turn ran past ZeroClaw's time limit.
cause-cancelled = a user, a client or a newer message stopped the turn.
cause-delivery-failed = the channel did not accept the reply.
cause-config = ZeroClaw cannot run this turn as it is set up.
cause-other = the error does not say what went wrong.
failure-then = then
failure-after = after { $length }
failure-times = { $count } times

## Advice. $profile and $table are tables of ZeroClaw's config, such as `providers.models.custom.local`.

advice-finding = (config-check: { $id })
advice-single-candidate = ZeroClaw { $until } does not retry a broken stream when the agent has only one model. Upgrade to { $since }, or run `zcdiag config-check --fix`.
advice-cron-reruns = Cron retried the job from the start, which runs its tools again. Set `reliability.scheduler_retries = 0` to stop that.
advice-primary-cannot-stream = The agent's first model cannot stream, so ZeroClaw sent this turn to a fallback model.
advice-flaky = If this happens again, test the endpoint with `zcdiag probe --repeat 5`.
advice-unreachable = Start the model server, or correct `uri` in [{ $profile }].
advice-rate-limited = Wait a minute. If it keeps happening, name a profile of another provider under `fallback` in [{ $profile }].
advice-quota = Add credit or raise the limit at the provider, or name a profile of another provider under `fallback` in [{ $profile }].
advice-auth = Set a valid `api_key` in [{ $profile }], then test it with `zcdiag probe`.
advice-model-not-found = Correct `model` or `uri` in [{ $profile }], then test it with `zcdiag probe`.
advice-request-rejected = If the error names a setting, change it in [{ $profile }] and test it with `zcdiag probe`. If the same setup worked earlier in this conversation, start a new conversation.
advice-context-overflow = Start a new conversation. To have ZeroClaw drop old messages in time, set `context_window` in [{ $profile }] to the model's real size.
advice-overflow-sized = The model takes at most { $limit } tokens. Start a new conversation. To have ZeroClaw drop old messages in time, set `context_window = { $value }` in [{ $profile }].
advice-overflow-despite-setting = The model takes at most { $limit } tokens. Start a new conversation. ZeroClaw only estimates a request's size, so if this happens again, lower `context_window` in [{ $profile }].
advice-output-limit = Raise `max_tokens` in [{ $profile }], or ask for less at a time.
advice-output-limit-fixed = Ask for less at a time. ZeroClaw ignores `max_tokens` for Gemini, and always sends its own limit.
advice-iteration-limit = Raise `max_tool_iterations` in the agent's runtime profile, or split the task.
advice-tool-rounds = A turn may have at most { $limit } rounds of tool calls. Raise `max_tool_iterations` in [{ $table }], or split the task.
advice-shared-tool-rounds = The agent and its delegates used up the rounds of tool calls that they share. Raise `max_execution_tree_iterations` in [{ $table }], or split the task.
advice-tool-loop = Find out why the model repeats the call, and tell it in the prompt what to do instead. If the repeats were intended, as in polling, add the tool to `pacing.loop_ignore_tools`.
advice-approval = The model asked again for a call that had not been approved. Send the prompt where you can approve the call, such as the interactive terminal. Or add the tool to `auto_approve` in [{ $table }] and remove it from `always_ask`, which lets all its calls run without asking.
advice-repeated-failure = The same tool call failed several times with the same error. Correct what makes it fail, or tell the model to do it another way.
advice-budget = Raise the limit that was reached, `daily_limit_usd` or `monthly_limit_usd` in [cost], or wait for the next day or month.
advice-budget-day = ZeroClaw had spent { $spent } that day, and its daily limit is { $limit }. Raise `daily_limit_usd` in [cost], or wait until midnight UTC.
advice-budget-month = ZeroClaw had spent { $spent } that month, and its monthly limit is { $limit }. Raise `monthly_limit_usd` in [cost], or wait until the next month.
advice-budget-agent = Agent { $agent } had spent { $spent } that day, and its own daily limit is { $limit }. Raise `max_cost_per_day_cents` in [{ $table }], or wait until midnight UTC.
advice-config = Run `zcdiag config-check` to find the setting at fault.
advice-delivery-failed = Check that this machine can reach the chat service, and that the channel's token is valid.
advice-delivery-wait = The bot sent too many messages, and the chat service asks it to wait { $length }. No setting needs to change.
advice-delivery-flood = The bot sent too many messages, and the chat service is holding it back. Wait a minute. No setting needs to change.
advice-delivery-outage = The chat service had an error of its own. Wait a few minutes.
advice-delivery-refused = The chat service refused this one message, for the reason shown above. If it was the length or the formatting, ask for a shorter answer in plain text.
advice-delivery-token = The chat service refused the bot's token. Put a valid token in the channel's config, and restart ZeroClaw.
advice-delivery-forbidden = The bot may not write to this chat. Unblock it, add it to the group again, or give it permission to post.
advice-step-timeout = The model took longer than `pacing.step_timeout_secs` allows for one reply. Raise that setting.
advice-channel-timeout = Raise `channels.message_timeout_secs`. A turn on a channel may take that many seconds for each round of tool calls that it is allowed, counting at most four rounds.
advice-request-timeout = The request took longer than `timeout_secs` in [{ $profile }] allows. Raise that setting.
advice-request-timeout-fixed = The request took longer than ZeroClaw allows for this provider, which ignores `timeout_secs`. Ask for less at a time, or choose a faster `model` in [{ $profile }].
advice-idle-anthropic = ZeroClaw gives up on an Anthropic stream after 90 s without data, and no setting changes that. It logs this as a dropped connection.
advice-idle-movable = ZeroClaw gave up after { $seconds } s without data. To wait longer, set `timeout_secs` in [{ $profile }] to more than { $seconds }.
advice-idle-fixed = ZeroClaw gave up after 300 s without data. No setting changes that for this provider.
advice-idle-upgrade = ZeroClaw gave up after 300 s without data. To wait longer, use ZeroClaw { $since } or later and set `timeout_secs` to more than 300.
advice-overloaded = Wait a minute. If it keeps happening, name a profile of another provider under `fallback` in [{ $profile }].
advice-wait = The provider asks you to wait { $length }. To go on sooner, name a profile of another provider under `fallback` in [{ $profile }].
advice-window = Wait for the quota to reset, raise it at the provider, or name a profile of another provider under `fallback` in [{ $profile }].
advice-plan = Your plan does not cover this request. Renew or change it at the provider, or choose another `model` in [{ $profile }].
advice-over-limit-alone = This one request is larger than the provider's limit on tokens per minute, so waiting will not help. Start a new conversation, lower `max_tokens` in [{ $profile }], or move to a higher tier.
advice-login = Sign in again with the command that the error names, or with `zeroclaw auth login --model-provider NAME`, where NAME is `openai-codex`, `gemini` or `xai`. For another provider, put a new token in `api_key` in [{ $profile }].
advice-account = The provider does not allow this account to make the request. Ask the provider for access, or put another account's `api_key` in [{ $profile }].
advice-forbidden = Check that `api_key` in [{ $profile }] is valid and may use this model, then test it with `zcdiag probe`. If the key works from another machine, the provider is blocking this network or country.
advice-region = The provider does not serve the country or region that the request came from. Use a provider or model that is available there.
advice-content-filter = A content filter stopped the request. Reword the prompt, or start a new conversation if an earlier message or a tool's output set the filter off.
advice-history = The provider refuses an earlier message of this conversation, which ZeroClaw sends again with every prompt. Start a new conversation: type `/new` in the terminal or the chat. If the new one fails in the same way, choose another `model` in [{ $profile }].
advice-replayed-reasoning = The provider refuses the model's earlier reasoning, which ZeroClaw sends back to it. Set `replay_assistant_reasoning = false` in [{ $profile }].
advice-system-role = The model does not accept system messages as ZeroClaw sends them. Set `merge_system_into_user = true` in [{ $profile }]. That setting works in a `custom`, `ollama` or `llamacpp` profile.
advice-responses-only = The provider serves this request only through its Responses API. Set `wire_api = "responses"` in [{ $profile }]. An `openai` or `custom` profile obeys that setting, but most others do not.
advice-responses-unavailable = The provider serves this request only through its Responses API, which [{ $profile }] cannot use. Choose another `model`, or give the agent a `custom` profile with the provider's `uri` and `wire_api = "responses"`.
advice-max-tokens = The request allows a longer answer than the model can give. Set `max_tokens` in [{ $profile }] to a lower value, within the limit that the error gives.
advice-tool-schema = The provider refuses a tool's definition, or the number of tools. Correct the tool where it is defined, such as in its MCP server, or add it to `excluded_tools` in [{ $table }].
advice-bad-generation = The model wrote a faulty tool call. Another try often works.
advice-blocked = A firewall in front of the endpoint blocks this machine. Check `uri` in [{ $profile }], try without a VPN, or ask the endpoint's owner to let the requests through.
advice-cannot-load = The server cannot load this model, and its log says why. Free some memory, update the server, or choose a smaller `model` in [{ $profile }].
advice-loading = The server is still loading the model. Wait until it is ready.
advice-certificate = If the server's certificate is from your own CA, set `tls_ca_cert_path` in [{ $profile }] to that CA's file. Only chat-completions profiles read that key; for others, put the file's path in the variable `SSL_CERT_FILE`. The server's certificate must be unexpired, name this host, and not be the CA certificate itself.
advice-scheme = Correct `uri` in [{ $profile }]: it must start with `http://` or `https://`, whichever that port speaks.
advice-path = The server has no model API at this path. Correct `uri` in [{ $profile }], which usually ends in `/v1`, or correct the proxy's route.
advice-password = A web server in front of the model asks for a user and password (basic auth). Write `user:password@` before the host in `uri` of [{ $profile }]. Use a `custom` profile without `api_key`, because the key and the password are sent in the same header.
advice-network = The host could not be found or reached. Check `uri` in [{ $profile }], then the network, VPN and firewall.
advice-network-fixed-address = ZeroClaw could not reach the provider. Check this machine's network, VPN and firewall.
advice-tool-format = ZeroClaw could not parse the model's tool calls. Set `native_tools = true` in [{ $profile }] if the server supports them, or choose another `model`.
advice-proxy = Your proxy refused the connection. Check its address, user and password under [proxy] or in `HTTPS_PROXY`.
advice-vision = The model and each of its fallbacks must accept images. If they do, set `vision = true` in their profiles. If not, set `vision = false` in [{ $profile }], and set `multimodal.vision_model_provider` to a profile that has `vision = true`.
advice-needs-stream = This endpoint accepts only streamed requests, and ZeroClaw does not stream retries, `-m` prompts or cron jobs. For those, choose another `model` in [{ $profile }].
advice-no-tools = Choose a `model` that can call tools, or set `native_tools = false` in [{ $profile }]. Older ZeroClaw releases obey that setting only in a `custom` or `groq` profile.
advice-own-window = ZeroClaw did not send the request, because it is larger than `context_window` in [{ $profile }]. Set that to the model's real size. If it is right already, start a new conversation or use a larger model.
advice-window-set = ZeroClaw did not send the request, because it needs about { $needed } tokens and `context_window` in [{ $profile }] is { $limit }. Set that to the model's real size. If it is right already, start a new conversation or use a larger model.
advice-window-assumed = ZeroClaw did not send the request, because it needs about { $needed } tokens and ZeroClaw assumes that the model takes { $limit }. Set `context_window` in [{ $profile }] to the model's real size.
advice-context-budget = ZeroClaw's instructions and tools alone take { $needed } tokens, and its budget for a whole request is { $limit }. Raise `{ $key }` in [{ $table }]. If the model cannot take more, use a larger model or turn off some tools.
advice-too-large = The request is too large in bytes. Start a new conversation, and leave out large images and files.
advice-upstream-down = A gateway got no answer from the server behind it. If that server is yours, check that it is running.
advice-timeout = The model took longer than a proxy in front of it allows. If that proxy is yours, raise its time-out: { $settings }.
advice-timer = Each try broke after { $seconds } s, so a proxy's time-out is cutting the requests off. Raise that time-out: { $settings }.
advice-timer-likely = The stream broke after almost exactly { $seconds } s, which suggests a proxy's time-out. If a proxy has that time-out, raise it: { $settings }.

## $hop is a proxy or a model server, and $setting its setting or command.

advice-hop-timeout = { $hop } gave up waiting for the model. Raise `{ $setting }` in its config.
advice-hop-too-large = { $hop } refused a request of this size. Raise `{ $setting }` in its config.
advice-hop-upstream-down = { $hop } got no answer from the server behind it. Start that server, or correct `{ $setting }`.
advice-hop-overloaded = { $hop } turned the request away before it reached the model. Wait, or raise the rate in `{ $setting }` if you run this proxy.
advice-hop-rate-limited = { $hop } turned the request away before it reached the model. Wait, or raise the rate in `{ $setting }` if you run this proxy.
advice-hop-context-overflow = Give { $hop } a larger context, for example with `{ $setting }`, and set `context_window` in [{ $profile }] to the same size. The model must support that size.
advice-hop-unreachable = { $hop } is not running, or not at `uri` in [{ $profile }]. Start it with `{ $setting }`.
advice-hop-model-not-found = { $hop } does not have this model. Run `{ $setting }`, or correct `model` in [{ $profile }].
advice-hop-no-tools = { $hop } was started without support for tool calls. Restart it with `{ $setting }`.
advice-hop-gateway-budget = A budget in { $hop } is spent. Raise `{ $setting }` for the model, key or team that the error names, or wait for its period to end.
advice-hop-gateway-key = { $hop } does not know this key. Set `api_key` in [{ $profile }] to its `{ $setting }`, or to a key that it issued.
advice-hop-upstream-key = { $hop } accepted your key, but the provider behind it refused the key that { $hop } uses. Correct `{ $setting }` for this model in the config of { $hop }.
advice-hop-gateway-model = Set `model` in [{ $profile }] to a name from `{ $setting }` in the config of { $hop }.
advice-litellm-log = LiteLLM sends its reason inside the stream, where ZeroClaw drops it. Look in LiteLLM's log.
advice-cloudflare-timeout = Cloudflare gave up waiting for the model, and only its Enterprise plan can raise that limit. Reach the server by a name that Cloudflare does not proxy, or use a faster model.
advice-cloudflare-origin = Cloudflare could not reach the server behind it. If that server is yours, check that it and any tunnel are running, and that its certificate is valid.

note-unchecked-release = zcdiag has never been checked against a running ZeroClaw { $version }. It knows this release only from its release notes and parts of its source.
