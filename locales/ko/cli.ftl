### 이 번역은 모델이 작성했습니다 (model-written translation).

where-to-start =
    zcdiag는 ZeroClaw 턴에서 무엇이 실패했는지, 재전송해도 안전한지 알려 줍니다.

    방금 턴이 실패했다면:    zcdiag explain
    봇 상태가 궁금하다면:    zcdiag status
    화면만 남아 있다면:      zcdiag explain -   (실행 후 붙여넣기)
    다음 실패에 대비하려면:  zcdiag config-check
    엔드포인트가 의심되면:   zcdiag probe
    모든 명령:               zcdiag --help

error-no-install = ZeroClaw 설치 폴더를 찾지 못했습니다. 찾아본 위치: { $places }. config.toml이 있는 폴더를 --config-dir 또는 ZEROCLAW_CONFIG_DIR로 지정하세요.
error-permission = { $path }에 접근할 권한이 없습니다. ZeroClaw와 같은 사용자로 zcdiag를 실행하세요. Docker에서는 `docker cp` 또는 읽기 전용 마운트를 사용하세요. docs/unknown.md를 참고하세요.
error-file = { $path } 경로를 사용할 수 없습니다: { $reason }.
error-several-installs = 설치는 한 번에 하나만 지정하세요. 찾은 항목: { $places }.
error-archive-too-big = { $path }의 내용이 { $size } GiB 또는 파일 { $count }개를 넘습니다. `agents` 폴더를 빼고 다시 묶거나, 압축을 풀고 그 폴더를 지정하세요.
error-paste-too-long = { $path } 파일은 트레이스도 저장소도 아니며, 그 밖의 텍스트는 { $limit } MiB까지만 읽습니다. 끝부분만 전달하세요: `tail -n 5000 FILE | zcdiag explain -`.
error-pipe-too-long = { $path }에서 받은 데이터가 { $limit } MiB를 넘었습니다. zcdiag는 파이프에서 이 디스크로 그 크기까지만 복사합니다. 파일로 저장한 뒤 그 파일을 지정하세요.
error-ambiguous-turn = ID 앞부분이 { $id }인 턴이 여러 개입니다. ID를 더 길게 입력하세요. 목록은 `zcdiag turns` 명령으로 볼 수 있습니다.
error-no-such-agent = 설정에 `{ $agent }` 에이전트가 없습니다. 정의된 에이전트: { $agents }.
error-which-agent = 에이전트를 하나만 받습니다. --agent에 다음 중 하나를 지정하세요: { $agents }.

error-gateway-url = --gateway에는 비밀번호나 쿼리 없이 http://127.0.0.1:42617 같은 주소를 지정합니다. 토큰은 ZCDIAG_GATEWAY_TOKEN 또는 --token-file로 전달하세요.
error-gateway-token-shape = 게이트웨이 토큰은 공백 없는 ASCII 문자열이어야 합니다. ZCDIAG_GATEWAY_TOKEN 또는 토큰 파일을 확인하세요.
error-gateway-token-needed = { $url } 서버가 토큰을 요구합니다(401). 페어링으로 받은 토큰을 ZCDIAG_GATEWAY_TOKEN에 넣거나 토큰 파일을 --token-file로 지정하세요.
error-gateway-token-refused = { $url } 서버가 토큰을 거부했습니다(401 또는 403). 다시 페어링해 새 토큰을 받으세요.
error-gateway-unreachable = { $url } 게이트웨이에 연결할 수 없습니다: { $reason }. 주소가 맞는지, 데몬이 실행 중인지 확인하세요.
error-gateway-timeout = { $url } 서버가 { $seconds }초 안에 응답하지 않았습니다. 주소가 맞는지, 데몬이 실행 중인지 확인하세요.
error-gateway-redirect = { $url } 서버가 리디렉션으로 응답했으며, zcdiag는 이를 따라가지 않습니다. 게이트웨이의 최종 주소를 지정하세요.
error-gateway-status = { $url } 서버가 { $route } 요청에 HTTP { $status } 응답을 보냈습니다. 데몬 로그를 확인하고, 앞단에 프록시가 있으면 함께 확인하세요.
error-gateway-reply = { $url } 서버의 { $route } 응답이 ZeroClaw 게이트웨이의 응답과 다릅니다. 포트와 gateway.path_prefix를 확인하세요.
error-gateway-too-long = { $url } 서버의 { $route } 응답이 { $limit } MiB를 넘거나 너무 느립니다. 설치 폴더를 이 머신으로 복사하고 --config-dir 옵션을 사용하세요.
warning-plain-http = 경고: 토큰이 암호화되지 않은 채 { $host }에 전송됩니다. https 또는 SSH 터널을 사용하세요.

paste-now = 텍스트를 붙여넣은 뒤 Ctrl-D를 누르세요(Windows에서는 Ctrl-Z와 Enter).
progress-read = 읽는 중: { $megabytes } MiB
two-sentences = { $first } { $second }
and-more = 외 { $count }개
length-seconds = { $count }초
length-minutes = { $count }분
length-hours = { $count }시간
length-days = { $count }일

column-id = ID
column-time = 시각
column-transport = 전송 방식
column-outcome = 결과
column-cause = 원인
column-verdict = 판정
column-prompt = 프롬프트
column-model = 모델
column-failures = 실패
column-recovered = 복구
column-over-time = 추이
summary-heading = 실패가 발생한 턴: { $turns }개 중 { $failures }개.
summary-legend = '실패'의 분모는 해당 모델의 전체 턴 수입니다. 한 칸은 { $period }이며 { $start }부터 시작합니다.

quote =
    { $count ->
        [1] 1회 시도에 { $each }입니다.
       *[other] 시도당 { $each }, { $count }회 시도에 { $total }입니다.
    }
    계산으로 얻은 값입니다. 청구액은 엔드포인트의 사용량 기록에서 확인하세요.
quote-unpriced = 단가가 없습니다. --input-rate와 --output-rate를 지정하거나 ZeroClaw 설정의 [cost.rates]에 모델을 추가하세요.
quote-local = 로컬 모델이므로 요청에는 시간만 듭니다.
