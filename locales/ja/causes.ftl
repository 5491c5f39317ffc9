### この翻訳はモデルが作成しました (model-written translation)。

cause-stream-closed = 回答が完了する前に、エンドポイントがストリームを閉じました。
cause-connection-lost = エンドポイントとの接続が切れました。
cause-idle-timeout = エンドポイントから長時間何も届かず、ZeroClaw が待機を打ち切りました。
cause-unreachable = ZeroClaw がエンドポイントに接続できませんでした。
cause-provider-error = プロバイダー、またはその手前のプロキシでエラーが起きました。
cause-rate-limited = プロバイダーのレート制限に達しました。この種の制限は、少し待つと解除されます。
cause-quota = プロバイダーでのアカウントのクレジット、プラン、または使用量の上限では、このリクエストをまかなえません。
cause-auth = キーまたはログインがないか、拒否されました。
cause-model-not-found = エンドポイントはこのモデルを提供していません。
cause-request-rejected = プロバイダーがリクエストを拒否しました。
cause-context-overflow = リクエストがモデルのコンテキストウィンドウを超えています。
cause-empty-response = モデルがテキストもツール呼び出しも返しませんでした。
cause-output-limit = 回答が出力トークンの上限で打ち切られました。
cause-iteration-limit = ターンが、ZeroClaw のツール呼び出しのラウンド数の上限に達しました。
cause-tool-loop = モデルが同じツール呼び出しを繰り返し続けたため、ZeroClaw がターンを停止しました。
cause-budget = ZeroClaw 自体の支出上限に達しました。
cause-turn-timeout = ターンが ZeroClaw の制限時間を超えました。
cause-cancelled = ユーザー、クライアント、または新しいメッセージがターンを停止しました。
cause-delivery-failed = チャンネルが返信を受け付けませんでした。
cause-config = 現在の設定では、ZeroClaw はこのターンを実行できません。
cause-other = エラーに原因が示されていません。
failure-then = その後
failure-after = { $length } 後
failure-times = { $count } 回

advice-finding = { " " }(config-check: { $id })
advice-single-candidate = ZeroClaw { $until } は、エージェントのモデルが 1 つだけだと、途切れたストリームを再試行しません。{ $since } にアップグレードするか、`zcdiag config-check --fix` を実行してください。
advice-cron-reruns = cron がジョブを最初から再試行しました。再試行ではツールも再び実行されます。止めるには `reliability.scheduler_retries = 0` を設定してください。
advice-primary-cannot-stream = エージェントの最初のモデルがストリーミングできないため、ZeroClaw はこのターンをフォールバックのモデルに送りました。
advice-flaky = 再発する場合は、`zcdiag probe --repeat 5` でエンドポイントをテストしてください。
advice-unreachable = モデルサーバーを起動するか [{ $profile }] の `uri` を修正してください。
advice-rate-limited = 1 分ほど待ってください。続く場合は、[{ $profile }] の `fallback` に別のプロバイダーのプロファイルを指定してください。
advice-quota = プロバイダーでクレジットの追加か上限の引き上げを行うか、[{ $profile }] の `fallback` に別のプロバイダーのプロファイルを指定してください。
advice-auth = 有効な `api_key` を [{ $profile }] に設定してから `zcdiag probe` でテストしてください。
advice-model-not-found = [{ $profile }] の `model` または `uri` を修正してから `zcdiag probe` でテストしてください。
advice-request-rejected = エラーに設定名があれば、[{ $profile }] でその設定を変更し、`zcdiag probe` でテストしてください。この会話で先ほどまで同じ設定で動いていた場合は、新しい会話を始めてください。
advice-context-overflow = 新しい会話を始めてください。あふれる前に ZeroClaw が古いメッセージを捨てるようにするには、[{ $profile }] の `context_window` をモデルの実際のサイズに設定してください。
advice-overflow-sized = このモデルが扱えるのは最大 { $limit } トークンです。新しい会話を始めてください。あふれる前に ZeroClaw が古いメッセージを捨てるようにするには、[{ $profile }] に `context_window = { $value }` を設定してください。
advice-overflow-despite-setting = このモデルが扱えるのは最大 { $limit } トークンです。新しい会話を始めてください。ZeroClaw はリクエストのサイズを推定しているだけなので、再発する場合は [{ $profile }] の `context_window` を下げてください。
advice-output-limit = [{ $profile }] の `max_tokens` を増やすか、一度に依頼する量を減らしてください。
advice-output-limit-fixed = 一度に依頼する量を減らしてください。ZeroClaw は Gemini では `max_tokens` を無視し、常に独自の上限を送ります。
advice-iteration-limit = エージェントのランタイムプロファイルで `max_tool_iterations` を増やすか、タスクを分割してください。
advice-tool-rounds = 1 ターンで行えるツール呼び出しは最大 { $limit } ラウンドです。[{ $table }] の `max_tool_iterations` を増やすか、タスクを分割してください。
advice-shared-tool-rounds = エージェントとその委任先が、共有しているツール呼び出しのラウンド数を使い切りました。[{ $table }] の `max_execution_tree_iterations` を増やすか、タスクを分割してください。
advice-tool-loop = モデルが呼び出しを繰り返す理由を調べ、代わりに何をすべきかをプロンプトで伝えてください。ポーリングのように意図した繰り返しなら、そのツールを `pacing.loop_ignore_tools` に追加してください。
advice-approval = モデルが、承認されなかった呼び出しを再び要求しました。対話型ターミナルなど、呼び出しを承認できる場所からプロンプトを送ってください。または、そのツールを [{ $table }] の `auto_approve` に追加し、`always_ask` から外してください。その場合、このツールの呼び出しはすべて確認なしで実行されます。
advice-repeated-failure = 同じツール呼び出しが、同じエラーで何度も失敗しました。失敗の原因を直すか、別の方法で行うようモデルに伝えてください。
advice-budget = [cost] の `daily_limit_usd` と `monthly_limit_usd` のうち、達したほうの上限を引き上げるか、翌日または翌月まで待ってください。
advice-budget-day = ZeroClaw はその日に { $spent } を使っており、1 日の上限は { $limit } です。[cost] の `daily_limit_usd` を引き上げるか、UTC の午前 0 時まで待ってください。
advice-budget-month = ZeroClaw はその月に { $spent } を使っており、1 か月の上限は { $limit } です。[cost] の `monthly_limit_usd` を引き上げるか、翌月まで待ってください。
advice-budget-agent = エージェント { $agent } はその日に { $spent } を使っており、このエージェントの 1 日の上限は { $limit } です。[{ $table }] の `max_cost_per_day_cents` を引き上げるか、UTC の午前 0 時まで待ってください。
advice-config = `zcdiag config-check` を実行して、問題のある設定を見つけてください。
advice-delivery-failed = このマシンからチャットサービスに接続できることと、チャンネルのトークンが有効であることを確認してください。
advice-delivery-wait = ボットの送信したメッセージが多すぎるため、チャットサービスが { $length }待つよう求めています。設定を変更する必要はありません。
advice-delivery-flood = ボットの送信したメッセージが多すぎるため、チャットサービスが送信を制限しています。1 分ほど待ってください。設定を変更する必要はありません。
advice-delivery-outage = チャットサービス側でエラーが起きました。数分待ってください。
advice-delivery-refused = チャットサービスは、上記の理由でこのメッセージだけを拒否しました。長さや書式が理由なら、プレーンテキストの短い回答を依頼してください。
advice-delivery-token = チャットサービスがボットのトークンを拒否しました。チャンネルの設定に有効なトークンを入れ、ZeroClaw を再起動してください。
advice-delivery-forbidden = ボットはこのチャットへの書き込みを許可されていません。ブロックを解除するか、グループに追加し直すか、投稿の権限を与えてください。
advice-step-timeout = モデルの 1 回の応答が、`pacing.step_timeout_secs` の制限時間を超えました。この値を増やしてください。
advice-channel-timeout = `channels.message_timeout_secs` を増やしてください。チャンネルのターンに使える時間は、この秒数に、許可されたツール呼び出しのラウンド数（最大 4 まで）を掛けたものです。
advice-request-timeout = リクエストが、[{ $profile }] の `timeout_secs` の制限時間を超えました。この値を増やしてください。
advice-request-timeout-fixed = リクエストが、このプロバイダーに対する ZeroClaw の制限時間を超えました。このプロバイダーでは `timeout_secs` は無視されます。一度に依頼する量を減らすか、[{ $profile }] でより速い `model` を選んでください。
advice-idle-anthropic = ZeroClaw は、Anthropic のストリームで 90 秒間データが届かないと待機を打ち切ります。これは設定では変更できません。ログには接続断として記録されます。
advice-idle-movable = { $seconds } 秒間データが届かず、ZeroClaw が待機を打ち切りました。もっと長く待つには、[{ $profile }] の `timeout_secs` を { $seconds } より大きくしてください。
advice-idle-fixed = 300 秒間データが届かず、ZeroClaw が待機を打ち切りました。このプロバイダーでは、この時間を設定で変更できません。
advice-idle-upgrade = 300 秒間データが届かず、ZeroClaw が待機を打ち切りました。もっと長く待つには、ZeroClaw { $since } 以降を使い、`timeout_secs` を 300 より大きくしてください。
advice-overloaded = 1 分ほど待ってください。続く場合は、[{ $profile }] の `fallback` に別のプロバイダーのプロファイルを指定してください。
advice-wait = プロバイダーは { $length }待つよう求めています。早く再開するには、[{ $profile }] の `fallback` に別のプロバイダーのプロファイルを指定してください。
advice-window = 使用量の上限がリセットされるのを待つか、プロバイダーで上限を引き上げるか、[{ $profile }] の `fallback` に別のプロバイダーのプロファイルを指定してください。
advice-plan = このリクエストはプランの対象外です。プランを更新または変更するか、[{ $profile }] で別の `model` を選んでください。
advice-over-limit-alone = このリクエストだけでプロバイダーの 1 分あたりのトークン上限を超えるため、待っても解決しません。新しい会話を始めるか、[{ $profile }] の `max_tokens` を下げるか、上位のティアに移ってください。
advice-login = エラーに示されたコマンドか、`zeroclaw auth login --model-provider NAME` で再度サインインしてください。NAME は `openai-codex`、`gemini`、`xai` のいずれかです。それ以外のプロバイダーでは、[{ $profile }] の `api_key` に新しいトークンを設定してください。
advice-account = プロバイダーは、このアカウントにこのリクエストを許可していません。プロバイダーに利用を申請するか、[{ $profile }] に別のアカウントの `api_key` を設定してください。
advice-forbidden = [{ $profile }] の `api_key` が有効で、このモデルの利用を許可されていることを確認してから、`zcdiag probe` でテストしてください。別のマシンではそのキーが使える場合、プロバイダーがこのネットワークか国からの接続を遮断しています。
advice-region = プロバイダーは、リクエスト元の国または地域にサービスを提供していません。そこで利用できるプロバイダーかモデルを使ってください。
advice-content-filter = コンテンツフィルターがリクエストを止めました。プロンプトを言い換えてください。以前のメッセージやツールの出力にフィルターが反応した場合は、新しい会話を始めてください。
advice-history = この会話の過去のメッセージをプロバイダーが拒否しています。ZeroClaw はそのメッセージをプロンプトのたびに送り直します。ターミナルかチャットで `/new` と入力し、新しい会話を始めてください。新しい会話でも同じように失敗する場合は、[{ $profile }] で別の `model` を選んでください。
advice-replayed-reasoning = ZeroClaw が送り返すモデルの過去の推論を、プロバイダーが拒否しています。[{ $profile }] に `replay_assistant_reasoning = false` を設定してください。
advice-system-role = このモデルは、ZeroClaw が送る形式のシステムメッセージを受け付けません。[{ $profile }] に `merge_system_into_user = true` を設定してください。この設定は `custom`、`ollama`、`llamacpp` のプロファイルで有効です。
advice-responses-only = プロバイダーは、このリクエストを Responses API でしか受け付けません。[{ $profile }] に `wire_api = "responses"` を設定してください。この設定は `openai` と `custom` のプロファイルでは有効ですが、他のほとんどでは効きません。
advice-responses-unavailable = プロバイダーはこのリクエストを Responses API でしか受け付けませんが、[{ $profile }] はその API を使えません。別の `model` を選ぶか、プロバイダーの `uri` と `wire_api = "responses"` を設定した `custom` プロファイルをエージェントに指定してください。
advice-max-tokens = リクエストで指定した回答の長さの上限が、モデルの出力できる長さを超えています。[{ $profile }] の `max_tokens` を、エラーに示された上限以内に下げてください。
advice-tool-schema = プロバイダーが、ツールの定義またはツールの数を理由に拒否しています。MCP サーバーなどの定義元でツールを修正するか、そのツールを [{ $table }] の `excluded_tools` に追加してください。
advice-bad-generation = モデルが不正なツール呼び出しを生成しました。再試行で成功することがよくあります。
advice-blocked = エンドポイント手前のファイアウォールが、このマシンを遮断しています。[{ $profile }] の `uri` を確認するか、VPN なしで試すか、エンドポイントの管理者にリクエストの許可を依頼してください。
advice-cannot-load = サーバーがこのモデルを読み込めません。理由はサーバーのログにあります。メモリを空けるか、サーバーを更新するか、[{ $profile }] でより小さい `model` を選んでください。
advice-loading = サーバーはまだモデルを読み込んでいます。完了するまで待ってください。
advice-certificate = サーバー証明書が独自の CA のものなら、[{ $profile }] の `tls_ca_cert_path` にその CA のファイルを設定してください。このキーを読むのは chat completions のプロファイルだけです。それ以外では、変数 `SSL_CERT_FILE` にファイルのパスを設定してください。サーバー証明書は、有効期間内で、このホスト名を含み、CA 証明書そのものでないことが必要です。
advice-scheme = [{ $profile }] の `uri` を修正してください。そのポートに合わせて `http://` か `https://` で始める必要があります。
advice-path = サーバーのこのパスにモデルの API はありません。[{ $profile }] の `uri`（通常は `/v1` で終わります）か、プロキシの経路を修正してください。
advice-password = モデルの手前の Web サーバーがユーザー名とパスワード（basic auth）を求めています。[{ $profile }] の `uri` のホストの前に `user:password@` を書いてください。キーとパスワードは同じヘッダーで送られるため、`api_key` のない `custom` プロファイルを使ってください。
advice-network = ホストが見つからないか、到達できません。[{ $profile }] の `uri`、次にネットワーク、VPN、ファイアウォールを確認してください。
advice-network-fixed-address = ZeroClaw がプロバイダーに接続できませんでした。このマシンのネットワーク、VPN、ファイアウォールを確認してください。
advice-tool-format = ZeroClaw はモデルのツール呼び出しを解析できませんでした。サーバーが対応していれば [{ $profile }] に `native_tools = true` を設定するか、別の `model` を選んでください。
advice-proxy = プロキシが接続を拒否しました。[proxy] または `HTTPS_PROXY` のアドレス、ユーザー、パスワードを確認してください。
advice-vision = モデルとすべてのフォールバックが画像に対応している必要があります。対応していれば、それぞれのプロファイルに `vision = true` を設定してください。そうでなければ、[{ $profile }] に `vision = false` を設定し、`multimodal.vision_model_provider` に `vision = true` のプロファイルを指定してください。
advice-needs-stream = このエンドポイントはストリーミングのリクエストしか受け付けませんが、ZeroClaw は再試行、`-m` のプロンプト、cron ジョブではストリーミングしません。これらには [{ $profile }] で別の `model` を選んでください。
advice-no-tools = ツールを呼び出せる `model` を選ぶか、[{ $profile }] に `native_tools = false` を設定してください。ZeroClaw の古いリリースでは、この設定は `custom` と `groq` のプロファイルでのみ有効です。
advice-own-window = リクエストが [{ $profile }] の `context_window` を超えるため、ZeroClaw は送信しませんでした。この値をモデルの実際のサイズに設定してください。すでに正しい場合は、新しい会話を始めるか、より大きいモデルを使ってください。
advice-window-set = リクエストには約 { $needed } トークンが必要ですが、[{ $profile }] の `context_window` が { $limit } のため、ZeroClaw は送信しませんでした。この値をモデルの実際のサイズに設定してください。すでに正しい場合は、新しい会話を始めるか、より大きいモデルを使ってください。
advice-window-assumed = リクエストには約 { $needed } トークンが必要ですが、ZeroClaw はモデルの上限を { $limit } とみなしているため、送信しませんでした。[{ $profile }] の `context_window` をモデルの実際のサイズに設定してください。
advice-context-budget = ZeroClaw の指示とツールだけで { $needed } トークンを使いますが、リクエスト全体の上限は { $limit } です。[{ $table }] の `{ $key }` を増やしてください。モデルがそれ以上扱えない場合は、より大きいモデルを使うか、一部のツールを無効にしてください。
advice-too-large = リクエストのバイト数が多すぎます。新しい会話を始め、大きな画像やファイルは含めないでください。
advice-upstream-down = ゲートウェイが背後のサーバーから応答を得られませんでした。自分のサーバーなら稼働しているか確認してください。
advice-timeout = モデルの応答が、手前のプロキシの制限時間を超えました。自分のプロキシなら、タイムアウトを延ばしてください: { $settings }。
advice-timer = どの試行も { $seconds } 秒で切れたため、プロキシのタイムアウトがリクエストを打ち切っています。そのタイムアウトを延ばしてください: { $settings }。
advice-timer-likely = ストリームがほぼちょうど { $seconds } 秒で切れたため、プロキシのタイムアウトが疑われます。プロキシにその値のタイムアウトがあれば、延ばしてください: { $settings }。

advice-hop-timeout = { $hop } がモデルの応答を待ちきれませんでした。その設定の `{ $setting }` を延ばしてください。
advice-hop-too-large = { $hop } がこのサイズのリクエストを拒否しました。その設定の `{ $setting }` を引き上げてください。
advice-hop-upstream-down = { $hop } が背後のサーバーから応答を得られませんでした。そのサーバーを起動するか、`{ $setting }` を修正してください。
advice-hop-overloaded = リクエストがモデルに届く前に、{ $hop } が拒否しました。しばらく待つか、このプロキシを自分で運用しているなら `{ $setting }` のレートを引き上げてください。
advice-hop-rate-limited = リクエストがモデルに届く前に、{ $hop } が拒否しました。しばらく待つか、このプロキシを自分で運用しているなら `{ $setting }` のレートを引き上げてください。
advice-hop-context-overflow = `{ $setting }` などで { $hop } のコンテキストを広げ、[{ $profile }] の `context_window` を同じサイズにしてください。モデルがそのサイズに対応している必要があります。
advice-hop-unreachable = { $hop } が起動していないか、[{ $profile }] の `uri` にありません。`{ $setting }` で起動してください。
advice-hop-model-not-found = { $hop } にこのモデルがありません。`{ $setting }` を実行するか、[{ $profile }] の `model` を修正してください。
advice-hop-no-tools = { $hop } は、ツール呼び出しに対応しない状態で起動されています。`{ $setting }` を付けて再起動してください。
advice-hop-gateway-budget = { $hop } の予算を使い切りました。エラーが示すモデル、キー、チームの `{ $setting }` を引き上げるか、期間の終了を待ってください。
advice-hop-gateway-key = { $hop } はこのキーを知りません。[{ $profile }] の `api_key` にその `{ $setting }` か、発行されたキーを設定してください。
advice-hop-upstream-key = { $hop } はお使いのキーを受け入れましたが、その先のプロバイダーが、{ $hop } の使うキーを拒否しました。{ $hop } の設定で、このモデルの `{ $setting }` を修正してください。
advice-hop-gateway-model = [{ $profile }] の `model` に、{ $hop } の設定の `{ $setting }` にある名前を指定してください。
advice-litellm-log = LiteLLM は理由をストリーム内で送りますが、ZeroClaw はそれを捨てます。LiteLLM のログを確認してください。
advice-cloudflare-timeout = Cloudflare がモデルの応答を待ちきれませんでした。この上限は Enterprise プランでしか延ばせません。Cloudflare を経由しない名前でサーバーに接続するか、より速いモデルを使ってください。
advice-cloudflare-origin = Cloudflare が背後のサーバーに接続できませんでした。自分のサーバーなら、サーバーと（使っていれば）トンネルが稼働していること、証明書が有効であることを確認してください。

note-unchecked-release = zcdiag は、実際に動作する ZeroClaw { $version } では検証されていません。このリリースについての知識は、リリースノートとソースの一部だけに基づいています。
