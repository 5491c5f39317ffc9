resume-nothing-sent = 아무것도 보내지 않았습니다.
resume-obstacle-nothing-to-finish = 무언가를 바꿨을 수 있는 중단된 턴만 재개할 수 있습니다.
resume-obstacle-not-local = 터미널 턴과 -m 턴만 재개할 수 있습니다. 그 밖의 턴을 재개하면 다른 사람의 요청이 사용자의 도구로 실행될 수 있기 때문입니다.
resume-obstacle-no-install = 턴은 그 턴이 실행된 설치본에서만 재개할 수 있습니다.
resume-obstacle-marked-done = 이 턴은 처리 완료로 표시되었습니다. 그래도 재개하려면 먼저 `{ $undo }` 명령을 실행하세요.
resume-obstacle-no-results = 이 요청에서 이루어진 호출을 모두 담은 트레이스가 없어 모델에게 그 호출을 보여 줄 수 없습니다. 트레이스가 켜져 있으면 `zcdiag run`이 호출을 기록합니다.
resume-obstacle-tracing-off = 트레이스가 꺼져 있어 턴을 마무리해도 그 사실이 기록에 남지 않습니다. 먼저 [observability] 아래에 `log_persistence = "rotating"`을 설정하세요.
resume-obstacle-no-agent = 어느 에이전트가 이 턴을 실행했는지 기록이 없습니다. `zcdiag run`은 이를 기록합니다.
resume-obstacle-no-request = 요청 원문이 담긴 기록이 없습니다. `zcdiag run`은 이를 기록합니다.
resume-obstacle-other-work = 이 턴 자체는 아무 일도 하지 않았습니다. 불확실한 것은 다른 턴이므로, 같은 요청이라면 그 턴을 ID로 지정해 재개하세요.
resume-obstacle-go-running = 지금 다른 턴이 이 요청을 마무리하고 있을 수 있습니다. 그 턴이 끝날 때까지 기다리세요.
resume-just-resumed = 이 명령이 시작된 뒤에 이 요청이 다시 시도되었습니다. 어떻게 되었는지는 `zcdiag explain` 명령이 알려 줍니다.
resume-later-go = 이 요청은 나중에 다시 시도되었습니다. 어떻게 되었는지는 `{ $command }` 명령이 알려 줍니다.
resume-too-long = 요청과 그 호출의 길이가 ZeroClaw가 한 줄로 받는 한도인 1 MiB를 넘습니다.
resume-another-process = 이 ZeroClaw는 데몬이나 다른 터미널이 실행 중이면 `agent`를 실행하지 않습니다. 그 프로세스를 중지하고(데몬은 `zeroclaw service stop`) 다시 재개하세요. 또는 그대로 실행해 둔 채 `zcdiag explain --prompt --results`가 출력하는 내용을 그 프로세스에 보내세요.
resume-not-started = ZeroClaw가 프롬프트를 받을 준비가 되기 전에 종료되었습니다. ZeroClaw가 보고한 문제를 고친 뒤 다시 재개하세요.
resume-error-not-recorded = 재개할 턴을 기록할 수 없어({ $reason }) 아무것도 보내지 않았습니다.

resume-starting = 재개합니다. 모델에게 이 호출들과 그 결과를 보여 주고 남은 일만 하도록 요청합니다.
resume-results-missing = 호출 { $count }건은 결과가 없습니다. 모델에게는 그 호출이 실행되었을 수 있다고 알립니다.
resume-results-cut = 긴 결과 { $count }건을 잘랐습니다. 모델은 각 결과의 처음과 끝부분을 봅니다.
resume-results-scrubbed = ZeroClaw가 로그에 남길 때 결과 { $count }건에서 값을 가렸으므로 모델은 그 값을 보지 못합니다.
resume-log-incomplete = 로그에 빠진 호출이 있을 수 있습니다. 모델에게는 각 단계를 수행하기 전에 확인하라고 지시합니다.
resume-image-not-sent = 요청에 이미지가 지정되어 있지만 그 이미지는 다시 보내지 않습니다.
resume-terminal-open = 이 턴의 터미널이 아직 열려 있습니다. 그 터미널에서도 이 요청을 이어서 진행하지는 마세요.

resume-history-dropped = ZeroClaw가 모델의 컨텍스트에 맞추려고 재구성한 대화 기록을 버렸습니다. 모델은 요청과 호출 목록은 받았지만 그 결과는 받지 못했으므로, 모델이 사용한 값을 확인하세요.
resume-repeated = 모델이 이미 실행된 호출을 반복했습니다. 확인하고 두 번 처리된 것을 되돌리세요: { $call }
resume-may-have-repeated = 모델이 호출을 다시 해서 그 호출이 두 번 실행되었을 수 있습니다. 확인하세요: { $call }
resume-call-denied = 다음 호출은 승인이 필요했지만 거부되어 요청의 그 부분은 처리되지 않았습니다: { $call }
resume-not-reviewed = 재개한 턴에 반복된 호출이 있는지 확인하지 못했습니다. `zcdiag explain`을 실행하세요.

history-no-result = (결과가 기록되지 않았습니다. 이 호출은 실행되었을 수 있습니다. 다시 하기 전에, 아무것도 변경하지 않는 방법으로 먼저 확인하세요.)
history-not-run = (이 호출은 실행되지 않았습니다.)
history-scrubbed = (로그가 이 결과의 값 하나를 가리고 REDACTED로 표시했습니다. 그 값을 사용하지도, 추측하지도 마세요.)
history-unpaired = (이 라운드에서 이 도구를 호출한 것 중 어느 호출이 이 결과를 냈는지 로그에 나와 있지 않습니다. 그중 어느 호출이든 실행되었을 수 있습니다.)
