### この翻訳はモデルが作成しました (model-written translation)。

reason-safe = 再送信できます。ターンは終了しており、反映された操作はありません。
reason-safe-by-mark = 再送信できます。このターンで反映された操作はなく、それ以前の作業は完了とマークされています。
reason-open-work =
    { $count ->
        [1] このターンは何も変更していません。下記の未解決の依頼と同じ内容でない場合に限り、再送信してください。
       *[other] このターンは何も変更していません。下記の未解決の依頼のどれとも同じ内容でない場合に限り、再送信してください。
    }
reason-open-work-after-fix =
    { $count ->
        [1] このターンは何も変更していませんが、再送信しても同じように失敗します。また、下記の未解決の依頼と同じ内容である可能性があります。
       *[other] このターンは何も変更していませんが、再送信しても同じように失敗します。また、下記の未解決の依頼のいずれかと同じ内容である可能性があります。
    }
reason-answered-later = この依頼は、その後ターン { $id } で回答されました。再送信するものはありません。
reason-fix-first = 反映された操作はありませんが、再送信しても同じように失敗します。
reason-answered = このターンは回答済みです。再送信するものはありません。
reason-undelivered = ターンの処理は済みましたが、返信が配信されませんでした。
reason-repeated = { $count } 件の呼び出しが最大 { $times } 回ずつ実行済みです。再送しないでください。
reason-running = まだ再送信しないでください。ターンが実行中の可能性があります。
reason-cron-retry = 再送信しないでください。cron がまもなくこのジョブを再実行します。
reason-took-effect = 再送信しないでください。{ $count } 件の呼び出しがすでに反映されています。
reason-may-have = 再送信しないでください。{ $count } 件の呼び出しが反映された可能性があります。
reason-some-took-effect = 再送信しないでください。{ $count } 件の呼び出しがすでに反映されており、ほかに { $more } 件が反映された可能性があります。
reason-earlier-attempt = 再送信しないでください。以前の試行で行った操作を繰り返すおそれがあります。
reason-only-earlier-unsafe = このターンは何も変更していませんが、未完了のターン { $id } は変更しており、再送するとそれが繰り返されるおそれがあります。
reason-only-earlier-unknown = このターンは何も変更していませんが、未完了のターン { $id } は変更した可能性があり、再送するとそれが繰り返されるおそれがあります。
reason-only-later-unsafe = このターンは何も変更していませんが、同じ依頼の後の試行（ターン { $id }）は変更を行いました。再送信すると、それが繰り返されるおそれがあります。
reason-only-later-unknown = このターンは何も変更していませんが、同じ依頼の後の試行（ターン { $id }）は変更を行った可能性があります。再送信すると、それが繰り返されるおそれがあります。
reason-no-install = このターンに影響は見られませんが、ZeroClaw 自体の記録がなければ、以前の試行があった可能性を否定できません。
reason-unknown = 再送信する前に確認してください。記録からは、このターンが行ったことのすべては分かりません。
reason-whose-turn = このターンは何も変更していませんが、お探しのターンではない可能性があります。
reason-no-turn = ターンが見つからないため、再送信が安全かどうか zcdiag には判断できません。

reason-delegate-failed = ターンは回答済みですが、バックグラウンドで起動した委任先が失敗しました。
reason-delegate-unfinished = ターンは回答済みですが、バックグラウンドで起動した委任先が終了したことを示す記録がありません。
reason-still-open = 依頼はまだ未解決です。
next-delegate = 委任先が行ったことを確認してから、残りの作業だけを依頼してください。
reason-outcome-unknown = ターンは回答済みですが、{ $count } 件の呼び出しの結果が不明です。回答の内容にかかわらず、反映された可能性があります。
next-outcome-unknown = もう一度依頼する前に、作業が行われたかどうか確認してください。
reason-printed-call = モデルがツール呼び出しを回答内にテキストとして出力しました。その呼び出しは実行されていません。
next-printed-call = 上記の対処を行ってから、その呼び出しで行うはずだった作業を依頼してください。
reason-refused = ターンは回答済みですが、呼び出しのうち { $count } 件が拒否されました。
next-refused = 上記の対処を行ってから、拒否された部分だけを依頼してください。
reason-call-failed = ターンは回答済みですが、呼び出しのうち { $count } 件が失敗しました。
next-call-failed = 作業が行われたか確認してください。行われていなければ、失敗した部分だけを依頼してください。
reason-client-left = ターンの処理は済みましたが、返信が届く前にクライアントが切断していました。
next-read-reply = 上記の返信を読んでください。再送信するものはありません。

label-turn = ターン
label-prompt = プロンプト
label-outcome = 結果
label-cause = 原因
label-partial = 出力
label-reply = 返信
label-recovery = 再試行
label-tools = ツール
label-repeated = 重複
label-zeroclaw = ZeroClaw
label-platform = 環境
label-provider = プロバイダー
label-files = ファイル
label-open = 未解決
label-gaps = 不明点
label-assumes = 前提
label-cost = 費用
label-fix = 対処
label-note = 注記
label-next = 次の手順

when-ago = { $length }前（{ $time }）
when-undated = テキストに時刻の記載なし
turn-agent = エージェント { $name }
turn-session = セッション { $name }

outcome-completed = 完了しました。
outcome-recovered = 失敗の後、回答されました。
outcome-truncated = ZeroClaw は成功と報告しましたが、途中で切れています。
outcome-failed = 失敗しました。
outcome-cancelled = キャンセルされました。
outcome-running = ターンはまだ終了していません。
outcome-unfinished = 未完了です。ZeroClaw が強制終了されたか、理由を記録せずに停止しました。
outcome-unknown = どう終わったかは記録されていません。

break-before-output = 出力が始まる前にストリームが途切れました。
break-no-stream = エラーは出力が始まる前に起きました。
break-after-output = 出力が始まった後にストリームが途切れました。
break-unknown = 失敗の前に出力があったかどうかは、記録からは分かりません。

reply-more = 返信には続きがあります。全文を読むには: `zcdiag explain --turn { $id } --verbose`。

marker-turn-stream-interrupted = 出力が途中で止まりました。その前にツールが実行された可能性があります。ZeroCode では、ターンのキャンセルや強制終了を示すこともあります。
marker-output-stopped = 出力が途中で止まりました。
marker-turn-interrupted-by-user = ターンがキャンセルされましたが、ユーザーの操作とは限りません。ZeroClaw は、管理者がセッションを強制終了したときや、{ $since } より前ではタブが閉じられたときにも、これを書き込みます。
marker-interrupted-not-by-tab = ターンがキャンセルされましたが、ユーザーの操作とは限りません。ZeroClaw は、管理者がセッションを強制終了したときにも、これを書き込みます。
marker-turn-cancelled-client-rpc = クライアントのプログラムがターンのキャンセルを要求しました。人が操作したことを示すものではありません。
marker-turn-tool-interrupted-before-result = ツールは結果を返しませんでした。処理をすべて終えた可能性も、一部だけ行った可能性も、何もしていない可能性もあります。
marker-turn-failed = ターンが失敗しました。理由も、どのツールが実行されたかも、このマーカーからは分かりません。

recovery-none = ZeroClaw は再試行しませんでした。WebSocket、RPC、ACP では、出力が始まった後に再試行することはありません。
recovery-not-sent = ZeroClaw は再試行するとログに記録しましたが、追加のリクエストは送信しませんでした。
recovery-announced = ZeroClaw は再試行するとログに記録しました。実際に再試行したかどうかは、記録からは分かりません。
recovery-sent = ZeroClaw はリクエストを最初から送り直しました。
recovery-failed = ZeroClaw はリクエストを最初から送り直しましたが、それも失敗しました。
recovery-served = ZeroClaw が最初から送り直し、{ $model } が回答しました。
recovery-other-model = ZeroClaw が最初から送り直し、{ $model } が回答しました。ただし、ログには { $requested } と記録されていることがあります。
recovery-shown-twice = 回答の冒頭が画面に 2 回表示されている可能性があります。

tool-ran = 実行済み
tool-may-have-run = 実行された可能性あり
tool-not-run = 未実行
tool-denied = 拒否済み
tool-not-approved = 承認がなく拒否
tool-refused = 拒否され未実行
tool-probably-refused = おそらく拒否
tool-outcome-unknown = 結果不明
tool-failed = 実行して失敗
tool-read-only = 読み取り専用
tool-earlier = 以前の試行
tool-later = 後の試行
tool-child = { $name } の呼び出し
tool-refusal-distrusted = この拒否メッセージはツール自身が出力したものかもしれないため、実行された可能性があります。
tool-check = 確認方法:
tool-times = { $count } 回実行
tools-read = 読み取り専用の呼び出し { $count } 件:
tool-rule = ユーザールール:
tools-none = 実行されたツールはありません。
tools-none-recorded = 呼び出しの記録はありませんが、実行されたものがある可能性があります。
tools-more = ほかに { $count } 件あります。一覧を表示するには: `zcdiag explain --turn { $id } { $option }`。

repeat-overwrite = { $why }呼び出しです。繰り返しても同じ処理になるだけで、害はありません。
repeat-duplicate = { $why }呼び出しです。繰り返すと重複が生じます。
repeat-irreversible = { $why }呼び出しです。繰り返すと元に戻せません。
repeat-unknown = { $why }呼び出しです。繰り返すと害が生じるおそれがあります。

open-broke = ターン { $id }、{ $when }は完了しておらず、操作が反映された可能性があります。
open-no-answer = ターン { $id }、{ $when }は操作が反映された可能性があり、回答が届いたことを示す記録がありません。
open-known-by-a-call = プロンプトは記録されていません。実行した呼び出し: { $call }
open-terminal-logs-no-answer = ZeroClaw のターミナルは、ターンが回答されたことをログに残しません。

files-written = その前後にワークスペースに書き込まれたファイル:

gap-no-turn = 記録にターンがありません。
gap-no-match = オプションに一致するターンが記録にありません。
gap-rounds = { $count } ラウンド分のツール呼び出しが記録から欠けています。
gap-rounds-uncounted = このターンのツール呼び出しをすべて列挙した記録がありません。
gap-calls-not-started = モデルは { $count } 件の呼び出しを要求しましたが、開始されたかどうかはトレースからは分かりません。
gap-no-ending-quiet = ZeroClaw のターミナルは、ターンが回答されたのか強制終了されたのかをログに残しません。
gap-no-ending-unknown = ターンがどう終わったかは、証拠からは分かりません。
gap-no-ending-unfinished = 記録がターンの途中で止まっており、最後の処理が欠けている可能性があります。
gap-no-ending-running = このターンは、この後さらにツールを実行する可能性があります。
gap-agent-program = プロバイダー { $family } はそれ自体がエージェントであり、それが実行するツールを ZeroClaw は記録しません。
gap-endpoint-runs-tools = ユーザールールによると、{ $profile } のエンドポイントは独自のツールを実行します。ZeroClaw はそれを一切記録しません。
gap-endpoint-may-run-tools = ユーザールールによると、独自のツールを実行するエンドポイントがあります。このターンがどのエンドポイントを使ったかは、記録からは分かりません。
gap-provider-tools-reported = プロバイダーが独自のツールを実行しました。ZeroClaw はこれを記録しません。
gap-output-not-text = 出力はクライアントに届きましたが、テキストは保存されていません。その出力は推論か、プロバイダーが実行したツールです。
gap-output-unread = 出力はクライアントに届きましたが、そのテキストを保存するストアがないため、プロバイダーが実行したツールだった可能性があります。
gap-break = 失敗の前にテキストが表示されていたかどうかは、トレースからは分かりません。
gap-cause = 失敗の原因は、ZeroClaw のトレースログにしか記録されません。
gap-in-attempt = 以前の試行 { $turn }: { $gap }
gap-whose-turn = ターン { $this } の少し前にターン { $other } も中断しており、そちらの再送信は安全ではありません。
gap-later-prompt = この会話ではその後にターン { $id } があり、操作が反映された可能性があります。そのプロンプトは記録されていないため、「もう一度試して」だった可能性があります。
gap-open-work =
    { $count ->
        [1] これは、ターン { $id } の未解決の依頼と同じことを、別の言い方で依頼している可能性があります。
       *[other] これは、ターン { $id } など { $count } 件の未解決の依頼のいずれかと同じことを、別の言い方で依頼している可能性があります。
    }
gap-too-much-to-read = このターンの前後のターンはトレースが 256 MiB を超えるため、読み込んでいません。
gap-unattended = 指定された期間には、cron またはハートビートのターンしか記録されていません。
gap-no-install = 抜粋からは、それ以前に起きたことは分かりません。
gap-older-attempts = この会話には以前のターンがありますが、トレースにはもう残っていません。
gap-source-unreadable = { $source } を読み取れません（{ $reason }）。
gap-source-no-permission = { $source } を読み取る権限がありません。
gap-source-bad-rows =
    { $count ->
        [1] { $source } の破損した行を 1 行スキップしました。
       *[other] 破損した行を { $count } 行スキップしました。最初の行は { $source } にあります。
    }
gap-source-oversized = { $source } がサイズ上限（1 行 16 MiB、展開後 16 GiB）を超えたため、その部分をスキップしました。
gap-source-pruned = { $source } には欠けているターンがあります。削除されたか、書き込めませんでした。
gap-source-other-format = { $source } は別のリリースの zcdiag が書いたもので、読めません。
gap-source-replaced = { $source } が読み取り中に置き換えられました。
gap-source-not-exposed = ゲートウェイは、ZeroClaw の費用の記録、メモリストア、ACP セッション、設定を公開していません。

remedy-no-turn = トレースが無効か、ターミナルのターンが記録を残さなかった可能性があります。
remedy-run = 今後のターンをすべて記録するには、次を定義してください: `zeroclaw() { "{" } zcdiag run -- zeroclaw "$@"; { "}" }`。
remedy-run-acp = 今後のターンをすべて記録するには、エディターが `zcdiag run -- zeroclaw acp` を起動するようにしてください。
remedy-own-level = 指定された --log-level、--verbose または RUST_LOG のため、トレースに残らなかった行があります。次回はその指定なしで ZeroClaw を起動してください。
remedy-trace-off = トレースが無効です。設定の [observability] に `log_persistence = "rotating"` を指定してください。
remedy-trace-window = より多くの行を残すには、設定の [observability] に `log_persistence = "rotating"` を指定してください。
remedy-no-install = --config-dir に ZeroClaw のフォルダー（通常は ~/.zeroclaw）かそのアーカイブを指定して、もう一度実行してください。
remedy-approval = ターンが承認待ちだったか、行が失われた可能性があります。
remedy-scrollback = ターミナルのスクロールバックで確認できます。それをファイルに保存し、--config-dir と併せて渡してください。
remedy-event-transport = クライアントの画面でしか確認できません。
remedy-provider-tools = クライアントが受信した内容か、プロバイダー側のログを確認してください。
remedy-whose-turn = 対象のターンを --turn または --session で指定してください。
remedy-too-much-to-read = --since をより後の時刻にするか、トレースに大量に書き込んでいる原因を調べてください。
remedy-later-prompt = `zcdiag explain --turn { $id }` で確認してください。別の依頼だった場合は、`zcdiag done { $id }` でそのことを伝えてください。
remedy-open-work = その作業への対応が済んだら、`zcdiag done` でそのことを伝えてください。
remedy-permission = ZeroClaw と同じユーザーで zcdiag を実行してください。Docker では `docker cp` か読み取り専用マウントを使います。docs/unknown.md を参照してください。
remedy-not-exposed = これらも含めるには、ZeroClaw のフォルダーをこのマシンにコピーし、--config-dir を使ってください。
remedy-read-again = zcdiag をもう一度実行してください。
remedy-config = 設定を `zcdiag config-check` で確認してください。

assumes-no-provider-tools = プロバイダーは独自のツールを実行していない。
assumes-newest-turn-recorded = これより後のターンはすべて記録に残っている。
assumes-earlier-attempts-recorded = 以前の試行はすべて記録に残っている。
assumes-no-model-switch = ターン中に別のモデルへ切り替えてから戻したことはない。
assumes-get-only-reads = このターンの GET リクエストは何も変更していない。
assumes-scrollback-shows-commands = スクロールバック内のコマンドはどれも 1 行だった。
assumes-earlier-try-finished = この依頼の以前の試行では、操作が反映された可能性がある。その後の回答はツールを呼び出していないが、依頼を完了したものとみなし、今回は新しい依頼とする。
assumes-marked-done = 完了とマークされた作業は、対応が済んでいる。
assumes-user-rules = { $path } のユーザールールは正しい。

cost-recorded = ZeroClaw の記録では { $usd } です。
cost-estimate =
    { $count ->
        [1] 1 件のリクエストは使用量の報告がなく、推定 { $usd } です。
       *[other] { $count } 件のリクエストは使用量の報告がなく、推定で合計 { $usd } です。
    }
cost-see-bill = 請求額はエンドポイントの使用量記録で確認してください。
cost-local = ローカルモデルなので、再送信にかかるのは時間だけです。

note-rival = お探しのものはターン { $id }、{ $when }かもしれません。`zcdiag explain --turn { $id }` で確認してください。
note-earlier-turn = ターン { $id } は { $when } です。`zcdiag explain --turn { $id }` を参照してください。
note-set-aside = ターン { $id }、{ $when }は完了とマークされているため、判定に含めていません。
note-recent-failure = ターン { $id }、{ $when }は回答されていません。詳細は `zcdiag explain --turn { $id }` で確認できます。
zeroclaw-crashed = ZeroClaw 自体がクラッシュしました。開発元に報告してください。
note-repeated = ターン { $id }（{ $when }）は同じ処理を二度行いました。`zcdiag explain --turn { $id }` を参照してください。
note-approval = 拒否された呼び出しがあります。再送信すると、ZeroClaw はあらためて承認を求めます。
note-newer-release = ZeroClaw { $version } は zcdiag が把握しているものより新しいため、{ $known } として判定します。

in-table = [{ $table }] で
in-runtime-profile = エージェントのランタイムプロファイルで
in-new-runtime-profile = 新しい [runtime_profiles.NAME] を作って [{ $table }] に `runtime_profile = "NAME"` を設定し、その新しいプロファイルで
advice-action-cap = ZeroClaw の 1 時間あたりの操作回数の上限（{ $value } 回）に達しました。最大 1 時間待つか、{ $where } `max_actions_per_hour` を引き上げてください。変更後は ZeroClaw を再起動してください。
advice-action-cap-zero = ZeroClaw の操作回数の上限が 1 時間あたり 0 回のため、すべての操作が拒否されます。{ $where } `max_actions_per_hour` を引き上げてください。変更後は ZeroClaw を再起動してください。
advice-action-cap-unread = ZeroClaw の 1 時間あたりの操作回数の上限（既定では { $value } 回）に達しました。最大 1 時間待つか、{ $where } `max_actions_per_hour` を引き上げてください。変更後は ZeroClaw を再起動してください。
approval-no-terminal = ZeroClaw には承認を求めるためのターミナルがなかったため、同じコマンドは再び拒否されます。対話型ターミナルから実行し、確認に答えてください。
approval-perhaps-no-terminal = ご自身で呼び出しを拒否したのでなければ、ZeroClaw には承認を求めるためのターミナルがなかったことになり、同じコマンドは再び拒否されます。対話型ターミナルから実行してください。
approval-unattended = この種類のターンでは誰にも承認を求められないため、呼び出しは再び拒否されます。
approval-unanswered = 承認リクエストに時間内に誰も応答しなかったか、クライアントが承認リクエストを表示できません。
approval-skip-add = { $tool } の呼び出しをすべて承認なしで実行させるには、[{ $table }] の `auto_approve` に "{ $tool }" を追加してください。
approval-skip-remove = { $tool } の呼び出しをすべて承認なしで実行させるには、[{ $table }] の `always_ask` から "{ $entry }" を削除してください。
approval-skip-move = { $tool } の呼び出しをすべて承認なしで実行させるには、[{ $table }] の `always_ask` から "{ $entry }" を削除し、同じテーブルの `auto_approve` に "{ $tool }" を追加してください。
approval-skip-unread = { $tool } の呼び出しをすべて承認なしで実行させるには、エージェントのリスクプロファイルでこのツールを `auto_approve` に入れ、`always_ask` には入れないでください。
advice-printed-call = サーバーがツール呼び出しに対応していれば、[{ $profile }] に `native_tools = true` を設定してください。設定済みの場合は、別の `model` を選んでください。
advice-printed-call-native = ツールはすでにネイティブ形式で送られているため、モデルかそのサーバーが正しく処理できていません。サーバーのツール呼び出しパーサーを有効にするか、[{ $profile }] で別の `model` を選んでください。
note-history-trimmed = ZeroClaw は { $budget } トークン以内に収めるため、この会話の最も古いターンを { $count } 件捨てました。その内容はもうモデルに見えません。
note-trimmed-by-tokens = ZeroClaw がこの会話のターンを古いものから捨てたため、その内容はもうモデルに見えません。
note-trimmed-by-count = ターンが多すぎたため、ZeroClaw はこの会話のターンを古いものから捨てました。もっと残すには、エージェントのランタイムプロファイルで `max_history_messages` を増やしてください。
advice-trim = もっと残すには、{ $where } `{ $key }` を増やしてください。
advice-trim-window = この上限は [{ $profile }] の `context_window` です。モデルがそれ以上扱える場合にだけ増やしてください。
advice-trim-unread = もっと残すには、エージェントのランタイムプロファイルで `max_context_tokens` を増やしてください。モデルのプロファイルの `context_window` のほうが小さい場合は、そちらが優先されます。

step-round = ラウンド { $number } { $model }
step-break = ストリーム中断: { $result }
step-fallback = ストリーミングなしで再リクエスト
step-fallback-unsent = 再試行はログのみで未送信
step-retry = { $model } へのリクエストが失敗: { $result }
step-end = { $result }
