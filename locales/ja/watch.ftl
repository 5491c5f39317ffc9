gap-rows-missed = { $until } より前の行がトレースから消えており、`zcdiag watch` にも残っていません。
remedy-rows-missed = 常時動かしておくか、[observability] に `log_persistence = "rotating"` を指定してください。

watch-started = { $place } を監視しています
watch-started-untraced = { $place } を監視しています。トレースが無効なため、保存されたターンだけが見え、記録は残しません。
watch-waiting = 現れるまで待ちます。
watch-second-watcher = 別の監視がすでに動いています。こちらも報告しますが、報告済みの内容は記憶しません。
watch-no-progress = { $path } を使えません（{ $reason }）。再起動後、その間の出来事は報告されません。
watch-cannot-keep = トレースの行を保存できません: { $path }（{ $reason }）。監視は続けます。

watch-rows-missed = { $since } から { $until } までの行は、読む前にトレースから消えました。報告されていない失敗があるかもしれません。
watch-daemon-down = デーモンが停止しています。最後に確認できたのは { $time } です。
watch-daemon-up = デーモンが復帰しました。起動は { $time } です。
watch-daemon-restarted = デーモンが { $time } に再起動しました。
watch-outage = { $since } 以降、{ $count } 件のターンが失敗しました（{ $facts }）: { $verdicts }。
watch-newest = 最新のもの:
watch-answered-again = ターンに再び応答が返っています。
watch-sample = zcdiag watch からのテストです。通知はここに届きます。

watch-sent = 送信しました
watch-not-accepted = サービスに拒否されたか、接続できませんでした
watch-exit-status = 終了ステータスは { $status } でした
watch-too-slow = { $seconds } 秒後に打ち切りました
watch-will-retry = { $receiver } が失敗しました: { $reason }。再試行します。
watch-gave-up = { $receiver } が { $count } 回失敗したため、メッセージを 1 件破棄しました。
watch-outbox-full = { $receiver } 宛てのメッセージが { $count } 件たまったため、古いものから破棄しています。
error-notify-extra = 通知には Apprise が必要です。`zcdiag[notify]` としてインストールしてください。
error-notify-url = { $number } 番目の通知 URL は空か、Apprise が知らない形式です。例: `ntfys://ntfy.sh/TOPIC`
