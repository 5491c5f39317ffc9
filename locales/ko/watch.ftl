gap-rows-missed = { $until } 이전의 행이 트레이스에서 사라졌고 `zcdiag watch`에도 남아 있지 않습니다.
remedy-rows-missed = 계속 실행해 두거나 [observability] 아래에 `log_persistence = "rotating"`을 설정하세요.

watch-started = { $place } 감시 중
watch-started-untraced = { $place } 감시 중. 트레이스가 꺼져 있어 저장된 턴만 보이며 아무것도 보관하지 않습니다.
watch-waiting = 나타날 때까지 기다립니다.
watch-second-watcher = 다른 감시가 이미 실행 중입니다. 이 감시도 보고하지만 보고한 내용은 기억하지 않습니다.

watch-no-progress = { $path } 파일을 사용할 수 없습니다({ $reason }). 알림은 계속되지만, 파일에 다시 쓸 수 있게 되기 전에 재시작하면 일부 알림이 반복되거나 유실될 수 있습니다.
watch-progress-damaged = { $path } 파일이 손상되어({ $reason }) 따로 옮겨 두었습니다. 알림은 계속되지만 이전 알림은 유실되었을 수 있습니다. 아직 미결인 항목은 `zcdiag status`로 볼 수 있습니다.
watch-cannot-keep = 트레이스의 행을 { $path }에 보관할 수 없습니다({ $reason }). 알림은 계속되지만 긴 턴은 온전히 설명하지 못할 수 있습니다.
watch-rules-broken = 알림은 계속되지만, 규칙 파일을 고칠 때까지 어떤 턴도 안전하다고 판정하지 않습니다. { $error }
watch-cannot-judge = { $id } 턴은 사람이 확인해야 할 수 있지만 판정하지 못했습니다. { $error }
watch-internal-error = zcdiag에 내부 오류가 발생했습니다({ $type }). 발생 위치를 보려면 ZCDIAG_TRACEBACK=1을 설정하고 `zcdiag status`를 실행하세요.
watch-reply-failed = { $channel }에서 `zeroclaw channel send` 명령이 실패했습니다: { $reason }. { $id } 턴을 보낸 사람에게 요청을 다시 보내지 말라고 직접 알려 주세요.

watch-rows-missed = { $since }부터 { $until }까지의 행이 읽기 전에 트레이스에서 사라졌습니다. 보고되지 않은 실패가 있을 수 있습니다.
watch-daemon-down = 데몬이 중단되었습니다. 마지막 확인 시각은 { $time }입니다.
watch-daemon-up = 데몬이 돌아왔습니다. 시작 시각은 { $time }입니다.
watch-daemon-restarted = 데몬이 { $time }에 재시작했습니다.
watch-sample = zcdiag watch의 테스트입니다. 알림은 여기로 옵니다.

notify-source = { $host }의 ZeroClaw
notify-turn =
    { $verdict ->
        [answered] 턴 { $id }
       *[other] 턴 { $id } ({ $verdict })
    }
notify-job = cron 작업 { $name }
notify-place =
    { $transport ->
        [terminal] 터미널
        [one-shot] 스크립트(agent -m)
        [websocket] 웹 채팅
        [rpc] RPC 클라이언트
        [acp] 편집기
        [channel] 채팅
        [webhook] 웹훅
        [cron] cron 작업
        [heartbeat] 하트비트 작업
       *[unknown] ZeroClaw
    }
label-sender = 보낸 사람
label-ran = 이미 실행됨
label-may-have-run = 실행되었을 수 있음
notify-times = { $call } ({ $count }회)
notify-sender-is-told = zcdiag가 채팅에서 보낸 사람에게 경고를 보내고 있습니다.

notify-title-repeated = { $place }: 같은 동작이 두 번 이상 실행되었습니다
notify-title-delegate-failed = { $place }: 답변 후에 백그라운드 작업이 실패했습니다
notify-title-reply-lost = { $place }: 답변이 전달되지 않았습니다
notify-title-half-done =
    { $asker ->
        [job] { $place }: 작업이 일부만 처리된 채 중단되었습니다
       *[person] { $place }: 요청이 일부만 처리된 채 중단되었습니다
    }
notify-title-maybe-half-done =
    { $asker ->
        [job] { $place }: 작업이 일부만 처리되었을 수 있습니다
       *[person] { $place }: 요청이 일부만 처리되었을 수 있습니다
    }
notify-title-cut-short = { $place }: 답변이 중간에 잘렸습니다
notify-title-failed =
    { $asker ->
        [job] { $place }: 작업 실행이 실패했습니다
       *[person] { $place }: 요청이 답변을 받지 못했습니다
    }

notify-lead-repeated =
    { $asker ->
        [job] 작업이 중단된 뒤 처음부터 다시 실행되어 같은 동작이 또 일어났습니다.
       *[person] 요청이 중단된 뒤 다시 전송되어 같은 동작이 또 일어났습니다.
    }
notify-lead-delegate-failed = 턴은 답변되었지만 다른 에이전트에 맡긴 작업이 실패했습니다. 요청이 일부만 처리되었을 수 있습니다.
notify-lead-reply-lost = 에이전트가 작업을 마쳤지만 답변이 도착하지 않았습니다.
notify-lead-half-done = 작업의 일부가 이미 수행된 뒤에 턴이 중단되었습니다.
notify-lead-maybe-half-done = 무언가를 바꿨을 수 있는 호출 뒤에 턴이 중단되었습니다.
notify-lead-cut-short = ZeroClaw는 성공으로 보고했지만 답변이 불완전합니다.
notify-lead-failed =
    { $verdict ->
        [safe] 반영된 작업이 없습니다.
        [fix-first] 반영된 작업은 없지만, 원인을 고치기 전에는 똑같이 실패합니다.
        [answered] 이후 시도에서 답변되었습니다.
        [unsafe] 이전 또는 이후 시도에서 작업의 일부를 이미 수행했습니다.
       *[unknown] 기록만으로는 이번 시도나 이전 시도가 무언가를 바꿨을 가능성을 배제할 수 없습니다.
    }

notify-next-repeated = 무엇이 반복되었는지 확인하고, 문제가 된다면 중복된 부분을 되돌리세요.
notify-next-delegate-failed = 다른 에이전트가 무엇을 했는지 확인하고 남은 일만 처리하게 하세요.
notify-next-reply-lost =
    { $asker ->
        [job] 일은 이미 처리되었으므로 작업을 다시 실행하지 마세요.
       *[person] 에이전트에게 답변을 다시 보여 달라고 하세요. 요청을 다시 보내면 작업이 다시 수행됩니다.
    }
notify-next-half-done =
    { $asker ->
        [job] 무엇이 실행되었는지 확인하고 나머지는 직접 마무리하세요. 작업을 다시 실행하면 이미 실행된 부분이 반복됩니다.
        [sender] 무엇이 실행되었는지 확인하고, 보낸 사람이 남은 일만 요청하게 하세요. "다시 해 봐"라고 하면 이미 실행된 부분이 반복될 수 있습니다.
       *[person] 무엇이 실행되었는지 확인하고 남은 일만 요청하세요. 같은 프롬프트를 보내면 이미 실행된 부분이 반복될 수 있습니다.
    }
notify-next-cut-short =
    { $asker ->
        [job] 작업의 결과가 쓸 만한지 확인하세요.
       *[person] 에이전트에게 답변의 나머지를 요청하세요.
    }
notify-next-failed =
    { $asker ->
        [job]
            { $verdict ->
                [safe] 작업의 다음 실행을 기다리거나, 기다릴 수 없다면 직접 실행하세요.
                [fix-first] 작업이 다음에 실행되기 전에 원인을 고치세요.
               *[unknown] 작업이 다시 실행되기 전에 그 작업이 한 일을 확인하세요.
            }
       *[person]
            { $verdict ->
                [safe] 요청을 다시 보내도 됩니다.
                [fix-first] 원인을 고치세요. 그런 뒤에는 요청을 다시 보내도 됩니다.
                [answered] 더 할 일이 없습니다.
               *[unknown] 요청을 다시 보내기 전에 무엇이 처리되었는지 확인하세요.
            }
    }

notify-title-outage =
    { $waiting ->
        [0] { $place }: 턴이 계속 실패합니다
       *[other] { $place }: 턴이 계속 실패하며 { $waiting }명이 기다리고 있습니다
    }
notify-title-recovery =
    { $waiting ->
        [0] { $place }: 턴에 다시 답변하고 있습니다
       *[other] { $place }: 턴에 다시 답변하고 있지만 { $waiting }명이 아직 기다리고 있습니다
    }
notify-outage-count = { $since } 이후 턴 { $count }개가 실패했습니다({ $cause }).
notify-outage-doubtful =
    { $count ->
        [0] 이 중 작업이 반영된 턴은 없습니다.
       *[other] 이 중 { $count }개는 반복해도 안전한지 확인되지 않았으므로 먼저 확인하세요.
    }
notify-still-waiting =
    { $waiting ->
        [1] ZeroClaw는 실패한 요청을 다시 처리하지 않습니다. 이 사람에게 에이전트가 다시 동작한다고 알려 주세요.
       *[other] ZeroClaw는 실패한 요청을 다시 처리하지 않습니다. 이 사람들에게 에이전트가 다시 동작한다고 알려 주세요.
    }

notify-title-problem =
    { $id ->
        [daemon-down] ZeroClaw 데몬이 중단되었습니다
        [token-refused] { $subject }: 토큰이 거부되어 메시지가 오지 않습니다
        [poll-conflict] { $subject }: 메시지가 다른 곳으로 갑니다
        [queue-blocked] { $subject }: 메시지 하나가 나머지를 모두 막고 있습니다
        [channel-failing] { $subject }: 메시지를 받을 수 없습니다
        [reply-held] { $subject }: 속도 제한으로 답장이 보류되었습니다
        [cron-failing] { $subject } cron 작업이 계속 실패합니다
        [heartbeat-failing] 하트비트가 계속 실패합니다
        [budget-spent] ZeroClaw의 예산이 소진되었습니다
       *[other] { $subject }: 계속 실패합니다
    }
notify-title-problem-over =
    { $id ->
        [daemon-down] ZeroClaw 데몬이 다시 실행 중입니다
        [budget-spent] ZeroClaw의 예산이 더는 턴을 막지 않습니다
        [cron-failing] cron 작업 { $subject }: 문제가 해소되었습니다
       *[other] { $subject }: 문제가 해소되었습니다
    }
notify-title-restarted = ZeroClaw 데몬이 재시작했습니다
notify-title-rows-missed = 실패한 턴을 놓쳤을 수 있습니다
notify-rows-missed-fix = 이를 막으려면 [observability] 아래에 `log_persistence = "rotating"`을 설정하세요.
notify-title-reply-failed = 보낸 사람에게 경고하지 못했습니다
notify-title-watch-fault = zcdiag watch를 확인해야 합니다

reply-half-done = 요청하신 작업이 끝나지 않았지만 일부는 이미 실행되었습니다. 같은 요청을 다시 보내거나 저에게 다시 시도하라고 하시면 그 부분이 반복될 수 있습니다. 무엇이 처리되었는지 확인하신 뒤 남은 부분만 요청해 주세요.
reply-maybe-half-done = 요청하신 작업이 끝나지 않았으며, 일부는 이미 실행되었을 수 있습니다. 같은 요청을 다시 보내거나 저에게 다시 시도하라고 하시면 그 부분이 반복될 수 있습니다. 무엇이 처리되었는지 확인하신 뒤 남은 부분만 요청해 주세요.
reply-answer-lost = 요청하신 작업은 처리되었지만 답변이 이 채팅에 전달되지 않았습니다. 같은 요청을 다시 보내시면 작업이 반복될 수 있습니다. 대신 답변만 다시 보여 달라고 요청해 주세요.

watch-sent = 보냈습니다
watch-not-accepted = 서비스가 거부했거나 연결할 수 없습니다
watch-exit-status = 종료 상태 { $status }
watch-too-slow = { $seconds }초 후 중단했습니다
watch-system-error = 시스템이 "{ $reason }" 오류를 보고했습니다
watch-will-retry = { $receiver } 실패: { $reason }. 다시 시도합니다.
watch-gave-up = { $receiver }이(가) { $count }번 실패하여 메시지 하나를 버렸습니다.
watch-outbox-full = { $receiver }에 보낼 메시지가 { $count }개 쌓여 오래된 것부터 버립니다.
error-notify-extra = 알림에는 Apprise가 필요합니다. `zcdiag[notify]`로 설치하세요.
error-notify-url = { $number }번째 알림 URL이 비어 있거나 Apprise가 모르는 형식입니다. 예: `ntfys://ntfy.sh/TOPIC`
