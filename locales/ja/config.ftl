### この翻訳はモデルが作成しました (model-written translation)。

config-unreadable = { $path } を読み取れません: { $reason }。
config-not-utf8 = { $path } は UTF-8 テキストではないため、ZeroClaw は起動しません。
config-invalid-toml = { $path } は有効な TOML ではないため、ZeroClaw は既定値で動作します。
config-schema-invalid = { $path } の `schema_version` が正の整数ではないため、ZeroClaw は既定値で動作します。
config-schema-too-new = { $path } のスキーマは { $number } で、このリリースが読めるものより新しいバージョンです。
config-secret-in-1password = キーは 1Password（op://）に保管されていますが、zcdiag は `op` を実行しません。
config-secret-key-missing = 値は暗号化されていますが、{ $path } がありません。
config-secret-key-wrong = { $path } では値を復号できません。

config-error-unusable = { $problem }`zcdiag config-check` を実行してください。
config-error-no-agents = { $path } に有効なエージェントがありません。`zcdiag config-check` を実行してください。
config-version =
    { $origin ->
        [option] ZeroClaw { $version } として判定します。
        [records] インストール先の記録にあるバージョン、ZeroClaw { $version } として判定します。
        [schema] ファイルの `schema_version` に基づき、ZeroClaw { $version } として判定します。
        [older] ZeroClaw { $version } は古すぎて検査できません。以下は { $oldest }–{ $newest } にアップグレードした場合の結果です。
       *[unknown] バージョンを示す記録がないため、ZeroClaw { $oldest }–{ $newest } として判定します。--zeroclaw-version で指定してください。
    }
config-version-newer = zcdiag はこのリリースを把握していないため、{ $newest } と同じ動作とみなします。
config-overrides = このシェルのオーバーライドを適用しました。デーモンでは異なる場合があります: { $names }
config-agent =
    エージェント `{ $agent }` は{ $route ->
        [vendor] 単一のベンダーを使います:
        [gateway] 単一のゲートウェイを使います:
        [several] 次のモデルをこの順に使います:
        [local] ローカルモデルを使います:
        [program] エージェントプログラムを使います:
       *[endpoint] 単一のエンドポイントを使います:
    }
config-route-gives-up =
    { $route ->
        [vendor] そのベンダーの停止中は、どのモデルも回答できません。
        [gateway] そのゲートウェイの停止中は、どのモデルも回答できません。また、ゲートウェイ自体の再試行は ZeroClaw のログに現れません。
        [several] どのモデルが回答するか、ターンにいくらかかるかは、事前には分かりません。
        [local] そのマシンがビジー状態か停止中は、どのモデルも回答できません。再試行にかかるのは時間だけです。
        [program] 応答はストリーミングされず、プログラムが実行するツールを ZeroClaw は記録しません。
       *[endpoint] そのエンドポイントの停止中は、どのモデルも回答できません。
    }
config-agent-stopped = エージェント `{ $agent }` は起動しません。
config-streams = 最初にストリーミングで使用
config-more = ほか { $count } 件
config-shared-host = すべてのモデルが { $host } 上にあるため、1 回の障害ですべて使えなくなります。
config-sends-nothing = どのターンも、リクエストを送信する前に失敗します。
config-on = { $releases } の場合:
config-differs =
    { $case ->
        [stopped] { $releases } の場合: ターンは実行されません。
        [ends] { $releases } の場合: 再試行がないため、中断するとターンが終わります。
       *[retried] { $releases } の場合: リクエストは最大 { $requests } 回で、次は { $model } に問い合わせます。
    }
config-column-break = ストリーム中断の時点
config-column-requests = リクエスト
config-column-twice = 二重表示
config-column-answer = 回答元
config-break-before-output = 出力前
config-break-after-output = 出力後
config-break-after-output-terminal = ターミナル、チャンネル
config-break-after-output-client = WebSocket、RPC、ACP
config-break-unstreamed = 非ストリーミング
config-yes = あり
config-no = なし
config-no-answer = 回答なし
config-worst-cost = 最悪の場合: 入力 { $input }、出力 { $output } トークンのリクエスト { $count } 件で ${ $usd }。
config-severity =
    { $severity ->
        [error] エラー
        [warning] 警告
       *[note] 注記
    }
config-on-releases = { $message }（{ $releases } の場合）
config-why = 理由:
config-so = 影響:
config-help = 対処:
config-help-with-lines =
    { $help }
    { $lines }
config-summary = エラー { $errors } 件、警告 { $warnings } 件、注記 { $notes } 件。
config-more-findings = `{ $id }` の残り { $count } 件の指摘は省略しました。`zcdiag config-check --json` ですべて表示できます。
config-fixable = --fix を付けると { $ids } を修正できます。
config-see-explain = 詳細: zcdiag config-check --explain { $id }
config-type =
    { $type ->
        [text] 引用符で囲んだ文字列
        [flag] `true` または `false`（引用符なし）
        [number] 数値（引用符なし）
        [integer] 整数（引用符なし）
        [bounded] 0 から { $largest } までの整数（引用符なし）
        [choice] { $choices } のいずれか
        [texts] `["a"]` のような文字列のリスト
        [list] リスト
        [table] テーブル
       *[big-count] 0 以上の整数（引用符なし）
    }

config-fix-heading = この変更で修正される項目:
config-fix-price = ローテーションするトレースは、1 週間分のコマンドとツール出力をディスクに残します。そのため --yes では、`--select { $id }` を付けた場合にだけ有効にします (その場合、他の修正は行いません)。この修正を省くには `--ignore { $id }` を付けてください。
config-fix-question = 適用しますか？
config-fix-done = 完了しました。反映するには ZeroClaw を再起動してください。元のファイルの保存先: { $backup }
config-fix-declined = 何も変更していません。確認なしで適用するには --yes を付けてください。
config-fix-nothing = --fix で確実に修正できるものがないため、何も変更していません。
config-changed-meanwhile = { $path } が読み取り後に変更されたため、何も書き込んでいません。コマンドをもう一度実行してください。
config-fallback-model-needs-agent = モデルが 1 つしかないエージェントが複数あります。--agent でそのうち 1 つを選んでください。
config-fallback-model-is-primary = `{ $model }` はプライマリモデルなので、フォールバックにしても ZeroClaw はスキップします。別のモデルを指定するか、--fallback-model を省略してください。

finding-not-utf8 = ファイルが UTF-8 テキストではありません
finding-not-utf8-why = ZeroClaw は "Failed to read config file" と表示して停止します。
fix-not-utf8 = UTF-8 で保存してください。Windows PowerShell 5 の `>` は UTF-16 で書き込みます。
finding-not-utf8-story = ZeroClaw が読めるのは UTF-8 だけです。BOM の有無や、改行が LF か CRLF かは問いません。ファイルが UTF-16 だったり、古いエンコーディングのアクセント付き文字が 1 つでもあったりすると、すべてのコマンドが停止します。UTF-8 で保存してください。

finding-invalid-toml =
    { $case ->
        [inside] ファイルは、設定を中に含む { $format } です
        [format] ファイルは TOML ではなく { $format } です
       *[syntax] ファイルが有効な TOML ではありません
    }
finding-invalid-toml-why = ZeroClaw はファイル全体を無視し、既定値で動作します。既定値にエージェントはありません。
fix-invalid-toml =
    { $case ->
        [inside] 周りの { $format } を除いて設定だけを保存し、そのファイルを検査してください。
        [format] ZeroClaw が読むのは TOML だけです。config.toml を検査してください。
       *[syntax] 引用符や括弧の不足、二重引用符内の単独のバックスラッシュ、キーやテーブルの重複がないか調べてください。
    }
finding-invalid-toml-story = 構文エラーが 1 つあるだけで、ZeroClaw はファイル全体の代わりに既定値を読み込みます。誤りは表示された行か、その少し前にあります。シークレットを含むおそれがあるため、その行は引用しません。

finding-unsupported-schema = `schema_version` が 1 から { $newest } までの数値ではありません
finding-unsupported-schema-why =
    { $case ->
        [future] zcdiag はこのスキーマを把握していないため、ファイルを検査できません。
       *[refused] このリリースはファイル全体を無視し、既定値で動作します。
    }
fix-unsupported-schema = より新しい ZeroClaw が書いたファイルなら、zcdiag をアップグレードするか、そのリリースを --zeroclaw-version で指定してください。そうでなければ `schema_version = 3` と書いてください。
finding-unsupported-schema-story = ZeroClaw { $series } はスキーマ 1 から 3 を読み、{ $since } は 4 も読みます。それ以外の値や引用符付きの数値では、既定値を読み込みます。これはダウングレードの後に最もよく起こります。

finding-missing-schema-version = ファイルはスキーマ 3 用ですが、スキーマ { $number } として読まれます
finding-missing-schema-version-why = ZeroClaw は古いファイルとして移行します。その結果、各プロファイルが空になり、どのエージェントもモデルを見つけられません。
fix-missing-schema-version = ファイルの先頭、すべてのテーブルより上に次を書いてください:
finding-missing-schema-version-story = `schema_version` のないファイルはスキーマ 1 とみなされます。すると ZeroClaw はファイルを移行し、`[providers.models.openai.main]` のようなテーブルを、`openai` というプロファイルの不明な設定と取り違えます。1 行目に `schema_version = 3` と書いてください。テーブルのヘッダーより下に書くと、そのテーブルのキーになります。

finding-old-schema = ファイルが古いスキーマ { $number } です
finding-old-schema-why =
    { $case ->
        [read-only] ZeroClaw は引き続きこのファイルを読み込みますが、`zeroclaw config migrate` を実行するまで、`zeroclaw config set` は変更を拒否します。
       *[unchecked] ZeroClaw は起動のたびにメモリ上で移行します。zcdiag はこのようなファイルでは不明なキーを検査せず、--fix もファイルを変更しません。
    }
fix-old-schema = ファイルを書き換えてから、もう一度検査してください:
finding-old-schema-story = ZeroClaw は古いファイルを起動のたびにメモリ上で変換し、`zeroclaw config migrate` はファイル自体を書き換えます。スキーマ 1 または 2 からの変換では `fallback_providers`、`model_fallbacks`、`cost.prices` が捨てられるため、エージェントのモデルは 1 つだけになり、単価もなくなります。ファイルに `[agents]` がない場合、エージェントにはアルファベット順で最初のプロバイダーファミリーが割り当てられ、以前の既定とは異なることがあります。移行後はファイルの内容を確認してください。

finding-bad-override = この変数に対応する設定がないか、値の型が違います
finding-bad-override-why = これが設定されていると ZeroClaw は起動しません。
fix-bad-override = 設定を解除するか修正してください。変数名は `ZEROCLAW_` にキーのパスを続け、各ドットを `__` に置き換えたものです。
finding-bad-override-story = `ZEROCLAW_` に小文字が続く名前の変数は、すべてキーをオーバーライドします。不明なパス、不正な値、`schema_version` があると読み込みが止まります。zcdiag に見えるのはこのシェルの変数だけで、サービスには別の変数があるかもしれません。

finding-undecryptable-secret = 暗号化された値を読み取れません
finding-undecryptable-secret-why = { $reason }すべての値を復号できなければ、ZeroClaw は起動しません。
fix-undecryptable-secret = このファイルに対応する `.secret_key` を復元するか、値を平文に置き換えてください。
finding-undecryptable-secret-story = `enc2:` または `enc:` で始まる値は、config.toml と同じ場所にある `.secret_key` で暗号化されています。設定を別のマシンにコピーするときは、このファイルも必要です。ない場合は、各シークレットを入力し直す必要があります。

finding-wrong-type = `{ $name }` の値が不正です。必要な値: { $expected }
finding-wrong-type-why =
    { $scope ->
        [key] ZeroClaw は既定値を使います。
        [profile] ZeroClaw は `{ $lost }` 全体を破棄します。
       *[section] ZeroClaw は `{ $lost }` 全体を既定値に戻します。
    }
fix-wrong-type =
    { $case ->
        [messages] Messages API を使うには、これを削除し、プロファイルを `providers.models.anthropic` の下に置いてください。
       *[other] 値を修正してください。
    }
finding-wrong-type-story = 型の違う値が 1 つあると、ZeroClaw が破棄するのはそのキーだけではありません。モデルプロファイル内なら、そのプロファイルを破棄します。それ以外の場所では最上位のセクション全体を既定値に戻すため、1 つのエージェントの誤りですべてのエージェントが失われます。負の数や不明な選択肢も型の誤りとみなされます。

finding-missing-alias = `{ $table }` に設定がありますが、エイリアスがありません
finding-missing-alias-why = ZeroClaw は各キーをテーブル名とみなして破棄します。
fix-missing-alias = ヘッダーに任意の名前を追加してください:
finding-missing-alias-story = プロファイル、エージェント、cron ジョブにはそれぞれ名前があり、ヘッダーの最後の部分がその名前です。`[providers.models.openai.main]` と書き、`openai.main` として参照してください。

finding-duplicate-key = `{ $name }` は `{ $meant }` の旧名で、両方が設定されています
finding-duplicate-key-why = ZeroClaw は `{ $lost }` 全体を破棄します。
fix-duplicate-key = `{ $name }` を削除してください。
finding-duplicate-key-story = ZeroClaw は、`log_persistence` に対する `runtime_trace_mode` など、一部の旧名を今も読み取ります。1 つのテーブルに両方があると、そのテーブルを拒否して既定値を使います。新しい名前だけを残してください。

finding-unknown-key =
    { $listed ->
        [no] `{ $name }` は、この場所のキーとして zcdiag が把握していないものです
       *[yes] ZeroClaw には、この場所に `{ $name }` というキーはありません
    }
finding-unknown-key-why =
    { $listed ->
        [no] zcdiag にはこのリリースのキーの一覧がありません。存在しないキーなら、ZeroClaw は無視します。
       *[yes] 無視され、何の効果もありません。
    }
fix-unknown-key =
    { $case ->
        [near] `{ $meant }` の誤りではありませんか？
        [quote] ドットを含むモデル ID は引用符で囲んでください:
       *[other] 削除するか、`zeroclaw config list` の出力で正しい名前を探してください。
    }
finding-unknown-key-story = ZeroClaw は、テーブル内の不明なキーを何も言わずに無視します。たとえば `fallback_models` のつもりで `fallback_model` と書くと、フォールバックは設定されず、警告も出ません。zcdiag がキーを把握していないリリースでは、この指摘は注記にとどまります。

finding-misplaced-key = `{ $name }` を書くテーブルが違います
finding-misplaced-key-why = この場所では ZeroClaw は無視します。
fix-misplaced-key =
    { $case ->
        [header] テーブル `{ $table }` として書いてください。
        [top] ファイルの先頭、すべてのテーブルより上に `{ $meant }` として書いてください。
       *[table] `{ $table }` の下に `{ $meant }` として書いてください。
    }{ $link ->
        [none] {""}
       *[other] エージェントの `{ $link }` でそのプロファイルを指定する必要があります。
    }
finding-misplaced-key-story = `fallback`、`fallback_models`、`timeout_secs` はプロファイルのキーです。`provider_retries` は `[reliability]` のキーで、すべてのプロファイルに適用されます。それ以外の場所では、何の通知もなく破棄されます。キーは、その上にある最も近いヘッダーに属します。

finding-retired-key = `{ $name }` はもう読み取られません
finding-retired-key-why = 古いリリースのキーで、このリリースは無視します。
fix-retired-key =
    { $case ->
        [gone] 削除してください。
       *[replaced] `{ $meant }` を使ってください。
    }
finding-retired-key-story = スキーマ 3 で、API キー、モデル、フォールバックはプロファイルに移りました。古いキーに警告は出ず、移行でも `fallback_providers` と `model_fallbacks` は変換されません。プライマリプロファイルの `fallback` と `fallback_models` として書き直してください。

finding-newer-key = `{ $name }` には、より新しい ZeroClaw が必要です
finding-newer-key-why = このリリースは無視します。
fix-newer-key = ZeroClaw をアップグレードするか、このキーを削除してください。
finding-newer-key-story = このキーは有効ですが、判定に使ったリリースより後に追加されたものです。アップグレード後にまだターンを実行していない場合、記録は古いバージョンのままです。新しいバージョンを --zeroclaw-version で指定してください。

finding-no-agent = 有効なエージェントがありません
finding-no-agent-why = 検査できるターンがありません。
fix-no-agent = `zeroclaw quickstart` を実行するか、`[agents.<alias>]` テーブルを追加してください。
finding-no-agent-story = ZeroClaw に既定のエージェントはありません。各 `[agents.<alias>]` テーブルで `model_provider` と `risk_profile` を指定します。無効なエージェントを検査するには、--agent で指定してください。

finding-dangling-provider =
    { $case ->
        [unset] `model_provider` が設定されていません
       *[named] プロファイル `{ $ref }` がありません
    }
finding-dangling-provider-why = これがないとエージェントは起動しません。
fix-dangling-provider = プロファイルを `<family>.<alias>` の形式で指定してください。ファイルにあるもの: { $known }
finding-dangling-provider-story = `model_provider = "custom.local"` には `[providers.models.custom.local]` テーブルが必要です。2 つの部分はどちらも必須で、正確に一致する必要があります。プロバイダーを構築できない `[[model_routes]]` のエントリがあると、そのヒントが使われなくても、すべてのエージェントが停止します。

finding-missing-risk-profile =
    { $case ->
        [unset] エージェント `{ $agent }` に `risk_profile` がありません
       *[named] リスクプロファイル `{ $name }` がありません
    }
finding-missing-risk-profile-why = これがないとエージェントは起動しません。
fix-missing-risk-profile = `risk_profile` に、次のようなテーブル（空でも可）の名前を設定してください:
finding-missing-risk-profile-story = リスクプロファイルはエージェントのツールに許可する操作を定めるもので、どのエージェントも実在するものを指定する必要があります。空の `[risk_profiles.default]` では、ZeroClaw の監督付き（supervised）の既定値が使われます。

finding-missing-model = `{ $ref }` に `model` がありません
finding-missing-model-why = このプロファイルを使うエージェントは、`zeroclaw agent` に --model オプションを付けた場合にしか起動しません。
fix-missing-model = プロファイルに `model` を追加してください。
finding-missing-model-story = どのプロバイダーにも既定のモデルはありません。エージェントが指定するプロファイルには、プロバイダーの表記どおりの `model` が必要です。

finding-fallback-without-key = フォールバック `{ $ref }` に `api_key` がありません
finding-fallback-without-key-why = プライマリが正常でも、エージェント全体が停止します。
fix-fallback-without-key = プロファイルに専用の `api_key` を設定するか、`fallback` から外してください。
finding-fallback-without-key-story = ZeroClaw は起動時にすべてのフォールバックを構築し、認証情報のないものが 1 つでもあると中止します。フォールバックはプライマリから何も継承せず、`OPENAI_API_KEY` などの変数も読まれません。サービスが `ZEROCLAW_` 変数でキーを渡している場合は、ここでも設定してください。

finding-unbuildable-profile =
    { $case ->
        [unknown-kind] `{ $detail }` というプロバイダーの種類はありません
        [refuses-key] `{ $ref }` は `{ $name }` を受け付けません
        [foreign-key] `{ $ref }` のキーは { $detail } 用のようです
       *[lacks-key] `{ $ref }` には `{ $name }` が必要です
    }
finding-unbuildable-profile-why = ZeroClaw はこのプロバイダーを構築できないため、これを使うエージェントは起動しません。
fix-unbuildable-profile =
    { $case ->
        [unknown-kind] ファミリー名か `openai-compatible` を使うか、`kind` を削除してください。
        [refuses-key] `{ $name }` を削除してください。
        [foreign-key] このファミリーのキーを使うか、プロファイルを `{ $detail }` に移してください。
       *[lacks-key] プロファイルに `{ $name }` を追加してください。
    }
finding-unbuildable-profile-story = ZeroClaw は起動時にプライマリ、すべてのフォールバック、すべてのルートを構築し、1 つでも失敗するとエージェントは停止します。`custom` には `uri` が、`azure` には `resource` と `deployment` が必要です。`uri` がない場合、他のベンダーのプレフィックスを持つキーは拒否されます。

finding-strict-tools-mixed = 厳密なツール解析により、`{ $agent }` のすべてのターンが失敗します
finding-strict-tools-mixed-why = `{ $ref }` はネイティブのツール呼び出しに対応せず、エージェントの別のモデルは対応しているため、リクエストが送信されません。
fix-strict-tools-mixed = エージェントが使うすべてのプロファイルに `native_tools = true` を設定するか、`strict_tool_parsing = false` を設定してください。
finding-strict-tools-mixed-story = { $since } 以降、ツールがネイティブ形式で送られるのは、すべての候補が対応している場合だけです。`strict_tool_parsing` が有効だと、対応と非対応が混在するリストはターンごとに拒否されます。`custom` と `groq` は、`native_tools = true` を設定しない限りネイティブツールを使えません。

finding-single-candidate = `{ $ref }` にフォールバックがありません
finding-single-candidate-why =
    { $case ->
        [stranded] ストリームが途切れるとターンが終了します。ZeroClaw は再試行をログに記録しますが、送信はしません。
       *[retried] このモデルが失敗し続けたとき、代わりに回答できるモデルがありません。
    }
fix-single-candidate =
    { $case ->
        [stranded] { $since } 以降にアップグレードするか、プロファイルを `{ $twin }` としてコピーし、元のプロファイルに次を追加してください:
       *[retried] 別のモデルが回答してもよければ、プロファイルに追加してください:
    }
finding-single-candidate-story =
    候補とは、ZeroClaw がリクエストを送る可能性のあるモデルのことで、プロファイルの `model`、その `fallback_models`、`fallback` に挙げたプロファイルのモデルを指します。出力前にストリームが途切れると、ZeroClaw はストリーミングなしで候補に再度リクエストします。{ $until } は、途切れた候補が唯一の候補であってもスキップします。その場合、`provider_retries` の値にかかわらず、ターンは "failed after 0 failure event(s)" で終了します。{ $earlier } と { $since } 以降は、候補が 1 つでも再試行します。
    { $until } では、エンドポイントとモデルが同じ 2 つ目のエイリアスも別の候補として数えられます。これで回答するモデルを変えずに再試行を復活でき、`zcdiag config-check --fix` がその設定を書き込みます。後でキーやモデルを変更するときは、両方を変更してください。別のモデルに回答させるには `--fallback-model MODEL` を付けてください。
    WebSocket、RPC、ACP では、出力がクライアントに届いた後のターンを回復できる設定はありません。

finding-retries-unused = `provider_retries = { $retries }` は `{ $ref }` には効きません
finding-retries-unused-why = このリリースは、ストリームが途切れた後は他のモデルでしか再試行しませんが、このプロファイルには他のモデルがありません。
fix-retries-unused = `fallback_models` にモデルを追加してください。再試行はそのモデルに送られます。
finding-retries-unused-story = `provider_retries` が数えるのは非ストリーミングのリクエストで、ストリームが開き直されることはありません。{ $until } では、ストリームが途切れた候補にはそのリクエストが送られません。そのため値を増やして効果があるのは、他の候補と、`-m` のようにストリーミングしないターンだけです。

finding-api-keys-unused = `reliability.api_keys` のキーは一切使われません
finding-api-keys-unused-why = レート制限の後、ZeroClaw はこれらのキーから 1 つを選びますが、送信することはありません。
fix-api-keys-unused = 予備のキーごとにプロファイルを作り、`fallback` に列挙してください。
finding-api-keys-unused-story = このリストはキーのプールに見え、ログにもローテーションと出ますが、どのリクエストもプロファイル自身の `api_key` を使います。候補が増えることもありません。別のキーを持つ 2 つ目のプロファイルなら、その両方を実現できます。

finding-fallback-dangling =
    { $case ->
        [ambiguous] フォールバック `{ $ref }` に該当するプロファイルが複数のファミリーにあります
       *[other] フォールバック `{ $ref }` に該当するプロファイルがありません
    }
finding-fallback-dangling-why = ZeroClaw はこれをスキップします。
fix-fallback-dangling = モデル ID なら `fallback_models` に移してください。`fallback` に指定するのはプロファイル名です。ファイルにあるもの: { $known }
finding-fallback-dangling-story = `fallback` には他のプロファイルを `<family>.<alias>` の形式で列挙します。そのエイリアスを持つファミリーが 1 つだけなら、エイリアスだけでも指定できます。`fallback_models` には同じエンドポイントの他のモデルを列挙します。解決できないエントリはスキップされます。

finding-fallback-cycle = `fallback` が { $refs } に戻って循環しています
finding-fallback-cycle-why = ZeroClaw は前のプロファイルに戻るフォールバックをスキップするため、再試行は増えません。
fix-fallback-cycle = このエントリを削除してください。同じモデルを再試行するには、そのプロファイルを別のエイリアスでコピーし、コピーを `fallback` に指定してください。
finding-fallback-cycle-story = ZeroClaw は `fallback` を深さ優先でたどり、そのプロファイル自身や、そこに至るまでのプロファイルへの参照はスキップします。循環に害はありませんが、見た目と違ってもう一巡することはありません。

finding-fallback-too-deep = `fallback` が { $refs } に到達しません
finding-fallback-too-deep-why = ZeroClaw がフォールバックをたどるのは { $depth } 階層までです。
fix-fallback-too-deep = プライマリ自身の `fallback` に列挙してください。長さに制限はありません。
finding-fallback-too-deep-story = 各プロファイルが次を指定していく連鎖は、プライマリから 3 段で終わります。プライマリに 1 つのフラットなリストを書けば、順序は同じで制限もありません。

finding-fallback-repeats-primary =
    { $case ->
        [blank] `fallback_models` に空のエントリがあります
       *[repeat] `fallback_models` にプライマリモデルと同じ `{ $model }` があります
    }
finding-fallback-repeats-primary-why = ZeroClaw はこれをスキップします。
fix-fallback-repeats-primary = 別のモデルを指定してください。同じモデルを再試行するには、プロファイルを別のエイリアスでコピーし、コピーを `fallback` に指定してください。
finding-fallback-repeats-primary-story = `fallback_models` のエントリが空か、プロファイルの `model` と同じ場合、候補は増えません。エンドポイントとモデルが同じ 2 つ目のエイリアスを `fallback` に書けば増えます。

finding-fallback-without-model = フォールバック `{ $ref }` に `model` がありません
finding-fallback-without-model-why = ZeroClaw はこのフォールバックにプライマリのモデル `{ $model }` を要求し、フォールバック自身の `fallback_models` は無視します。
fix-fallback-without-model = プロファイルに `model` を追加してください。
finding-fallback-without-model-story = `model` のないフォールバックには、プライマリのモデルが要求されます。他のベンダーがその ID を知っている可能性は低く、それに気づくのは障害が起きたときです。

finding-primary-cannot-stream =
    { $case ->
        [alone] `{ $ref }` はストリーミングできません
       *[replaced] `{ $ref }` はストリーミングできないため、代わりに `{ $other }` が回答します
    }
finding-primary-cannot-stream-why =
    { $case ->
        [alone] 応答は一度にまとめて表示され、制限時間内に完了する必要があります。
       *[replaced] プライマリが正常でも、ストリーミングするターンはすべて `{ $model }` に送られます。
    }
fix-primary-cannot-stream =
    { $remedy ->
        [wire] エンドポイントが Responses API に対応していれば、次を設定してください。chat completions の場合は `custom` ファミリーを使ってください。
        [fallback] ストリーミングできるプライマリを使うか、ストリーミングしないフォールバックだけを使ってください。
       *[none] ストリーミングするには、`custom` などストリーミングできるファミリー経由でモデルを使ってください。
    }
finding-primary-cannot-stream-story =
    ZeroClaw は、ストリーミングできる最初の候補からストリーミングします。プライマリができない場合、ターミナル、WebSocket、RPC、ACP のターンはすべてフォールバックが処理し、プライマリが使われるのはそれが失敗した後だけです。
    `openai` がストリーミングするのは `wire_api = "responses"` の場合だけです。`azure`、`gemini`、`bedrock`、`copilot`、`telnyx`、`ovh`、`hailo_ollama` とエージェントプログラムはストリーミングせず、`thinking_passthrough` を設定した chat プロファイルも同様です。

finding-native-tools-lost = フォールバック `{ $ref }` により、プライマリのネイティブツールも無効になります
finding-native-tools-lost-why = ネイティブのツール呼び出しに対応しないフォールバックが 1 つでもあると、ZeroClaw はどのモデルに対しても、ツールをプロンプト内で説明するだけになります。
fix-native-tools-lost = 対応している場合は、そのプロファイルに `native_tools = true` を設定してください。そうでなければ別のフォールバックを選んでください。
finding-native-tools-lost-story = { $since } 以降は、1 つのリクエストがすべての候補に適合する必要があります。そのため、ネイティブツールのないフォールバックを追加すると、プライマリへのツールの渡し方がすべてのターンで変わります。`custom` と `groq` がネイティブツールを使えるのは `native_tools = true` の場合だけです。

finding-too-many-requests =
    { $case ->
        [candidates] フォールバックにより候補が { $limit } 件を超えます
       *[requests] 1 回の呼び出しの失敗で { $total } 件のリクエストが送信されることがあります
    }
finding-too-many-requests-why = 障害時にはターンが何時間も続きます。zcdiag は最初の { $limit } 件だけを表示します。
fix-too-many-requests = `provider_retries` を減らし、`fallback` のリストは短くフラットにしてください。
finding-too-many-requests-story = ZeroClaw は `provider_retries` に上限を設けておらず、プロファイルをそこに至る経路の数だけ追加します。どの候補にもすべての再試行が適用され、その間に最大 10 秒の待ち時間が入ります。

finding-missing-api-key =
    { $case ->
        [malformed] `{ $ref }` のキーが `id.secret` の形式ではありません
       *[absent] `{ $ref }` に `api_key` がありません
    }
finding-missing-api-key-why = サービスの環境変数でキーを渡していない限り、これへの呼び出しはすべて失敗します。
fix-missing-api-key = プロファイルに `api_key` を設定してください。キーが不要なサーバーなら、任意の文字列でかまいません。
finding-missing-api-key-story = Messages、Responses、OpenAI の各クライアントは、相手がローカルサーバーでも、キーがなければ何も送信しません。`OPENAI_API_KEY` などの変数は読まれません。キーをファイルに書きたくない場合は `ZEROCLAW_providers__models__<family>__<alias>__api_key` を設定してください。

finding-invalid-uri = `{ $ref }` の `uri` が HTTP アドレスではありません
finding-invalid-uri-why = これへの呼び出しはすべて、リクエストを送信する前に失敗します。
fix-invalid-uri = `http://` または `https://` で始めてください。
finding-invalid-uri-story = `uri` が `localhost:8080/v1` のような値でも ZeroClaw は起動しますが、呼び出しは毎回失敗します。スキームは必須です。

finding-messages-on-custom = `{ $ref }` は Messages 用と思われるエンドポイントに chat リクエストを送信します
finding-messages-on-custom-why = このファミリーは Anthropic の Messages API に対応していません。リクエストの送信先: { $url }
fix-messages-on-custom = プロファイルを `anthropic` に移し、`uri` から `/v1` を外してください:
finding-messages-on-custom-story = プロトコルを決めるのはアドレスではなくファミリーです。`custom` が使うのは chat completions か Responses です。Messages API のサーバーには、`anthropic` ファミリーを使って `uri` を設定してください。

finding-uri-doubled = `{ $ref }` の `uri` の末尾が、ZeroClaw の付け足す部分と重複しています
finding-uri-doubled-why = リクエストの送信先: { $url }
fix-uri-doubled = `uri` の末尾からその部分を削除してください。
finding-uri-doubled-story = `anthropic` は常に `/v1/messages` を付け足すため、その `uri` は `/v1` の手前で終える必要があります。他のファミリーは `/chat/completions` か `/responses` を付け足し、`/v1` は付けません。パスが重複すると、たいてい 404 になります。

finding-setting-ignored = `{ $kind }` はこの `{ $name }` を無視します
finding-setting-ignored-why = リクエストの送信先は変わりません: { $url }
fix-setting-ignored = 削除するか、この設定が有効な `custom` ファミリーを使ってください。
finding-setting-ignored-story = `openrouter`、`groq`、`azure`、`gemini`、`bedrock`、`copilot`、`telnyx`、`ovh` は `uri` を無視するため、そこに指定したプロキシは経由されません。`wire_api` が有効なのは `custom`、`openai`、`llamacpp`、`xai`、`opencode` だけです。`kind` を設定すると、`wire_api` はそのファミリーにある同じエイリアスのプロファイルから読まれます。

finding-idle-limit-fixed = `timeout_secs = { $timeout }` では、`{ $ref }` のストリームの無応答を待つ時間は延びません
finding-idle-limit-fixed-why = ストリームが { $limit } 秒間無応答だと、やはり打ち切られます。
fix-idle-limit-fixed =
    { $case ->
        [upgrade] `timeout_secs` でこの上限を延ばせる { $since } 以降にアップグレードしてください。それまでは、ストリーミングしない `zeroclaw agent -m` を使ってください。
       *[never] この上限はどの設定でも延ばせません。サーバーにキープアライブを送らせるか、ストリーミングしない `zeroclaw agent -m` を使ってください。
    }
finding-idle-limit-fixed-story =
    ZeroClaw は無応答が続くストリームを打ち切ります。遅いモデルが長いプロンプトを読んでいる間もこれに当たります。chat と Responses の上限は 300 秒です。{ $since } 以降は、OpenRouter と Codex を除き、`timeout_secs` を増やすと上限も延びます。Anthropic ではどのリリースでも 90 秒です。
    上限が固定の場合は、プロンプトを短くするか、サーバーまたはプロキシにキープアライブを送らせるか、`zeroclaw agent -m` を使ってください。このコマンドはストリーミングしないため、制限は `timeout_secs` だけです。

finding-stream-time-limit = `{ $ref }` は { $timeout } 秒を超える応答を打ち切ります
finding-stream-time-limit-why = このリリースでは、テキストの受信中でも `timeout_secs` が OpenRouter のストリーム全体を制限します。
fix-stream-time-limit = プロファイルで値を増やしてください:
finding-stream-time-limit-story = { $until } までは、OpenRouter のストリーム全体に `timeout_secs`（既定は 120 秒）の上限があります。長い応答は出力後に途切れ、接続断のように見えます。{ $since } 以降は、無応答の場合にだけ打ち切られます。

finding-cron-reruns-tools = 次の cron ジョブは、失敗すると最初からやり直され、ツール呼び出しが繰り返されます: { $jobs }
finding-cron-reruns-tools-why = ツールが送信や支払いを行った後にストリームが途切れると、その操作が { $runs } 回行われるおそれがあります。
fix-cron-reruns-tools = すべてのジョブが繰り返しても安全な場合を除き、`[reliability]` に次を設定してください:
finding-cron-reruns-tools-story = エージェントのジョブが失敗すると、スケジューラーは実行済みのツールを覚えていないまま、プロンプトからやり直します（既定では 2 回）。`[reliability]` に `scheduler_retries = 0` を設定するか、各ジョブを繰り返しても安全なものにしてください。この設定は、`zeroclaw cron` で作成したものを含むすべてのジョブに適用されます。

finding-unpriced-model = `{ $model }` に単価がありません
finding-unpriced-model-why = 呼び出しが $0 として記録されるため、再試行は無料に見え、予算上限でも止まりません。
fix-unpriced-model = 100 万トークンあたりの価格を追加してください:
finding-unpriced-model-story = ZeroClaw は `[cost.rates.providers.models.<family>."<model>"]` の `input_per_mtok` と `output_per_mtok`（米ドル）から呼び出しの費用を計算します。このテーブルはエイリアスではなくファミリーで指定します。単価がないと呼び出しは $0 と数えられ、日次と月次の上限は働きません。トークン数を報告せずに途切れたストリームはまったく記録されませんが、プロバイダーからは請求されることがあります。

finding-trace-off = トレースが無効です
finding-trace-off-why = 次に失敗したとき、原因も、どのツールが実行されたかも記録に残りません。
fix-trace-off =
    { $name ->
        [old] `runtime_trace_mode` の行を次に置き換えてください:
       *[new] `[observability]` に次を設定してください:
    }
finding-trace-off-story = 呼び出しが失敗した理由を残す記録はトレースだけです。{ $until } では既定で無効で、その設定はアップグレード後も残ります。`[observability]` に `log_persistence = "rotating"` を設定し、`runtime_trace_mode` があれば置き換えてください。トレースにはコマンドとその出力が含まれるため、非公開にしてください。

finding-trace-window = トレースには最後の { $rows } 行しか残りません
finding-trace-window-why = 長いターンでは冒頭の行が上書きされ、どのツールが実行されたか分からなくなります。
fix-trace-window =
    { $name ->
        [old] `runtime_trace_mode` の行を次に置き換えてください:
       *[new] `[observability]` に次を設定してください:
    }
finding-trace-window-story =
    既定のトレースは直近 200 行（ツールラウンド約 15 回分）のローリングウィンドウです。`[observability]` に `log_persistence = "rotating"` を設定し、`runtime_trace_mode` があれば置き換えてください。1 日 1 ファイルに追記され、7 ファイルが保持されます。
    ウィンドウは大きくしないでください。1 行ごとに全体が書き直されるため、大きいほど ZeroClaw の終了時に失われる末尾の行が増えます。

finding-terminal-log-level = 対話型ターミナルと ACP は警告とエラーしか記録しません
finding-terminal-log-level-why = 成功したツールは行を残さないため、再送信が安全だと示せません。
fix-terminal-log-level = これを変更する設定キーはありません。次のいずれかの方法で ZeroClaw を起動してください:
finding-terminal-log-level-story = `-m` なしの `zeroclaw agent` と `zeroclaw acp` は、警告とエラーしか記録しません。リクエスト、ツール呼び出し、回答はそれより低い INFO レベルのため、記録されません。ZeroClaw を `zcdiag run` の下で起動してください。これらの行に加えて、各プロンプトとそのターンの終わり方も記録されます。`zeroclaw --log-level info` では、行は記録されますが、プロンプトと終わり方は記録されません。

finding-missing-key = このテーブルに必須の `{ $name }` がありません
finding-missing-key-why = ZeroClaw は `{ $lost }` 全体を破棄します。
fix-missing-key = `{ $name }` を追加してください。値は{ $expected }です。
finding-missing-key-story = 委任先の `agent` や cron スケジュールの `expr` など、必須のキーを持つテーブルがあります。欠けていると、ZeroClaw はモデルプロファイルを破棄するか、最上位のセクション全体を既定値に戻します。そのため、1 つのエージェントの誤りですべてのエージェントが、1 つの cron ジョブの誤りですべてのジョブが失われます。

finding-refused-key = `{ $name }` はこのテーブルでは使えません
finding-refused-key-why = ZeroClaw は `{ $lost }` 全体を破棄します。
fix-refused-key = 修正するか削除してください。このテーブルで使えるのは { $known } だけです。
finding-refused-key-story = ほとんどのテーブルは、ZeroClaw が知らないキーを無視します。委任先は例外で、`agent` と `mode` 以外のキーがあると `[agents]` 全体が既定値に戻ります。

finding-old-cron-table = `[cron]` に古いスキーマの設定があります
finding-old-cron-table-why = 現在の `[cron]` にはジョブだけを置きます。ZeroClaw はこれらの設定を無視し、中のジョブをすべて破棄します。
fix-old-cron-table = `enabled`、`catch_up_on_startup`、`max_run_history` を `[scheduler]` に移してください。各ジョブは `[cron.<alias>]` として書きます。
finding-old-cron-table-story = スキーマ 2 では、スケジューラーの設定と `jobs` リストが `[cron]` にありました。スキーマ 3 では設定は `[scheduler]` にあり、各ジョブはエージェントが `cron_jobs` に挙げるテーブルです。古い `enabled = false` では何も止まりません。

finding-dangling-reference = `{ $name }` が指す `{ $ref }` は設定されていません
finding-dangling-reference-why = ZeroClaw はこの誤りをログに残すだけで、それなしでエージェントを起動します。
fix-dangling-reference =
    { $case ->
        [terminal] 削除してください。ターミナルはチャンネルではなく、エントリがなくても使えます。
        [incomplete] { $lacking } がないため、チャンネルが破棄されます。不足分を追加してください。
       *[absent] `[{ $table }]` の下のテーブルを、先頭の `{ $table }.` なしで指定してください。ファイルにあるもの: { $known }
    }
finding-dangling-reference-story = エージェントは、チャネル、ランタイムプロファイル、委任先、cron ジョブ、バンドル、補助モデルを名前で指定します。該当するテーブルがなくても停止しないため、ボットが動いているのに応答しないことがあります。`[channels.slack.team]` なら `channels = ["slack.team"]` と書きます。

finding-unexpanded-variable = `{ $name }` に、ZeroClaw が展開しない変数があります
finding-unexpanded-variable-why = ZeroClaw の起動前に何かが置き換えない限り、その文字列がそのまま送られます。
fix-unexpanded-variable =
    { $case ->
        [header] 値そのものを書いてください。
       *[other] 値そのものを書くか、キーを削除して ZeroClaw の環境に `{ $variable }` を設定してください。
    }
finding-unexpanded-variable-story = ZeroClaw は、プロファイルやチャネルの認証情報にある `$NAME` などのプレースホルダーを置き換えません。そのキーは文字どおり送られ、プロバイダーに拒否されます。値をファイルに書かないためには、`ZEROCLAW_` にキーのパス (ドットは `__`) を続けた変数を設定します。ファイルがテンプレートなら、生成後のファイルを検査してください。

finding-vision-lost = フォールバック `{ $ref }` のため、プライマリでも画像が無効になります
finding-vision-lost-why = 画像に対応しないフォールバックが 1 つでもあると、プライマリが正常でも画像付きのメッセージは失敗します。
fix-vision-lost = そのモデルが画像に対応していれば `vision = true` を設定してください。そうでなければ別のフォールバックを選ぶか、`[multimodal]` に `vision_model_provider` を設定してください。
finding-vision-lost-story = 1 つのリクエストがすべての候補に合う必要があるため、テキスト専用のフォールバックが 1 つあると ZeroClaw は画像を拒否します。多くのファミリーは `vision = true` がないとテキスト専用とみなされます。プライマリに `vision = true` があれば警告、なければ注記です。

finding-default-context = ZeroClaw は `{ $ref }` のコンテキストウィンドウのうち { $tokens } トークンしか使いません
finding-default-context-why = それを超えると古い履歴を捨て、モデルが扱えるターンを拒否することもあります。
fix-default-context =
    { $case ->
        [budget] エージェントのランタイムプロファイルに `max_context_tokens` を設定してください。`context_window` だけでは上限は上がりません。
       *[window] プロファイルの `context_window` にモデルの実際のサイズを設定し、エージェントのランタイムプロファイルに `max_context_tokens` を設定してください。
    }
finding-default-context-story = ZeroClaw はターン中にコンテキストのサイズをモデルに問い合わせません。プロファイルに `context_window` がなければ 32,000 トークンとみなし、ランタイムプロファイルに `max_context_tokens` がなければ履歴を 32,000 で切り詰めます。小さいモデルは先にあふれ、大きいモデルは早く忘れます。

finding-unused-setting = `{ $name }` には効果がありません
finding-unused-setting-why =
    { $case ->
        [budget] ZeroClaw はこれを読み取りません。ターンは日次または月次の上限で必ず止まります。
        [tool-log] ZeroClaw はこれを適用しません。この設定にかかわらず、トレースにはツールの引数と出力が記録されます。
        [family] ZeroClaw は、このファミリーのプロバイダーにはこれを送りません。
       *[other] ZeroClaw はこのキーを受け付けますが、値を使うことはありません。
    }
fix-unused-setting =
    { $case ->
        [budget] 削除してください。支出の上限を上げるには、`[cost]` の `daily_limit_usd` と `monthly_limit_usd` を引き上げてください。
        [history] 削除してください。残す履歴の量を決めるには、エージェントのランタイムプロファイルに `max_context_tokens` を設定してください。
        [tool-log] 削除してください。トレースが有効なら、そのファイルは非公開にしてください。
        [ollama-context] 削除し、Ollama サーバーが動く環境に `OLLAMA_CONTEXT_LENGTH` を設定してください。
        [max-tokens] 代わりに `max_tokens` を使ってください。
        [temperature] 代わりに `temperature` を使ってください。
       *[other] 削除してください。
    }
finding-unused-setting-story = ZeroClaw のスキーマにあり、問題なく読み込まれるものの、どのコードにも使われないキーがあります。たとえば、`[cost.enforcement]` 以下のすべて、ランタイムプロファイルの `context_compression`、`log_tool_io`、`ollama` プロファイルの `num_ctx` です。ZeroClaw は多くの既定値を自らファイルに書き込むため、zcdiag が報告するのは、値が変更されたキーと、既定値が誤解を招くキーだけです。

finding-limit-overridden = `{ $name } = { $value }` を設定しても、`{ $outer }` の上限 { $limit } は引き上げられません
finding-limit-overridden-why =
    { $case ->
        [daily] 全エージェントの 1 日の支出が合計 ${ $limit } に達すると、すべてのターンが拒否されます。
        [monthly] 全エージェントの 1 か月の支出が合計 ${ $limit } に達すると、すべてのターンが拒否されます。
        [actions] シェルコマンドやファイルの書き込みなどの操作が 1 時間に { $limit } 回に達すると、ZeroClaw はそれ以降の操作を拒否します。
        [rounds] ターンとその子エージェントは、モデルの呼び出しが合計 { $limit } 回に達すると止まります。
        [step] ストリーミングしないモデルの呼び出しは、{ $limit } 秒で打ち切られます。
        [channel] チャンネルでは、それより先に、{ $limit } 秒の数倍の時間でターン全体が打ち切られます。
       *[history] ZeroClaw は { $limit } トークンに達すると古い履歴を捨てます。
    }
fix-limit-overridden =
    { $case ->
        [window] モデルのコンテキストが実際にもっと大きいなら、`{ $outer }` を引き上げてください。そうでなければ、`{ $name }` を同じ値まで下げてください。
       *[other] 高いほうの上限を使いたい場合は、`{ $outer }` も引き上げてください。
    }
finding-limit-overridden-story = 同じ対象に上限が 2 つある場合、ZeroClaw は低いほうを適用します。それがファイルに書かれていない既定値でも同じです。たとえば、ランタイムプロファイルに `max_cost_per_day_cents = 5000` と書いても、`[cost]` の `daily_limit_usd` を引き上げるまでは 1 日 $10 で止まります。月次の予算、1 時間あたりの操作回数の上限、履歴のサイズ、制限時間も同様です。

finding-profile-budget-unused = `max_cost_per_day_cents = { $value }` はエージェント自身のターンを制限しません
finding-profile-budget-unused-why = 制限されるとしても、別のエージェントからこのエージェントに委任された作業だけです。自身のターンは、全エージェントの 1 日の支出が ${ $limit } に達するまで続きます。
fix-profile-budget-unused = 支出を抑えるには、`[cost]` の `daily_limit_usd` を下げてください。この上限はドル単位で、すべてのエージェントで共有されます。
finding-profile-budget-unused-story = ランタイムプロファイルの `max_cost_per_day_cents` はエージェントごとの 1 日の予算に見えますが、そのエージェントにプロンプトを送ったとき、ZeroClaw はこの値を確認しません。そのようなターンを止めるのは、`[cost]` の `daily_limit_usd` と `monthly_limit_usd` だけです。

finding-zero-limit = `{ $name } = 0` は「無制限」という意味ではありません
finding-zero-limit-why =
    { $case ->
        [actions] ZeroClaw は、シェルコマンドやファイルの書き込みなど、すべての操作を拒否します。
       *[budget] 呼び出しに少しでも費用がかかった時点から、ZeroClaw はすべてのターンを拒否します。
    }
fix-zero-limit = 到達することのない大きな値を設定してください。
finding-zero-limit-story = ZeroClaw の上限の多くは、0 にすると無効になります。しかし `max_actions_per_hour`、`daily_limit_usd`、`monthly_limit_usd` は無効にならず、上限がゼロになります。

finding-cron-without-agent = cron ジョブ `{ $job }` を実行するエージェントがありません
finding-cron-without-agent-why = ZeroClaw は、どのエージェントにも指定されていないジョブをスキップし、警告をログに残すだけです。
fix-cron-without-agent = いずれか 1 つのエージェントのテーブルで、`cron_jobs` に `"{ $job }"` を追加してください。
finding-cron-without-agent-story = `[cron.<alias>]` テーブルはジョブを定義するだけです。ジョブは、それを `cron_jobs` に挙げたエージェントの権限で実行されるため、シェルのジョブにもエージェントが必要です。

finding-cron-not-delivered = cron ジョブ `{ $job }` の回答は誰にも送られません
finding-cron-not-delivered-why =
    { $case ->
        [incomplete] 配信には `channel` と `to` の両方が必要です。
        [channel] その `channel` に該当するテーブルが `[channels]` の下にありません。
        [mode] ZeroClaw が回答を配信するのは、`mode` が `"announce"` の場合だけです。
       *[unset] このジョブには配信の設定がないため、実行されて成功と記録されても、回答を目にすることはありません。
    }
fix-cron-not-delivered = 回答を受け取るには、ジョブに次のような配信の設定を追加してください:
finding-cron-not-delivered-story = ZeroClaw は cron ジョブの出力をジョブの履歴に保存します。出力をチャットに送るのは、ジョブの `delivery` に `mode = "announce"`、`"telegram.home"` のような `channel`、宛先の `to` がそろっている場合だけです。ツールで作業を行うジョブに配信は不要なため、配信の設定がないジョブは注記にとどまります。
