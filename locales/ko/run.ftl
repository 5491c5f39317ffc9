run-recovered = 실패({ $cause }) 후 { $model } 모델이 답했습니다.
run-resending = { $seconds }초 후 다시 보냅니다({ $send }/{ $sends }).
run-not-recorded = 기록되지 않고 있습니다({ $reason }). 턴이 실패해도 재전송이 안전하다고 여기지 마세요.
run-no-verdict = 판정하지 못했습니다({ $reason }). 재전송이 안전하다고 여기지 마세요.
run-no-terminal = 의사 터미널이 없어 프롬프트와 화면은 기록되지 않습니다. 실패하면 `zcdiag explain` 명령을 실행하세요.
run-refused = 이 ZeroClaw는 기록용 설정을 받지 않으므로 설정 없이 실행합니다.
run-error-not-found = { $program }이(가) PATH에 없습니다.
run-resend-needs-message = `zeroclaw agent`에 -m으로 전달한 프롬프트만 다시 보낼 수 있습니다. 파이프 입력에는 -m "$(cat)"을 사용하세요. sudo, docker, ssh 또는 옵션이 붙은 `env`는 zcdiag 앞에 두세요.
run-resend-needs-install = --resend에는 설치본의 기록이 필요합니다. { $reason }

gap-record-elsewhere = 이 턴은 `zcdiag run` 아래에서 실행되었는데, 여기서는 그 기록을 볼 수 없습니다.
remedy-record-elsewhere = 원래 설치본에서, 턴을 실행한 사용자의 계정과 XDG_STATE_HOME으로 zcdiag를 실행하세요. 기록이 사라졌다면 턴이 한 일을 직접 확인한 뒤 `zcdiag done { $turn }` 명령을 실행하세요.
gap-record-not-kept = 이 턴은 `zcdiag run` 아래에서 실행되었는데, 이 명령은 트레이스가 꺼져 있으면 기록을 남기지 않습니다.
remedy-record-not-kept = 턴이 한 일을 직접 확인한 뒤 `zcdiag done { $turn }` 명령을 실행하세요. 기록을 남기려면 [observability] 아래에 `log_persistence = "rotating"`을 설정하세요.
gap-record-not-written = 이 턴은 `zcdiag run` 아래에서 실행되었는데, 이 명령이 기록을 저장하지 못했습니다.
remedy-record-not-written = 턴이 한 일을 직접 확인한 뒤 `zcdiag done { $turn }` 명령을 실행하세요.
gap-record-of-answer = 이 턴은 `zcdiag run` 아래에서 실행되었습니다. 여기서는 그 기록을 볼 수 없어 호출을 나열하지 않았습니다.
gap-provider-tools-named = 공급자가 자체 도구를 실행했으며, ZeroClaw는 이를 기록하지 않습니다: { $tools }.
advice-another-process = ZeroClaw 데몬을 중지하거나(`zeroclaw service stop`) 이 설치본을 쓰고 있는 다른 `zeroclaw`를 종료하세요. 또는 그대로 실행해 둔 채 그 프로세스를 통해 프롬프트를 보내세요.
