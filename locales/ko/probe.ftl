### 이 번역은 모델이 작성했습니다 (model-written translation).

probe-notice =
    { $requests ->
        [1] 아주 작은 요청 1건을 보냅니다. 토큰 몇 개의 비용이 들 수 있습니다. 최대 { $seconds }초 기다립니다.
       *[other] 아주 작은 요청 { $requests }건을 보냅니다. 각각 토큰 몇 개의 비용이 들 수 있습니다. 요청마다 최대 { $seconds }초 기다립니다.
    }
probe-version-assumed = ZeroClaw 버전을 알려 주는 기록이 없어 { $version } 기준으로 판정합니다. 사용 중인 버전은 --zeroclaw-version으로 지정하세요.
probe-version-newer = zcdiag가 아는 것보다 새 버전이므로 { $version } 기준으로 판정합니다.

probe-status-sound = 정상
probe-status-faulty = 이상[{ $cause }]
probe-status-not-probed = 검사 안 함
probe-share = 요청 { $total }건 중 { $count }건
probe-accepts = ZeroClaw { $version } 버전은 이 응답을 받아들입니다.
probe-accepts-unawares = ZeroClaw { $version } 버전은 이상을 알아채지 못하고 이를 완전한 답변으로 취급합니다.
probe-rejects = ZeroClaw { $version } 버전에서는 이 요청이 실패합니다.
probe-label-note = 참고:
probe-label-help = 조치:
probe-label-detail = 상세
probe-label-endpoint = 엔드포인트
probe-label-first-byte = 첫 바이트
probe-label-silence = 최장 무응답
probe-label-buffered = 버퍼링
probe-label-usage = 토큰 사용량
probe-seconds = { $seconds }초
probe-silence = { $seconds }초(ZeroClaw 한도: { $limit }초)
probe-buffered-yes = 있는 듯함: 텍스트가 한꺼번에 도착했으므로 답변이 길면 무응답도 그만큼 길어집니다
probe-buffered-no = 없음
probe-buffered-unknown = 텍스트가 적어 판단 불가
probe-usage-yes = 수신됨
probe-usage-no = 수신되지 않음
probe-usage-never = 수신되지 않아 ZeroClaw가 비용을 기록하지 않음
probe-note-uncapped = 엔드포인트가 프로브의 { $tokens }토큰 한도를 거부해 한도 없이 요청을 다시 보냈습니다.
probe-note-proxy = { $host } 프록시를 거쳐 보냈습니다.
probe-note-proxy-bypassed = 프록시가 설정되어 있지만 평문 HTTP 요청을 프록시가 읽을 수 있으므로 프로브는 직접 연결했습니다.
probe-note-setup-token = 이 키는 셋업 토큰입니다. 프로브는 시스템 프롬프트를 보내지 않으므로 Anthropic이 프로브는 거부하고 ZeroClaw에는 응답할 수도 있습니다.

probe-signal = 스트림이 완료 신호와 함께 끝났습니다.
probe-stop-reason = 스트림이 중지 사유를 보낸 뒤 { $signal } 없이 닫혔습니다.
probe-probe-cap = 스트림이 프로브 자체의 토큰 한도까지 이어졌습니다. 이는 이상이 아닙니다.
probe-closed-early = 스트림이 완료 신호({ $signal }) 전에 닫혔습니다.
probe-closed-early-help = 서버 로그와, 앞단에 프록시가 있으면 그 로그도 확인하세요. 이후 ZeroClaw의 동작을 보려면 `zcdiag drill`을 실행하세요.
probe-no-message-stop = 스트림이 중지 사유를 보낸 뒤 message_stop 없이 닫혔습니다.
probe-no-message-stop-help = message_stop을 보내도록 서버나 프록시를 업데이트하세요. ZeroClaw { $since }부터 필요합니다.
probe-silent-error = 스트림이 오류를 보고한 뒤 완료된 것처럼 끝났습니다.
probe-silent-error-help = 답변이 경고 없이 잘릴 수 있습니다. 오류 뒤에는 완료 신호 없이 스트림을 닫도록 서버나 프록시를 설정하세요.
probe-error-event = 엔드포인트가 요청을 받아들인 뒤 오류를 보냈습니다.
probe-error-event-help = 일시적일 수 있다면 `zcdiag probe --repeat 5` 명령을 실행하세요. 아니라면 엔드포인트 운영자에게 오류를 알리세요.
probe-unreadable = 스트림에 ZeroClaw가 디코딩할 수 없는 줄이 있습니다.
probe-unreadable-help = 서버나 프록시를 업데이트하세요. 각 data 줄은 choices와 delta가 null이 아닌 JSON 청크여야 합니다.
probe-empty = 스트림은 정상적으로 끝났지만 텍스트가 없습니다.
probe-empty-help = 모델이 채팅 모델인지, 추론 후에 답변할 여유가 남는지 확인하세요.
probe-output-limit = 이렇게 짧은 응답도 토큰 한도에서 잘렸습니다.
probe-output-limit-help = 프로필의 max_tokens 또는 서버의 한도를 늘리세요.
probe-declined = 공급자의 필터가 무해한 요청을 차단했습니다.
probe-declined-help = 계정이나 게이트웨이의 콘텐츠 필터를 확인하세요.
probe-other-wire = 프로필은 { $expected } 프로토콜을 기대하지만 엔드포인트는 { $spoken } 프로토콜을 사용합니다.
probe-other-wire-help =
    { $spoken ->
        [messages] 프로필을 anthropic 계열로 옮기세요.
        [responses] wire_api = "responses"를 지정한 custom 프로필을 사용하세요.
       *[chat] wire_api가 없는 custom 프로필을 사용하세요.
    }
probe-not-a-stream = 응답이 이벤트 스트림이 아닙니다.
probe-not-a-stream-help = uri가 웹 페이지가 아닌 API를 가리키는지, 서버와 프록시가 스트리밍을 허용하는지 확인하세요.
probe-http-error = 엔드포인트가 HTTP { $status } 응답을 보냈습니다.
probe-http-error-help = 공급자의 메시지에 비추어 프로필의 model과 설정을 확인하세요.
probe-http-error-help-auth = 프로필의 api_key를 확인하세요. ZeroClaw가 ZEROCLAW_* 변수에서 키를 받는다면 여기에도 설정하세요.
probe-http-error-help-rate-limited = 기다렸다가 다시 시도하고, 계정의 할당량도 확인하세요.
probe-http-error-help-model-not-found = 프로필의 model을 확인하고, uri와 wire_api가 올바른 경로를 가리키는지 확인하세요.
probe-http-error-help-provider-error = 공급자 측 장애입니다. 나중에 다시 시도하거나 폴백을 추가하세요.
probe-redirect = 엔드포인트가 리디렉션합니다(HTTP { $status }). 프로브는 키를 절대 다른 곳으로 보내지 않습니다.
probe-redirect-help = 새 주소를 신뢰한다면 프로필의 uri에 넣으세요.
probe-no-connection = 연결하지 못했습니다.
probe-no-connection-help = uri를 확인하고, 서버가 실행 중이며 여기서 접근할 수 있는지 확인하세요. ZeroClaw가 컨테이너에서 실행된다면 프로브도 그 안에서 실행하세요.
probe-broken = 응답이 완료되기 전에 연결이 끊겼습니다.
probe-broken-help = 서버 로그에 비정상 종료가 있는지, 연결을 끊는 프록시가 있는지 살펴보세요.
probe-timed-out = { $seconds }초가 지나 대기 시간이 ZeroClaw의 한도를 넘었습니다.
probe-timed-out-help = 서버 부하와 모델이 아직 로드 중인지를 확인하세요.
probe-gave-up = 프로브가 { $seconds }초 뒤에 대기를 중단했습니다. ZeroClaw라면 아직 기다리고 있을 것입니다.
probe-gave-up-help = 서버 부하를 확인하거나 --timeout으로 대기 시간을 늘리세요.
probe-held-open = 스트림이 중지 사유를 보낸 뒤 { $signal } 없이 열려 있습니다. 닫히지 않으면 ZeroClaw는 한도까지 기다린 뒤 실패합니다.
probe-held-open-help = { $signal } 신호를 보내도록 서버나 프록시를 업데이트하세요.
probe-too-long = 작은 요청에 비해 응답이 지나치게 길어 프로브가 읽기를 중단했습니다.
probe-too-long-help = uri가 모델 API를 가리키는지, 서버가 토큰 한도를 지키는지 확인하세요.

probe-agent-does-not-start = ZeroClaw가 `{ $agent }` 에이전트를 시작할 수 없어 아무것도 보내지 않았습니다.
probe-agent-does-not-start-help = 이유를 보려면 `zcdiag config-check`를 실행하세요.
probe-does-not-stream = ZeroClaw가 이 프로필로는 스트리밍하지 않으므로 아무것도 보내지 않았습니다.
probe-does-not-stream-help = 스트리밍하는 폴백이 있으면 그 폴백이 스트리밍 턴을 처리합니다. --every-candidate로 검사하세요.
probe-login = 이 프로필은 zcdiag가 쓸 수 없는 로그인이나 비밀번호 관리자를 사용하므로 아무것도 보내지 않았습니다.
probe-login-help = API 키를 받는 엔드포인트를 검사하려면 이번 실행에 한해 ZEROCLAW_* 변수로 api_key를 설정하세요. docs/probe-and-drill.md를 참고하세요.
probe-no-key = 프로필에 키가 없으며, ZeroClaw는 키 없이는 아무것도 보내지 않습니다. 프로브도 보내지 않았습니다.
probe-no-key-help = [providers.models.{ $profile }]에 api_key를 설정하세요. ZeroClaw가 ZEROCLAW_* 변수에서 키를 받는다면 여기에도 설정하세요.
probe-unusable-secret = 아무것도 보내지 않았습니다. { $reason }
probe-unusable-secret-help = `zeroclaw config set`으로 키를 다시 입력하세요.
probe-key-has-control-code = { $profile }의 api_key에 줄 바꿈이나 다른 제어 문자가 들어 있습니다.
probe-key-not-two-parts = { $profile }의 api_key가 id.secret 형식이 아닙니다.
probe-unusable-setting = zcdiag가 { $key } 값을 사용할 수 없어 아무것도 보내지 않았습니다.
probe-unusable-setting-help = 주소는 http:// 또는 https:// 로 시작해야 하고, 인증서는 읽을 수 있는 PEM 파일이어야 합니다.
