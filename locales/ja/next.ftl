### この翻訳はモデルが作成しました (model-written translation)。

next-safe = 同じプロンプトを再送信してください。
next-open-work =
    { $count ->
        [1] これが別の依頼なら、再送信してください。同じ依頼なら、再送信せずにそのターンの残りを完了させてください。方法は `zcdiag explain --turn { $id }` で確認できます。
       *[other] これが別の依頼なら、再送信してください。それらのいずれかと同じ依頼なら、再送信せずにそのターンの残りを完了させてください。方法は `zcdiag explain --turn ID` で確認できます。
    }
next-mark-done = 未解決の作業への対応が済んだら、次のコマンドでそのことを伝えてください:
next-fix-first = 上記の対処を行ってから、プロンプトを再送信してください。
next-answered = ありません。
next-undelivered = 直前の回答をもう一度示すようエージェントに依頼してください。プロンプトは再送信しないでください。
next-wait = しばらく待ってから、もう一度 `zcdiag explain` を実行してください。
next-approve = クライアントで承認リクエストを探し、応答してください。
next-undo = 重複した呼び出しを確認し、二重に行われた分を取り消してください。
next-fix-then = 先に上の修正を行ってください。
next-continue =
    { $transport ->
        [terminal] モデルには実行済みの内容が見えています。同じターミナルで次を入力してください:
        [websocket] モデルには実行済みの内容が見えています。同じタブで、再読み込みせずに次を入力してください:
       *[other] モデルには実行済みの内容が見えています。同じセッションで次を入力してください:
    }
next-words = 続けてください。実行済みの呼び出しは繰り返さないでください。
next-if-gone =
    { $transport ->
        [terminal] /new や再起動の後は、代わりに --prompt の出力を送ってください。
        [websocket] 再接続した場合は、代わりに --prompt の出力を送ってください。
       *[other] 再起動の後は、代わりに --prompt の出力を送ってください。
    }
next-if-gone-resume = そのターミナルを閉じた場合は、代わりに `{ $command }` を実行してください。
next-resume-narrow = プロンプトは再送信しないでください。次のコマンドは、実行済みの内容をモデルに見せて、ターンの残りを完了させます:
next-resume-check = 何が行われたか確認してください。その後、次のコマンドでターンの残りを完了させられます。モデルには記録された呼び出しが示され、それ以外は確認するよう指示されます:
next-stop-daemon = この ZeroClaw はデーモンと同時に `agent` を実行できないため、先にデーモンを停止してください（`zeroclaw service stop`）。
next-narrow = モデルには実行済みの内容が見えません。--prompt を付けて再実行すると、残りだけを依頼するプロンプトが得られます。{ $where }
next-check = 繰り返す前に、何が行われたか確認してください。--prompt で、エージェントに先に確認させるプロンプトが得られます。{ $where }
next-lead-narrow = モデルには実行済みの内容が見えないため、残りの作業だけを頼んでください。
next-lead-check = 何かを繰り返す前に、済んだことをエージェントに確認させてください。
next-by-command = そのためのプロンプトは下のシェルコマンドで表示できます。{ $where }
next-by-prompt = そのためのプロンプトは下のとおりです。{ $where }
next-look-at-terminal = ターミナルを確認してください。回答がなければ、スクロールバックを `zcdiag explain - --config-dir { $folder }` に貼り付けてください。
where =
    { $transport ->
        [terminal] ZeroClaw のターミナルに貼り付けてください。
        [channel] 同じチャットで送ってください。
        [webhook] 同じ Webhook に送ってください。
       *[other] 最初と同じ場所に送ってください。
    }
where-one-shot = `zeroclaw agent -a { $agent } -m` に渡してください。
where-new-conversation = 新しい会話で送ってください。
next-paste-scrollback = ツールが表示されているターミナルのスクロールバックを追加してください。貼り付け先: `zcdiag explain - --config-dir { $folder }`
next-choose-turn = これが対象のターンなら `zcdiag explain --turn { $id }` で確定してください。
next-no-turn = 記録の一覧は `zcdiag turns --all` で表示できます。貼り付けた画面は `zcdiag explain -` で読み取れます。

job-cron = cron ジョブ「{ $name }」
job-cron-unnamed = この cron ジョブ
job-heartbeat = ハートビートのタスク
next-job-safe = 取り消すべきものはなく、{ $job }の次回の定期実行で作業が行われます。それでは遅すぎる場合や、次回の実行がない場合は、チャットでエージェントに作業を依頼してください。
next-job-fix = 上記の対処を行ってください。行わないと、{ $job }は次回の実行でも同じように失敗します。取り消すべきものはありません。
next-job-check = { $job }は次回も最初から実行されるため、すでに行われた内容を確認してください。今回の実行の残りだけを完了させるには、このターンに対する `zcdiag explain --prompt` の出力を、任意のチャットでエージェントに送ってください。
