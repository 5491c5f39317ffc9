### この翻訳はモデルが作成しました (model-written translation)。

where-to-start =
    zcdiag は ZeroClaw のターンで何が失敗したか、再送信しても安全かを示します。

    ターンが失敗した直後:   zcdiag explain
    ボットの状態を見る:     zcdiag status
    画面の表示しかない:     zcdiag explain -   （続けて貼り付け）
    次の失敗に備える:       zcdiag config-check
    エンドポイントを調べる: zcdiag probe
    すべてのコマンド:       zcdiag --help

error-no-install = ZeroClaw のインストール先が見つかりません。探した場所: { $places }。config.toml のあるフォルダーを --config-dir または ZEROCLAW_CONFIG_DIR で指定してください。
error-permission = { $path } を使う権限がありません。ZeroClaw と同じユーザーで zcdiag を実行してください。Docker では `docker cp` か読み取り専用マウントを使います。docs/unknown.md を参照してください。
error-file = { $path } を使用できません: { $reason }。
error-several-installs = インストールは一度に 1 つだけ指定してください。見つかったもの: { $places }。
error-archive-too-big = { $path } の内容が { $size } GiB または { $count } ファイルを超えています。`agents` フォルダーを除いて作り直すか、展開してそのフォルダーを指定してください。
error-paste-too-long = { $path } はトレースでもストアでもなく、それ以外のテキストは { $limit } MiB までしか読み込みません。末尾だけを渡してください: `tail -n 5000 FILE | zcdiag explain -`
error-pipe-too-long = { $path } から届いたデータが、zcdiag がパイプからこのディスクにコピーする上限の { $limit } MiB を超えました。ファイルに保存し、そのファイルを指定してください。
error-ambiguous-turn = ID が { $id } で始まるターンが複数あります。ID をもっと長く指定してください。一覧は `zcdiag turns` で表示できます。
error-no-such-agent = 設定にエージェント `{ $agent }` がありません。定義済みのエージェント: { $agents }。
error-which-agent = 対象にできるエージェントは 1 つです。--agent に次のいずれかを指定してください: { $agents }。

error-gateway-url = --gateway には、パスワードやクエリを含まない http://127.0.0.1:42617 のようなアドレスを指定します。トークンは ZCDIAG_GATEWAY_TOKEN または --token-file で渡してください。
error-gateway-token-shape = ゲートウェイのトークンは、空白を含まない ASCII 文字列である必要があります。ZCDIAG_GATEWAY_TOKEN またはトークンファイルを確認してください。
error-gateway-token-needed = { $url } にはトークンが必要です（401）。ペアリングで得たトークンを ZCDIAG_GATEWAY_TOKEN に設定するか、そのファイルを --token-file で指定してください。
error-gateway-token-refused = { $url } がトークンを拒否しました（401 または 403）。ペアリングをやり直して新しいトークンを取得してください。
error-gateway-unreachable = ゲートウェイ { $url } に接続できません: { $reason }。アドレスと、デーモンが動作していることを確認してください。
error-gateway-timeout = { $url } が { $seconds } 秒以内に応答しませんでした。アドレスと、デーモンが動作していることを確認してください。
error-gateway-redirect = { $url } がリダイレクトを返しました。zcdiag はリダイレクトをたどりません。ゲートウェイの最終的なアドレスを指定してください。
error-gateway-status = { $url } が { $route } に HTTP { $status } を返しました。デーモンのログと、手前にプロキシがあればそれも確認してください。
error-gateway-reply = { $url } の { $route } への応答は、ZeroClaw ゲートウェイのものと異なります。ポートと gateway.path_prefix を確認してください。
error-gateway-too-long = { $url } の { $route } への応答が { $limit } MiB を超えているか、遅すぎます。インストール先をこのマシンにコピーし、--config-dir を使ってください。
warning-plain-http = 警告: トークンは暗号化されずに { $host } へ送られます。https か SSH トンネルを使ってください。

paste-now = テキストを貼り付けてから Ctrl-D を押してください（Windows では Ctrl-Z と Enter）。
progress-read = 読み込み中: { $megabytes } MiB
two-sentences = { $first }{ $second }
and-more = ほか { $count } 件
length-seconds = { $count } 秒
length-minutes = { $count } 分
length-hours = { $count } 時間
length-days = { $count } 日

column-id = ID
column-time = 時刻
column-transport = 経路
column-outcome = 結果
column-cause = 原因
column-verdict = 判定
column-prompt = プロンプト
column-model = モデル
column-failures = 失敗
column-recovered = 回復
column-over-time = 推移
summary-heading = 失敗が起きたターン: { $turns } 件中 { $failures } 件。
summary-legend = 「失敗」の分母はそのモデルの全ターン数です。1 目盛りは { $period }で、起点は { $start } です。

quote =
    { $count ->
        [1] 1 回の試行で { $each } です。
       *[other] 試行 1 回あたり { $each }、{ $count } 回で { $total } です。
    }
    これは計算値です。請求額はエンドポイント側の使用量記録で確認してください。
quote-unpriced = 単価が未設定です。--input-rate と --output-rate を指定するか、ZeroClaw の設定の [cost.rates] にモデルを追加してください。
quote-local = ローカルモデルなので、リクエストにかかるのは時間だけです。
