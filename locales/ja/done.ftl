### この翻訳はモデルが作成しました (model-written translation)。

done-which = 対応が済んだターンを指定するか、--all を付けてください。
done-open-now =
    { $count ->
        [0] 過去 24 時間に未解決の作業はありません。
       *[other] 過去 24 時間のターンのうち { $count } 件が未解決です:
    }
done-marked =
    { $count ->
        [0] 未解決の作業がないため、何もマークしていません。
        [1] 次のターンを完了とマークしました。以降のターンの判定には影響しなくなります:
       *[other] 次の { $count } 件のターンを完了とマークしました。以降のターンの判定には影響しなくなります:
    }
done-others-count = ほかに { $count } 件のターンが、まだ再送信の妨げになっています。そちらも対応が済んでいれば、`{ $command }` を実行してください。
done-taken-back =
    { $count ->
        [0] 取り消すマークはありませんでした。
        [1] マークを取り消しました。そのターンは再び判定に影響します。
       *[other] { $count } 件のマークを取り消しました。それらのターンは再び判定に影響します。
    }
open-age = { $length }前
run-open-work =
    { $others ->
        [0] { $length }前の作業が未解決です: { $request }。`{ $command }` で確認してください。
       *[other] { $length }前の作業が未解決です: { $request }、ほか { $others } 件。`{ $command }` で確認してください。
    }
error-done-needs-install = マークはインストール先のフォルダーかゲートウェイに属するため、アーカイブには付けられません。
error-no-such-turn = ID が { $id } のターンはありません。一覧は `zcdiag turns --all` で表示できます。
