label-problem = 문제
problem-in-a-copy = 마지막 기록 기준: { $problem }
problem-next = 다음 단계: { $help }
problem-since = 이 문제는 { $time }에 시작되었습니다.

problem-daemon-down = 데몬이 중단되어 어느 채널에도 응답하지 않고 작업도 실행되지 않습니다. 마지막 확인 시각은 { $time }입니다.
problem-daemon-stopped = 데몬이 { $time }에 중지되어 어느 채널에도 응답하지 않고 작업도 실행되지 않습니다.
help-daemon-down = `zeroclaw service start` 또는 `zeroclaw daemon` 명령으로 데몬을 시작하세요.
problem-over-daemon-down = 데몬이 다시 실행 중입니다.

problem-token-refused = 서비스가 토큰이나 비밀번호를 거부해 { $subject }에서 메시지를 받지 못합니다.
help-token-refused = 서비스에서 새 토큰이나 비밀번호를 받아 { $subject } 설정에 넣고 데몬을 다시 시작하세요.
problem-over-token-refused = { $subject }의 자격 증명이 더는 거부되지 않습니다.

problem-poll-conflict = 다른 프로세스가 { $subject }의 봇 토큰으로 폴링하고 있어(409 Conflict) 메시지가 그 프로세스로 갈 수 있습니다.
help-poll-conflict = 두 번째 데몬이나 컨테이너 등 { $subject }의 토큰을 쓰는 다른 프로세스를 중지하세요. 찾을 수 없다면 새 토큰을 받으세요.
problem-webhook-set = 봇에 웹훅이 있어 Telegram이 메시지를 그쪽으로 보내므로(409 Conflict) { $subject }에서 메시지를 받지 못합니다.
help-webhook-set = Telegram의 `deleteWebhook` 메서드로 봇의 웹훅을 제거하거나 { $subject }에 전용 봇을 지정하세요.
problem-over-poll-conflict = { $subject }에서 메시지 수신 충돌을 더는 보고하지 않습니다.

problem-queue-blocked = { $subject }에서 메시지 하나가 계속 실패하고 있으며, 이 메시지가 성공할 때까지 이후 메시지를 읽지 않습니다.
help-queue-blocked = { $subject }의 그 메시지에서 발생하는 오류를 고치세요. Telegram에서는 대신 `deleteWebhook?drop_pending_updates=true`를 호출하고 데몬을 다시 시작해 대기열을 비울 수도 있지만, 그러면 대기 중인 메시지가 모두 버려집니다.
problem-voice-blocks-queue = { $subject }의 음성 메시지 하나를 텍스트로 변환할 수 없습니다. ZeroClaw는 이를 계속 재시도하며, 성공할 때까지 이후 메시지를 읽지 않습니다.
help-voice-blocks-queue = 음성 메시지에서 발생하는 오류를 고치세요. 대신 그 메시지를 건너뛰려면 `transcription.enabled = false`를 설정하고 데몬을 다시 시작하세요.
problem-over-queue-blocked = { $subject }의 대기열이 더는 막혀 있지 않습니다.

problem-channel-failing = { $subject }에서 메시지 수신이 계속 실패합니다.
help-channel-failing = 네트워크와 { $subject }의 설정을 확인하고, 그 계정을 쓰는 다른 프로세스가 없는지 확인하세요. `zeroclaw channel doctor` 명령으로 채널을 테스트할 수 있습니다.
problem-over-channel-failing = { $subject }에서 실패를 더는 보고하지 않습니다.

problem-component-failing = 데몬의 `{ $subject }` 구성 요소가 계속 실패합니다.
help-component-failing = `{ $subject }`에서 보고하는 오류를 고치고 데몬을 다시 시작하세요. `zeroclaw doctor` 명령으로 설치본을 검사할 수 있습니다.
problem-over-component-failing = 데몬의 `{ $subject }` 구성 요소가 실패를 더는 보고하지 않습니다.

problem-budget-spent =
    { $key ->
        [monthly_limit_usd] 월간
       *[daily_limit_usd] 일일
    } 예산이 소진되어({ $limit } 중 { $spent }) ZeroClaw가 모든 턴을 거부합니다.
help-budget-spent = `{ $key }` 값을 늘리고 데몬을 다시 시작하거나, { $time }에 예산이 초기화될 때까지 기다리세요.
problem-over-budget-spent = 예산 때문에 턴이 막히는 일은 이제 없습니다.

problem-cron-failing = `{ $subject }` cron 작업이 { $count }번 연속 실패했습니다.
help-cron-failing = 작업에서 발생하는 오류를 고치거나 `zeroclaw cron pause { $id }` 명령으로 작업을 일시 중지하세요.
problem-over-cron-failing = `{ $subject }` cron 작업이 더는 실패하지 않습니다.

problem-heartbeat-failing = 하트비트 작업이 { $count }번 연속 실패했습니다.
help-heartbeat-failing = 원인과 조치 방법은 `{ $command }` 명령이 알려 줍니다.
problem-over-heartbeat-failing = 하트비트가 더는 실패하지 않습니다.

problem-reply-held = { $subject }의 답장 하나가 서비스의 속도 제한으로 보류되어 아직 전달되지 않았습니다.
help-reply-held = 요청을 다시 보내지 말고 기다리세요. 속도 제한이 풀리면 ZeroClaw가 { $subject }에 답장을 보냅니다.
problem-over-reply-held = { $subject }의 답장이 더는 보류되어 있지 않습니다.

label-waiting = 대기 중

status-all-well = 확인이 필요한 일이 없습니다.
status-needs-you = 확인 필요: { $summary }.
status-count-problems = 문제 { $count }건
status-count-open = 미결 턴 { $count }개
status-count-waiting = 답변되지 않은 요청 { $count }건
status-count-unreadable = 읽을 수 없는 소스 { $count }개

status-no-daemon = 데몬에 대한 기록이 없습니다.
status-daemon-runs = 데몬이 실행 중입니다.
status-daemon-last-seen = { $time } 이후 데몬이 실행되지 않았습니다.
status-running = 턴 { $count }개가 진행 중입니다.
status-watching = `zcdiag watch`가 실행 중입니다.
status-not-watching = `zcdiag watch`가 실행 중이 아닙니다.

status-sender = { $channel }의 { $sender }
status-job = cron 작업 { $name }
status-call =
    { $status ->
        [ran] 실행된 호출:
       *[other] 실행되었을 수 있는 호출:
    }
status-to-resume = 마무리하려면:
status-to-explain = 마무리하는 방법을 보려면:
status-to-mark-done = 처리를 마쳤다면:
status-more = 나머지 { $count }건은 `{ $command }` 명령으로 볼 수 있습니다.
status-terminal-turns = 터미널 턴 { $count }개는 어떻게 끝났는지 기록되지 않았습니다. 종료도 기록하려면 `zcdiag run -- zeroclaw agent` 명령으로 터미널을 시작하세요.
status-clear-them = `{ $command }` 명령으로 이 목록을 비울 수 있습니다.
status-safe-to-resend = SAFE로 표시된 요청은 아무것도 바꾸지 않았으므로 보낸 사람이 다시 보내도 됩니다.
status-look-first = SAFE로 표시되지 않은 요청은 다시 보내기 전에 그 이유를 확인하세요:
status-to-dismiss = 보낸 사람이 답변을 받거나 다음 명령을 실행하면 요청이 이 목록에서 빠집니다:
