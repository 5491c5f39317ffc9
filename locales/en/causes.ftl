## Each follows its id and a colon.

cause-stream-closed = the endpoint closed the stream before it was complete.
cause-connection-lost = the connection to the endpoint dropped.
cause-idle-timeout = the endpoint went silent, and ZeroClaw gave up.
cause-unreachable = ZeroClaw could not connect to the endpoint.
cause-provider-error = the provider, or a proxy on the way, had an error.
cause-rate-limited = the provider's rate limit was reached. It will pass.
cause-quota = the provider's credit, plan or long cap is used up.
cause-auth = the key or login is missing, or was refused.
cause-model-not-found = the endpoint does not serve this model.
cause-request-rejected = the provider refused the request.
cause-context-overflow = the conversation no longer fits the model.
cause-empty-response = the model sent neither text nor a tool call.
cause-output-limit = the answer was cut at the token limit.
cause-iteration-limit = the turn used up its tool rounds.
cause-tool-loop = ZeroClaw stopped the model for repeating a call.
cause-budget = ZeroClaw's own spending limit was reached.
cause-turn-timeout = the turn ran past ZeroClaw's time limit.
cause-cancelled = a user, a client or a newer message stopped the turn.
cause-delivery-failed = the channel did not accept the reply.
cause-config = ZeroClaw's config cannot serve this turn.
cause-other = the error does not say what went wrong.
failure-then = then
failure-after = after { $length }
failure-times = { $count } times

## What addresses the cause. $profile is a table of ZeroClaw's config.

advice-finding = (config-check: { $id })
advice-single-candidate = { $until } never retries a lone model. Upgrade to { $since }, or run `zcdiag config-check --fix`.
advice-cron-reruns = Cron ran the whole job again, tools and all. Set `reliability.scheduler_retries = 0` to stop that.
advice-primary-cannot-stream = The first model cannot stream, so a fallback served this turn.
advice-flaky = If this recurs, `zcdiag probe --repeat 5` tests the endpoint.
advice-unreachable = Start the model server, or correct `uri` in [{ $profile }].
advice-rate-limited = Wait a minute. If it keeps happening, add a `fallback` at another provider to [{ $profile }].
advice-quota = Add credit or raise the cap at the provider, or add a `fallback` at another provider to [{ $profile }].
advice-auth = Set a valid `api_key` in [{ $profile }], then test it with `zcdiag probe`.
advice-model-not-found = Correct `model` or `uri` in [{ $profile }], then test it with `zcdiag probe`.
advice-request-rejected = Change what the error names in [{ $profile }], then test it with `zcdiag probe`.
advice-context-overflow = Start a new conversation, or set `context_window` in [{ $profile }] to the model's real size.
advice-output-limit = Raise `max_tokens` in [{ $profile }], or ask for less at a time.
advice-output-limit-fixed = Ask for less at a time. ZeroClaw ignores `max_tokens` for Gemini, and always sends its own limit.
advice-iteration-limit = Raise `max_tool_iterations` in the agent's runtime profile, or split the task.
advice-tool-loop = Find out why the repeated call does not get what it needs, and say so in the prompt. If the repeats were right, as in polling, add the tool to `pacing.loop_ignore_tools`.
advice-budget = Raise `daily_limit_usd` or `monthly_limit_usd` under [cost], or wait for the period to end.
advice-config = Run `zcdiag config-check`.
advice-delivery-failed = Check the channel's token and connection.
advice-step-timeout = The timer was `pacing.step_timeout_secs`. Raise it.
advice-channel-timeout = The timer was `channels.message_timeout_secs`, times the tool rounds allowed, up to four. Raise it.
advice-request-timeout = The timer was `timeout_secs` in [{ $profile }]. Raise it.
advice-idle-anthropic = The timer was Anthropic's 90 s idle limit, which no setting moves. Only the duration tells it from a dropped connection.
advice-idle-movable = The timer was the { $seconds } s idle limit. A higher `timeout_secs` in [{ $profile }] raises it.
advice-idle-fixed = The timer was the 300 s idle limit, which no setting moves for this provider.
advice-idle-upgrade = The timer was the 300 s idle limit, which no setting moves before { $since }. From then on, `timeout_secs` raises it.
advice-overloaded = Wait a minute. If it keeps happening, add a `fallback` at another provider to [{ $profile }].
advice-wait = The provider asks you to wait { $length }. To go on sooner, add a `fallback` at another provider to [{ $profile }].
advice-window = Wait for the cap to reset, raise it at the provider, or add a `fallback` at another provider to [{ $profile }].
advice-plan = Your plan does not cover this request. Renew or change it at the provider, or choose another `model` in [{ $profile }].
advice-over-limit-alone = This request alone is over the limit for a minute, so waiting will not help. Start a new conversation, lower `max_tokens` in [{ $profile }], or move to a higher tier.
advice-login = Sign in again, with `zeroclaw auth login` or the command that the error names.
advice-account = The provider does not allow this account to do that. Settle it with the provider, or put another account's `api_key` in [{ $profile }].
advice-region = The provider does not serve the place that the request came from. Use a provider or model that does.
advice-content-filter = A content filter stopped it. Reword the prompt, or start a new conversation if an earlier message or a tool's output set it off.
advice-history = The provider rejects earlier messages as ZeroClaw sends them. Start a new conversation. If that fails too, choose another `model` in [{ $profile }].
advice-bad-generation = The model wrote a faulty tool call. Another try often works.
advice-blocked = A firewall in front of the endpoint stops this client. Check `uri` in [{ $profile }], or have its owner let API requests through.
advice-cannot-load = The server cannot load this model. Its log says why: free some memory, update the server, or choose a smaller `model` in [{ $profile }].
advice-loading = The server is still loading the model. Wait until it is ready.
advice-certificate = If the server's certificate is from your own CA, set `tls_ca_cert_path` in [{ $profile }] to that CA's file. The certificate must be in date, name this host, and not be the CA's own.
advice-scheme = Correct `uri` in [{ $profile }]: it must start with `http://` or `https://`, whichever that port speaks.
advice-path = The server has no model API at this path. Correct `uri` in [{ $profile }], which mostly ends in `/v1`, or the proxy's route.
advice-password = A web server in front of the model asks for a user and password (basic auth). Write `user:password@` before the host in `uri` of [{ $profile }]. It must be a `custom` profile that sends no key, as both use one header.
advice-network = The host could not be found or reached. Check `uri` in [{ $profile }], then the network, VPN and firewall.
advice-tool-format = ZeroClaw could not parse the model's tool calls. Set `native_tools = true` in [{ $profile }] if the server supports them, or choose another `model`.
advice-proxy = Your proxy refused the connection. Check its address, user and password under [proxy] or in `HTTPS_PROXY`.
advice-vision = The model and each of its fallbacks must take images. Set `vision = true` in the profile of one that does, or set `multimodal.vision_model_provider`.
advice-needs-stream = This endpoint takes only streamed requests, and this one was not. Choose another `model` in [{ $profile }] for such turns.
advice-no-tools = Choose a `model` that can call tools, or set `native_tools = false` in [{ $profile }]. Older releases obey that only in a `custom` profile.
advice-own-window = ZeroClaw held the request back, as it is over `context_window` in [{ $profile }]. Set that to the model's real size. If it is right, use a larger model or start a new conversation.
advice-too-large = The request has too many bytes. Start a new conversation, or leave out large images and files.
advice-upstream-down = A gateway got no answer from the server behind it. If that server is yours, check that it is running.
advice-timeout = The model took longer than a server on the way allows. If that server is yours, raise its time-out: { $settings }.
advice-timer = Each try broke after { $seconds } s, so a time-out on the way is cutting it. Raise that: { $settings }.
advice-timer-likely = It broke after almost exactly { $seconds } s, which suggests a proxy's time-out. If one is set to that, raise it: { $settings }.

## $hop is a proxy or a model server, and $setting its setting or command.

advice-hop-timeout = { $hop } gave up waiting for the model. Raise `{ $setting }` in its config.
advice-hop-too-large = { $hop } refused a request of this size. Raise `{ $setting }` in its config.
advice-hop-upstream-down = { $hop } got no answer from the server behind it. Start that server, or correct `{ $setting }`.
advice-hop-overloaded = { $hop } itself turned the request away. Wait, or loosen `{ $setting }` in its config if it is yours.
advice-hop-rate-limited = { $hop } itself turned the request away. Wait, or loosen `{ $setting }` in its config if it is yours.
advice-hop-context-overflow = Give { $hop } a larger context, as with `{ $setting }`, and set `context_window` in [{ $profile }] to match. The model must have been trained for that size.
advice-hop-unreachable = { $hop } is not running, or not at `uri` in [{ $profile }]. Start it with `{ $setting }`.
advice-hop-model-not-found = { $hop } does not have this model. Run `{ $setting }`, or correct `model` in [{ $profile }].
advice-hop-no-tools = { $hop } was started without tool calls. Restart it with `{ $setting }`.
advice-hop-gateway-budget = A budget in { $hop } is spent. Raise `{ $setting }` for the model, key or team that the error names, or wait for its period to end.
advice-hop-gateway-key = { $hop } does not know this key. Set `api_key` in [{ $profile }] to its `{ $setting }`, or to a key that it issued.
advice-hop-upstream-key = { $hop } took your key, but the provider behind it refused its own. Correct `{ $setting }` for this model in the config of { $hop }.
advice-hop-gateway-model = Set `model` in [{ $profile }] to a name from `{ $setting }` in the config of { $hop }.
advice-litellm-log = LiteLLM sends its reason inside the stream, where ZeroClaw drops it. Look in LiteLLM's log.
advice-cloudflare-timeout = Cloudflare gave up waiting for the model, and only its Enterprise plan can raise that limit. Reach the server by a name that Cloudflare does not proxy, or use a faster model.
advice-cloudflare-origin = Cloudflare could not reach the server behind it. If that is yours, check that it and any tunnel are running, and its certificate is valid.

note-unchecked-release = zcdiag has never been checked against a running ZeroClaw { $version }. It knows this release only from its release notes and parts of its source.
