### この翻訳はモデルが作成しました (model-written translation)。

reason-safe = 再送信できます。ターンは終了しており、反映された操作はありません。
reason-fix-first = 反映された操作はありませんが、再送信しても同じように失敗します。
reason-answered = このターンは回答済みです。再送信するものはありません。
reason-undelivered = ターンの処理は済みましたが、返信が配信されませんでした。
reason-repeated = { $count } 件の呼び出しが最大 { $times } 回ずつ実行済みです。再送しないでください。
reason-running = まだ再送信しないでください。ターンが実行中の可能性があります。
reason-cron-retry = 再送信しないでください。cron がまもなくこのジョブを再実行します。
reason-took-effect = 再送信しないでください。{ $count } 件の呼び出しがすでに反映されています。
reason-may-have =
    { $count ->
        [1] 再送信しないでください。1 件の呼び出しが反映された可能性があります。
       *[other] 再送信しないでください。{ $count } 件の呼び出しが反映済みか、その可能性があります。
    }
reason-earlier-attempt = 再送信しないでください。以前の試行で行った操作を繰り返すおそれがあります。
reason-only-earlier-unsafe = このターンは何も変更していませんが、未完了のターン { $id } は変更しており、再送するとそれが繰り返されるおそれがあります。
reason-only-earlier-unknown = このターンは何も変更していませんが、未完了のターン { $id } は変更した可能性があり、再送するとそれが繰り返されるおそれがあります。
reason-no-install = このターンに影響は見られませんが、以前の試行がないことはインストールでしか確認できません。
reason-unknown = 確認せずに再送信しないでください。記録からは、起きたことのすべては分かりません。
reason-whose-turn = このターンは何も変更していませんが、お探しのターンではない可能性があります。
reason-no-turn = ターンが見つからないため、安全とは判断できません。

label-turn = ターン
label-prompt = プロンプト
label-outcome = 結果
label-cause = 原因
label-partial = 出力
label-recovery = 再試行
label-tools = ツール
label-repeated = 重複
label-zeroclaw = ZeroClaw
label-platform = 環境
label-provider = プロバイダー
label-files = ファイル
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
outcome-running = 終了の記録はまだありません。
outcome-unfinished = 未完了です。記録を残さずに強制終了されたか、停止しました。
outcome-unknown = 記録されていません。

break-before-output = 出力が始まる前にストリームが途切れました。
break-after-output = 出力が始まった後にストリームが途切れました。
break-unknown = その前に出力があったかどうかは記録されていません。

marker-turn-stream-interrupted = 出力が途中で止まりました。ツールが実行されなかったという意味ではありません。ZeroCode ではキャンセルや強制終了を示すこともあります。
marker-output-stopped = 出力が途中で止まりました。
marker-turn-interrupted-by-user = ターンがキャンセルされましたが、人の操作とは限りません。管理機能による強制終了も同じ表示になり、{ $since } より前はタブを閉じた場合も同様です。
marker-interrupted-not-by-tab = ターンがキャンセルされましたが、人の操作とは限りません。管理機能による強制終了も同じ表示になります。
marker-turn-cancelled-client-rpc = キャンセルはクライアント経由で届きました。これは経路を示すもので、人を示すものではありません。
marker-turn-tool-interrupted-before-result = ツールは結果を返しませんでした。処理をすべて終えた可能性も、一部だけ行った可能性も、何もしていない可能性もあります。
marker-turn-failed = ターンが失敗しました。理由も、どのツールが実行されたかも、これだけでは分かりません。

recovery-none = なし。ZeroClaw は出力後には再試行せず、ストリームを再開できるリリースもありません。
recovery-not-sent = ZeroClaw はフォールバックをログに記録しましたが、追加のリクエストは送信しませんでした。
recovery-announced = ZeroClaw はフォールバックをログに記録しました。実際に送信したかどうかは記録されていません。
recovery-sent = ZeroClaw はリクエストを最初から送り直しました。
recovery-failed = ZeroClaw はリクエストを最初から送り直しましたが、それも失敗しました。
recovery-served = ZeroClaw が最初から送り直し、{ $model } が回答しました。
recovery-other-model = ZeroClaw が最初から送り直し、{ $model } が回答しました。ただし、ログには { $requested } と記録されていることがあります。
recovery-shown-twice = 回答の冒頭が画面に 2 回表示されている可能性があります。

tool-ran = 実行済み
tool-may-have-run = 実行された可能性あり
tool-not-run = 未実行
tool-denied = 拒否済み
tool-read-only = 読み取り専用
tool-earlier = 以前の試行
tool-child = { $name } の呼び出し
tool-check = 確認方法:
tool-times = { $count } 回実行
tools-read = 読み取りのみ { $count } 件:
tool-rule = ユーザールール:
tools-none = 実行されたツールはありません。
tools-none-recorded = 記録はありませんが、実行されなかったとは限りません。
tools-more = ほかに { $count } 件あります。--json ですべて表示できます。

repeat-overwrite = { $why }呼び出しです。繰り返しても同じ処理になるだけで、害はありません。
repeat-duplicate = { $why }呼び出しです。繰り返すと重複が生じます。
repeat-irreversible = { $why }呼び出しです。繰り返すと元に戻せません。
repeat-unknown = { $why }呼び出しです。繰り返すと害が生じるおそれがあります。

files-written = その間にワークスペースに書き込まれたファイル:

gap-no-turn = 記録にターンがありません。
gap-no-match = オプションに一致するターンが記録にありません。
gap-rounds = ツールラウンド { $count } 回分の呼び出しが記録されていません。
gap-rounds-uncounted = このターンのツールラウンドをすべて列挙した記録がありません。
gap-calls-not-started = モデルが要求した呼び出しのうち { $count } 件に開始行がありません。
gap-no-ending-quiet = 終了が記録されていません。ターミナルは回答も強制終了もログに残しません。
gap-no-ending-unknown = ターンがどう終わったかは、証拠からは分かりません。
gap-no-ending-unfinished = 記録がターンの途中で止まっており、最後の処理が欠けている可能性があります。
gap-no-ending-running = この後さらにツールが実行される可能性があります。
gap-agent-program = { $family } はエージェントプログラムであり、ZeroClaw はそのツールを一切記録しません。
gap-provider-tools-reported = プロバイダーが独自のツールを実行しました。ZeroClaw はこれを記録しません。
gap-output-not-text = 出力はクライアントに届きましたが、テキストは保存されていません。その出力は推論か、プロバイダーが実行したツールです。
gap-output-unread = 出力はクライアントに届きましたが、そのテキストを保存するストアがないため、プロバイダーが実行したツールだった可能性があります。
gap-break = テキストが表示されていてもいなくても、トレースは同じ内容になります。
gap-cause = 本当の原因はトレースにしか残りません。
gap-in-attempt = 以前の試行 { $turn }: { $gap }
gap-whose-turn = { $this } の少し前にターン { $other } も中断しており、そちらは再送信しても安全とは言えません。
gap-unattended = それ以降は cron またはハートビートのターンしか記録されていません。
gap-no-install = 抜粋からは、それ以前に起きたことは分かりません。
gap-older-attempts = 読み込んでいない、さらに古い試行がある可能性があります。
gap-source-unreadable = { $source } を読み取れません（{ $reason }）。
gap-source-no-permission = { $source } を読み取る権限がありません。
gap-source-bad-rows =
    { $count ->
        [1] { $source } に破損した行が 1 行あり、スキップしました。
       *[other] { $source } 以降に破損した行が { $count } 行あり、スキップしました。
    }
gap-source-oversized = { $source } がサイズ上限（1 行 16 MiB、展開後 16 GiB）を超えたため、その部分をスキップしました。
gap-source-pruned = { $source } には欠けているターンがあります。削除されたか、書き込めませんでした。
gap-source-other-format = { $source } は別のリリースの zcdiag が書いたもので、読めません。
gap-source-replaced = { $source } が読み取り中に置き換えられました。
gap-source-not-exposed = ゲートウェイは費用台帳、メモリストア、ACP セッション、設定を公開していません。

remedy-no-turn = トレースが無効か、ターミナルのターンが記録を残さなかった可能性があります。
remedy-run = 次回すべてを記録するには: `zeroclaw() { "{" } zcdiag run -- zeroclaw "$@"; { "}" }`。
remedy-run-acp = 次回すべてを記録するには、エディターから `zcdiag run -- zeroclaw acp` を起動してください。
remedy-own-level = 指定された --log-level、--verbose または RUST_LOG のため、トレースに残らなかった行があります。
remedy-trace-off = トレースが無効です。設定の [observability] に `log_persistence = "rotating"` を指定してください。
remedy-trace-window = より多くの行を残すには、設定の [observability] に `log_persistence = "rotating"` を指定してください。
remedy-no-install = --config-dir でインストールまたはそのアーカイブを追加してください。
remedy-approval = ターンが承認待ちだったか、行が失われた可能性があります。
remedy-scrollback = スクロールバックで確認できます。--config-dir と併せて FILE として渡してください。
remedy-event-transport = クライアントの画面でしか確認できません。
remedy-provider-tools = クライアントのフレームか、プロバイダー側のログを確認してください。
remedy-whose-turn = 対象のターンを --turn または --session で指定してください。
remedy-older-attempts = --since をより後の時刻にするか省略して `zcdiag explain --turn ID` を実行してください。
remedy-permission = ZeroClaw と同じユーザーで zcdiag を実行してください。Docker では `docker cp` か読み取り専用マウントを使います。docs/unknown.md を参照してください。
remedy-not-exposed = これらが必要な場合は、インストール先をこのマシンにコピーし、--config-dir を使ってください。
remedy-read-again = zcdiag をもう一度実行してください。
remedy-config = 設定を `zcdiag config-check` で確認してください。

assumes-no-provider-tools = プロバイダーは独自のツールを実行していない。
assumes-newest-turn-recorded = これより後に、記録されていないターンはない。
assumes-earlier-attempts-recorded = 記録に残らなかった以前の試行はありません。
assumes-no-model-switch = ターン中にモデルを切り替えて戻してはいません。
assumes-get-only-reads = GET リクエストは何も変更していません。
assumes-scrollback-shows-commands = スクロールバック内のコマンドはどれも 1 行だった。
assumes-prompt-is-new = このプロンプトは未完了の依頼のやり直しではありません。
assumes-user-rules = { $path } のユーザールールは正しい。

cost-recorded = 記録上は { $usd } です。
cost-estimate = { $count } 件のリクエストは使用量の報告がなく、計算上は約 { $usd } です。
cost-see-bill = 請求額はエンドポイントの使用量記録で確認してください。
cost-local = ローカルモデルなので、再送信にかかるのは時間だけです。

note-rival = もう一方はターン { $id }、{ $when }です。詳細は `zcdiag explain --turn { $id }` で確認できます。
note-earlier-turn = ターン { $id } は { $when } です。`zcdiag explain --turn { $id }` を参照してください。
note-set-aside = ターン { $id }（{ $when }）は作業途中の可能性がありますが、別の依頼です:
note-recent-failure = ターン { $id }、{ $when }は回答されていません。詳細は `zcdiag explain --turn { $id }` で確認できます。
note-resent = その後、同じプロンプトがターン { $id } で送信されています。もう一度送る前に、そのターンを判定してください。
zeroclaw-crashed = ZeroClaw 自体がクラッシュしました。開発元に報告してください。
note-repeated = ターン { $id }（{ $when }）は同じ処理を二度行いました。`zcdiag explain --turn { $id }` を参照してください。
note-approval = 再送信すると、あらためて承認を求められます。
note-newer-release = ZeroClaw { $version } は zcdiag が把握しているものより新しいため、{ $known } として判定します。

step-round = ラウンド { $number } { $model }
step-break = ストリーム中断: { $result }
step-fallback = 非ストリーミングのリクエストにフォールバック
step-fallback-unsent = フォールバックはログのみで未送信
step-retry = { $model } へのリクエストが失敗: { $result }
step-end = { $result }
