### 이 번역은 모델이 작성했습니다 (model-written translation).

config-unreadable = { $path } 파일을 읽을 수 없습니다: { $reason }.
config-not-utf8 = { $path } 파일이 UTF-8 텍스트가 아니므로 ZeroClaw가 시작되지 않습니다.
config-invalid-toml = { $path } 파일이 올바른 TOML이 아니므로 ZeroClaw는 기본값으로 실행됩니다.
config-schema-invalid = { $path }의 `schema_version`이 양의 정수가 아니므로 ZeroClaw는 기본값으로 실행됩니다.
config-schema-too-new = { $path }의 스키마({ $number })는 이 릴리스가 읽을 수 있는 것보다 새 버전입니다.
config-secret-in-1password = 키가 1Password(op://)에 보관되어 있으며, zcdiag는 `op`를 실행하지 않습니다.
config-secret-key-missing = 값이 암호화되어 있는데 { $path } 파일이 없습니다.
config-secret-key-wrong = { $path } 파일로는 값을 복호화할 수 없습니다.

config-error-unusable = { $problem } `zcdiag config-check`를 실행하세요.
config-error-no-agents = { $path }에 활성화된 에이전트가 없습니다. `zcdiag config-check`를 실행하세요.
config-version =
    { $origin ->
        [option] ZeroClaw { $version } 기준으로 판정합니다.
        [records] 설치 폴더의 기록에 있는 버전인 ZeroClaw { $version } 기준으로 판정합니다.
        [schema] 파일의 `schema_version`에 따라 ZeroClaw { $version } 기준으로 판정합니다.
        [older] ZeroClaw { $version } 버전은 너무 오래되어 검사할 수 없습니다. 아래는 { $oldest }–{ $newest } 버전으로 업그레이드했을 때의 결과입니다.
       *[unknown] 버전을 알려 주는 기록이 없어 ZeroClaw { $oldest }–{ $newest } 기준으로 판정합니다. --zeroclaw-version으로 지정하세요.
    }
config-version-newer = zcdiag가 모르는 릴리스이므로 { $newest }처럼 동작한다고 가정합니다.
config-overrides = 이 셸의 재정의를 적용했으며, 데몬의 것은 다를 수 있습니다: { $names }
config-agent =
    `{ $agent }` 에이전트는 { $route ->
        [vendor] 벤더 하나를 사용합니다:
        [gateway] 게이트웨이 하나를 사용합니다:
        [several] 다음 모델을 이 순서대로 사용합니다:
        [local] 로컬 모델을 사용합니다:
        [program] 에이전트 프로그램을 사용합니다:
       *[endpoint] 엔드포인트 하나를 사용합니다:
    }
config-route-gives-up =
    { $route ->
        [vendor] 그 벤더가 중단된 동안에는 어떤 모델도 답변할 수 없습니다.
        [gateway] 그 게이트웨이가 중단된 동안에는 어떤 모델도 답변할 수 없으며, 게이트웨이 자체의 재시도는 ZeroClaw 로그에 나오지 않습니다.
        [several] 어느 모델이 답변할지, 턴에 비용이 얼마나 들지 미리 알 수 없습니다.
        [local] 그 머신이 바쁘거나 꺼진 동안에는 어떤 모델도 답변할 수 없습니다. 재시도에는 시간만 듭니다.
        [program] 응답이 스트리밍되지 않으며, ZeroClaw는 그 프로그램이 실행하는 도구를 기록하지 않습니다.
       *[endpoint] 그 엔드포인트가 중단된 동안에는 어떤 모델도 답변할 수 없습니다.
    }
config-agent-stopped = `{ $agent }` 에이전트가 시작되지 않습니다.
config-streams = 스트리밍으로 가장 먼저 요청
config-more = 외 { $count }개
config-shared-host = 모든 모델이 { $host }에 있어 장애 한 번에 전부 중단됩니다.
config-sends-nothing = 모든 턴이 요청을 보내기 전에 실패합니다.
config-on = { $releases }의 경우:
config-differs =
    { $case ->
        [stopped] { $releases }: 턴이 실행되지 않습니다.
        [ends] { $releases }: 재시도가 없어 끊기면 턴이 끝납니다.
       *[retried] { $releases }: 요청은 최대 { $requests }회이며, 다음에는 { $model }에 요청합니다.
    }
config-column-break = 스트림이 끊기면
config-column-requests = 요청 수
config-column-twice = 중복 표시
config-column-answer = 답변 모델
config-break-before-output = 출력 전
config-break-after-output = 출력 후
config-break-after-output-terminal = 터미널, 채널
config-break-after-output-client = WebSocket, RPC, ACP
config-break-unstreamed = 비스트리밍
config-yes = 예
config-no = 아니요
config-no-answer = 없음
config-worst-cost = 최악의 경우: 입력 { $input }토큰, 출력 { $output }토큰인 요청 { $count }건에 ${ $usd }.
config-severity =
    { $severity ->
        [error] 오류
        [warning] 경고
       *[note] 참고
    }
config-on-releases = { $message } ({ $releases }의 경우)
config-why = 이유:
config-so = 영향:
config-help = 조치:
config-help-with-lines =
    { $help }
    { $lines }
config-summary = 오류 { $errors }건, 경고 { $warnings }건, 참고 { $notes }건.
config-more-findings = `{ $id }` 항목 { $count }건이 더 있지만 표시하지 않았습니다. `zcdiag config-check --json` 명령으로 모두 볼 수 있습니다.
config-fixable = --fix를 붙이면 { $ids }을(를) 고칩니다.
config-see-explain = 자세히: zcdiag config-check --explain { $id }
config-type =
    { $type ->
        [text] 따옴표로 감싼 문자열이어야
        [flag] 따옴표 없는 `true` 또는 `false`여야
        [number] 따옴표 없는 숫자여야
        [integer] 따옴표 없는 정수여야
        [bounded] 따옴표 없는 0 이상 { $largest } 이하의 정수여야
        [choice] { $choices } 중 하나여야
        [texts] `["a"]` 같은 문자열 목록이어야
        [list] 목록이어야
        [table] 테이블이어야
       *[big-count] 따옴표 없는 0 이상의 정수여야
    }

config-fix-heading = 이 변경으로 고치는 항목:
config-fix-price = 순환 트레이스는 일주일 치 명령과 도구 출력을 디스크에 보관합니다. 그래서 --yes는 `--select { $id }` 옵션을 지정한 경우에만 이를 켜며, 이때 다른 항목은 고치지 않습니다. 이 수정을 건너뛰려면 `--ignore { $id }` 옵션을 지정하세요.
config-fix-question = 적용할까요?
config-fix-done = 완료했습니다. 반영하려면 ZeroClaw를 다시 시작하세요. 이전 파일 보관 위치: { $backup }
config-fix-declined = 아무것도 변경하지 않았습니다. 묻지 않고 적용하려면 --yes를 붙이세요.
config-fix-nothing = --fix로 확실하게 고칠 수 있는 것이 없어 아무것도 변경하지 않았습니다.
config-changed-meanwhile = { $path } 파일이 읽은 뒤에 변경되어 아무것도 쓰지 않았습니다. 명령을 다시 실행하세요.
config-fallback-model-needs-agent = 모델이 하나뿐인 에이전트가 여러 개입니다. --agent로 그중 하나를 고르세요.
config-fallback-model-is-primary = `{ $model }` 모델은 주 모델이므로 폴백으로 지정해도 ZeroClaw가 건너뜁니다. 다른 모델을 지정하거나 --fallback-model을 빼세요.

finding-not-utf8 = 파일이 UTF-8 텍스트가 아닙니다
finding-not-utf8-why = ZeroClaw가 "Failed to read config file" 오류와 함께 멈춥니다.
fix-not-utf8 = UTF-8로 저장하세요. Windows PowerShell 5의 `>` 연산자는 UTF-16으로 씁니다.
finding-not-utf8-story = ZeroClaw는 UTF-8만 읽습니다. BOM 유무나 줄 끝이 LF인지 CRLF인지는 상관없습니다. 파일이 UTF-16이거나 예전 인코딩의 악센트 문자가 하나라도 있으면 모든 명령이 멈춥니다. UTF-8로 저장하세요.

finding-invalid-toml =
    { $case ->
        [inside] 파일이 설정을 안에 담은 { $format }입니다
        [format] 파일이 TOML이 아니라 { $format }입니다
       *[syntax] 파일이 올바른 TOML이 아닙니다
    }
finding-invalid-toml-why = ZeroClaw는 파일 전체를 무시하고 기본값으로 실행되며, 기본값에는 에이전트가 없습니다.
fix-invalid-toml =
    { $case ->
        [inside] 둘러싼 { $format } 없이 설정만 저장하고 그 파일을 검사하세요.
        [format] ZeroClaw는 TOML만 읽습니다. config.toml을 검사하세요.
       *[syntax] 빠진 따옴표나 괄호, 큰따옴표 안의 단독 백슬래시, 중복된 키나 테이블이 있는지 찾아보세요.
    }
finding-invalid-toml-story = 구문 오류가 하나만 있어도 ZeroClaw는 파일 전체 대신 기본값을 불러옵니다. 오류는 표시된 줄이나 그 조금 앞에 있습니다. 비밀 값이 들어 있을 수 있어 그 줄은 인용하지 않습니다.

finding-unsupported-schema = `schema_version`이 1부터 { $newest }까지의 숫자가 아닙니다
finding-unsupported-schema-why =
    { $case ->
        [future] zcdiag가 모르는 스키마이므로 파일을 검사할 수 없습니다.
       *[refused] 이 릴리스는 파일 전체를 무시하고 기본값으로 실행됩니다.
    }
fix-unsupported-schema = 더 새로운 ZeroClaw가 쓴 파일이라면 zcdiag를 업그레이드하거나 그 릴리스를 --zeroclaw-version으로 지정하세요. 아니라면 `schema_version = 3`으로 쓰세요.
finding-unsupported-schema-story = ZeroClaw { $series }은 스키마 1부터 3까지 읽고, { $since }은 4도 읽습니다. 그 밖의 값이나 따옴표로 감싼 숫자이면 기본값을 불러옵니다. 다운그레이드한 뒤에 가장 흔히 생깁니다.

finding-missing-schema-version = 파일은 스키마 3용인데 스키마 { $number } 형식으로 읽힙니다
finding-missing-schema-version-why = ZeroClaw가 예전 파일로 보고 마이그레이션합니다. 그러면 각 프로필이 비워져 어느 에이전트도 모델을 찾지 못합니다.
fix-missing-schema-version = 파일 맨 위, 모든 테이블보다 앞에 다음을 넣으세요:
finding-missing-schema-version-story = `schema_version`이 없는 파일은 스키마 1로 간주됩니다. 그러면 ZeroClaw는 파일을 마이그레이션하면서 `[providers.models.openai.main]` 같은 테이블을 `openai`라는 프로필의 알 수 없는 설정으로 잘못 해석합니다. 첫 줄에 `schema_version = 3`을 쓰세요. 테이블 헤더 아래에 쓰면 그 테이블의 키가 됩니다.

finding-old-schema = 파일이 예전 스키마 { $number } 형식입니다
finding-old-schema-why =
    { $case ->
        [read-only] ZeroClaw가 파일을 여전히 불러오기는 하지만, `zeroclaw config migrate`를 실행하기 전에는 `zeroclaw config set`이 파일 변경을 거부합니다.
       *[unchecked] ZeroClaw가 시작할 때마다 메모리에서 마이그레이션합니다. zcdiag는 이런 파일에서는 알 수 없는 키를 찾지 않으며, --fix도 이 파일을 변경하지 않습니다.
    }
fix-old-schema = 파일을 새로 쓴 뒤 다시 검사하세요:
finding-old-schema-story = ZeroClaw는 시작할 때마다 예전 파일을 메모리에서 변환하며, `zeroclaw config migrate`는 파일을 새로 씁니다. 스키마 1이나 2에서 변환하면 `fallback_providers`, `model_fallbacks`, `cost.prices`가 버려지므로 에이전트에는 모델 하나만 남고 단가도 없어집니다. 파일에 `[agents]`가 없으면 에이전트는 알파벳순으로 첫 번째인 공급자 계열을 쓰는데, 예전 기본값과 다를 수 있습니다. 그러므로 마이그레이션한 뒤에는 파일을 읽어 보세요.

finding-bad-override = 이 변수에 해당하는 설정이 없거나 값의 타입이 잘못되었습니다
finding-bad-override-why = 이 변수가 설정되어 있으면 ZeroClaw가 시작되지 않습니다.
fix-bad-override = 변수를 해제하거나 수정하세요. 이름은 `ZEROCLAW_` 뒤에 키 경로를 붙이고 각 점을 `__`로 바꾼 것입니다.
finding-bad-override-story = 이름이 `ZEROCLAW_` 뒤에 소문자로 이어지는 변수는 모두 키를 재정의합니다. 알 수 없는 경로, 잘못된 값, `schema_version`이 있으면 불러오기가 중단됩니다. zcdiag는 이 셸의 변수만 볼 수 있으며, 서비스에는 다른 변수가 있을 수 있습니다.

finding-undecryptable-secret = 암호화된 값을 읽을 수 없습니다
finding-undecryptable-secret-why = { $reason } 모든 값을 복호화할 수 있어야 ZeroClaw가 시작됩니다.
fix-undecryptable-secret = 이 파일과 짝인 `.secret_key`를 복원하거나 값을 평문으로 바꾸세요.
finding-undecryptable-secret-story = `enc2:` 또는 `enc:`로 시작하는 값은 config.toml 옆의 `.secret_key`로 암호화되어 있습니다. 설정을 다른 머신으로 복사할 때는 이 파일도 필요합니다. 없으면 비밀 값을 하나하나 다시 입력해야 합니다.

finding-wrong-type = `{ $name }` 값은 { $expected } 합니다
finding-wrong-type-why =
    { $scope ->
        [key] ZeroClaw는 기본값을 사용합니다.
        [profile] ZeroClaw는 `{ $lost }` 전체를 버립니다.
       *[section] ZeroClaw는 `{ $lost }` 전체를 기본값으로 되돌립니다.
    }
fix-wrong-type =
    { $case ->
        [messages] Messages API를 쓰려면 이 키를 제거하고 프로필을 `providers.models.anthropic` 아래에 두세요.
       *[other] 값을 수정하세요.
    }
finding-wrong-type-story = 타입이 잘못된 값이 하나 있으면 ZeroClaw는 그 키만 버리는 것이 아닙니다. 모델 프로필 안이라면 그 프로필을 버립니다. 다른 곳이라면 최상위 섹션 전체를 초기화하므로, 에이전트 하나에 실수가 있으면 모든 에이전트가 사라집니다. 음수나 알 수 없는 선택지도 잘못된 타입으로 취급됩니다.

finding-missing-alias = `{ $table }`에 설정은 있지만 별칭이 없습니다
finding-missing-alias-why = ZeroClaw는 각 키를 테이블 이름으로 보고 버립니다.
fix-missing-alias = 헤더에 원하는 이름을 추가하세요:
finding-missing-alias-story = 프로필, 에이전트, cron 작업에는 각각 이름이 있으며 헤더의 마지막 부분이 그 이름입니다. `[providers.models.openai.main]`으로 쓰고 `openai.main`으로 참조하세요.

finding-duplicate-key = `{ $name }` 키는 `{ $meant }`의 예전 이름인데 둘 다 설정되어 있습니다
finding-duplicate-key-why = ZeroClaw는 `{ $lost }` 전체를 버립니다.
fix-duplicate-key = `{ $name }` 키를 제거하세요.
finding-duplicate-key-story = ZeroClaw는 `log_persistence`의 예전 이름인 `runtime_trace_mode`처럼 일부 예전 이름을 아직 읽습니다. 한 테이블에 둘 다 있으면 그 테이블을 거부하고 기본값을 사용합니다. 새 이름만 남기세요.

finding-unknown-key =
    { $listed ->
        [no] `{ $name }` 키는 이 위치에서 zcdiag가 아는 키가 아닙니다
       *[yes] ZeroClaw에는 이 위치에 `{ $name }` 키가 없습니다
    }
finding-unknown-key-why =
    { $listed ->
        [no] zcdiag에는 이 릴리스의 키 목록이 없습니다. 없는 키라면 ZeroClaw가 무시합니다.
       *[yes] 무시되며 아무 효과도 없습니다.
    }
fix-unknown-key =
    { $case ->
        [near] `{ $meant }` 키를 쓰려고 했나요?
        [quote] 점이 들어 있는 모델 ID는 따옴표로 감싸세요:
       *[other] 제거하거나 `zeroclaw config list`의 출력에서 올바른 이름을 찾아보세요.
    }
finding-unknown-key-story = ZeroClaw는 테이블 안의 모르는 키를 아무 알림 없이 무시합니다. 예를 들어 `fallback_models` 대신 `fallback_model`을 쓰면 폴백이 없는데도 경고가 나오지 않습니다. zcdiag가 키 목록을 모르는 릴리스에서는 이 항목을 참고로만 표시합니다.

finding-misplaced-key = `{ $name }` 키가 잘못된 테이블에 있습니다
finding-misplaced-key-why = 이 위치에서는 ZeroClaw가 무시합니다.
fix-misplaced-key =
    { $case ->
        [header] `{ $table }` 테이블로 쓰세요.
        [top] 파일 맨 위, 모든 테이블보다 앞에 `{ $meant }` 키로 쓰세요.
       *[table] `{ $table }` 아래에 `{ $meant }` 키로 쓰세요.
    }{ $link ->
        [none] {""}
       *[other] {" "}에이전트의 `{ $link }`에 그 프로필을 지정해야 합니다.
    }
finding-misplaced-key-story = `fallback`, `fallback_models`, `timeout_secs`는 프로필의 키입니다. `provider_retries`는 `[reliability]`의 키이며 모든 프로필에 적용됩니다. 다른 곳에 쓰면 아무 알림 없이 버려집니다. 키는 위쪽의 가장 가까운 헤더에 속합니다.

finding-retired-key = `{ $name }` 키는 더 이상 읽히지 않습니다
finding-retired-key-why = 예전 릴리스의 키이며 이 릴리스는 무시합니다.
fix-retired-key =
    { $case ->
        [gone] 제거하세요.
       *[replaced] 대신 `{ $meant }` 설정을 사용하세요.
    }
finding-retired-key-story = 스키마 3에서 API 키, 모델, 폴백이 프로필로 옮겨졌습니다. 예전 키에는 경고가 나오지 않으며, 마이그레이션도 `fallback_providers`와 `model_fallbacks`를 변환하지 않습니다. 주 프로필에 `fallback`과 `fallback_models`로 다시 쓰세요.

finding-newer-key = `{ $name }` 키에는 더 새로운 ZeroClaw가 필요합니다
finding-newer-key-why = 이 릴리스는 무시합니다.
fix-newer-key = ZeroClaw를 업그레이드하거나 이 키를 제거하세요.
finding-newer-key-story = 유효한 키이지만 판정 기준인 릴리스보다 나중에 추가되었습니다. 업그레이드한 뒤 아직 턴을 실행하지 않았다면 기록에는 예전 버전이 남아 있습니다. 새 버전을 --zeroclaw-version으로 지정하세요.

finding-no-agent = 활성화된 에이전트가 없습니다
finding-no-agent-why = 검사할 턴이 없습니다.
fix-no-agent = `zeroclaw quickstart`를 실행하거나 `[agents.<alias>]` 테이블을 추가하세요.
finding-no-agent-story = ZeroClaw에는 기본 에이전트가 없습니다. 각 `[agents.<alias>]` 테이블에서 `model_provider`와 `risk_profile`을 지정합니다. 비활성화된 에이전트를 검사하려면 --agent로 지정하세요.

finding-dangling-provider =
    { $case ->
        [unset] `model_provider`가 설정되지 않았습니다
       *[named] `{ $ref }` 프로필이 없습니다
    }
finding-dangling-provider-why = 이것이 없으면 에이전트가 시작되지 않습니다.
fix-dangling-provider = 프로필을 `<family>.<alias>` 형식으로 지정하세요. 파일에 있는 프로필: { $known }
finding-dangling-provider-story = `model_provider = "custom.local"`에는 `[providers.models.custom.local]` 테이블이 필요합니다. 두 부분 모두 필수이며 정확히 일치해야 합니다. 공급자를 생성할 수 없는 `[[model_routes]]` 항목이 있으면 그 힌트를 쓰지 않더라도 모든 에이전트가 멈춥니다.

finding-missing-risk-profile =
    { $case ->
        [unset] `{ $agent }` 에이전트에 `risk_profile`이 없습니다
       *[named] `{ $name }` 위험 프로필이 없습니다
    }
finding-missing-risk-profile-why = 이것이 없으면 에이전트가 시작되지 않습니다.
fix-missing-risk-profile = `risk_profile`을 다음과 같은 테이블의 이름으로 설정하세요. 테이블은 비어 있어도 됩니다:
finding-missing-risk-profile-story = 위험 프로필은 에이전트의 도구가 할 수 있는 일을 정하며, 모든 에이전트는 실제로 있는 위험 프로필을 지정해야 합니다. 빈 `[risk_profiles.default]`는 ZeroClaw의 감독 모드(supervised) 기본값을 사용합니다.

finding-missing-model = `{ $ref }`에 `model`이 없습니다
finding-missing-model-why = 이 프로필을 쓰는 에이전트는 `zeroclaw agent`에 --model 옵션을 붙여야만 시작됩니다.
fix-missing-model = 프로필에 `model`을 추가하세요.
finding-missing-model-story = 어느 공급자에도 기본 모델은 없습니다. 에이전트가 지정한 프로필에는 공급자의 표기 그대로 쓴 `model`이 필요합니다.

finding-fallback-without-key = 폴백 `{ $ref }`에 `api_key`가 없습니다
finding-fallback-without-key-why = 주 프로필이 정상이어도 에이전트 전체가 멈춥니다.
fix-fallback-without-key = 프로필에 자체 `api_key`를 지정하거나 `fallback`에서 빼세요.
finding-fallback-without-key-story = ZeroClaw는 시작할 때 모든 폴백을 생성하며, 자격 증명이 없는 것이 하나라도 있으면 중단합니다. 폴백은 주 프로필에서 아무것도 상속하지 않고, `OPENAI_API_KEY` 같은 변수도 읽지 않습니다. 서비스가 `ZEROCLAW_` 변수로 키를 제공한다면 여기에도 설정하세요.

finding-unbuildable-profile =
    { $case ->
        [unknown-kind] `{ $detail }` 값은 공급자 종류가 아닙니다
        [refuses-key] `{ $ref }` 프로필은 `{ $name }` 키를 받지 않습니다
        [foreign-key] `{ $ref }`의 키는 { $detail }용으로 보입니다
       *[lacks-key] `{ $ref }`에는 `{ $name }` 키가 필요합니다
    }
finding-unbuildable-profile-why = ZeroClaw가 이 공급자를 생성할 수 없어 이를 쓰는 에이전트는 시작되지 않습니다.
fix-unbuildable-profile =
    { $case ->
        [unknown-kind] 계열 이름이나 `openai-compatible`을 쓰거나 `kind`를 제거하세요.
        [refuses-key] `{ $name }` 키를 제거하세요.
        [foreign-key] 이 계열의 키를 쓰거나 프로필을 `{ $detail }` 계열로 옮기세요.
       *[lacks-key] 프로필에 `{ $name }` 키를 추가하세요.
    }
finding-unbuildable-profile-story = ZeroClaw는 시작할 때 주 프로필, 모든 폴백, 모든 라우트를 생성하며 하나라도 실패하면 에이전트가 멈춥니다. `custom`에는 `uri`가, `azure`에는 `resource`와 `deployment`가 필요합니다. `uri`가 없으면 다른 벤더의 접두사가 붙은 키는 거부됩니다.

finding-strict-tools-mixed = 엄격한 도구 파싱 때문에 `{ $agent }`의 모든 턴이 실패합니다
finding-strict-tools-mixed-why = `{ $ref }`에는 네이티브 도구 호출이 없고 에이전트의 다른 모델에는 있어 요청이 전송되지 않습니다.
fix-strict-tools-mixed = 에이전트가 쓰는 모든 프로필에 `native_tools = true`를 설정하거나 `strict_tool_parsing = false`를 설정하세요.
finding-strict-tools-mixed-story = { $since }부터는 모든 후보가 지원할 때만 도구를 네이티브 방식으로 보냅니다. `strict_tool_parsing`이 켜져 있으면 지원 여부가 섞인 목록은 턴마다 거부됩니다. `custom`과 `groq`는 `native_tools = true`를 설정하지 않으면 네이티브 도구가 없습니다.

finding-single-candidate = `{ $ref }` 프로필에 폴백이 없습니다
finding-single-candidate-why =
    { $case ->
        [stranded] 스트림이 끊기면 턴이 끝납니다. ZeroClaw는 재시도를 로그에만 남기고 보내지 않습니다.
       *[retried] 이 모델이 계속 실패할 때 대신 답변할 모델이 없습니다.
    }
fix-single-candidate =
    { $case ->
        [stranded] { $since } 이상으로 업그레이드하거나, 프로필을 `{ $twin }` 이름으로 복사하고 원본에 다음을 추가하세요:
       *[retried] 다른 모델이 답변해도 된다면 프로필에 추가하세요:
    }
finding-single-candidate-story =
    후보란 ZeroClaw가 요청을 보낼 수 있는 모델로, 프로필의 `model`, `fallback_models`, 그리고 `fallback`에 나열된 프로필의 모델입니다. 출력 전에 스트림이 끊기면 ZeroClaw는 스트리밍 없이 후보들에게 다시 요청합니다. { $until } 버전은 끊긴 후보가 유일한 후보여도 건너뜁니다. 그러면 `provider_retries` 값과 상관없이 턴이 "failed after 0 failure event(s)" 오류로 끝납니다. { $earlier } 버전과 { $since } 이상은 후보가 하나여도 재시도합니다.
    { $until }에서는 엔드포인트와 모델이 같은 두 번째 별칭도 별도의 후보로 칩니다. 이렇게 하면 답변하는 모델을 바꾸지 않고 재시도를 되살릴 수 있으며, `zcdiag config-check --fix`가 이 설정을 써 줍니다. 나중에 키나 모델을 바꿀 때는 양쪽을 모두 바꾸세요. 다른 모델이 답변하게 하려면 `--fallback-model MODEL`을 붙이세요.
    WebSocket, RPC, ACP에서는 출력이 클라이언트에 도달한 뒤에는 어떤 설정으로도 턴을 복구할 수 없습니다.

finding-retries-unused = `provider_retries = { $retries }` 설정은 `{ $ref }`에 효과가 없습니다
finding-retries-unused-why = 이 릴리스는 스트림이 끊기면 다른 모델로만 재시도하는데, 이 프로필에는 다른 모델이 없습니다.
fix-retries-unused = `fallback_models`에 모델을 추가하세요. 그러면 그 모델로 재시도합니다.
finding-retries-unused-story = `provider_retries`는 비스트리밍 요청의 횟수이며, 스트림을 다시 여는 일은 없습니다. { $until }에서는 스트림이 끊긴 후보에 그런 요청을 보내지 않으므로, 값을 늘려도 다른 후보와 `-m`처럼 스트리밍하지 않는 턴에만 도움이 됩니다.

finding-api-keys-unused = `reliability.api_keys`의 키는 전혀 사용되지 않습니다
finding-api-keys-unused-why = 속도 제한에 걸리면 ZeroClaw는 이 키 중 하나를 고르지만 보내지는 않습니다.
fix-api-keys-unused = 예비 키마다 프로필을 따로 만들어 `fallback`에 나열하세요.
finding-api-keys-unused-story = 이 목록은 키 풀처럼 보이고 로그에도 키를 교체한다고 나오지만, 모든 요청은 프로필 자체의 `api_key`를 사용합니다. 후보가 늘지도 않습니다. 다른 키를 가진 두 번째 프로필을 만들면 둘 다 해결됩니다.

finding-fallback-dangling =
    { $case ->
        [ambiguous] 폴백 `{ $ref }`에 해당하는 프로필이 여러 계열에 있습니다
       *[other] 폴백 `{ $ref }`에 해당하는 프로필이 없습니다
    }
finding-fallback-dangling-why = ZeroClaw는 이를 건너뜁니다.
fix-fallback-dangling = 모델 ID라면 `fallback_models`로 옮기세요. `fallback`에는 프로필 이름을 지정합니다. 파일에 있는 프로필: { $known }
finding-fallback-dangling-story = `fallback`에는 다른 프로필을 `<family>.<alias>` 형식으로 나열합니다. 그 별칭이 한 계열에만 있으면 별칭만 써도 됩니다. `fallback_models`에는 같은 엔드포인트의 다른 모델을 나열합니다. 대상을 찾을 수 없는 항목은 건너뜁니다.

finding-fallback-cycle = `fallback`이 { $refs } 프로필로 되돌아가 순환합니다
finding-fallback-cycle-why = ZeroClaw는 앞서 나온 프로필로 되돌아가는 폴백을 건너뛰므로 재시도가 늘지 않습니다.
fix-fallback-cycle = 이 항목을 제거하세요. 같은 모델로 다시 시도하려면 그 프로필을 다른 별칭으로 복사하고 복사본을 `fallback`에 나열하세요.
finding-fallback-cycle-story = ZeroClaw는 `fallback`을 깊이 우선으로 따라가며, 프로필 자신이나 거기까지 거쳐 온 프로필에 대한 참조는 건너뜁니다. 순환이 해롭지는 않지만 보기와 달리 다시 한 바퀴 돌지는 않습니다.

finding-fallback-too-deep = `fallback`이 { $refs }에 도달하지 못합니다
finding-fallback-too-deep-why = ZeroClaw는 폴백을 { $depth }단계까지만 따라갑니다.
fix-fallback-too-deep = 주 프로필 자체의 `fallback`에 나열하세요. 길이 제한은 없습니다.
finding-fallback-too-deep-story = 각 프로필이 다음 프로필을 지정하는 연쇄는 주 프로필에서 세 단계까지만 이어집니다. 주 프로필에 중첩 없는 목록 하나로 쓰면 순서는 같고 제한은 없습니다.

finding-fallback-repeats-primary =
    { $case ->
        [blank] `fallback_models`에 빈 항목이 있습니다
       *[repeat] `fallback_models`에 주 모델(`{ $model }`)이 다시 들어 있습니다
    }
finding-fallback-repeats-primary-why = ZeroClaw는 이를 건너뜁니다.
fix-fallback-repeats-primary = 다른 모델을 지정하세요. 같은 모델로 다시 시도하려면 프로필을 다른 별칭으로 복사하고 복사본을 `fallback`에 나열하세요.
finding-fallback-repeats-primary-story = `fallback_models`의 항목이 비어 있거나 프로필의 `model`과 같으면 후보가 늘지 않습니다. 엔드포인트와 모델이 같은 두 번째 별칭을 `fallback`에 나열하면 늘어납니다.

finding-fallback-without-model = 폴백 `{ $ref }`에 `model`이 없습니다
finding-fallback-without-model-why = ZeroClaw는 이 폴백에 주 모델(`{ $model }`)을 요청하며, 이 폴백의 `fallback_models`는 무시합니다.
fix-fallback-without-model = 프로필에 `model`을 추가하세요.
finding-fallback-without-model-story = `model`이 없는 폴백에는 주 모델을 요청합니다. 다른 벤더가 그 ID를 알 가능성은 낮으며, 장애가 나고서야 그 사실을 알게 됩니다.

finding-primary-cannot-stream =
    { $case ->
        [alone] `{ $ref }` 프로필은 스트리밍할 수 없습니다
       *[replaced] `{ $ref }` 프로필은 스트리밍할 수 없어 `{ $other }` 프로필이 대신 답변합니다
    }
finding-primary-cannot-stream-why =
    { $case ->
        [alone] 응답이 한꺼번에 표시되며 제한 시간 안에 끝나야 합니다.
       *[replaced] 주 프로필이 정상이어도 스트리밍하는 턴은 모두 `{ $model }` 모델로 갑니다.
    }
fix-primary-cannot-stream =
    { $remedy ->
        [wire] 엔드포인트가 Responses API를 지원하면 다음을 설정하세요. chat completions라면 `custom` 계열을 사용하세요.
        [fallback] 스트리밍하는 주 프로필을 쓰거나, 스트리밍하지 않는 폴백만 쓰세요.
       *[none] 스트리밍하려면 `custom`처럼 스트리밍하는 계열을 통해 모델을 사용하세요.
    }
finding-primary-cannot-stream-story =
    ZeroClaw는 스트리밍할 수 있는 첫 번째 후보로 스트리밍합니다. 주 프로필이 스트리밍할 수 없으면 터미널, WebSocket, RPC, ACP의 모든 턴을 폴백이 처리하고, 주 프로필에는 그 폴백이 실패한 뒤에만 요청합니다.
    `openai`는 `wire_api = "responses"`일 때만 스트리밍합니다. `azure`, `gemini`, `bedrock`, `copilot`, `telnyx`, `ovh`, `hailo_ollama`와 에이전트 프로그램은 스트리밍하지 않으며, `thinking_passthrough`를 설정한 chat 프로필도 마찬가지입니다.

finding-native-tools-lost = 폴백 `{ $ref }` 때문에 주 프로필의 네이티브 도구도 꺼집니다
finding-native-tools-lost-why = 네이티브 도구 호출을 지원하지 않는 폴백이 하나라도 있으면 ZeroClaw는 모든 모델에 도구를 프롬프트 안의 설명으로만 전달합니다.
fix-native-tools-lost = 지원한다면 그 프로필에 `native_tools = true`를 설정하세요. 아니라면 다른 폴백을 고르세요.
finding-native-tools-lost-story = { $since }부터는 요청 하나가 모든 후보에 맞아야 합니다. 따라서 네이티브 도구가 없는 폴백을 추가하면 모든 턴에서 주 프로필에 도구를 전달하는 방식이 바뀝니다. `custom`과 `groq`는 `native_tools = true`일 때만 네이티브 도구를 씁니다.

finding-too-many-requests =
    { $case ->
        [candidates] 폴백 때문에 후보가 { $limit }개를 넘습니다
       *[requests] 호출이 한 번 실패하면 요청이 { $total }건까지 전송될 수 있습니다
    }
finding-too-many-requests-why = 장애가 나면 턴이 몇 시간씩 이어집니다. zcdiag는 처음 { $limit }개만 표시합니다.
fix-too-many-requests = `provider_retries`를 낮추고 `fallback` 목록은 중첩 없이 짧게 유지하세요.
finding-too-many-requests-story = ZeroClaw는 `provider_retries`에 상한을 두지 않으며, 프로필에 이르는 경로마다 그 프로필을 한 번씩 추가합니다. 후보마다 모든 재시도가 적용되고 그 사이에 최대 10초씩 기다립니다.

finding-missing-api-key =
    { $case ->
        [malformed] `{ $ref }`의 키가 `id.secret` 형식이 아닙니다
       *[absent] `{ $ref }`에 `api_key`가 없습니다
    }
finding-missing-api-key-why = 서비스의 환경 변수가 키를 제공하지 않는 한 이 프로필 호출은 모두 실패합니다.
fix-missing-api-key = 프로필에 `api_key`를 설정하세요. 키가 필요 없는 서버라면 아무 문자열이나 됩니다.
finding-missing-api-key-story = Messages, Responses, OpenAI 클라이언트는 키가 없으면 로컬 서버에도 아무것도 보내지 않습니다. `OPENAI_API_KEY` 같은 변수는 읽지 않습니다. 키를 파일에 두지 않으려면 `ZEROCLAW_providers__models__<family>__<alias>__api_key`를 설정하세요.

finding-invalid-uri = `{ $ref }`의 `uri`가 HTTP 주소가 아닙니다
finding-invalid-uri-why = 이 프로필 호출은 모두 요청을 보내기 전에 실패합니다.
fix-invalid-uri = `http://` 또는 `https://`로 시작하게 하세요.
finding-invalid-uri-story = `uri`가 `localhost:8080/v1` 같은 값이어도 ZeroClaw는 시작되지만 호출은 매번 실패합니다. 스킴은 필수입니다.

finding-messages-on-custom = `{ $ref }` 프로필이 Messages용으로 보이는 엔드포인트에 chat 요청을 보냅니다
finding-messages-on-custom-why = 이 계열은 Anthropic의 Messages API를 지원하지 않습니다. 요청이 가는 주소: { $url }
fix-messages-on-custom = 프로필을 `anthropic`으로 옮기고 `uri`에서 `/v1`을 빼세요:
finding-messages-on-custom-story = 프로토콜은 주소가 아니라 계열이 정합니다. `custom`은 chat completions 또는 Responses를 사용합니다. Messages API 서버에는 `anthropic` 계열을 쓰고 `uri`를 설정하세요.

finding-uri-doubled = `{ $ref }`의 `uri` 끝부분이 ZeroClaw가 덧붙이는 부분과 겹칩니다
finding-uri-doubled-why = 요청이 가는 주소: { $url }
fix-uri-doubled = `uri` 끝에서 그 부분을 지우세요.
finding-uri-doubled-story = `anthropic`은 항상 `/v1/messages`를 덧붙이므로 `uri`는 `/v1` 앞에서 끝나야 합니다. 다른 계열은 `/chat/completions` 또는 `/responses`를 덧붙이며 `/v1`은 붙이지 않습니다. 경로가 중복되면 대개 404가 납니다.

finding-setting-ignored = `{ $kind }` 계열은 이 `{ $name }` 설정을 무시합니다
finding-setting-ignored-why = 요청은 여전히 다음 주소로 갑니다: { $url }
fix-setting-ignored = 제거하거나, 이 설정을 따르는 `custom` 계열을 사용하세요.
finding-setting-ignored-story = `openrouter`, `groq`, `azure`, `gemini`, `bedrock`, `copilot`, `telnyx`, `ovh`는 `uri`를 무시하므로 거기에 지정한 프록시를 거치지 않습니다. `wire_api`는 `custom`, `openai`, `llamacpp`, `xai`, `opencode`만 따릅니다. `kind`를 설정하면 `wire_api`는 그 계열에서 별칭이 같은 프로필의 값을 읽습니다.

finding-idle-limit-fixed = `timeout_secs = { $timeout }` 설정으로는 `{ $ref }` 스트림에 허용되는 무응답 시간이 늘어나지 않습니다
finding-idle-limit-fixed-why = { $limit }초 동안 응답이 없는 스트림은 여전히 중단됩니다.
fix-idle-limit-fixed =
    { $case ->
        [upgrade] `timeout_secs`로 이 한도를 늘릴 수 있는 { $since } 이상으로 업그레이드하세요. 그때까지는 스트리밍하지 않는 `zeroclaw agent -m`을 사용하세요.
       *[never] 어떤 설정으로도 이 한도를 늘릴 수 없습니다. 서버가 keep-alive를 보내게 하거나 스트리밍하지 않는 `zeroclaw agent -m`을 사용하세요.
    }
finding-idle-limit-fixed-story =
    ZeroClaw는 무응답이 이어지는 스트림을 중단합니다. 느린 모델이 긴 프롬프트를 읽는 동안이 그런 경우입니다. chat과 Responses의 한도는 300초입니다. { $since }부터는 OpenRouter와 Codex를 제외하고 `timeout_secs`를 늘리면 한도도 늘어납니다. Anthropic은 모든 릴리스에서 90초입니다.
    한도가 고정이라면 프롬프트를 줄이거나, 서버나 프록시가 keep-alive를 보내게 하거나, `zeroclaw agent -m`을 사용하세요. 이 명령은 스트리밍하지 않으므로 `timeout_secs`의 제한만 받습니다.

finding-stream-time-limit = `{ $ref }` 프로필은 { $timeout }초 넘게 걸리는 응답을 끊습니다
finding-stream-time-limit-why = 이 릴리스에서는 텍스트가 도착하는 중에도 `timeout_secs`가 OpenRouter 스트림 전체를 제한합니다.
fix-stream-time-limit = 프로필에서 값을 늘리세요:
finding-stream-time-limit-story = { $until }까지는 OpenRouter 스트림 전체에 `timeout_secs`(기본 120초) 한도가 있습니다. 긴 응답은 출력 후에 끊겨 연결이 끊긴 것처럼 보입니다. { $since }부터는 응답이 없을 때만 중단됩니다.

finding-cron-reruns-tools = 다음 cron 작업은 실패하면 처음부터 다시 시작해 도구 호출을 반복합니다: { $jobs }
finding-cron-reruns-tools-why = 도구가 무언가를 전송하거나 결제한 뒤 스트림이 끊기면 그 일이 { $runs }번 일어날 수 있습니다.
fix-cron-reruns-tools = 모든 작업이 반복해도 안전한 경우가 아니라면 `[reliability]` 아래에 다음을 설정하세요:
finding-cron-reruns-tools-story = 에이전트 작업이 실패하면 스케줄러는 이미 실행된 도구를 기억하지 못한 채 프롬프트부터 다시 시작합니다(기본 2회). `[reliability]` 아래에 `scheduler_retries = 0`을 설정하거나 각 작업을 반복해도 안전하게 만드세요. 이 설정은 `zeroclaw cron`으로 만든 작업을 포함해 모든 작업에 적용됩니다.

finding-unpriced-model = `{ $model }` 모델에 단가가 없습니다
finding-unpriced-model-why = 호출이 $0으로 기록되어 재시도가 무료처럼 보이고 예산 한도로도 막히지 않습니다.
fix-unpriced-model = 100만 토큰당 가격을 추가하세요:
finding-unpriced-model-story = ZeroClaw는 `[cost.rates.providers.models.<family>."<model>"]`의 `input_per_mtok`과 `output_per_mtok`(미국 달러)으로 호출 비용을 계산합니다. 이 테이블은 별칭이 아니라 계열로 지정합니다. 단가가 없으면 호출은 $0으로 계산되어 일일 한도와 월간 한도가 적용되지 않습니다. 토큰 수를 보고하지 않고 끊긴 스트림은 전혀 기록되지 않지만 공급자는 청구할 수 있습니다.

finding-trace-off = 트레이스가 꺼져 있습니다
finding-trace-off-why = 다음에 실패하면 원인도, 어떤 도구가 실행되었는지도 기록에 남지 않습니다.
fix-trace-off =
    { $name ->
        [old] `runtime_trace_mode` 줄을 다음으로 바꾸세요:
       *[new] `[observability]` 아래에 다음을 설정하세요:
    }
finding-trace-off-story = 호출이 실패한 이유를 남기는 기록은 트레이스뿐입니다. { $until }에서는 기본으로 꺼져 있었고 이 설정은 업그레이드 후에도 남습니다. `[observability]` 아래에 `log_persistence = "rotating"`을 설정하고, `runtime_trace_mode`가 있으면 이것으로 대체하세요. 트레이스에는 명령과 그 출력이 담기므로 비공개로 유지하세요.

finding-trace-window = 트레이스가 마지막 { $rows }행만 보관합니다
finding-trace-window-why = 턴이 길면 앞쪽 행이 덮어써져 어떤 도구가 실행되었는지 알 수 없게 됩니다.
fix-trace-window =
    { $name ->
        [old] `runtime_trace_mode` 줄을 다음으로 바꾸세요:
       *[new] `[observability]` 아래에 다음을 설정하세요:
    }
finding-trace-window-story =
    기본 트레이스는 최근 200행(도구 라운드 약 15개)만 유지하는 롤링 윈도입니다. `[observability]` 아래에 `log_persistence = "rotating"`을 설정하고, `runtime_trace_mode`가 있으면 이것으로 대체하세요. 그러면 하루에 파일 하나씩 이어 쓰고 7개를 보관합니다.
    윈도를 키우지 마세요. 행마다 전체를 다시 쓰므로 클수록 ZeroClaw가 종료될 때 마지막 행을 더 많이 잃습니다.

finding-terminal-log-level = 대화형 터미널과 ACP는 경고와 오류만 기록합니다
finding-terminal-log-level-why = 성공한 도구는 행을 남기지 않으므로 재전송이 안전함을 입증할 수 없습니다.
fix-terminal-log-level = 이를 바꾸는 설정 키는 없습니다. 다음 방법 중 하나로 ZeroClaw를 시작하세요:
finding-terminal-log-level-story = `-m` 없는 `zeroclaw agent`와 `zeroclaw acp`는 경고와 오류만 기록합니다. 요청, 도구 호출, 답변은 더 낮은 수준인 INFO 로그이므로 빠집니다. ZeroClaw를 `zcdiag run` 아래에서 시작하세요. 그러면 이 행들과 함께 각 프롬프트와 그 턴이 끝난 방식도 기록됩니다. `zeroclaw --log-level info`는 행은 기록하지만 프롬프트와 종료 방식은 기록하지 않습니다.

finding-missing-key = 이 테이블에 필요한 `{ $name }` 키가 없습니다
finding-missing-key-why = ZeroClaw는 `{ $lost }` 전체를 버립니다.
fix-missing-key = `{ $name }` 키를 추가하세요. 값은 { $expected } 합니다.
finding-missing-key-story = 위임 대상의 `agent`나 cron 일정의 `expr`처럼 필수 키가 있는 테이블이 있습니다. 이 키가 없으면 ZeroClaw는 모델 프로필을 버리거나 최상위 섹션 전체를 초기화합니다. 그래서 에이전트 하나에 실수가 있으면 모든 에이전트가, cron 작업 하나에 실수가 있으면 모든 작업이 사라집니다.

finding-refused-key = `{ $name }` 키는 이 테이블에 쓸 수 없습니다
finding-refused-key-why = ZeroClaw는 `{ $lost }` 전체를 버립니다.
fix-refused-key = 고치거나 지우세요. 이 테이블에는 { $known }만 쓸 수 있습니다.
finding-refused-key-story = 대부분의 테이블은 ZeroClaw가 모르는 키를 무시합니다. 위임 대상은 예외로, `agent`와 `mode` 외의 키가 있으면 `[agents]` 전체가 기본값으로 돌아갑니다.

finding-old-cron-table = `[cron]`에 이전 스키마의 설정이 있습니다
finding-old-cron-table-why = 이제 `[cron]`에는 작업만 둡니다. ZeroClaw는 이 설정을 무시하고 그 안의 작업을 모두 버립니다.
fix-old-cron-table = `enabled`, `catch_up_on_startup`, `max_run_history`를 `[scheduler]`로 옮기세요. 각 작업은 `[cron.<alias>]`로 쓰세요.
finding-old-cron-table-story = 스키마 2에서는 스케줄러 설정과 `jobs` 목록이 `[cron]`에 있었습니다. 스키마 3에서는 설정이 `[scheduler]`에 있고, 각 작업은 에이전트가 `cron_jobs`에 나열하는 테이블입니다. 예전의 `enabled = false`는 더 이상 아무것도 멈추지 않습니다.

finding-dangling-reference = `{ $name }` 키가 가리키는 `{ $ref }` 항목이 설정에 없습니다
finding-dangling-reference-why = ZeroClaw는 이 실수를 로그에만 남기고 그 항목 없이 에이전트를 시작합니다.
fix-dangling-reference =
    { $case ->
        [terminal] 제거하세요. 터미널은 채널이 아니며 항목이 없어도 동작합니다.
        [incomplete] { $lacking } 키가 없어 채널이 버려집니다. 빠진 키를 추가하세요.
       *[absent] `[{ $table }]` 아래의 테이블을 앞의 `{ $table }.` 없이 지정하세요. 파일에 있는 것: { $known }
    }
finding-dangling-reference-story = 에이전트는 채널, 런타임 프로필, 위임 대상, cron 작업, 번들, 보조 모델을 이름으로 지정합니다. 맞는 테이블이 없어도 멈추지 않으므로, 봇이 실행 중인데도 응답하지 않을 수 있습니다. `[channels.slack.team]`이라면 `channels = ["slack.team"]`으로 쓰세요.

finding-unexpanded-variable = `{ $name }` 키에 ZeroClaw가 확장하지 않는 변수가 있습니다
finding-unexpanded-variable-why = ZeroClaw가 시작되기 전에 무언가가 채워 넣지 않으면 그 텍스트가 그대로 전송됩니다.
fix-unexpanded-variable =
    { $case ->
        [header] 값을 직접 쓰세요.
       *[other] 값을 직접 쓰거나, 키를 지우고 ZeroClaw의 환경에 `{ $variable }` 변수를 설정하세요.
    }
finding-unexpanded-variable-story = ZeroClaw는 프로필이나 채널 자격 증명의 `$NAME` 같은 자리 표시자를 바꾸지 않습니다. 그런 키는 글자 그대로 전송되어 공급자가 거부합니다. 값을 파일에 두지 않으려면 `ZEROCLAW_` 뒤에 키의 경로(점은 `__`)를 붙인 변수를 설정하세요. 파일이 템플릿이라면 그것으로 만든 파일을 검사하세요.

finding-vision-lost = 폴백 `{ $ref }` 때문에 기본 모델에서도 이미지가 꺼집니다
finding-vision-lost-why = 이미지를 받지 못하는 폴백이 하나라도 있으면, 주 모델이 정상이어도 이미지가 있는 메시지는 실패합니다.
fix-vision-lost = 그 모델이 이미지를 받는다면 `vision = true`를 설정하세요. 아니면 다른 폴백을 고르거나 `[multimodal]`에 `vision_model_provider`를 설정하세요.
finding-vision-lost-story = 요청 하나가 모든 후보에 맞아야 하므로, 텍스트 전용 폴백이 하나만 있어도 ZeroClaw는 이미지를 거부합니다. 많은 패밀리는 `vision = true`가 없으면 텍스트 전용으로 간주됩니다. 기본 모델에 `vision = true`가 있으면 경고이고, 없으면 참고입니다.

finding-default-context = ZeroClaw는 `{ $ref }`의 컨텍스트 중 { $tokens }토큰만 사용합니다
finding-default-context-why = 이를 넘으면 오래된 기록을 버리고, 모델이 처리할 수 있는 턴을 거부하기도 합니다.
fix-default-context =
    { $case ->
        [budget] 에이전트의 런타임 프로필에 `max_context_tokens`를 설정하세요. `context_window`만으로는 한도가 오르지 않습니다.
       *[window] 프로필의 `context_window`에 모델의 실제 크기를, 에이전트의 런타임 프로필에 `max_context_tokens`를 설정하세요.
    }
finding-default-context-story = ZeroClaw는 턴 중에 모델에 컨텍스트 크기를 묻지 않습니다. 프로필에 `context_window`가 없으면 32,000토큰으로 가정하고, 런타임 프로필에 `max_context_tokens`가 없으면 기록을 32,000에서 자릅니다. 작은 모델은 먼저 넘치고, 큰 모델은 일찍 잊습니다.

finding-unused-setting = `{ $name }` 설정은 효과가 없습니다
finding-unused-setting-why =
    { $case ->
        [budget] ZeroClaw는 이 값을 읽지 않습니다. 턴은 항상 일일 한도나 월간 한도에서 멈춥니다.
        [tool-log] ZeroClaw는 이 값을 적용하지 않습니다. 트레이스에는 도구의 인수와 출력이 그대로 기록됩니다.
        [family] ZeroClaw는 이 계열의 공급자에는 이 값을 보내지 않습니다.
       *[other] ZeroClaw는 이 키를 받아들이지만 그 값을 사용하지 않습니다.
    }
fix-unused-setting =
    { $case ->
        [budget] 제거하세요. 더 많이 지출하려면 `[cost]` 아래의 `daily_limit_usd`와 `monthly_limit_usd`를 늘리세요.
        [history] 제거하세요. 대화 기록을 얼마나 유지할지 정하려면 에이전트의 런타임 프로필에 `max_context_tokens`를 설정하세요.
        [tool-log] 제거하세요. 트레이스가 켜져 있다면 그 파일을 비공개로 유지하세요.
        [ollama-context] 제거하고, Ollama 서버가 실행되는 곳에 `OLLAMA_CONTEXT_LENGTH`를 설정하세요.
        [max-tokens] 대신 `max_tokens`를 사용하세요.
        [temperature] 대신 `temperature`를 사용하세요.
       *[other] 제거하세요.
    }
finding-unused-setting-story = 일부 키는 ZeroClaw의 스키마에 있고 문제없이 불러와지지만 그 값을 쓰는 코드가 없습니다. `[cost.enforcement]` 아래의 모든 키, 런타임 프로필의 `context_compression`, `log_tool_io`, `ollama` 프로필의 `num_ctx`가 그 예입니다. ZeroClaw가 많은 기본값을 파일에 직접 써 넣으므로, zcdiag는 사용자가 값을 바꿨거나 기본값이 오해를 부르는 키만 보고합니다.

finding-limit-overridden = `{ $name } = { $value }` 설정으로는 `{ $outer }` 한도({ $limit })가 늘어나지 않습니다
finding-limit-overridden-why =
    { $case ->
        [daily] 모든 에이전트의 하루 지출 합계가 ${ $limit }에 이르면 모든 턴이 거부됩니다.
        [monthly] 모든 에이전트의 한 달 지출 합계가 ${ $limit }에 이르면 모든 턴이 거부됩니다.
        [actions] 셸 명령이나 파일 쓰기 같은 동작이 한 시간에 { $limit }회에 이르면 ZeroClaw는 나머지를 거부합니다.
        [rounds] 턴과 그 하위 에이전트는 모델을 모두 합쳐 { $limit }회 호출하면 멈춥니다.
        [step] 스트리밍하지 않는 모델 호출은 { $limit }초 뒤에 중지됩니다.
        [channel] 채널에서는 그보다 먼저, { $limit }초의 몇 배가 지나면 턴 전체가 중지됩니다.
       *[history] ZeroClaw는 { $limit }토큰에 이르면 오래된 대화 기록을 버립니다.
    }
fix-limit-overridden =
    { $case ->
        [window] 모델의 컨텍스트가 실제로 더 크다면 `{ $outer }` 값을 늘리세요. 아니라면 `{ $name }` 값을 그에 맞게 낮추세요.
       *[other] 더 높은 한도를 원한다면 `{ $outer }` 값도 늘리세요.
    }
finding-limit-overridden-story = 같은 대상에 한도가 둘 있으면 ZeroClaw는 낮은 쪽을 적용합니다. 그것이 파일에 적혀 있지 않은 기본값이어도 마찬가지입니다. 예를 들어 런타임 프로필에 `max_cost_per_day_cents = 5000`이 있어도 `[cost]` 아래의 `daily_limit_usd`를 늘리기 전에는 하루 $10에서 멈춥니다. 월간 예산, 시간당 동작 한도, 대화 기록의 크기, 제한 시간도 같습니다.

finding-profile-budget-unused = `max_cost_per_day_cents = { $value }` 설정은 에이전트 자신의 턴을 제한하지 않습니다
finding-profile-budget-unused-why = 제한하더라도 다른 에이전트가 이 에이전트에 위임한 작업만 제한합니다. 자신의 턴은 모든 에이전트의 하루 지출이 ${ $limit }에 이를 때까지 계속됩니다.
fix-profile-budget-unused = 지출을 제한하려면 `[cost]` 아래의 `daily_limit_usd`를 낮추세요. 이 한도는 달러 단위이며 모든 에이전트가 함께 씁니다.
finding-profile-budget-unused-story = 런타임 프로필의 `max_cost_per_day_cents`는 에이전트별 일일 예산처럼 보이지만, 사용자가 그 에이전트에 프롬프트를 보낼 때 ZeroClaw는 이 값을 확인하지 않습니다. 그런 턴을 멈추는 것은 `[cost]` 아래의 `daily_limit_usd`와 `monthly_limit_usd`뿐입니다.

finding-zero-limit = `{ $name } = 0`은 "제한 없음"을 뜻하지 않습니다
finding-zero-limit-why =
    { $case ->
        [actions] ZeroClaw는 셸 명령이나 파일 쓰기 같은 동작을 모두 거부합니다.
       *[budget] 호출 하나에 비용이 조금이라도 들면 그때부터 ZeroClaw는 모든 턴을 거부합니다.
    }
fix-zero-limit = 도달할 일이 없는 큰 수로 설정하세요.
finding-zero-limit-story = ZeroClaw의 많은 한도는 0으로 설정하면 꺼집니다. 하지만 `max_actions_per_hour`, `daily_limit_usd`, `monthly_limit_usd`는 꺼지지 않고 한도가 0이 됩니다.

finding-cron-without-agent = cron 작업 `{ $job }`을(를) 실행하는 에이전트가 없습니다
finding-cron-without-agent-why = ZeroClaw는 어느 에이전트에도 나열되지 않은 작업을 건너뛰고 로그에 경고만 남깁니다.
fix-cron-without-agent = 한 에이전트의 테이블에서 `cron_jobs`에 `"{ $job }"` 항목을 추가하세요.
finding-cron-without-agent-story = `[cron.<alias>]` 테이블은 작업을 정의할 뿐입니다. 작업은 그것을 `cron_jobs`에 나열한 에이전트의 권한으로 실행되므로 셸 작업에도 에이전트가 필요합니다.

finding-cron-not-delivered = cron 작업 `{ $job }`의 답변이 아무에게도 전달되지 않습니다
finding-cron-not-delivered-why =
    { $case ->
        [incomplete] 전달하려면 `channel`과 `to`가 모두 필요합니다.
        [channel] `channel`에 해당하는 테이블이 `[channels]` 아래에 없습니다.
        [mode] ZeroClaw는 `mode`가 `"announce"`일 때만 답변을 전달합니다.
       *[unset] 전달 설정이 없어 작업이 실행되고 성공으로 기록되어도 답변은 볼 수 없습니다.
    }
fix-cron-not-delivered = 답변을 받으려면 작업에 다음과 같은 전달 설정을 추가하세요:
finding-cron-not-delivered-story = ZeroClaw는 cron 작업의 출력을 그 작업의 이력에 저장합니다. 출력을 채팅으로 보내는 것은 작업의 `delivery`에 `mode = "announce"`와 `"telegram.home"` 같은 `channel`이 있고 `to`에 받는 사람이 지정된 경우뿐입니다. 도구로 일을 처리하는 작업에는 전달이 필요 없으므로, 전달 설정이 없는 작업은 참고로만 표시합니다.
