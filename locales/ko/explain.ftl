### 이 번역은 모델이 작성했습니다 (model-written translation).

reason-safe = 재전송해도 됩니다. 턴이 끝났고 반영된 작업이 없습니다.
reason-safe-by-mark = 재전송해도 됩니다. 이 턴에서는 반영된 작업이 없고, 그 이전의 작업은 처리 완료로 표시되었습니다.
reason-open-work =
    { $count ->
        [1] 이 턴은 아무것도 바꾸지 않았습니다. 아래의 미결 요청과 같은 일을 요청하는 것이 아닐 때만 재전송하세요.
       *[other] 이 턴은 아무것도 바꾸지 않았습니다. 아래의 미결 요청 중 어느 것과도 같은 일을 요청하는 것이 아닐 때만 재전송하세요.
    }
reason-open-work-after-fix =
    { $count ->
        [1] 이 턴은 아무것도 바꾸지 않았지만, 다시 보내도 똑같이 실패합니다. 또한 아래의 미결 요청과 같은 일을 요청하는 것일 수 있습니다.
       *[other] 이 턴은 아무것도 바꾸지 않았지만, 다시 보내도 똑같이 실패합니다. 또한 아래의 미결 요청 중 하나와 같은 일을 요청하는 것일 수 있습니다.
    }
reason-answered-later = 이 요청은 나중에 { $id } 턴에서 답변되었습니다. 재전송할 것이 없습니다.
reason-fix-first = 반영된 작업은 없지만, 재전송해도 똑같이 실패합니다.
reason-answered = 답변이 완료된 턴입니다. 재전송할 것이 없습니다.
reason-undelivered = 턴은 작업을 마쳤지만 답장이 전달되지 않았습니다.
reason-repeated = 호출 { $count }개가 이미 최대 { $times }번씩 실행되었습니다. 다시 보내지 마세요.
reason-running = 아직 재전송하지 마세요. 턴이 실행 중일 수 있습니다.
reason-cron-retry = 재전송하지 마세요. cron이 곧 이 작업을 다시 실행합니다.
reason-took-effect = 재전송하지 마세요. 호출 { $count }건이 이미 반영되었습니다.
reason-may-have = 재전송하지 마세요. 호출 { $count }건이 반영되었을 수 있습니다.
reason-some-took-effect = 재전송하지 마세요. 호출 { $count }건이 이미 반영되었고, 그 밖에 { $more }건도 반영되었을 수 있습니다.
reason-earlier-attempt = 재전송하지 마세요. 이전 시도에서 한 작업이 반복될 수 있습니다.
reason-only-earlier-unsafe = 이 턴은 아무것도 바꾸지 않았지만 끝나지 않은 턴 { $id }은(는) 바꿨으며, 다시 보내면 반복될 수 있습니다.
reason-only-earlier-unknown = 이 턴은 아무것도 바꾸지 않았지만 끝나지 않은 턴 { $id }은(는) 바꿨을 수 있으며, 다시 보내면 반복될 수 있습니다.
reason-only-later-unsafe = 이 턴은 아무것도 바꾸지 않았지만, 같은 요청을 나중에 시도한 { $id } 턴은 무언가를 바꿨습니다. 재전송하면 그 일이 반복될 수 있습니다.
reason-only-later-unknown = 이 턴은 아무것도 바꾸지 않았지만, 같은 요청을 나중에 시도한 { $id } 턴은 무언가를 바꿨을 수 있습니다. 재전송하면 그 일이 반복될 수 있습니다.
reason-no-install = 이 턴에는 반영된 작업이 보이지 않지만, ZeroClaw 자체의 기록 없이는 이전 시도가 있었을 가능성을 배제할 수 없습니다.
reason-unknown = 재전송하기 전에 확인하세요. 기록만으로는 이 턴이 한 일을 다 알 수 없습니다.
reason-whose-turn = 이 턴은 아무것도 바꾸지 않았지만, 찾는 턴이 아닐 수 있습니다.
reason-no-turn = 턴을 찾지 못했으므로 zcdiag는 재전송이 안전한지 판단할 수 없습니다.

reason-delegate-failed = 턴은 답변되었지만, 이 턴이 백그라운드에서 시작한 위임 작업이 실패했습니다.
reason-delegate-unfinished = 턴은 답변되었지만, 이 턴이 백그라운드에서 시작한 위임 작업이 끝났다는 기록이 없습니다.
reason-still-open = 요청은 아직 미결 상태입니다.
next-delegate = 위임 대상이 무엇을 했는지 확인한 뒤 남은 일만 요청하세요.
reason-outcome-unknown = 턴은 답변되었지만 호출 { $count }건의 결과를 알 수 없습니다. 답변 내용과 상관없이 이미 반영되었을 수 있습니다.
next-outcome-unknown = 다시 요청하기 전에 작업이 처리되었는지 확인하세요.
reason-printed-call = 모델이 도구 호출을 답변 안에 텍스트로 출력했습니다. 그 호출은 실행되지 않았습니다.
next-printed-call = 위 조치를 한 뒤, 그 호출이 했어야 할 일을 요청하세요.
reason-refused = 턴은 답변되었지만 호출 중 { $count }건이 거부되었습니다.
next-refused = 위 조치를 한 뒤 거부된 부분만 요청하세요.
reason-call-failed = 턴은 답변되었지만 호출 중 { $count }건이 실패했습니다.
next-call-failed = 작업이 처리되었는지 확인하세요. 처리되지 않았다면 실패한 부분만 요청하세요.
reason-client-left = 턴은 작업을 마쳤지만 답장이 오기 전에 클라이언트가 연결을 끊었습니다.
next-read-reply = 위의 답장을 읽으세요. 재전송할 것이 없습니다.

label-turn = 턴
label-prompt = 프롬프트
label-outcome = 결과
label-cause = 원인
label-partial = 출력
label-reply = 답장
label-recovery = 재시도
label-tools = 도구
label-repeated = 반복됨
label-zeroclaw = ZeroClaw
label-platform = 플랫폼
label-provider = 공급자
label-files = 파일
label-open = 미결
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
outcome-running = 턴이 아직 끝나지 않았습니다.
outcome-unfinished = 끝나지 못했습니다. ZeroClaw가 강제 종료되었거나 이유를 기록하지 않고 멈췄습니다.
outcome-unknown = 어떻게 끝났는지 기록되지 않았습니다.

break-before-output = 출력이 시작되기 전에 스트림이 끊겼습니다.
break-no-stream = 출력이 시작되기 전에 오류가 발생했습니다.
break-after-output = 출력이 시작된 뒤에 스트림이 끊겼습니다.
break-unknown = 실패하기 전에 출력이 있었는지는 기록으로 알 수 없습니다.

reply-more = 답장이 더 이어집니다. 전체를 읽으려면: `zcdiag explain --turn { $id } --verbose`.

marker-turn-stream-interrupted = 출력이 도중에 멈췄습니다. 그 전에 도구가 실행되었을 수 있습니다. ZeroCode에서는 턴이 취소되거나 강제 종료되었다는 뜻일 수도 있습니다.
marker-output-stopped = 출력이 중간에 멈췄습니다.
marker-turn-interrupted-by-user = 턴이 취소되었지만 꼭 그 사용자가 취소한 것은 아닙니다. ZeroClaw는 관리자가 세션을 강제 종료할 때도, { $since } 미만에서는 탭을 닫을 때도 이렇게 표시합니다.
marker-interrupted-not-by-tab = 턴이 취소되었지만 꼭 그 사용자가 취소한 것은 아닙니다. ZeroClaw는 관리자가 세션을 강제 종료할 때도 이렇게 표시합니다.
marker-turn-cancelled-client-rpc = 클라이언트 프로그램이 턴 취소를 요청했습니다. 이것만으로는 사람이 취소했는지 알 수 없습니다.
marker-turn-tool-interrupted-before-result = 도구가 결과를 내지 않았습니다. 작업을 전부 했을 수도, 일부만 했을 수도, 전혀 하지 않았을 수도 있습니다.
marker-turn-failed = 턴이 실패했습니다. 이 표시만으로는 이유도, 어떤 도구가 실행되었는지도 알 수 없습니다.

recovery-none = ZeroClaw는 재시도하지 않았습니다. WebSocket, RPC, ACP에서는 출력이 시작된 뒤에 재시도하지 않습니다.
recovery-not-sent = ZeroClaw가 다시 시도하겠다고 로그에 남겼지만 추가 요청은 보내지 않았습니다.
recovery-announced = ZeroClaw가 다시 시도하겠다고 로그에 남겼습니다. 실제로 시도했는지는 기록으로 알 수 없습니다.
recovery-sent = ZeroClaw가 요청을 처음부터 다시 보냈습니다.
recovery-failed = ZeroClaw가 요청을 처음부터 다시 보냈지만 그것도 실패했습니다.
recovery-served = ZeroClaw가 처음부터 다시 요청했고 { $model } 모델이 답변했습니다.
recovery-other-model = ZeroClaw가 처음부터 다시 요청했고 { $model } 모델이 답변했습니다. 다만 로그에는 { $requested } 모델로 나올 수 있습니다.
recovery-shown-twice = 답변 앞부분이 화면에 두 번 표시되었을 수 있습니다.

tool-ran = 실행됨
tool-may-have-run = 실행되었을 수 있음
tool-not-run = 실행되지 않음
tool-denied = 거부됨
tool-not-approved = 승인이 없어 거부됨
tool-refused = 거부되어 실행되지 않음
tool-probably-refused = 거부된 것으로 보임
tool-outcome-unknown = 결과 알 수 없음
tool-failed = 실행되었으나 실패함
tool-read-only = 읽기 전용
tool-earlier = 이전 시도
tool-later = 이후 시도
tool-child = { $name }의 호출
tool-refusal-distrusted = 그 거부 메시지는 도구 자체가 출력한 것일 수도 있으므로 도구가 실행되었을 수 있습니다.
tool-check = 확인 방법:
tool-times = { $count }번 실행됨
tools-read = 읽기 전용 호출 { $count }건:
tool-rule = 사용자 규칙:
tools-none = 실행된 도구가 없습니다.
tools-none-recorded = 기록된 호출은 없지만 실행된 호출이 있을 수 있습니다.
tools-more = { $count }건이 더 있습니다. 목록을 보려면: `zcdiag explain --turn { $id } { $option }`.

repeat-overwrite = 이 호출은 { $why }. 반복해도 같은 작업을 다시 할 뿐 해는 없습니다.
repeat-duplicate = 이 호출은 { $why }. 반복하면 중복이 생깁니다.
repeat-irreversible = 이 호출은 { $why }. 반복하면 되돌릴 수 없습니다.
repeat-unknown = 이 호출은 { $why }. 반복하면 피해가 생길 수 있습니다.

open-broke = 턴 { $id }, { $when }: 끝나지 않았으며 무언가를 바꿨을 수 있습니다.
open-no-answer = 턴 { $id }, { $when }: 무언가를 바꿨을 수 있으며, 답변이 도착했다는 기록이 없습니다.
open-known-by-a-call = 프롬프트는 기록되지 않았습니다. 실행한 호출: { $call }
open-terminal-logs-no-answer = ZeroClaw의 터미널은 턴이 답변되었다는 사실을 로그에 남기지 않습니다.

files-written = 그 무렵에 쓰인 워크스페이스 파일:

gap-no-turn = 기록에 턴이 없습니다.
gap-no-match = 기록된 턴 중 옵션과 일치하는 것이 없습니다.
gap-rounds = 도구 호출 라운드 { $count }개가 기록에서 빠져 있습니다.
gap-rounds-uncounted = 이 턴의 도구 호출을 모두 나열한 기록이 없습니다.
gap-calls-not-started = 모델이 호출 { $count }건을 요청했는데, 그 호출이 시작되었는지는 트레이스로 알 수 없습니다.
gap-no-ending-quiet = ZeroClaw의 터미널은 턴이 답변되었는지 강제 종료되었는지를 로그에 남기지 않습니다.
gap-no-ending-unknown = 증거로는 턴이 어떻게 끝났는지 알 수 없습니다.
gap-no-ending-unfinished = 기록이 턴 도중에 멈춰 마지막 단계가 빠져 있을 수 있습니다.
gap-no-ending-running = 이 턴이 앞으로 도구를 더 실행할 수 있습니다.
gap-agent-program = { $family } 공급자는 그 자체가 에이전트이며, ZeroClaw는 그 공급자가 실행하는 도구를 기록하지 않습니다.
gap-endpoint-runs-tools = 사용자 규칙에 따르면 { $profile }의 엔드포인트는 자체 도구를 실행하며, ZeroClaw는 이를 전혀 기록하지 않습니다.
gap-endpoint-may-run-tools = 사용자 규칙에 따르면 자체 도구를 실행하는 엔드포인트가 있는데, 이 턴이 어느 엔드포인트를 썼는지는 기록으로 알 수 없습니다.
gap-provider-tools-reported = 공급자가 자체 도구를 실행했으며, ZeroClaw는 이를 기록하지 않습니다.
gap-output-not-text = 출력이 클라이언트에 도달했지만 저장된 텍스트가 없습니다. 그 출력은 추론이거나 공급자가 실행한 도구입니다.
gap-output-unread = 출력이 클라이언트에 도달했지만 그 텍스트를 보관하는 저장소가 없어, 공급자가 실행한 도구였을 수 있습니다.
gap-break = 실패하기 전에 텍스트가 표시되었는지는 트레이스로 알 수 없습니다.
gap-cause = 실패 원인은 ZeroClaw의 트레이스 로그에만 기록됩니다.
gap-in-attempt = 이전 시도 { $turn }: { $gap }
gap-whose-turn = { $this } 턴 직전에 { $other } 턴도 중단되었으며, 그 턴은 재전송하기에 안전하지 않습니다.
gap-later-prompt = 이 대화에서 나중에 실행된 { $id } 턴이 무언가를 바꿨을 수 있습니다. 그 턴의 프롬프트는 기록되지 않아 "다시 해 봐"였을 수도 있습니다.
gap-open-work =
    { $count ->
        [1] 이 요청은 표현만 다를 뿐 { $id } 턴의 미결 요청과 같은 일을 요청하는 것일 수 있습니다.
       *[other] 이 요청은 표현만 다를 뿐 미결 요청 { $count }건 중 하나(예: { $id } 턴의 요청)와 같은 일을 요청하는 것일 수 있습니다.
    }
gap-too-much-to-read = 이 턴 전후의 턴들은 트레이스가 256 MiB를 넘어 읽지 않았습니다.
gap-unattended = 지정한 기간에는 cron 또는 하트비트 턴만 기록되어 있습니다.
gap-no-install = 발췌본으로는 그 이전에 일어난 일을 알 수 없습니다.
gap-older-attempts = 이 대화에는 이전 턴이 있었지만 트레이스에 더는 남아 있지 않습니다.
gap-source-unreadable = { $source }을(를) 읽을 수 없습니다({ $reason }).
gap-source-no-permission = { $source }에 대한 읽기 권한이 없습니다.
gap-source-bad-rows =
    { $count ->
        [1] { $source }에서 손상된 행 1개를 건너뛰었습니다.
       *[other] 손상된 행 { $count }개를 건너뛰었으며, 첫 번째 행은 { $source }에 있습니다.
    }
gap-source-oversized = { $source }에서 크기 한도(행당 16 MiB, 압축 해제 후 16 GiB)를 넘는 부분을 건너뛰었습니다.
gap-source-pruned = { $source }에 빠진 턴이 있습니다. 정리되었거나 기록하지 못했습니다.
gap-source-other-format = { $source }은(는) 다른 릴리스의 zcdiag가 기록하여 읽을 수 없습니다.
gap-source-replaced = 읽는 도중에 { $source } 파일이 교체되었습니다.
gap-source-not-exposed = 게이트웨이는 ZeroClaw의 비용 기록, 메모리 저장소, ACP 세션, 설정을 제공하지 않습니다.

remedy-no-turn = 트레이스가 꺼져 있거나 터미널의 턴이 기록을 남기지 않았을 수 있습니다.
remedy-run = 앞으로의 턴을 빠짐없이 기록하려면 다음을 정의하세요: `zeroclaw() { "{" } zcdiag run -- zeroclaw "$@"; { "}" }`.
remedy-run-acp = 앞으로의 턴을 빠짐없이 기록하려면 편집기가 `zcdiag run -- zeroclaw acp` 명령을 시작하게 하세요.
remedy-own-level = 지정한 --log-level, --verbose 또는 RUST_LOG 때문에 트레이스에 남지 않은 행이 있습니다. 다음에는 이를 빼고 ZeroClaw를 시작하세요.
remedy-trace-off = 트레이스가 꺼져 있습니다. [observability] 아래에 `log_persistence = "rotating"`을 설정하세요.
remedy-trace-window = 행을 더 많이 보관하려면 [observability] 아래에 `log_persistence = "rotating"`을 설정하세요.
remedy-no-install = --config-dir에 ZeroClaw의 폴더(대개 ~/.zeroclaw)나 그 압축 파일을 지정해 다시 실행하세요.
remedy-approval = 턴이 승인을 기다리고 있었거나 행이 유실되었을 수 있습니다.
remedy-scrollback = 터미널의 스크롤백에서 확인할 수 있습니다. 스크롤백을 파일로 저장하고 그 파일을 --config-dir 옵션과 함께 전달하세요.
remedy-event-transport = 클라이언트 화면에서만 확인할 수 있습니다.
remedy-provider-tools = 클라이언트가 받은 내용이나 공급자 측 로그를 확인하세요.
remedy-whose-turn = 찾는 턴을 --turn 또는 --session으로 지정하세요.
remedy-too-much-to-read = --since를 더 늦은 시각으로 지정하거나, 트레이스에 로그를 쏟아 내는 원인을 찾으세요.
remedy-later-prompt = `zcdiag explain --turn { $id }` 명령으로 그 턴을 확인하세요. 다른 요청이었다면 `zcdiag done { $id }` 명령으로 알려 주세요.
remedy-open-work = 그 작업의 처리를 마쳤다면 `zcdiag done` 명령으로 알려 주세요.
remedy-permission = ZeroClaw와 같은 사용자로 zcdiag를 실행하세요. Docker에서는 `docker cp` 또는 읽기 전용 마운트를 사용하세요. docs/unknown.md를 참고하세요.
remedy-not-exposed = 이것들도 포함하려면 ZeroClaw의 폴더를 이 머신으로 복사하고 --config-dir 옵션을 사용하세요.
remedy-read-again = zcdiag를 다시 실행하세요.
remedy-config = `zcdiag config-check`를 실행하세요.

assumes-no-provider-tools = 공급자가 자체 도구를 실행하지 않았음.
assumes-newest-turn-recorded = 이후의 턴은 모두 기록을 남겼습니다.
assumes-earlier-attempts-recorded = 이전 시도는 모두 기록을 남겼습니다.
assumes-no-model-switch = 턴 도중에 다른 모델로 바꿨다가 되돌린 일이 없습니다.
assumes-get-only-reads = 이 턴의 GET 요청은 아무것도 바꾸지 않았습니다.
assumes-scrollback-shows-commands = 스크롤백의 명령은 각각 한 줄이었음.
assumes-earlier-try-finished = 이 요청의 이전 시도가 무언가를 바꿨을 수 있습니다. 그 뒤의 답변은 도구를 호출하지 않았지만 요청을 마친 것으로 보며, 이번은 새 요청으로 봅니다.
assumes-marked-done = 처리 완료로 표시된 작업은 실제로 처리되었습니다.
assumes-user-rules = { $path } 파일의 사용자 규칙이 올바름.

cost-recorded = ZeroClaw가 기록한 비용은 { $usd }입니다.
cost-estimate =
    { $count ->
        [1] 요청 1건은 사용량이 보고되지 않았으며, 추정 비용은 { $usd }입니다.
       *[other] 요청 { $count }건은 사용량이 보고되지 않았으며, 추정 비용은 모두 합쳐 { $usd }입니다.
    }
cost-see-bill = 청구액은 엔드포인트의 사용량 기록에서 확인하세요.
cost-local = 로컬 모델이므로 재전송에는 시간만 듭니다.

note-rival = 찾는 턴이 { $when }의 { $id } 턴일 수 있습니다. `zcdiag explain --turn { $id }` 명령으로 확인하세요.
note-earlier-turn = 턴 { $id }: { $when }. `zcdiag explain --turn { $id }` 참고.
note-set-aside = 턴 { $id }, { $when }: 처리 완료로 표시되어 판정에서 제외했습니다.
note-recent-failure = 답변되지 않은 턴이 있습니다: { $id }, { $when }. `zcdiag explain --turn { $id }` 명령으로 확인하세요.
zeroclaw-crashed = ZeroClaw 자체가 비정상 종료했습니다. 관리자에게 알려 주세요.
note-repeated = 턴 { $id }({ $when })은(는) 같은 일을 두 번 했습니다. `zcdiag explain --turn { $id }` 참고.
note-approval = 거부된 호출이 있습니다. 재전송하면 ZeroClaw가 승인을 다시 요청합니다.
note-newer-release = ZeroClaw { $version } 버전은 zcdiag가 아는 것보다 새 버전이므로 { $known } 기준으로 판정합니다.

in-table = [{ $table }]에서
in-runtime-profile = 에이전트의 런타임 프로필에서
in-new-runtime-profile = [runtime_profiles.NAME] 테이블을 새로 만들고 [{ $table }]에 `runtime_profile = "NAME"`을 설정한 뒤, 새 테이블에서
advice-action-cap = ZeroClaw의 시간당 동작 한도({ $value }회)에 도달했습니다. 최대 한 시간 기다리거나, { $where } `max_actions_per_hour`를 늘리세요. 변경한 뒤에는 ZeroClaw를 다시 시작하세요.
advice-action-cap-zero = ZeroClaw의 동작 한도가 시간당 0회여서 모든 동작이 거부됩니다. { $where } `max_actions_per_hour`를 늘리세요. 변경한 뒤에는 ZeroClaw를 다시 시작하세요.
advice-action-cap-unread = ZeroClaw의 시간당 동작 한도에 도달했습니다. 기본값은 { $value }회입니다. 최대 한 시간 기다리거나, { $where } `max_actions_per_hour`를 늘리세요. 변경한 뒤에는 ZeroClaw를 다시 시작하세요.
approval-no-terminal = ZeroClaw가 승인을 요청할 터미널이 없었으므로 같은 명령은 다시 거부됩니다. 대화형 터미널에서 실행하고 질문에 답하세요.
approval-perhaps-no-terminal = 호출을 직접 거부한 것이 아니라면 ZeroClaw가 승인을 요청할 터미널이 없었던 것이며, 같은 명령은 다시 거부됩니다. 대화형 터미널에서 실행하세요.
approval-unattended = 이런 종류의 턴에서는 누구에게도 승인을 요청할 수 없으므로 호출이 다시 거부됩니다.
approval-unanswered = 제시간에 승인 요청에 응답한 사람이 없었거나, 클라이언트가 승인 요청을 표시하지 못합니다.
approval-skip-add = 모든 { $tool } 호출이 승인 없이 실행되게 하려면 [{ $table }]의 `auto_approve`에 "{ $tool }" 항목을 추가하세요.
approval-skip-remove = 모든 { $tool } 호출이 승인 없이 실행되게 하려면 [{ $table }]의 `always_ask`에서 "{ $entry }" 항목을 제거하세요.
approval-skip-move = 모든 { $tool } 호출이 승인 없이 실행되게 하려면 [{ $table }]의 `always_ask`에서 "{ $entry }" 항목을 제거하고, 같은 테이블의 `auto_approve`에 "{ $tool }" 항목을 추가하세요.
approval-skip-unread = 모든 { $tool } 호출이 승인 없이 실행되게 하려면 에이전트의 위험 프로필에서 이 도구를 `auto_approve`에 넣고 `always_ask`에는 넣지 마세요.
advice-printed-call = 서버가 도구 호출을 지원하면 [{ $profile }]에 `native_tools = true`를 설정하세요. 이미 설정되어 있다면 다른 `model`을 선택하세요.
advice-printed-call-native = 도구는 이미 네이티브 방식으로 전송되고 있으므로 모델이나 그 서버가 도구를 잘못 처리하는 것입니다. 서버의 도구 호출 파서를 켜거나 [{ $profile }]에서 다른 `model`을 선택하세요.
note-history-trimmed = ZeroClaw가 { $budget }토큰을 넘지 않도록 이 대화에서 가장 오래된 턴 { $count }개를 버렸으므로 모델은 그 턴을 더는 보지 못합니다.
note-trimmed-by-tokens = ZeroClaw가 이 대화에서 가장 오래된 턴들을 버렸으므로 모델은 그 턴들을 더는 보지 못합니다.
note-trimmed-by-count = 턴이 너무 많아 ZeroClaw가 이 대화에서 가장 오래된 턴들을 버렸습니다. 더 많이 유지하려면 에이전트의 런타임 프로필에서 `max_history_messages`를 늘리세요.
advice-trim = 더 많이 유지하려면 { $where } `{ $key }` 값을 늘리세요.
advice-trim-window = 이 한도는 [{ $profile }]의 `context_window`입니다. 모델이 더 많이 받을 수 있을 때만 늘리세요.
advice-trim-unread = 더 많이 유지하려면 에이전트의 런타임 프로필에서 `max_context_tokens`를 늘리세요. 모델 프로필의 `context_window`가 더 낮으면 그 값이 우선합니다.

step-round = 라운드 { $number } { $model }
step-break = 스트림 끊김: { $result }
step-fallback = 스트리밍 없이 다시 요청함
step-fallback-unsent = 재시도를 로그에 남겼지만 보내지 않음
step-retry = { $model } 요청 실패: { $result }
step-end = { $result }
