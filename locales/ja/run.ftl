run-recovered = 失敗 ({ $cause }) のあと、{ $model } が回答しました。
run-resending = { $seconds } 秒後に再送信します ({ $send }/{ $sends })。
run-not-recorded = 記録できていません ({ $reason })。ターンが失敗しても、再送信が安全だとは考えないでください。
run-no-verdict = 判定できませんでした ({ $reason })。再送信が安全だとは考えないでください。
run-no-terminal = 疑似端末がないため、プロンプトと画面は記録されません。失敗したら `zcdiag explain` を実行してください。
run-refused = この ZeroClaw は記録用の設定を受け付けないため、設定なしで実行します。
run-error-not-found = { $program } が PATH にありません。
