run-recovered = 실패({ $cause }) 후 { $model } 모델이 답했습니다.
run-resending = { $seconds }초 후 다시 보냅니다({ $send }/{ $sends }).
run-not-recorded = 기록되지 않고 있습니다({ $reason }). 턴이 실패해도 재전송이 안전하다고 여기지 마세요.
run-no-verdict = 판정하지 못했습니다({ $reason }). 재전송이 안전하다고 여기지 마세요.
run-no-terminal = 의사 터미널이 없어 프롬프트와 화면은 기록되지 않습니다. 실패하면 `zcdiag explain` 명령을 실행하세요.
run-refused = 이 ZeroClaw는 기록용 설정을 받지 않으므로 설정 없이 실행합니다.
run-error-not-found = { $program }이(가) PATH에 없습니다.
