### この翻訳はモデルが作成しました (model-written translation)。

probe-notice =
    { $requests ->
        [1] ごく小さなリクエストを 1 件送信します。数トークン分の費用がかかることがあります。最大 { $seconds } 秒待ちます。
       *[other] ごく小さなリクエストを { $requests } 件送信します。それぞれ数トークン分の費用がかかることがあります。1 件につき最大 { $seconds } 秒待ちます。
    }
probe-version-assumed = ZeroClaw のバージョンを示す記録がないため、{ $version } として判定します。お使いのバージョンは --zeroclaw-version で指定してください。
probe-version-newer = このバージョンは zcdiag が把握しているものより新しいため、{ $version } として判定します。

probe-status-sound = 正常
probe-status-faulty = 異常[{ $cause }]
probe-status-not-probed = 未検査
probe-share = リクエスト { $total } 件中 { $count } 件
probe-accepts = ZeroClaw { $version } はこの応答を受け入れます。
probe-accepts-unawares = ZeroClaw { $version } は異常に気づかず、これを完全な回答として扱います。
probe-rejects = ZeroClaw { $version } ではこのリクエストは失敗します。
probe-label-note = 注記:
probe-label-help = 対処:
probe-label-detail = 詳細
probe-label-endpoint = エンドポイント
probe-label-first-byte = 最初のバイト
probe-label-silence = 最長の無応答
probe-label-buffered = バッファリング
probe-label-usage = トークン使用量
probe-seconds = { $seconds } 秒
probe-silence = { $seconds } 秒（ZeroClaw の上限: { $limit } 秒）
probe-buffered-yes = ある模様（テキストが一度に届いたため、長い回答では無応答が長く続きます）
probe-buffered-no = なし
probe-buffered-unknown = テキストが少なく判断できません
probe-usage-yes = 届きました
probe-usage-no = 届きませんでした
probe-usage-never = 届かなかったため、ZeroClaw は費用を記録しません
probe-note-uncapped = プローブが指定した { $tokens } トークンの上限をエンドポイントが拒否したため、上限なしでリクエストを送り直しました。
probe-note-proxy = プロキシ { $host } 経由で送信しました。
probe-note-proxy-bypassed = プロキシが設定されていますが、平文の HTTP リクエストを読まれるおそれがあるため、プローブは直接接続しました。
probe-note-setup-token = このキーはセットアップトークンです。プローブはシステムプロンプトを送らないため、Anthropic がプローブを拒否しても ZeroClaw には応答することがあります。

probe-signal = ストリームは完了シグナルで終了しました。
probe-stop-reason = ストリームは停止理由を返し、{ $signal } を送らずに閉じました。
probe-probe-cap = ストリームはプローブ自体のトークン上限まで続きました。これは異常ではありません。
probe-closed-early = ストリームが完了シグナル { $signal } の前に閉じました。
probe-closed-early-help = サーバーと、手前にプロキシがあればそのログを確認してください。その後の ZeroClaw の動作は `zcdiag drill` で確認できます。
probe-no-message-stop = ストリームは停止理由を返し、message_stop を送らずに閉じました。
probe-no-message-stop-help = message_stop を送るようにサーバーまたはプロキシを更新してください。ZeroClaw { $since } 以降では必須です。
probe-silent-error = ストリームはエラーを報告した後、完了したかのように終了しました。
probe-silent-error-help = 回答が警告なしに途中で切れるおそれがあります。エラーの後は完了シグナルを送らずにストリームを閉じるよう、サーバーまたはプロキシを設定してください。
probe-error-event = エンドポイントはリクエストを受け付けた後、エラーを送信しました。
probe-error-event-help = 一時的なものと思われる場合は `zcdiag probe --repeat 5` を実行してください。そうでなければ、エンドポイントの運用者にエラーを伝えてください。
probe-unreadable = ストリームに ZeroClaw がデコードできない行があります。
probe-unreadable-help = サーバーまたはプロキシを更新してください。各 data 行は、choices と delta が null でない JSON チャンクである必要があります。
probe-empty = ストリームは正しく終了しましたが、テキストがありません。
probe-empty-help = モデルがチャットモデルであること、推論の後に回答する余地が残ることを確認してください。
probe-output-limit = この短い応答でさえトークン上限で打ち切られました。
probe-output-limit-help = プロファイルの max_tokens か、サーバー側の上限を増やしてください。
probe-declined = プロバイダーのフィルターが無害なリクエストを止めました。
probe-declined-help = アカウントまたはゲートウェイのコンテンツフィルターを確認してください。
probe-other-wire = プロファイルは { $expected } プロトコルを想定していますが、エンドポイントは { $spoken } を使っています。
probe-other-wire-help =
    { $spoken ->
        [messages] プロファイルを anthropic ファミリーに移してください。
        [responses] wire_api = "responses" を指定した custom プロファイルを使ってください。
       *[chat] wire_api を指定しない custom プロファイルを使ってください。
    }
probe-not-a-stream = 応答がイベントストリームではありません。
probe-not-a-stream-help = uri が Web ページではなく API を指していること、サーバーとプロキシがストリーミングを許可していることを確認してください。
probe-http-error = エンドポイントが HTTP { $status } を返しました。
probe-http-error-help = プロバイダーのメッセージと照らし合わせて、プロファイルの model と設定を確認してください。
probe-http-error-help-auth = プロファイルの api_key を確認してください。ZeroClaw が ZEROCLAW_* 変数から取得している場合は、ここでも設定してください。
probe-http-error-help-rate-limited = しばらく待ってから再試行し、アカウントのクォータも確認してください。
probe-http-error-help-model-not-found = プロファイルの model と、uri と wire_api が正しいパスを指していることを確認してください。
probe-http-error-help-provider-error = プロバイダー側の障害です。後で再試行するか、フォールバックを追加してください。
probe-redirect = エンドポイントがリダイレクトします（HTTP { $status }）。プローブがキーを別の宛先に送ることはありません。
probe-redirect-help = 新しいアドレスを信頼できる場合は、プロファイルの uri に設定してください。
probe-no-connection = 接続できませんでした。
probe-no-connection-help = uri と、サーバーが稼働していてここから到達できることを確認してください。ZeroClaw がコンテナ内で動いている場合は、そこでプローブを実行してください。
probe-broken = 応答が完了する前に接続が切れました。
probe-broken-help = サーバーのログにクラッシュがないか、接続を切るプロキシがないかを調べてください。
probe-timed-out = { $seconds } 秒が経過し、待ち時間が ZeroClaw の上限を超えました。
probe-timed-out-help = サーバーの負荷と、モデルがまだ読み込み中でないかを確認してください。
probe-gave-up = プローブは { $seconds } 秒で待機を打ち切りました。ZeroClaw ならまだ待ち続けます。
probe-gave-up-help = サーバーの負荷を確認するか、--timeout で待ち時間を延ばしてください。
probe-held-open = ストリームは停止理由を返した後、{ $signal } を送らずに開いたままです。閉じなければ、ZeroClaw は上限まで待ってから失敗します。
probe-held-open-help = { $signal } を送るようにサーバーまたはプロキシを更新してください。
probe-too-long = 小さなリクエストに対して応答が長すぎるため、プローブは読み取りを中止しました。
probe-too-long-help = uri がモデルの API を指していること、サーバーがトークン上限を守ることを確認してください。

probe-agent-does-not-start = ZeroClaw がエージェント `{ $agent }` を起動できないため、何も送信していません。
probe-agent-does-not-start-help = 理由は `zcdiag config-check` で確認してください。
probe-does-not-stream = ZeroClaw はこのプロファイルではストリーミングしないため、何も送信していません。
probe-does-not-stream-help = ストリーミングできるフォールバックがあれば、ストリーミングのターンはそれが処理します。--every-candidate で検査してください。
probe-login = このプロファイルは zcdiag が利用できないログインまたはパスワードマネージャーを使うため、何も送信していません。
probe-login-help = API キーを受け付けるエンドポイントを検査するには、今回の実行用に ZEROCLAW_* 変数で api_key を設定してください。docs/probe-and-drill.md を参照してください。
probe-no-key = プロファイルにキーがなく、ZeroClaw はキーなしでは何も送信しません。プローブも送信していません。
probe-no-key-help = [providers.models.{ $profile }] に api_key を設定してください。ZeroClaw が ZEROCLAW_* 変数から取得している場合は、ここでも設定してください。
probe-unusable-secret = 何も送信していません。{ $reason }
probe-unusable-secret-help = `zeroclaw config set` でキーを入力し直してください。
probe-key-has-control-code = { $profile } の api_key に改行などの制御文字が含まれています。
probe-key-not-two-parts = { $profile } の api_key が id.secret の形式ではありません。
probe-unusable-setting = zcdiag が { $key } の値を使用できないため、何も送信していません。
probe-unusable-setting-help = アドレスは http:// または https:// で始まり、証明書は読み取り可能な PEM ファイルである必要があります。
