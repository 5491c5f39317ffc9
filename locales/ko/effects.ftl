### 이 번역은 모델이 작성했습니다 (model-written translation).

effect-reads = 읽기만 합니다
effect-both = { $first }. 또한 { $second }
effect-by-rule = 사용자 규칙에서 { $effect } 효과로 지정한 { $name }을(를) 사용합니다

effect-some-file = 어떤 파일
effect-writes = { $name }에 씁니다
effect-appends = { $name }에 내용을 덧붙입니다
effect-edits = { $name }의 내용을 편집합니다
effect-creates = { $name }을(를) 만듭니다
effect-deletes = { $name }을(를) 삭제합니다
effect-moves = { $name }을(를) 이동합니다
effect-sets-permissions = { $name }의 권한을 변경합니다
effect-uploads = { $name }을(를) 업로드합니다

effect-some-host = 다른 머신
effect-sends-data = { $name }에 변경 사항을 보냅니다
effect-acts-by-get = { $name }에서 무언가를 변경하는 듯한 단어가 든 URL을 요청합니다
effect-gets-private-host = GET만으로도 무언가 바뀔 수 있는 사설 호스트 { $name }의 URL을 요청합니다
effect-gets-secret-path = { $name }에서 웹훅 URL처럼 경로에 키가 든 것으로 보이는 URL을 요청합니다
effect-runs-remotely = { $name }에서 작업을 수행합니다

effect-changes-files = { $name }(으)로 파일을 변경합니다
effect-deletes-data = { $name }(으)로 데이터를 삭제합니다
effect-changes-state = { $name }(으)로 로컬 상태를 변경합니다
effect-adds-record = { $name }(으)로 레코드를 추가합니다
effect-changes-settings = { $name }(으)로 설정을 변경합니다
effect-changes-memory = { $name }(으)로 에이전트의 메모리를 변경합니다
effect-changes-repository = { $name }(으)로 리포지토리를 변경합니다
effect-commits = { $name }(으)로 커밋을 만듭니다
effect-discards-work = { $name }(으)로 작업 내용을 폐기합니다
effect-changes-database = { $name }(으)로 데이터베이스를 변경할 수 있습니다
effect-changes-packages = { $name }(으)로 설치된 패키지를 변경합니다
effect-changes-services = { $name }(으)로 프로세스나 서비스를 변경합니다
effect-builds = { $name }(으)로 빌드 결과물을 씁니다
effect-publishes = { $name }(으)로 게시합니다
effect-sends-message = { $name }(으)로 메시지를 보냅니다
effect-changes-remote = { $name }(으)로 원격 서비스를 변경합니다
effect-deletes-remote = { $name }(으)로 원격 데이터를 삭제합니다
effect-operates-page = { $name }(으)로 웹 페이지를 조작합니다
effect-operates-device = { $name }(으)로 장치를 조작합니다
effect-starts-work = { $name }(으)로 다른 작업을 시작합니다
effect-schedules = { $name }(으)로 작업을 예약합니다
effect-runs-code = { $name }(으)로 코드를 실행합니다
effect-not-known = 읽기 전용인지 확인되지 않은 { $name }을(를) 사용합니다

effect-arguments-missing = 온전히 기록되지 않았습니다
effect-unparsed = zcdiag가 분석할 수 없는 셸 구문을 사용합니다
effect-no-parser = 셸 명령을 실행하는데, 셸 파서가 설치되어 있지 않습니다
effect-too-complex = 너무 길거나 중첩이 깊어 분석할 수 없는 명령을 실행합니다
effect-redacted = ZeroClaw가 일부를 가린 명령을 실행합니다
effect-flattened = 터미널이 여러 명령을 한 줄로 표시하므로 여러 명령이었을 수 있습니다
effect-differs-in-dash = 일반 sh가 쓰기나 두 번째 명령으로 해석할 수 있는 bash 구문을 사용합니다
effect-url-unseen = 실행 시점에만 알 수 있는 URL을 요청합니다
effect-computed-command = 실행 시점에만 알 수 있는 명령을 실행합니다
effect-computed-argument = 실행 시점에만 알 수 있는 인수를 { $name }에 전달합니다
effect-unknown-option = 읽기 전용인지 확인되지 않은 옵션을 { $name }에 전달합니다
effect-redefines = { $name } 명령을 재정의합니다
effect-sets-variable = 프로그램 동작을 바꿀 수 있는 { $name } 변수를 설정합니다

rules-teach = 이것이 무슨 일을 하는지 규칙으로 zcdiag에 알려 줄 수 있습니다. 다음 내용을 { $path } 파일에 추가하세요. EFFECT는 어떤 경우에도 아무것도 변경하지 않는다면 read-only로, 그렇지 않으면 local, external, delegates 중 하나로 바꾸세요.
effect-rules-unreadable = { $path } 규칙 파일을 읽을 수 없습니다: { $reason }.
effect-rules-invalid = { $path } 규칙 파일이 올바른 TOML이 아닙니다: { $reason }. 규칙은 중복 없이 한 줄에 하나씩 쓰세요. 예: tools."crm__lookup" = "read-only"
effect-rules-bad-key = { $path } 규칙 파일의 { $key } 키는 규칙이 아닙니다. 따옴표를 포함해 tools."NAME", programs."COMMAND", urls."PATTERN" 또는 profiles."FAMILY.ALIAS".runs_tools 형식으로 쓰세요.
effect-rules-bad-switch = { $path } 규칙 파일의 { $key } 값은 따옴표 없는 true 또는 false여야 합니다.
effect-rules-bad-effect = { $path } 규칙 파일에서 { $key }에 존재하지 않는 효과를 지정했습니다. 다음 중에서 고르세요: { $choices }.
