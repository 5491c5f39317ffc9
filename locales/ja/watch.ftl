### この翻訳はモデルが作成しました (model-written translation)。

gap-rows-missed = { $until } より前の行がトレースから消えており、`zcdiag watch` にも残っていません。
remedy-rows-missed = 常時動かしておくか、[observability] に `log_persistence = "rotating"` を指定してください。

watch-started = { $place } を監視しています
watch-started-untraced = { $place } を監視しています。トレースが無効なため、保存されたターンだけが見え、記録は残しません。
watch-waiting = 現れるまで待ちます。
watch-second-watcher = 別の監視がすでに動いています。こちらも報告しますが、報告済みの内容は記憶しません。

watch-no-progress = { $path } を使えません（{ $reason }）。通知は続けますが、このファイルに再び書き込めるようになるまでは、再起動すると通知が重複したり失われたりする可能性があります。
watch-progress-damaged = { $path } は破損していたため（{ $reason }）、退避しました。通知は続けますが、以前の通知が失われた可能性があります。未解決のものは `zcdiag status` で確認できます。
watch-cannot-keep = トレースの行を { $path } に保存できません（{ $reason }）。通知は続けますが、長いターンは全体を説明できない可能性があります。
watch-rules-broken = 通知は続けますが、ルールファイルが修正されるまで、どのターンも安全とは判定しません。{ $error }
watch-cannot-judge = ターン { $id } は人の対応が必要かもしれませんが、判定できませんでした。{ $error }
watch-internal-error = zcdiag で内部エラーが起きました（{ $type }）。発生箇所を見るには、ZCDIAG_TRACEBACK=1 を設定して `zcdiag status` を実行してください。
watch-reply-failed = { $channel } で `zeroclaw channel send` が失敗しました: { $reason }。ターン { $id } の送信者に、依頼を再送信しないよう直接伝えてください。

watch-rows-missed = { $since } から { $until } までの行は、読む前にトレースから消えました。報告されていない失敗があるかもしれません。
watch-daemon-down = デーモンが停止しています。最後に確認できたのは { $time } です。
watch-daemon-up = デーモンが復帰しました。起動は { $time } です。
watch-daemon-restarted = デーモンが { $time } に再起動しました。
watch-sample = zcdiag watch からのテストです。通知はここに届きます。

notify-source = { $host } の ZeroClaw
notify-turn =
    { $verdict ->
        [answered] ターン { $id }
       *[other] ターン { $id }（{ $verdict }）
    }
notify-job = cron ジョブ { $name }
notify-place =
    { $transport ->
        [terminal] ターミナル
        [one-shot] スクリプト（agent -m）
        [websocket] Web チャット
        [rpc] RPC クライアント
        [acp] エディター
        [channel] チャット
        [webhook] Webhook
        [cron] cron ジョブ
        [heartbeat] ハートビートのタスク
       *[unknown] ZeroClaw
    }
label-sender = 送信者
label-ran = 実行済み
label-may-have-run = 実行の可能性あり
notify-times = { $call }（{ $count } 回）
notify-sender-is-told = zcdiag がチャットで送信者に警告します。

notify-title-repeated = { $place }: 同じ操作が複数回実行されました
notify-title-delegate-failed = { $place }: 回答の後でバックグラウンドの作業が失敗しました
notify-title-reply-lost = { $place }: 回答が配信されませんでした
notify-title-half-done =
    { $asker ->
        [job] { $place }: ジョブが途中まで実行されたままです
       *[person] { $place }: 依頼が途中まで実行されたままです
    }
notify-title-maybe-half-done =
    { $asker ->
        [job] { $place }: ジョブが途中まで実行された可能性があります
       *[person] { $place }: 依頼が途中まで実行された可能性があります
    }
notify-title-cut-short = { $place }: 回答が途中で切れました
notify-title-failed =
    { $asker ->
        [job] { $place }: 実行が失敗しました
       *[person] { $place }: 依頼に回答がありませんでした
    }

notify-lead-repeated =
    { $asker ->
        [job] ジョブが中断した後、最初から再実行されたため、同じ操作が再び行われました。
       *[person] 依頼が中断した後、再送信されたため、同じ操作が再び行われました。
    }
notify-lead-delegate-failed = ターンは回答済みですが、別のエージェントに任せた作業が失敗しました。依頼は途中までしか実行されていない可能性があります。
notify-lead-reply-lost = エージェントは作業を終えましたが、回答が届きませんでした。
notify-lead-half-done = 作業の一部が実行された後で、ターンが中断しました。
notify-lead-maybe-half-done = 何かを変更した可能性のある呼び出しの後で、ターンが中断しました。
notify-lead-cut-short = ZeroClaw は成功と報告しましたが、回答は不完全です。
notify-lead-failed =
    { $verdict ->
        [safe] 反映された操作はありません。
        [fix-first] 反映された操作はありませんが、原因を解消するまで同じように失敗します。
        [answered] 後の試行で回答されました。
        [unsafe] 以前または後の試行で、作業の一部がすでに実行されています。
       *[unknown] 今回または以前の試行が何かを変更した可能性を、記録からは否定できません。
    }

notify-next-repeated = 何が繰り返されたか確認し、問題があれば余分に行われた分を取り消してください。
notify-next-delegate-failed = 任されたエージェントが行ったことを確認し、残りの作業だけを行わせてください。
notify-next-reply-lost =
    { $asker ->
        [job] 作業は済んでいるため、ジョブを再実行しないでください。
       *[person] 回答をもう一度示すようエージェントに依頼してください。依頼を再送信すると、作業が再び実行されます。
    }
notify-next-half-done =
    { $asker ->
        [job] 実行された内容を確認し、残りは手作業で完了させてください。ジョブを再実行すると、実行済みの部分が繰り返されます。
        [sender] 実行された内容を確認し、送信者に残りだけを依頼してもらってください。「もう一度試して」と頼むと、実行済みの部分が繰り返されるおそれがあります。
       *[person] 実行された内容を確認し、残りだけを依頼してください。同じプロンプトを送ると、実行済みの部分が繰り返されるおそれがあります。
    }
notify-next-cut-short =
    { $asker ->
        [job] ジョブの結果が使えるものかどうか確認してください。
       *[person] エージェントに回答の続きを依頼してください。
    }
notify-next-failed =
    { $asker ->
        [job]
            { $verdict ->
                [safe] ジョブの次回の実行を待つか、待てない場合は手動で実行してください。
                [fix-first] ジョブの次回の実行までに原因を解消してください。
               *[unknown] ジョブが再び実行される前に、そのジョブが行ったことを確認してください。
            }
       *[person]
            { $verdict ->
                [safe] 依頼は再送信できます。
                [fix-first] 原因を解消してください。その後なら依頼を再送信できます。
                [answered] 必要な対応はありません。
               *[unknown] 依頼が再送信される前に、何が行われたか確認してください。
            }
    }

notify-title-outage =
    { $waiting ->
        [0] { $place }: ターンが失敗し続けています
       *[other] { $place }: ターンが失敗し続けており、{ $waiting } 人が待っています
    }
notify-title-recovery =
    { $waiting ->
        [0] { $place }: ターンに再び回答が返るようになりました
       *[other] { $place }: ターンに再び回答が返るようになりましたが、{ $waiting } 人がまだ待っています
    }
notify-outage-count = { $since } 以降、{ $count } 件のターンが失敗しました（{ $cause }）。
notify-outage-doubtful =
    { $count ->
        [0] いずれも反映された操作はありません。
       *[other] このうち { $count } 件は、繰り返しても安全だと確認できていないため、先に確認してください。
    }
notify-still-waiting =
    { $waiting ->
        [1] ZeroClaw は、失敗した依頼を後から処理し直すことはありません。エージェントが復旧したことを、この人に伝えてください。
       *[other] ZeroClaw は、失敗した依頼を後から処理し直すことはありません。エージェントが復旧したことを、この人たちに伝えてください。
    }

notify-title-problem =
    { $id ->
        [daemon-down] ZeroClaw のデーモンが停止しています
        [token-refused] { $subject }: トークンが拒否され、メッセージが届きません
        [poll-conflict] { $subject }: メッセージが別の場所に届いています
        [queue-blocked] { $subject }: 1 件のメッセージが他のすべてを止めています
        [channel-failing] { $subject }: メッセージを受信できません
        [reply-held] { $subject }: レート制限で返信が保留されています
        [cron-failing] cron ジョブ { $subject } が失敗し続けています
        [heartbeat-failing] ハートビートが失敗し続けています
        [budget-spent] ZeroClaw の予算を使い切りました
       *[other] { $subject } が失敗し続けています
    }
notify-title-problem-over =
    { $id ->
        [daemon-down] ZeroClaw のデーモンが復帰しました
        [budget-spent] ZeroClaw の予算によるターンの停止は解消しました
        [cron-failing] cron ジョブ { $subject }: 問題は解消しました
       *[other] { $subject }: 問題は解消しました
    }
notify-title-restarted = ZeroClaw のデーモンが再起動しました
notify-title-rows-missed = 失敗したターンを見逃した可能性があります
notify-rows-missed-fix = これを防ぐには、[observability] に `log_persistence = "rotating"` を設定してください。
notify-title-reply-failed = 送信者に警告できませんでした
notify-title-watch-fault = zcdiag watch に対応が必要です

reply-half-done = 先ほどのご依頼は完了しませんでしたが、一部はすでに実行されています。同じご依頼を再送信したり、私にやり直しを指示したりすると、その部分が重複して実行されるおそれがあります。何が行われたかをご確認のうえ、残りの部分だけをご依頼ください。
reply-maybe-half-done = 先ほどのご依頼は完了しておらず、一部がすでに実行されている可能性があります。同じご依頼を再送信したり、私にやり直しを指示したりすると、その部分が重複して実行されるおそれがあります。何が行われたかをご確認のうえ、残りの部分だけをご依頼ください。
reply-answer-lost = 先ほどのご依頼は実行されましたが、回答がこのチャットに届きませんでした。同じご依頼を再送信すると、作業が重複して実行されるおそれがあります。再送信はせず、回答だけをもう一度示すようご依頼ください。

watch-sent = 送信しました
watch-not-accepted = サービスに拒否されたか、接続できませんでした
watch-exit-status = 終了ステータスは { $status } でした
watch-too-slow = { $seconds } 秒後に打ち切りました
watch-system-error = システムが「{ $reason }」と報告しました
watch-will-retry = { $receiver } が失敗しました: { $reason }。再試行します。
watch-gave-up = { $receiver } が { $count } 回失敗したため、メッセージを 1 件破棄しました。
watch-outbox-full = { $receiver } 宛てのメッセージが { $count } 件たまったため、古いものから破棄しています。
error-notify-extra = 通知には Apprise が必要です。`zcdiag[notify]` としてインストールしてください。
error-notify-url = { $number } 番目の通知 URL は空か、Apprise が知らない形式です。例: `ntfys://ntfy.sh/TOPIC`
