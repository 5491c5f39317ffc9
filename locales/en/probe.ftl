### zcdiag probe. Keep config keys, commands and wire words such as [DONE] as they are.

probe-notice = Sending a tiny request first, which may cost a few tokens. Waiting up to { $seconds } s for each reply.
probe-notice-full = Sending { $profile } a request of a real turn's size ({ $size } KB). A slow model may need minutes; --tiny skips this.
probe-version-assumed = No record shows your ZeroClaw version, so this is judged as { $version }. Name yours with --zeroclaw-version.
probe-version-newer = This version is newer than zcdiag knows, so it is judged as { $version }.

## The report

probe-status-sound = sound
probe-status-faulty = faulty[{ $cause }]
probe-status-not-probed = not probed
probe-share = { $count } of { $total } requests
probe-accepts = ZeroClaw { $version } would accept this reply.
probe-accepts-unawares = ZeroClaw { $version } will not notice: it would take this as a whole answer.
probe-rejects = ZeroClaw { $version } would fail this request.
probe-label-note = note:
probe-label-help = help:
probe-label-detail = detail
probe-label-endpoint = endpoint
probe-label-hops = answered by
probe-label-request = request
probe-label-first-byte = first byte
probe-label-silence = longest silence
probe-label-buffered = buffered
probe-label-usage = token usage
probe-seconds = { $seconds } s
probe-request-tiny = tiny
probe-request-full = a real turn's size: { $size } KB, about { $tokens } tokens
probe-silence = { $seconds } s (ZeroClaw's limit: { $limit } s)
probe-buffered-yes = probably: the text came all at once, so ZeroClaw may time out while it waits for a long answer
probe-buffered-no = no
probe-buffered-unknown = too little text to tell
probe-usage-yes = arrived
probe-usage-counted = { $tokens } counted in the request
probe-usage-no = did not arrive
probe-usage-never = did not arrive, so ZeroClaw records no cost
probe-note-uncapped = The endpoint refused the probe's cap of { $tokens } tokens, so the request was sent again without it.
probe-note-untested = A tiny request does not test the context size, tool support, limits on a request's size, or time-outs on a long prompt.
probe-note-full-priced = This model costs money. To test those too, add --full, which sends about { $tokens } tokens and costs about { $price } a request.
probe-note-full-unpriced = This model may cost money. To test those too, add --full, which sends about { $tokens } tokens a request. At $1 per million tokens, that costs { $price }.
probe-note-uncounted = The server gave no true count of tokens, so the probe cannot tell whether it read the whole request.
probe-note-tiny-passed = A tiny request to the same model succeeded just before this one.
probe-note-key-variable = If ZeroClaw gets its key from a ZEROCLAW_* variable, set that here too.
probe-note-proxy = Sent through the proxy { $host }.
probe-note-proxy-bypassed = A proxy is set, but it could read a plain HTTP request, so the probe went direct.
probe-note-setup-token = The key is a setup token. The probe does not send ZeroClaw's system prompt, so Anthropic may refuse it and still serve ZeroClaw.

## How a reply ended

probe-signal = The stream ended with its completion signal.
probe-stop-reason = The stream gave a stop reason and closed, without { $signal }.
probe-probe-cap = The stream ran until the probe's own token cap, which is no fault.
probe-closed-early = The stream closed before its completion signal, { $signal }.
probe-closed-early-help = Look in the logs of the server and of any proxy in front of it. To see what ZeroClaw does next, run `zcdiag drill`.
probe-no-message-stop = The stream gave a stop reason and closed, without message_stop.
probe-no-message-stop-help = Update the server or proxy so that it sends message_stop. ZeroClaw needs it from { $since } on.
probe-silent-error = The stream reported an error and then ended as if complete.
probe-silent-error-help = Answers may be cut short with no warning. Have the server or proxy close the stream after an error, with no completion signal.
probe-error-event = The endpoint accepted the request and then sent an error.
probe-error-event-help = To see whether the error is temporary, run `zcdiag probe --repeat 5`. If it stays, report it to whoever runs the endpoint.
probe-unreadable = The stream holds a line that ZeroClaw cannot decode.
probe-unreadable-help = Update the server or proxy. Each data line must be a JSON chunk, whose choices and delta are not null.
probe-empty = The stream ended properly, but with no text.
probe-empty-help = Check that the model is a chat model, and that its reasoning leaves room for an answer.
probe-output-limit = Even this short reply was cut at a token limit.
probe-output-limit-help = Raise max_tokens in the profile, or the limit on the server.
probe-declined = The provider's filter stopped a harmless request.
probe-declined-help = Check the content filter of your account or gateway.
probe-other-wire = The profile expects the { $expected } API, but the endpoint answers with the { $spoken } API.
probe-other-wire-help =
    { $spoken ->
        [messages] Move the profile to the anthropic family.
        [responses] Use a custom profile with wire_api = "responses".
       *[chat] Use a custom profile with no wire_api.
    }
probe-not-a-stream = The reply is not an event stream.
probe-not-a-stream-help = Check that uri names the API and not a web page, and that the server and any proxy allow streaming.
probe-http-error = The endpoint answered HTTP { $status }.
probe-http-error-help = The fault is on the provider's side. Try again later, or add a fallback.
probe-redirect = The endpoint redirects (HTTP { $status }). The probe did not follow, so that your key goes to no other address.
probe-redirect-help = If you trust the new address, put it in the profile's uri.
probe-no-connection = No connection could be made.
probe-no-connection-help = Check uri, and that the server is up and reachable from here. If ZeroClaw runs in a container, run the probe there.
probe-certificate-unchecked-help = ZeroClaw checks a CA certificate less strictly than the probe does, and may accept this one. To probe this endpoint, issue the CA with CA:TRUE and keyCertSign, and the server's certificate with serverAuth.
probe-broken = The connection broke before the reply was complete.
probe-broken-help = Look for a crash in the server's log, or a proxy that drops connections.
probe-timer-help = The cut came after { $seconds } s of silence, which suggests a proxy's time-out. Raise it: { $settings }.
probe-timed-out = The probe waited { $seconds } s, which is when ZeroClaw would give up.
probe-timed-out-help = Check the server's load, and whether the model is still loading.
probe-gave-up = The probe gave up after { $seconds } s. ZeroClaw would still be waiting.
probe-gave-up-help = Check the server's load, or wait longer with --timeout.
probe-held-open = The stream gave a stop reason and stayed open, without { $signal }. Unless it closes, ZeroClaw waits out its limit and fails.
probe-held-open-help = Update the server or proxy so that it sends { $signal }.
probe-too-long = The reply was far too long for so small a request, so the probe stopped reading.
probe-too-long-help = Check that uri names a model API, and that the server obeys token limits.
probe-prompt-cut = The server answered, but read only { $counted } of about { $sent } tokens. The model never sees the rest.
probe-prompt-cut-help = Even a first turn is too large. Raise the server's limit, choose a larger model, or name fewer tools in the risk profile's `allowed_tools`.
probe-slow-prompt-help = The model takes too long to read a request of a real turn's size. List fewer tools in the risk profile's `allowed_tools`, use a faster model or machine, or raise the profile's `timeout_secs`. `zcdiag config-check` then tells you if a higher `timeout_secs` has no effect on your release.
probe-tools-dropped = The server answered, but read only { $counted } of about { $sent } tokens: it left out the tools, so the model cannot call any.

## Why nothing was sent

probe-agent-does-not-start = ZeroClaw cannot start agent `{ $agent }`, so nothing was sent.
probe-agent-does-not-start-help = Run `zcdiag config-check` to see why.
probe-does-not-stream = ZeroClaw does not stream from this profile, so nothing was sent.
probe-does-not-stream-help = If one of its fallbacks can stream, ZeroClaw uses that one in its place. To probe the fallbacks, add --every-candidate.
probe-login = This profile uses a login or a password manager that zcdiag cannot use, so nothing was sent.
probe-login-help = If the endpoint takes an API key, give one for this run in the variable ZEROCLAW_providers__models__<family>__<alias>__api_key.
probe-no-key = The profile has no key. ZeroClaw sends nothing without one, so the probe sent nothing either.
probe-no-key-help = Set api_key in [providers.models.{ $profile }]. If ZeroClaw gets it from a ZEROCLAW_* variable, set that here too.
probe-unusable-secret = Nothing was sent. { $reason }
probe-unusable-secret-help = In config.toml, replace the value of `{ $key }` with the correct one, in plain text.
probe-key-has-control-code = The api_key of { $profile } holds a line break or another control code.
probe-key-not-two-parts = The api_key of { $profile } is not in the form id.secret.
probe-unusable-setting = zcdiag cannot use the value of { $key }, so nothing was sent.
probe-unusable-setting-help = An address must start with http:// or https://, and a certificate must be a readable PEM file.
