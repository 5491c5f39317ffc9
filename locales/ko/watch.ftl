gap-rows-missed = { $until } 이전의 행이 트레이스에서 사라졌고 `zcdiag watch`에도 남아 있지 않습니다.
remedy-rows-missed = 계속 실행해 두거나 [observability] 아래에 `log_persistence = "rotating"`을 설정하세요.

watch-started = { $place } 감시 중
watch-started-untraced = { $place } 감시 중. 트레이스가 꺼져 있어 저장된 턴만 보이며 아무것도 보관하지 않습니다.
watch-waiting = 나타날 때까지 기다립니다.
watch-second-watcher = 다른 감시가 이미 실행 중입니다. 이 감시도 보고하지만 보고한 내용은 기억하지 않습니다.
watch-no-progress = { $path }을(를) 사용할 수 없습니다({ $reason }). 재시작 후에는 그사이의 일을 보고하지 않습니다.
watch-cannot-keep = 트레이스의 행을 보관할 수 없습니다: { $path }({ $reason }). 감시는 계속합니다.

watch-rows-missed = { $since }부터 { $until }까지의 행이 읽기 전에 트레이스에서 사라졌습니다. 보고되지 않은 실패가 있을 수 있습니다.
watch-daemon-down = 데몬이 중단되었습니다. 마지막 확인 시각은 { $time }입니다.
watch-daemon-up = 데몬이 돌아왔습니다. 시작 시각은 { $time }입니다.
watch-daemon-restarted = 데몬이 { $time }에 재시작했습니다.
watch-outage = { $since } 이후 턴 { $count }개가 실패했습니다({ $facts }): { $verdicts }.
watch-newest = 가장 최근:
watch-answered-again = 턴에 다시 응답하고 있습니다.
watch-sample = zcdiag watch의 테스트입니다. 알림은 여기로 옵니다.

watch-sent = 보냈습니다
watch-not-accepted = 서비스가 거부했거나 연결할 수 없습니다
watch-exit-status = 종료 상태 { $status }
watch-too-slow = { $seconds }초 후 중단했습니다
watch-will-retry = { $receiver } 실패: { $reason }. 다시 시도합니다.
watch-gave-up = { $receiver }이(가) { $count }번 실패하여 메시지 하나를 버렸습니다.
watch-outbox-full = { $receiver }에 보낼 메시지가 { $count }개 쌓여 오래된 것부터 버립니다.
error-notify-extra = 알림에는 Apprise가 필요합니다. `zcdiag[notify]`로 설치하세요.
error-notify-url = { $number }번째 알림 URL이 비어 있거나 Apprise가 모르는 형식입니다. 예: `ntfys://ntfy.sh/TOPIC`
