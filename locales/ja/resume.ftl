### この翻訳はモデルが作成しました (model-written translation)。

resume-nothing-sent = 何も送信していません。
resume-obstacle-nothing-to-finish = 再開できるのは、操作が反映された可能性のある、中断したターンだけです。
resume-obstacle-not-local = 再開できるのは、ターミナルと -m のターンだけです。それ以外では、他人の依頼をあなたのツールで実行してしまうおそれがあります。
resume-obstacle-no-install = ターンは、それが実行されたインストール先でしか再開できません。
resume-obstacle-marked-done = このターンは完了とマークされています。それでも再開するには、先に `{ $undo }` を実行してください。
resume-obstacle-no-results = この依頼で行われた呼び出しをすべて含むトレースがないため、それらをモデルに示せません。トレースが有効なら、`zcdiag run` が呼び出しを記録します。
resume-obstacle-tracing-off = トレースが無効なため、ターンを完了させても、それを示す記録が残りません。先に [observability] に `log_persistence = "rotating"` を設定してください。
resume-obstacle-no-agent = このターンを実行したエージェントを示す記録がありません。`zcdiag run` を使うと記録されます。
resume-obstacle-no-request = 依頼の文面を含む記録がありません。`zcdiag run` を使うと記録されます。
resume-obstacle-other-work = このターン自体は何も行っていません。懸念があるのは別のターンです。同じ依頼なら、そのターンを ID で指定して再開してください。
resume-obstacle-go-running = 別のターンが、今まさにこの依頼の残りを処理している可能性があります。終わるまで待ってください。
resume-just-resumed = このコマンドの開始後に、この依頼はあらためて着手されました。その結果は `zcdiag explain` で確認できます。
resume-later-go = この依頼は、その後あらためて着手されました。その結果は `{ $command }` で確認できます。
resume-too-long = 依頼とその呼び出しの長さが、ZeroClaw が 1 行として受け付ける 1 MiB を超えています。
resume-another-process = この ZeroClaw は、デーモンや別のターミナルと同時に `agent` を実行できません。そのプロセスを停止して（デーモンなら `zeroclaw service stop`）、もう一度再開してください。または、動かしたままにして、`zcdiag explain --prompt --results` の出力をそちらに送ってください。
resume-not-started = ZeroClaw が、プロンプトを受け付ける状態になる前に終了しました。報告された問題を直してから、もう一度再開してください。
resume-error-not-recorded = 再開するターンを記録できなかったため、何も送信していません（{ $reason }）。

resume-starting = 再開します。モデルにこれらの呼び出しとその結果を示し、残りの作業だけを行うよう依頼します。
resume-results-missing = { $count } 件の呼び出しには結果がありません。モデルには、実行された可能性があると伝えます。
resume-results-cut = 長い結果 { $count } 件の途中を省略しました。モデルに見えるのは、その先頭と末尾です。
resume-results-scrubbed = ZeroClaw がログに記録する際に { $count } 件の結果から値を伏せたため、その値はモデルに見えません。
resume-log-incomplete = ログに残っていない呼び出しがある可能性があります。モデルには、各手順を行う前に確認するよう指示します。
resume-image-not-sent = 依頼には画像が指定されていますが、画像は再送信されません。
resume-terminal-open = このターンのターミナルはまだ開いています。そちらでも同じ依頼を続けることはしないでください。

resume-history-dropped = ZeroClaw は、モデルのコンテキストに収めるため、再構築した履歴を捨てました。モデルには依頼と呼び出しの一覧は渡っていましたが、その結果は渡っていないため、モデルが使った値を確認してください。
resume-repeated = モデルが実行済みの呼び出しを繰り返しました。確認し、二重に行われた分を取り消してください: { $call }
resume-may-have-repeated = モデルが同じ呼び出しを再び行ったため、2 回実行された可能性があります。確認してください: { $call }
resume-call-denied = 承認が必要な次の呼び出しが拒否されたため、依頼のその部分は行われていません: { $call }
resume-not-reviewed = 再開したターンで呼び出しが繰り返されていないかを確認できませんでした。`zcdiag explain` を実行してください。

history-no-result = （結果は記録されていません。この呼び出しは実行された可能性があります。やり直す前に、何も変更せずに確認してください。）
history-not-run = （この呼び出しは実行されていません。）
history-scrubbed = （この結果の値はログで伏せられ、REDACTED と表示されています。その値を使ったり推測したりしないでください。）
history-unpaired = （このラウンドでのこのツールの呼び出しのうち、どれがこの結果を返したかは、ログからは分かりません。どの呼び出しも実行された可能性があります。）
