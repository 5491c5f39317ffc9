### 이 번역은 모델이 작성했습니다 (model-written translation).

reason-safe = 재전송해도 됩니다. 턴이 끝났고 반영된 작업이 없습니다.
reason-fix-first = 반영된 작업은 없지만, 재전송해도 똑같이 실패합니다.
reason-answered = 답변이 완료된 턴입니다. 재전송할 것이 없습니다.
reason-undelivered = 턴은 작업을 마쳤지만 답장이 전달되지 않았습니다.
reason-repeated = 호출 { $count }개가 이미 최대 { $times }번씩 실행되었습니다. 다시 보내지 마세요.
reason-running = 아직 재전송하지 마세요. 턴이 실행 중일 수 있습니다.
reason-cron-retry = 재전송하지 마세요. cron이 곧 이 작업을 다시 실행합니다.
reason-took-effect = 재전송하지 마세요. 호출 { $count }건이 이미 반영되었습니다.
reason-may-have =
    { $count ->
        [1] 재전송하지 마세요. 호출 1건이 반영되었을 수 있습니다.
       *[other] 재전송하지 마세요. 호출 { $count }건이 반영되었거나 반영되었을 수 있습니다.
    }
reason-earlier-attempt = 재전송하지 마세요. 이전 시도에서 한 작업이 반복될 수 있습니다.
reason-only-earlier-unsafe = 이 턴은 아무것도 바꾸지 않았지만 끝나지 않은 턴 { $id }은(는) 바꿨으며, 다시 보내면 반복될 수 있습니다.
reason-only-earlier-unknown = 이 턴은 아무것도 바꾸지 않았지만 끝나지 않은 턴 { $id }은(는) 바꿨을 수 있으며, 다시 보내면 반복될 수 있습니다.
reason-no-install = 이 턴에는 영향이 보이지 않지만, 이전 시도가 없었는지는 설치본으로만 확인할 수 있습니다.
reason-unknown = 확인 없이 재전송하지 마세요. 기록만으로는 일어난 일을 다 알 수 없습니다.
reason-whose-turn = 이 턴은 아무것도 바꾸지 않았지만, 찾는 턴이 아닐 수 있습니다.
reason-no-turn = 턴을 찾지 못했으므로 안전하다고 판단할 수 없습니다.

label-turn = 턴
label-prompt = 프롬프트
label-outcome = 결과
label-cause = 원인
label-partial = 출력
label-recovery = 재시도
label-tools = 도구
label-repeated = 반복됨
label-zeroclaw = ZeroClaw
label-platform = 플랫폼
label-provider = 제공자
label-files = 파일
label-gaps = 미확인
label-assumes = 전제
label-cost = 비용
label-fix = 조치
label-note = 참고
label-next = 다음 단계

when-ago = { $length } 전({ $time })
when-undated = 텍스트에 시각 정보 없음
turn-agent = 에이전트 { $name }
turn-session = 세션 { $name }

outcome-completed = 완료되었습니다.
outcome-recovered = 실패를 겪은 뒤 답변했습니다.
outcome-truncated = ZeroClaw는 성공으로 보고했지만 중간에 잘렸습니다.
outcome-failed = 실패했습니다.
outcome-cancelled = 취소되었습니다.
outcome-running = 아직 종료 기록이 없습니다.
outcome-unfinished = 끝나지 못했습니다. 기록 없이 강제 종료되었거나 멈췄습니다.
outcome-unknown = 기록되지 않았습니다.

break-before-output = 출력이 시작되기 전에 스트림이 끊겼습니다.
break-after-output = 출력이 시작된 뒤에 스트림이 끊겼습니다.
break-unknown = 그 전에 출력이 있었는지는 기록되지 않았습니다.

marker-turn-stream-interrupted = 출력이 도중에 멈췄습니다. 도구가 실행되지 않았다는 뜻은 아닙니다. ZeroCode에서는 취소나 강제 종료를 뜻하기도 합니다.
marker-output-stopped = 출력이 중간에 멈췄습니다.
marker-turn-interrupted-by-user = 턴이 취소되었지만 꼭 사람이 취소한 것은 아닙니다. 관리 기능의 강제 종료도 똑같이 표시되며, { $since } 미만에서는 탭을 닫아도 그렇습니다.
marker-interrupted-not-by-tab = 턴이 취소되었지만 꼭 사람이 취소한 것은 아닙니다. 관리 기능의 강제 종료도 똑같이 표시됩니다.
marker-turn-cancelled-client-rpc = 취소가 클라이언트를 통해 들어왔습니다. 사람이 아니라 경로를 가리키는 표시입니다.
marker-turn-tool-interrupted-before-result = 도구가 결과를 내지 않았습니다. 작업을 전부 했을 수도, 일부만 했을 수도, 전혀 하지 않았을 수도 있습니다.
marker-turn-failed = 턴이 실패했습니다. 이것만으로는 이유도, 어떤 도구가 실행되었는지도 알 수 없습니다.

recovery-none = 없음. ZeroClaw는 출력 후에는 재시도하지 않으며, 스트림을 이어 받는 릴리스도 없습니다.
recovery-not-sent = ZeroClaw가 폴백을 로그에 남겼지만 추가 요청은 보내지 않았습니다.
recovery-announced = ZeroClaw가 폴백을 로그에 남겼습니다. 실제로 보냈는지는 기록되지 않았습니다.
recovery-sent = ZeroClaw가 요청을 처음부터 다시 보냈습니다.
recovery-failed = ZeroClaw가 요청을 처음부터 다시 보냈지만 그것도 실패했습니다.
recovery-served = ZeroClaw가 처음부터 다시 요청했고 { $model } 모델이 답변했습니다.
recovery-other-model = ZeroClaw가 처음부터 다시 요청했고 { $model } 모델이 답변했습니다. 다만 로그에는 { $requested } 모델로 나올 수 있습니다.
recovery-shown-twice = 답변 앞부분이 화면에 두 번 표시되었을 수 있습니다.

tool-ran = 실행됨
tool-may-have-run = 실행되었을 수 있음
tool-not-run = 실행되지 않음
tool-denied = 거부됨
tool-read-only = 읽기 전용
tool-earlier = 이전 시도
tool-child = { $name }의 호출
tool-check = 확인 방법:
tool-times = { $count }번 실행됨
tools-read = 읽기 전용 { $count }개:
tool-rule = 사용자 규칙:
tools-none = 실행된 도구가 없습니다.
tools-none-recorded = 기록된 도구는 없지만, 실행되지 않았다는 뜻은 아닙니다.
tools-more = { $count }건이 더 있습니다. --json 옵션으로 모두 볼 수 있습니다.

repeat-overwrite = 이 호출은 { $why }. 반복해도 같은 작업을 다시 할 뿐 해는 없습니다.
repeat-duplicate = 이 호출은 { $why }. 반복하면 중복이 생깁니다.
repeat-irreversible = 이 호출은 { $why }. 반복하면 되돌릴 수 없습니다.
repeat-unknown = 이 호출은 { $why }. 반복하면 피해가 생길 수 있습니다.

files-written = 그동안 워크스페이스에 기록된 파일:

gap-no-turn = 기록에 턴이 없습니다.
gap-no-match = 기록된 턴 중 옵션과 일치하는 것이 없습니다.
gap-rounds = 도구 라운드 { $count }개의 호출이 기록되지 않았습니다.
gap-rounds-uncounted = 이 턴의 도구 라운드를 모두 나열한 기록이 없습니다.
gap-calls-not-started = 모델이 요청한 호출 중 { $count }건에 시작 행이 없습니다.
gap-no-ending-quiet = 종료가 기록되지 않았습니다. 터미널은 답변도 강제 종료도 로그에 남기지 않습니다.
gap-no-ending-unknown = 증거로는 턴이 어떻게 끝났는지 알 수 없습니다.
gap-no-ending-unfinished = 기록이 턴 도중에 멈춰 마지막 단계가 빠져 있을 수 있습니다.
gap-no-ending-running = 앞으로 도구가 더 실행될 수 있습니다.
gap-agent-program = { $family } 계열은 에이전트 프로그램이며, ZeroClaw는 그 도구를 전혀 기록하지 않습니다.
gap-provider-tools-reported = 공급자가 자체 도구를 실행했으며, ZeroClaw는 이를 기록하지 않습니다.
gap-output-not-text = 출력이 클라이언트에 도달했지만 저장된 텍스트가 없습니다. 그 출력은 추론이거나 공급자가 실행한 도구입니다.
gap-output-unread = 출력이 클라이언트에 도달했지만 그 텍스트를 보관하는 저장소가 없어, 제공자가 실행한 도구였을 수 있습니다.
gap-break = 텍스트가 표시되었든 아니든 트레이스는 같습니다.
gap-cause = 실제 원인은 트레이스에만 남습니다.
gap-in-attempt = 이전 시도 { $turn }: { $gap }
gap-whose-turn = { $this } 턴 직전에 { $other } 턴도 중단되었으며, 그 턴은 재전송하기에 안전하지 않습니다.
gap-unattended = 그 이후로는 cron 또는 하트비트 턴만 기록되어 있습니다.
gap-no-install = 발췌본으로는 그 이전의 일을 알 수 없습니다.
gap-older-attempts = 읽지 않은 더 오래된 시도가 있을 수 있습니다.
gap-source-unreadable = { $source }을(를) 읽을 수 없습니다({ $reason }).
gap-source-no-permission = { $source }에 대한 읽기 권한이 없습니다.
gap-source-bad-rows =
    { $count ->
        [1] { $source }에 손상된 행이 1개 있어 건너뛰었습니다.
       *[other] { $source }부터 손상된 행이 { $count }개 있어 건너뛰었습니다.
    }
gap-source-oversized = { $source }에서 크기 한도(행당 16 MiB, 압축 해제 후 16 GiB)를 넘는 부분을 건너뛰었습니다.
gap-source-pruned = { $source }에 빠진 턴이 있습니다. 정리되었거나 기록하지 못했습니다.
gap-source-other-format = { $source }은(는) 다른 릴리스의 zcdiag가 기록하여 읽을 수 없습니다.
gap-source-replaced = 읽는 도중에 { $source } 파일이 교체되었습니다.
gap-source-not-exposed = 게이트웨이는 비용 원장, 메모리 저장소, ACP 세션, 설정을 노출하지 않습니다.

remedy-no-turn = 트레이스가 꺼져 있거나 터미널의 턴이 기록을 남기지 않았을 수 있습니다.
remedy-run = 다음에 전부 기록하려면: `zeroclaw() { "{" } zcdiag run -- zeroclaw "$@"; { "}" }`.
remedy-run-acp = 다음에 전부 기록하려면 편집기가 `zcdiag run -- zeroclaw acp` 명령을 시작하게 하세요.
remedy-own-level = 지정한 --log-level, --verbose 또는 RUST_LOG 때문에 트레이스에 남지 않은 행이 있습니다.
remedy-trace-off = 트레이스가 꺼져 있습니다. [observability] 아래에 `log_persistence = "rotating"`을 설정하세요.
remedy-trace-window = 행을 더 많이 보관하려면 [observability] 아래에 `log_persistence = "rotating"`을 설정하세요.
remedy-no-install = --config-dir로 설치본이나 그 압축 파일을 추가하세요.
remedy-approval = 턴이 승인을 기다리고 있었거나 행이 유실되었을 수 있습니다.
remedy-scrollback = 스크롤백에서 확인할 수 있습니다. --config-dir 옵션과 함께 FILE로 전달하세요.
remedy-event-transport = 클라이언트 화면에서만 확인할 수 있습니다.
remedy-provider-tools = 클라이언트의 프레임이나 공급자 측 로그를 확인하세요.
remedy-whose-turn = 찾는 턴을 --turn 또는 --session으로 지정하세요.
remedy-older-attempts = --since를 더 늦은 시각으로 바꾸거나 빼고 `zcdiag explain --turn ID` 명령을 실행하세요.
remedy-permission = ZeroClaw와 같은 사용자로 zcdiag를 실행하세요. Docker에서는 `docker cp` 또는 읽기 전용 마운트를 사용하세요. docs/unknown.md를 참고하세요.
remedy-not-exposed = 이것들이 필요하면 설치 폴더를 이 머신으로 복사하고 --config-dir 옵션을 사용하세요.
remedy-read-again = zcdiag를 다시 실행하세요.
remedy-config = `zcdiag config-check`를 실행하세요.

assumes-no-provider-tools = 공급자가 자체 도구를 실행하지 않았음.
assumes-newest-turn-recorded = 이후에 기록되지 않은 턴이 없음.
assumes-earlier-attempts-recorded = 기록되지 않은 이전 시도는 없습니다.
assumes-no-model-switch = 턴 도중에 모델을 바꿨다가 되돌리지 않았습니다.
assumes-get-only-reads = GET 요청은 아무것도 바꾸지 않았습니다.
assumes-scrollback-shows-commands = 스크롤백의 명령은 각각 한 줄이었음.
assumes-prompt-is-new = 이 프롬프트는 끝나지 않은 요청을 다시 시도한 것이 아닙니다.
assumes-user-rules = { $path } 파일의 사용자 규칙이 올바름.

cost-recorded = { $usd } 기록됨.
cost-estimate = 요청 { $count }건은 사용량이 보고되지 않았으며, 계산상 { $usd } 정도입니다.
cost-see-bill = 청구액은 엔드포인트의 사용량 기록에서 확인하세요.
cost-local = 로컬 모델이므로 재전송에는 시간만 듭니다.

note-rival = 다른 턴은 { $id }, { $when }입니다. `zcdiag explain --turn { $id }` 명령으로 확인하세요.
note-earlier-turn = 턴 { $id }: { $when }. `zcdiag explain --turn { $id }` 참고.
note-set-aside = 턴 { $id }({ $when })은(는) 작업을 하다 말았을 수 있지만 다른 요청이었습니다:
note-recent-failure = 답변되지 않은 턴이 있습니다: { $id }, { $when }. `zcdiag explain --turn { $id }` 명령으로 확인하세요.
note-resent = 그 뒤 { $id } 턴에서 같은 프롬프트가 전송되었습니다. 다시 보내기 전에 그 턴을 먼저 판정하세요.
zeroclaw-crashed = ZeroClaw 자체가 비정상 종료했습니다. 관리자에게 알려 주세요.
note-repeated = 턴 { $id }({ $when })은(는) 같은 일을 두 번 했습니다. `zcdiag explain --turn { $id }` 참고.
note-approval = 재전송하면 승인을 다시 요청합니다.
note-newer-release = ZeroClaw { $version } 버전은 zcdiag가 아는 것보다 새 버전이므로 { $known } 기준으로 판정합니다.

step-round = 라운드 { $number } { $model }
step-break = 스트림 끊김: { $result }
step-fallback = 비스트리밍 요청으로 폴백
step-fallback-unsent = 폴백이 로그에만 있고 전송되지 않음
step-retry = { $model } 요청 실패: { $result }
step-end = { $result }
