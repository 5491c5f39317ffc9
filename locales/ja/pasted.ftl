### この翻訳はモデルが作成しました (model-written translation)。

gap-source-unrecognised = { $source } には ZeroClaw のものと認識できる内容がありません。
gap-source-only-listed = { $source } は行の一覧だけで、エラーやツール呼び出しの内容がありません。`zeroclaw doctor traces --id { $reason }` の出力を貼り付けるか、そのマシンで `zcdiag explain` を実行してください。
gap-source-other-pane = 別のペインにエラーがありますが（{ $source }）、そのターンが何をしたかは表示されていません。ペインは 1 つずつ貼り付けてください。

remedy-unrecognised = ターミナルのプロンプトからエラーまでか、`tail -n 200 ~/.zeroclaw/data/state/runtime-trace.jsonl` の出力を貼り付けてください。ZeroClaw のマシンでは、`zcdiag explain` だけで記録を読み取れます。
error-paste-too-many-lines = { $path } は { $limit } 行を超えており、貼り付けるテキストとしては長すぎます。末尾だけを渡してください: `tail -n 5000 FILE | zcdiag explain -`
