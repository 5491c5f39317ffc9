### この翻訳はモデルが作成しました (model-written translation)。

run-recovered = 失敗 ({ $cause }) のあと、{ $model } が回答しました。
run-resending = { $seconds } 秒後に再送信します ({ $send }/{ $sends })。
run-not-recorded = 記録できていません ({ $reason })。ターンが失敗しても、再送信が安全だとは考えないでください。
run-no-verdict = 判定できませんでした ({ $reason })。再送信が安全だとは考えないでください。
run-no-terminal = 疑似端末がないため、プロンプトと画面は記録されません。失敗したら `zcdiag explain` を実行してください。
run-refused = この ZeroClaw は記録用の設定を受け付けないため、設定なしで実行します。
run-error-not-found = { $program } が PATH にありません。
run-resend-needs-message = 再送信できるのは、`zeroclaw agent` に -m で渡したプロンプトだけです。パイプからの入力には -m "$(cat)" を使ってください。sudo、docker、ssh、オプション付きの `env` は、zcdiag の前に置いてください。
run-resend-needs-install = --resend にはインストール先の記録が必要です。{ $reason }

gap-record-elsewhere = このターンは `zcdiag run` の下で実行されましたが、その記録はここからは見えません。
remedy-record-elsewhere = 元のインストール先で、ターンを実行したユーザーとして、そのユーザーの XDG_STATE_HOME を使って zcdiag を実行してください。記録がなくなっている場合は、ターンが行ったことをご自身で確認してから、`zcdiag done { $turn }` を実行してください。
gap-record-not-kept = このターンは `zcdiag run` の下で実行されましたが、トレースが無効な間は記録が残りません。
remedy-record-not-kept = ターンが行ったことをご自身で確認してから、`zcdiag done { $turn }` を実行してください。記録を残すには、[observability] に `log_persistence = "rotating"` を設定してください。
gap-record-not-written = このターンは `zcdiag run` の下で実行されましたが、記録を書き込めませんでした。
remedy-record-not-written = ターンが行ったことをご自身で確認してから、`zcdiag done { $turn }` を実行してください。
gap-record-of-answer = このターンは `zcdiag run` の下で実行されました。その記録はここからは見えないため、呼び出しは表示していません。
gap-provider-tools-named = プロバイダーが独自のツールを実行しました。ZeroClaw はこれを記録しません: { $tools }。
advice-another-process = ZeroClaw のデーモンを停止するか（`zeroclaw service stop`）、このインストール先を使っている別の `zeroclaw` を終了してください。または、動かしたままにして、そちらからプロンプトを送ってください。
