next-safe = 同じプロンプトを再送信してください。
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
        [cron] 任意のチャットでエージェントに送ってください。
        [heartbeat] 任意のチャットでエージェントに送ってください。
       *[other] 最初と同じ場所に送ってください。
    }
where-one-shot = `zeroclaw agent -a { $agent } -m` に渡してください。
where-new-conversation = 新しい会話で送ってください。
next-paste-scrollback = ツールが表示されているターミナルのスクロールバックを追加してください。貼り付け先: `zcdiag explain - --config-dir { $folder }`
next-choose-turn = これが対象のターンなら `zcdiag explain --turn { $id }` で確定してください。
next-no-turn = 記録の一覧は `zcdiag turns --all` で表示できます。貼り付けた画面は `zcdiag explain -` で読み取れます。
