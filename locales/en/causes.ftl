## Each follows its id and a colon.

cause-stream-closed = the endpoint closed the stream before it was complete.
cause-connection-lost = the connection to the endpoint dropped.
cause-idle-timeout = the endpoint went silent, and ZeroClaw gave up.
cause-unreachable = ZeroClaw could not connect to the endpoint.
cause-provider-error = the provider was overloaded or had an error.
cause-rate-limited = the provider's rate limit or quota was reached.
cause-quota = the provider's credit, plan or long cap is used up.
cause-auth = the key is missing, or the provider refused it.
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

## What addresses the cause. $profile is a table of ZeroClaw's config.

advice-finding = (config-check: { $id })
advice-single-candidate = { $until } never retries a lone model. Upgrade to { $since }, or run `zcdiag config-check --fix`.
advice-cron-reruns = Cron ran the whole job again, tools and all. Set `reliability.scheduler_retries = 0` to stop that.
advice-primary-cannot-stream = The first model cannot stream, so a fallback served this turn.
advice-flaky = If this recurs, `zcdiag probe --repeat 5` tests the endpoint.
advice-unreachable = Start the model server, or correct `uri` in [{ $profile }].
advice-rate-limited = Wait, check the account's quota, or add a `fallback` at another provider to [{ $profile }].
advice-quota = Add credit or raise the cap at the provider, or add a `fallback` at another provider to [{ $profile }].
advice-auth = Set a valid `api_key` in [{ $profile }], then test it with `zcdiag probe`.
advice-model-not-found = Correct `model` or `uri` in [{ $profile }], then test it with `zcdiag probe`.
advice-request-rejected = If `zcdiag probe` fails too, check [{ $profile }]. If not, the conversation is at fault: start a new one.
advice-context-overflow = Start a new conversation, or set `context_window` in [{ $profile }] to the model's real size.
advice-output-limit = Raise `max_tokens` in [{ $profile }], or ask for less at a time.
advice-iteration-limit = Raise `max_tool_iterations` in the agent's runtime profile, or split the task.
advice-tool-loop = Find out why the repeated call does not get what it needs, and say so in the prompt.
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
