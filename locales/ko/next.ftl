next-safe = 같은 프롬프트를 재전송하세요.
next-open-work =
    { $count ->
        [1] 다른 요청이라면 다시 보내세요. 같은 요청이라면 다시 보내지 말고 그 턴을 마무리하세요. 방법은 `zcdiag explain --turn { $id }` 명령이 알려 줍니다.
       *[other] 다른 요청이라면 다시 보내세요. 그중 하나와 같은 요청이라면 다시 보내지 말고 그 턴을 마무리하세요. 방법은 `zcdiag explain --turn ID` 명령이 알려 줍니다.
    }
next-mark-done = 미결 작업의 처리를 마쳤다면 다음 명령으로 알려 주세요:
next-fix-first = 위 조치를 한 뒤 프롬프트를 재전송하세요.
next-answered = 없습니다.
next-undelivered = 에이전트에게 마지막 답변을 다시 보여 달라고 하세요. 프롬프트는 재전송하지 마세요.
next-wait = 기다린 뒤 `zcdiag explain`을 다시 실행하세요.
next-approve = 클라이언트에서 승인 요청을 찾아 응답하세요.
next-undo = 반복된 호출을 확인하고 두 번 처리된 것을 되돌리세요.
next-fix-then = 먼저 위의 조치를 하세요.
next-continue =
    { $transport ->
        [terminal] 모델은 실행된 내용을 아직 보고 있습니다. 같은 터미널에 입력하세요:
        [websocket] 모델은 실행된 내용을 아직 보고 있습니다. 새로 고치지 말고 같은 탭에 입력하세요:
       *[other] 모델은 실행된 내용을 아직 보고 있습니다. 같은 세션에 입력하세요:
    }
next-words = 계속하되, 이미 실행한 호출은 반복하지 마세요.
next-if-gone =
    { $transport ->
        [terminal] /new나 재시작 후에는 --prompt의 출력을 대신 보내세요.
        [websocket] 다시 연결되었다면 --prompt의 출력을 대신 보내세요.
       *[other] 재시작 후에는 --prompt의 출력을 대신 보내세요.
    }
next-if-gone-resume = 그 터미널이 닫혔다면 대신 `{ $command }` 명령을 실행하세요.
next-resume-narrow = 프롬프트를 다시 보내지 마세요. 다음 명령은 이미 실행된 내용을 모델에게 보여 주고 턴을 마무리합니다:
next-resume-check = 무엇이 처리되었는지 확인하세요. 그런 뒤 다음 명령을 실행하면, 기록된 호출을 모델에게 보여 주고 나머지는 확인하라고 지시하여 턴을 마무리합니다:
next-stop-daemon = 이 ZeroClaw는 데몬이 실행 중이면 `agent`를 실행하지 않으므로 먼저 데몬을 중지하세요(`zeroclaw service stop`).
next-narrow = 모델은 실행된 내용을 보지 못합니다. --prompt를 붙여 다시 실행하면 남은 일만 요청하는 프롬프트가 나옵니다. { $where }
next-check = 반복하기 전에 무엇이 처리되었는지 확인하세요. --prompt는 에이전트가 먼저 확인하게 하는 프롬프트를 줍니다. { $where }
next-lead-narrow = 모델은 실행된 내용을 볼 수 없으므로 남은 일만 요청하세요.
next-lead-check = 무엇이든 반복하기 전에 에이전트가 이미 한 일을 확인하게 하세요.
next-by-command = 아래 셸 명령이 그 프롬프트를 출력합니다. { $where }
next-by-prompt = 그 프롬프트는 아래와 같습니다. { $where }
next-look-at-terminal = 터미널을 보세요. 답변이 없다면 스크롤백을 `zcdiag explain - --config-dir { $folder }`에 붙여 넣으세요.
where =
    { $transport ->
        [terminal] ZeroClaw 터미널에 붙여 넣으세요.
        [channel] 같은 채팅으로 보내세요.
        [webhook] 같은 웹훅으로 보내세요.
       *[other] 처음 보낸 곳으로 보내세요.
    }
where-one-shot = `zeroclaw agent -a { $agent } -m`에 넘기세요.
where-new-conversation = 새 대화에서 보내세요.
next-paste-scrollback = 도구가 나열된 터미널 스크롤백을 추가하세요. `zcdiag explain - --config-dir { $folder }` 명령에 붙여넣으면 됩니다.
next-choose-turn = 찾는 턴이 맞다면 `zcdiag explain --turn { $id }` 명령으로 확정하세요.
next-no-turn = `zcdiag turns --all` 명령은 기록된 턴을 나열하고, `zcdiag explain -` 명령은 붙여넣은 화면을 읽습니다.

job-cron = "{ $name }" cron 작업
job-cron-unnamed = cron 작업
job-heartbeat = 하트비트 작업
next-job-safe = 되돌릴 것은 없으며, { $job }의 다음 예약 실행에서 이 일이 처리됩니다. 그때까지 기다릴 수 없거나 예약된 실행이 없다면 채팅에서 에이전트에게 이 일을 요청하세요.
next-job-fix = 위 조치를 하세요. 그러지 않으면 { $job }의 다음 실행도 똑같이 실패합니다. 되돌릴 것은 없습니다.
next-job-check = 다음 실행은 처음부터 시작하므로 { $job }이 이미 한 일을 확인하세요. 이번 실행만 마무리하려면 이 턴에 대해 `zcdiag explain --prompt`가 출력하는 내용을 아무 채팅에서나 에이전트에게 보내세요.
