done-which = 처리를 마친 턴을 지정하거나 --all을 붙이세요.
done-open-now =
    { $count ->
        [0] 지난 하루 동안의 미결 작업이 없습니다.
       *[other] 지난 하루 동안의 턴 { $count }개가 미결 상태입니다:
    }
done-marked =
    { $count ->
        [0] 미결 작업이 없어 아무것도 표시하지 않았습니다.
        [1] 다음 턴을 처리 완료로 표시했습니다. 이후 턴의 판정에 더는 영향을 주지 않습니다:
       *[other] 다음 턴 { $count }개를 처리 완료로 표시했습니다. 이후 턴의 판정에 더는 영향을 주지 않습니다:
    }
done-others-count = 다른 턴 { $count }개 때문에 아직 재전송이 안전하다고 볼 수 없습니다. 그 턴도 처리를 마쳤다면 `{ $command }` 명령을 실행하세요.
done-taken-back =
    { $count ->
        [0] 취소할 표시가 없습니다.
       *[other] 표시 { $count }개를 취소했으므로 해당 턴이 다시 판정에 영향을 줍니다.
    }
open-age = { $length } 전
run-open-work =
    { $others ->
        [0] { $length } 전의 미결 작업: { $request }. `{ $command }` 명령으로 확인하세요.
       *[other] { $length } 전의 미결 작업: { $request } 외 { $others }건. `{ $command }` 명령으로 확인하세요.
    }
error-done-needs-install = 처리 완료 표시는 설치 폴더나 게이트웨이에 속하므로 압축 파일에는 할 수 없습니다.
error-no-such-turn = ID가 { $id }인 턴이 없습니다. 목록은 `zcdiag turns --all` 명령으로 볼 수 있습니다.
