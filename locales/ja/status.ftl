### この翻訳はモデルが作成しました (model-written translation)。

label-problem = 問題
problem-in-a-copy = 最後の記録の時点: { $problem }
problem-next = 次の手順: { $help }
problem-since = この状態は { $time } に始まりました。

problem-daemon-down = デーモンが停止しているため、どのチャンネルにも応答せず、ジョブも実行されません。最後に動作を確認できたのは { $time } です。
problem-daemon-stopped = デーモンは { $time } に停止されたため、どのチャンネルにも応答せず、ジョブも実行されません。
help-daemon-down = `zeroclaw service start` または `zeroclaw daemon` でデーモンを起動してください。
problem-over-daemon-down = デーモンは再び動作しています。

problem-token-refused = サービスがトークンまたはパスワードを拒否しているため、{ $subject } はメッセージを受信できません。
help-token-refused = サービスから新しいトークンまたはパスワードを取得して { $subject } の設定に入れ、デーモンを再起動してください。
problem-over-token-refused = { $subject } の認証情報は拒否されなくなりました。

problem-poll-conflict = 別のプロセスが { $subject } のボットトークンでポーリングしているため（409 Conflict）、メッセージがそのプロセスに届く可能性があります。
help-poll-conflict = 2 つ目のデーモンやコンテナなど、{ $subject } のトークンを使っている別のプロセスを停止してください。見つからない場合は、新しいトークンを取得してください。
problem-webhook-set = ボットに Webhook が設定されており、Telegram がメッセージをそちらに送るため（409 Conflict）、{ $subject } はメッセージを受信できません。
help-webhook-set = Telegram の `deleteWebhook` メソッドでボットの Webhook を削除するか、{ $subject } に専用のボットを用意してください。
problem-over-poll-conflict = { $subject } はメッセージの競合を報告しなくなりました。

problem-queue-blocked = { $subject } で 1 件のメッセージが失敗し続けており、それが成功するまで後続のメッセージは読まれません。
help-queue-blocked = { $subject } のそのメッセージで起きているエラーを解消してください。Telegram では、代わりに `deleteWebhook?drop_pending_updates=true` とデーモンの再起動でキューを空にできますが、待機中のメッセージはすべて破棄されます。
problem-voice-blocks-queue = { $subject } の音声メッセージを文字起こしできません。ZeroClaw は再試行を続け、成功するまで後続のメッセージを読みません。
help-voice-blocks-queue = その音声メッセージで起きているエラーを解消してください。代わりにそのメッセージをスキップするには、`transcription.enabled = false` を設定してデーモンを再起動してください。
problem-over-queue-blocked = { $subject } のキューの詰まりは解消しました。

problem-channel-failing = { $subject } はメッセージの受信に失敗し続けています。
help-channel-failing = ネットワークと { $subject } の設定を確認し、同じアカウントを別のプロセスが使っていないことも確認してください。チャンネルは `zeroclaw channel doctor` でテストできます。
problem-over-channel-failing = { $subject } は失敗を報告しなくなりました。

problem-component-failing = デーモンの `{ $subject }` コンポーネントが失敗し続けています。
help-component-failing = `{ $subject }` が報告しているエラーを解消し、デーモンを再起動してください。インストール先は `zeroclaw doctor` で検査できます。
problem-over-component-failing = デーモンの `{ $subject }` コンポーネントは失敗を報告しなくなりました。

problem-budget-spent =
    { $key ->
        [monthly_limit_usd] 月次
       *[daily_limit_usd] 日次
    }の予算を使い切ったため（上限 { $limit } に対して { $spent }）、ZeroClaw はすべてのターンを拒否します。
help-budget-spent = `{ $key }` を引き上げてデーモンを再起動するか、予算がリセットされる { $time } まで待ってください。
problem-over-budget-spent = 予算によるターンの停止は解消しました。

problem-cron-failing = cron ジョブ `{ $subject }` が { $count } 回連続で失敗しています。
help-cron-failing = ジョブで起きているエラーを解消するか、`zeroclaw cron pause { $id }` でジョブを一時停止してください。
problem-over-cron-failing = cron ジョブ `{ $subject }` は失敗しなくなりました。

problem-heartbeat-failing = ハートビートのタスクが { $count } 回連続で失敗しています。
help-heartbeat-failing = 原因と対処は `{ $command }` で確認できます。
problem-over-heartbeat-failing = ハートビートは失敗しなくなりました。

problem-reply-held = サービスのレート制限で保留されているため、{ $subject } の返信がまだ配信されていません。
help-reply-held = 依頼は再送信せずに待ってください。レート制限が解除されしだい、ZeroClaw が { $subject } に返信を送ります。
problem-over-reply-held = { $subject } の返信の保留は解除されました。

label-waiting = 回答待ち

status-all-well = 対応が必要なものはありません。
status-needs-you = 要対応: { $summary }。
status-count-problems = 問題 { $count } 件
status-count-open = 未解決のターン { $count } 件
status-count-waiting = 未回答の依頼 { $count } 件
status-count-unreadable = 読み取れない情報源 { $count } 件

status-no-daemon = デーモンの記録はありません。
status-daemon-runs = デーモンは動作しています。
status-daemon-last-seen = デーモンは { $time } 以降、動作していません。
status-running = { $count } 件のターンが実行中です。
status-watching = `zcdiag watch` は動作しています。
status-not-watching = `zcdiag watch` は動作していません。

status-sender = { $channel } の { $sender }
status-job = cron ジョブ { $name }
status-call =
    { $status ->
        [ran] 実行済み:
       *[other] 実行された可能性あり:
    }
status-to-resume = 残りを完了させるには:
status-to-explain = 完了させる方法を見るには:
status-to-mark-done = 対応が済んでいれば:
status-more = ほかの { $count } 件は `{ $command }` で表示できます。
status-terminal-turns = ターミナルのターン { $count } 件は、終了が記録されていません。終了を記録するには、ターミナルを `zcdiag run -- zeroclaw agent` で起動してください。
status-clear-them = この一覧は `{ $command }` で消去できます。
status-safe-to-resend = SAFE と表示された依頼は何も反映されていないため、送信者は再送信できます。
status-look-first = SAFE と表示されていない依頼は、再送信される前に理由を確認してください:
status-to-dismiss = 依頼は、送信者が回答を受け取るか、次のコマンドを実行すると、この一覧から消えます:
