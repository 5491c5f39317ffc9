cause-stream-closed = 답변이 완료되기 전에 엔드포인트가 스트림을 닫았습니다.
cause-connection-lost = 엔드포인트와의 연결이 끊겼습니다.
cause-idle-timeout = 엔드포인트가 너무 오래 아무것도 보내지 않아 ZeroClaw가 대기를 중단했습니다.
cause-unreachable = ZeroClaw가 엔드포인트에 연결하지 못했습니다.
cause-provider-error = 공급자 또는 그 앞단의 프록시에서 오류가 발생했습니다.
cause-rate-limited = 공급자의 속도 제한에 도달했습니다. 이런 제한은 잠시 기다리면 풀립니다.
cause-quota = 공급자 계정의 크레딧, 요금제 또는 사용 한도로는 이 요청을 처리할 수 없습니다.
cause-auth = 키 또는 로그인이 없거나 거부되었습니다.
cause-model-not-found = 엔드포인트가 이 모델을 제공하지 않습니다.
cause-request-rejected = 공급자가 요청을 거부했습니다.
cause-context-overflow = 요청이 모델의 컨텍스트 크기보다 큽니다.
cause-empty-response = 모델이 텍스트도 도구 호출도 보내지 않았습니다.
cause-output-limit = 답변이 출력 토큰 한도에서 잘렸습니다.
cause-iteration-limit = 턴이 ZeroClaw의 도구 호출 라운드 한도에 도달했습니다.
cause-tool-loop = 모델이 같은 도구 호출을 계속 반복해 ZeroClaw가 턴을 중지했습니다.
cause-budget = ZeroClaw 자체의 지출 한도에 도달했습니다.
cause-turn-timeout = 턴이 ZeroClaw의 제한 시간을 넘겼습니다.
cause-cancelled = 사용자, 클라이언트 또는 새 메시지가 턴을 중지했습니다.
cause-delivery-failed = 채널이 답장을 받아들이지 않았습니다.
cause-config = 현재 설정으로는 ZeroClaw가 이 턴을 실행할 수 없습니다.
cause-other = 오류에 원인이 나와 있지 않습니다.
failure-then = 이후
failure-after = { $length } 후
failure-times = { $count }회

advice-finding = (config-check: { $id })
advice-single-candidate = ZeroClaw { $until } 버전은 에이전트의 모델이 하나뿐이면 끊긴 스트림을 재시도하지 않습니다. { $since } 버전으로 업그레이드하거나 `zcdiag config-check --fix`를 실행하세요.
advice-cron-reruns = cron이 작업을 처음부터 재시도했으며, 이때 도구도 다시 실행됩니다. 이를 막으려면 `reliability.scheduler_retries = 0`을 설정하세요.
advice-primary-cannot-stream = 에이전트의 첫 번째 모델이 스트리밍할 수 없어 ZeroClaw가 이 턴을 폴백 모델로 보냈습니다.
advice-flaky = 재발하면 `zcdiag probe --repeat 5` 명령으로 엔드포인트를 테스트하세요.
advice-unreachable = 모델 서버를 시작하거나 [{ $profile }] 테이블의 `uri`를 수정하세요.
advice-rate-limited = 1분 정도 기다리세요. 계속되면 [{ $profile }]의 `fallback`에 다른 공급자의 프로필을 지정하세요.
advice-quota = 공급자에서 크레딧을 충전하거나 한도를 올리세요. 또는 [{ $profile }]의 `fallback`에 다른 공급자의 프로필을 지정하세요.
advice-auth = [{ $profile }] 테이블에 유효한 `api_key`를 설정한 뒤 `zcdiag probe`로 테스트하세요.
advice-model-not-found = [{ $profile }] 테이블의 `model` 또는 `uri`를 수정한 뒤 `zcdiag probe`로 테스트하세요.
advice-request-rejected = 오류에 설정 이름이 나와 있으면 [{ $profile }]에서 그 설정을 바꾸고 `zcdiag probe`로 테스트하세요. 이 대화의 앞부분에서는 같은 설정으로 잘 동작했다면 새 대화를 시작하세요.
advice-context-overflow = 새 대화를 시작하세요. ZeroClaw가 오래된 메시지를 제때 버리게 하려면 [{ $profile }]의 `context_window`를 모델의 실제 크기로 설정하세요.
advice-overflow-sized = 이 모델은 최대 { $limit }토큰까지 받습니다. 새 대화를 시작하세요. ZeroClaw가 오래된 메시지를 제때 버리게 하려면 [{ $profile }]에 `context_window = { $value }` 설정을 넣으세요.
advice-overflow-despite-setting = 이 모델은 최대 { $limit }토큰까지 받습니다. 새 대화를 시작하세요. ZeroClaw는 요청 크기를 추정할 뿐이므로, 재발하면 [{ $profile }]의 `context_window`를 낮추세요.
advice-output-limit = [{ $profile }] 테이블의 `max_tokens`를 늘리거나 한 번에 요청하는 양을 줄이세요.
advice-output-limit-fixed = 한 번에 요청하는 양을 줄이세요. ZeroClaw는 Gemini에서는 `max_tokens`를 무시하고 항상 자체 한도를 보냅니다.
advice-iteration-limit = 에이전트의 런타임 프로필에서 `max_tool_iterations`를 늘리거나 작업을 나누세요.
advice-tool-rounds = 한 턴의 도구 호출은 최대 { $limit }라운드입니다. [{ $table }]의 `max_tool_iterations`를 늘리거나 작업을 나누세요.
advice-shared-tool-rounds = 에이전트와 위임 대상이 함께 쓰는 도구 호출 라운드를 모두 소진했습니다. [{ $table }]의 `max_execution_tree_iterations`를 늘리거나 작업을 나누세요.
advice-tool-loop = 모델이 호출을 반복하는 이유를 찾고, 대신 무엇을 해야 하는지 프롬프트에 적어 주세요. 폴링처럼 의도한 반복이면 그 도구를 `pacing.loop_ignore_tools`에 추가하세요.
advice-approval = 모델이 승인받지 못한 호출을 다시 요청했습니다. 대화형 터미널처럼 호출을 승인할 수 있는 곳에서 프롬프트를 보내세요. 또는 [{ $table }]에서 그 도구를 `auto_approve`에 추가하고 `always_ask`에서 제거하세요. 이렇게 하면 그 도구의 모든 호출이 확인 없이 실행됩니다.
advice-repeated-failure = 같은 도구 호출이 같은 오류로 여러 번 실패했습니다. 실패 원인을 고치거나 모델에게 다른 방법을 쓰라고 하세요.
advice-budget = [cost]의 `daily_limit_usd`와 `monthly_limit_usd` 중 도달한 한도를 늘리거나, 다음 날 또는 다음 달까지 기다리세요.
advice-budget-day = ZeroClaw의 그날 지출은 { $spent }, 일일 한도는 { $limit }입니다. [cost]의 `daily_limit_usd`를 늘리거나 UTC 자정까지 기다리세요.
advice-budget-month = ZeroClaw의 그달 지출은 { $spent }, 월간 한도는 { $limit }입니다. [cost]의 `monthly_limit_usd`를 늘리거나 다음 달까지 기다리세요.
advice-budget-agent = { $agent } 에이전트의 그날 지출은 { $spent }, 이 에이전트의 일일 한도는 { $limit }입니다. [{ $table }]의 `max_cost_per_day_cents`를 늘리거나 UTC 자정까지 기다리세요.
advice-config = `zcdiag config-check`를 실행해 문제가 되는 설정을 찾으세요.
advice-delivery-failed = 이 머신에서 채팅 서비스에 연결할 수 있는지, 채널의 토큰이 유효한지 확인하세요.
advice-delivery-wait = 봇이 메시지를 너무 많이 보내 채팅 서비스가 { $length } 동안 기다리라고 합니다. 설정은 바꿀 필요가 없습니다.
advice-delivery-flood = 봇이 메시지를 너무 많이 보내 채팅 서비스가 전송을 제한하고 있습니다. 1분 정도 기다리세요. 설정은 바꿀 필요가 없습니다.
advice-delivery-outage = 채팅 서비스 자체에 오류가 발생했습니다. 몇 분 기다리세요.
advice-delivery-refused = 채팅 서비스가 위에 표시된 이유로 이 메시지 하나를 거부했습니다. 길이나 서식 때문이라면 일반 텍스트로 더 짧게 답해 달라고 하세요.
advice-delivery-token = 채팅 서비스가 봇의 토큰을 거부했습니다. 채널 설정에 유효한 토큰을 넣고 ZeroClaw를 다시 시작하세요.
advice-delivery-forbidden = 봇에게 이 채팅에 글을 쓸 권한이 없습니다. 봇의 차단을 풀거나, 그룹에 다시 추가하거나, 게시 권한을 주세요.
advice-step-timeout = 모델이 응답 하나에 `pacing.step_timeout_secs`가 허용하는 시간보다 오래 걸렸습니다. 이 값을 늘리세요.
advice-channel-timeout = `channels.message_timeout_secs`를 늘리세요. 채널의 턴은 허용된 도구 호출 라운드마다 이 값만큼의 시간(초)을 쓸 수 있으며, 라운드는 최대 4개까지만 셉니다.
advice-request-timeout = 요청이 [{ $profile }]의 `timeout_secs`가 허용하는 시간보다 오래 걸렸습니다. 이 값을 늘리세요.
advice-request-timeout-fixed = 요청이 ZeroClaw가 이 공급자에 허용하는 시간보다 오래 걸렸습니다. 이 공급자에는 `timeout_secs`가 적용되지 않습니다. 한 번에 요청하는 양을 줄이거나 [{ $profile }]에서 더 빠른 `model`을 선택하세요.
advice-idle-anthropic = ZeroClaw는 Anthropic 스트림에서 90초 동안 데이터가 없으면 대기를 중단하며, 이는 설정으로 바꿀 수 없습니다. 로그에는 연결 끊김으로 기록됩니다.
advice-idle-movable = { $seconds }초 동안 데이터가 없어 ZeroClaw가 대기를 중단했습니다. 더 오래 기다리게 하려면 [{ $profile }]의 `timeout_secs`를 { $seconds }보다 크게 설정하세요.
advice-idle-fixed = 300초 동안 데이터가 없어 ZeroClaw가 대기를 중단했습니다. 이 공급자에서는 설정으로 바꿀 수 없습니다.
advice-idle-upgrade = 300초 동안 데이터가 없어 ZeroClaw가 대기를 중단했습니다. 더 오래 기다리게 하려면 ZeroClaw { $since } 이상을 사용하고 `timeout_secs`를 300보다 크게 설정하세요.
advice-overloaded = 1분 정도 기다리세요. 계속되면 [{ $profile }]의 `fallback`에 다른 공급자의 프로필을 지정하세요.
advice-wait = 공급자가 { $length } 동안 기다리라고 합니다. 더 빨리 계속하려면 [{ $profile }]의 `fallback`에 다른 공급자의 프로필을 지정하세요.
advice-window = 한도가 초기화되기를 기다리거나, 공급자에서 한도를 올리거나, [{ $profile }]의 `fallback`에 다른 공급자의 프로필을 지정하세요.
advice-plan = 요금제에 이 요청이 포함되지 않습니다. 요금제를 갱신 또는 변경하거나 [{ $profile }]에서 다른 `model`을 선택하세요.
advice-over-limit-alone = 이 요청 하나만으로 공급자의 분당 토큰 한도를 넘으므로 기다려도 소용없습니다. 새 대화를 시작하거나, [{ $profile }]의 `max_tokens`를 낮추거나, 상위 등급으로 바꾸세요.
advice-login = 오류에 나온 명령이나 `zeroclaw auth login --model-provider NAME` 명령으로 다시 로그인하세요. NAME은 `openai-codex`, `gemini`, `xai` 중 하나입니다. 그 밖의 공급자라면 [{ $profile }]의 `api_key`에 새 토큰을 넣으세요.
advice-account = 공급자가 이 계정에는 이 요청을 허용하지 않습니다. 공급자에 접근 권한을 요청하거나 [{ $profile }]에 다른 계정의 `api_key`를 넣으세요.
advice-forbidden = [{ $profile }]의 `api_key`가 유효하고 이 모델을 쓸 권한이 있는지 확인한 뒤 `zcdiag probe`로 테스트하세요. 다른 머신에서는 그 키가 동작한다면 공급자가 이 네트워크나 국가를 차단하고 있는 것입니다.
advice-region = 공급자가 요청을 보낸 국가나 지역에는 서비스를 제공하지 않습니다. 그곳에서 쓸 수 있는 공급자나 모델을 사용하세요.
advice-content-filter = 콘텐츠 필터가 요청을 막았습니다. 프롬프트를 고쳐 쓰세요. 이전 메시지나 도구 출력이 필터에 걸렸다면 새 대화를 시작하세요.
advice-history = 공급자가 이 대화의 이전 메시지 하나를 거부하는데, ZeroClaw는 프롬프트마다 그 메시지를 다시 보냅니다. 터미널이나 채팅에 `/new`를 입력해 새 대화를 시작하세요. 새 대화도 똑같이 실패하면 [{ $profile }]에서 다른 `model`을 선택하세요.
advice-replayed-reasoning = ZeroClaw가 다시 보내는 모델의 이전 추론을 공급자가 거부합니다. [{ $profile }]에 `replay_assistant_reasoning = false`를 설정하세요.
advice-system-role = 모델이 ZeroClaw가 보내는 방식의 시스템 메시지를 받지 않습니다. [{ $profile }]에 `merge_system_into_user = true`를 설정하세요. 이 설정은 `custom`, `ollama`, `llamacpp` 프로필에서 동작합니다.
advice-responses-only = 공급자가 이 요청을 Responses API로만 처리합니다. [{ $profile }]에 `wire_api = "responses"`를 설정하세요. `openai`와 `custom` 프로필은 이 설정을 따르지만 다른 프로필은 대부분 따르지 않습니다.
advice-responses-unavailable = 공급자가 이 요청을 Responses API로만 처리하는데, [{ $profile }] 프로필은 이 API를 쓸 수 없습니다. 다른 `model`을 선택하거나, 공급자의 `uri`와 `wire_api = "responses"`를 설정한 `custom` 프로필을 에이전트에 지정하세요.
advice-max-tokens = 요청이 허용하는 답변 길이가 모델이 낼 수 있는 길이보다 깁니다. [{ $profile }]의 `max_tokens`를 오류에 나온 한도 이내로 낮추세요.
advice-tool-schema = 공급자가 도구의 정의나 도구 개수를 거부합니다. MCP 서버 등 그 도구가 정의된 곳에서 도구를 고치거나, [{ $table }]의 `excluded_tools`에 추가하세요.
advice-bad-generation = 모델이 잘못된 도구 호출을 작성했습니다. 다시 시도하면 되는 경우가 많습니다.
advice-blocked = 엔드포인트 앞단의 방화벽이 이 머신을 차단합니다. [{ $profile }]의 `uri`를 확인하거나, VPN 없이 시도하거나, 엔드포인트 운영자에게 요청을 허용해 달라고 하세요.
advice-cannot-load = 서버가 이 모델을 불러오지 못합니다. 이유는 서버 로그에 있습니다. 메모리를 확보하거나, 서버를 업데이트하거나, [{ $profile }]에서 더 작은 `model`을 선택하세요.
advice-loading = 서버가 아직 모델을 불러오는 중입니다. 준비될 때까지 기다리세요.
advice-certificate = 서버 인증서를 자체 CA에서 발급했다면 [{ $profile }]의 `tls_ca_cert_path`에 그 CA의 파일을 지정하세요. 이 키는 chat completions 프로필만 읽으므로, 다른 프로필에서는 `SSL_CERT_FILE` 변수에 파일 경로를 넣으세요. 서버 인증서는 만료되지 않았고 이 호스트 이름을 담고 있어야 하며, CA 인증서 자체여서는 안 됩니다.
advice-scheme = [{ $profile }]의 `uri`를 고치세요. 그 포트에 맞게 `http://` 또는 `https://`로 시작해야 합니다.
advice-path = 서버의 이 경로에는 모델 API가 없습니다. [{ $profile }]의 `uri`(대개 `/v1`로 끝남)를 고치거나 프록시의 라우트를 고치세요.
advice-password = 모델 앞단의 웹 서버가 사용자 이름과 비밀번호(basic auth)를 요구합니다. [{ $profile }]의 `uri`에서 호스트 앞에 `user:password@`를 쓰세요. 키와 비밀번호는 같은 헤더로 전송되므로 `api_key`가 없는 `custom` 프로필을 사용하세요.
advice-network = 호스트를 찾거나 연결할 수 없습니다. [{ $profile }]의 `uri`를 확인한 뒤 네트워크, VPN, 방화벽을 확인하세요.
advice-network-fixed-address = ZeroClaw가 공급자에 연결하지 못했습니다. 이 머신의 네트워크, VPN, 방화벽을 확인하세요.
advice-tool-format = ZeroClaw가 모델의 도구 호출을 해석하지 못했습니다. 서버가 지원하면 [{ $profile }]에 `native_tools = true`를 설정하거나 다른 `model`을 선택하세요.
advice-proxy = 프록시가 연결을 거부했습니다. [proxy] 또는 `HTTPS_PROXY`의 주소, 사용자, 비밀번호를 확인하세요.
advice-vision = 모델과 모든 폴백이 이미지를 받을 수 있어야 합니다. 모두 받을 수 있다면 각 프로필에 `vision = true`를 설정하세요. 아니라면 [{ $profile }]에 `vision = false`를 설정하고, `multimodal.vision_model_provider`에 `vision = true`인 프로필을 지정하세요.
advice-needs-stream = 이 엔드포인트는 스트리밍 요청만 받는데, ZeroClaw는 재시도, `-m` 프롬프트, cron 작업을 스트리밍하지 않습니다. 이런 경우에는 [{ $profile }]에서 다른 `model`을 선택하세요.
advice-no-tools = 도구를 호출할 수 있는 `model`을 선택하거나 [{ $profile }]에 `native_tools = false`를 설정하세요. 예전 ZeroClaw 릴리스는 `custom` 또는 `groq` 프로필에서만 이 설정을 따릅니다.
advice-own-window = 요청이 [{ $profile }]의 `context_window`보다 커서 ZeroClaw가 보내지 않았습니다. 이 값을 모델의 실제 크기로 설정하세요. 값이 이미 맞다면 새 대화를 시작하거나 더 큰 모델을 쓰세요.
advice-window-set = 요청에는 약 { $needed }토큰이 필요한데 [{ $profile }]의 `context_window`가 { $limit }토큰이어서 ZeroClaw가 보내지 않았습니다. 이 값을 모델의 실제 크기로 설정하세요. 값이 이미 맞다면 새 대화를 시작하거나 더 큰 모델을 쓰세요.
advice-window-assumed = 요청에는 약 { $needed }토큰이 필요한데 ZeroClaw는 모델이 { $limit }토큰까지 받는다고 가정하므로 요청을 보내지 않았습니다. [{ $profile }]의 `context_window`를 모델의 실제 크기로 설정하세요.
advice-context-budget = ZeroClaw의 지침과 도구만으로 { $needed }토큰을 차지하는데, 요청 전체의 예산은 { $limit }토큰입니다. [{ $table }]의 `{ $key }` 값을 늘리세요. 모델이 그 이상을 받을 수 없다면 더 큰 모델을 쓰거나 일부 도구를 끄세요.
advice-too-large = 요청의 바이트 크기가 너무 큽니다. 새 대화를 시작하고 큰 이미지와 파일은 빼세요.
advice-upstream-down = 게이트웨이가 뒤쪽 서버에서 응답을 받지 못했습니다. 직접 운영하는 서버라면 실행 중인지 확인하세요.
advice-timeout = 모델이 앞단의 프록시가 허용하는 시간보다 오래 걸렸습니다. 그 프록시를 직접 운영한다면 제한 시간을 늘리세요: { $settings }.
advice-timer = 모든 시도가 { $seconds }초 만에 끊겼으므로 프록시의 제한 시간 때문에 요청이 끊기고 있습니다. 그 제한 시간을 늘리세요: { $settings }.
advice-timer-likely = 스트림이 거의 정확히 { $seconds }초 만에 끊겨 프록시의 제한 시간이 의심됩니다. 제한 시간이 그 값인 프록시가 있으면 값을 늘리세요: { $settings }.

advice-hop-timeout = { $hop }에서 모델 응답 대기를 중단했습니다. 그 설정의 `{ $setting }` 값을 늘리세요.
advice-hop-too-large = { $hop }에서 이 크기의 요청을 거부했습니다. 그 설정의 `{ $setting }` 값을 올리세요.
advice-hop-upstream-down = { $hop }에서 뒤쪽 서버의 응답을 받지 못했습니다. 그 서버를 시작하거나 `{ $setting }` 값을 고치세요.
advice-hop-overloaded = 요청이 모델에 도달하기 전에 { $hop }에서 거절되었습니다. 기다리거나, 이 프록시를 직접 운영한다면 `{ $setting }`의 허용 속도를 높이세요.
advice-hop-rate-limited = 요청이 모델에 도달하기 전에 { $hop }에서 거절되었습니다. 기다리거나, 이 프록시를 직접 운영한다면 `{ $setting }`의 허용 속도를 높이세요.
advice-hop-context-overflow = `{ $setting }` 등으로 { $hop }의 컨텍스트를 늘리고 [{ $profile }]의 `context_window`를 같은 크기로 맞추세요. 모델이 그 크기를 지원해야 합니다.
advice-hop-unreachable = { $hop } 서버가 실행 중이 아니거나 [{ $profile }]의 `uri`에 없습니다. `{ $setting }` 명령으로 시작하세요.
advice-hop-model-not-found = { $hop }에 이 모델이 없습니다. `{ $setting }` 명령을 실행하거나 [{ $profile }]의 `model`을 고치세요.
advice-hop-no-tools = { $hop } 서버가 도구 호출 지원 없이 시작되었습니다. `{ $setting }`을(를) 사용해 다시 시작하세요.
advice-hop-gateway-budget = { $hop }의 예산이 소진되었습니다. 오류에 나온 모델, 키 또는 팀의 `{ $setting }` 값을 올리거나 기간이 끝나기를 기다리세요.
advice-hop-gateway-key = { $hop }에서 이 키를 알지 못합니다. [{ $profile }]의 `api_key`에 그 `{ $setting }` 값이나 발급받은 키를 넣으세요.
advice-hop-upstream-key = 사용자의 키는 { $hop }에서 받아들였지만, { $hop }에서 쓰는 키를 그 뒤의 공급자가 거부했습니다. { $hop } 설정에서 이 모델의 `{ $setting }` 값을 고치세요.
advice-hop-gateway-model = [{ $profile }]의 `model`에 { $hop } 설정의 `{ $setting }`에 있는 이름을 넣으세요.
advice-litellm-log = LiteLLM은 이유를 스트림 안에 보내지만 ZeroClaw가 버립니다. LiteLLM 로그를 확인하세요.
advice-cloudflare-timeout = Cloudflare에서 모델 응답 대기를 중단했으며, 이 한도는 Enterprise 요금제에서만 늘릴 수 있습니다. Cloudflare를 거치지 않는 이름으로 서버에 접속하거나 더 빠른 모델을 쓰세요.
advice-cloudflare-origin = Cloudflare가 뒤쪽 서버에 연결하지 못했습니다. 그 서버를 직접 운영한다면 서버와 터널(있는 경우)이 실행 중인지, 인증서가 유효한지 확인하세요.

note-unchecked-release = zcdiag는 실제로 실행 중인 ZeroClaw { $version } 버전으로 검증된 적이 없습니다. 이 릴리스에 대해서는 릴리스 노트와 소스 일부로만 알고 있습니다.
