gap-source-unrecognised = { $source }에는 ZeroClaw의 것으로 인식되는 내용이 없습니다.
gap-source-only-listed = { $source }에는 행 목록만 있고 오류나 도구 호출 내용은 없습니다. `zeroclaw doctor traces --id { $reason }` 출력을 붙여 넣거나 그 머신에서 `zcdiag explain`을 실행하세요.
gap-source-other-pane = 다른 창에 오류가 있지만({ $source }) 그 턴이 무엇을 했는지는 보이지 않습니다. 창을 하나씩 붙여 넣으세요.

remedy-unrecognised = 터미널에서 프롬프트부터 오류까지, 또는 `tail -n 200 ~/.zeroclaw/data/state/runtime-trace.jsonl` 출력을 붙여 넣으세요. ZeroClaw가 있는 머신에서는 `zcdiag explain`만으로 기록을 읽습니다.
error-paste-too-many-lines = { $path }의 내용이 { $limit }줄을 넘어 붙여넣은 텍스트로 읽기에는 너무 깁니다. 끝부분만 전달하세요: `tail -n 5000 FILE | zcdiag explain -`.
