### この翻訳はモデルが作成しました (model-written translation)。

drill-error-no-binary = PATH に zeroclaw が見つかりません。--zeroclaw PATH でバイナリを指定してください。
drill-error-not-a-program = { $path } は実行できるプログラムではありません。--zeroclaw に zeroclaw バイナリのパスを指定してください。
drill-error-no-version = `{ $path } --version` が ZeroClaw のバージョンを返しませんでした。--zeroclaw にはラッパーではなくバイナリ本体を指定してください。
drill-error-too-old = { $path } は、ドリルに必要な ZeroClaw { $series } より古いバージョンです。--zeroclaw で新しいバイナリを指定してください。
drill-error-agent-does-not-start = ZeroClaw はエージェント `{ $agent }` を起動できません。理由は `zcdiag config-check` で確認してください。

drill-notice = 一時的な設定とダミーのキーを使い、ローカルサーバーに対して { $path } を実行します。

drill-list-own = ZeroClaw { $version }、エージェント { $agent }、現在のモデル: { $models }
drill-list-extra = 同じ条件で、fallback_models に { $model } を追加
drill-cut-before-output = 最初のリクエストをテキストの出力前に切断:
drill-cut-after-output = 最初のリクエストをテキストの途中で切断:
drill-cut-every-request = すべてのリクエストを切断:
drill-outcome-answered = 回復
drill-outcome-failed = ターン失敗
drill-outcome-void = 結果なし
drill-label-sent = 送信
drill-label-predicted = 予測
drill-label-shown = ターミナル
drill-label-note = 注記:
drill-request-streaming = { $model }、ストリーミング
drill-request-plain = { $model }、非ストリーミング
drill-request-answered = { $request }: 回答あり
drill-request-cut = { $request }: 切断
drill-request-none = リクエストなし

drill-note-stand-ins = 次のプロファイルはネットワークに接続するおそれがあるため、ドリルではそれぞれ類似のプロバイダーファミリーで代用しました: { $profiles }。
drill-note-unfaithful = ドリルでは、リクエストに影響する設定の一部を再現できなかったため、お使いの ZeroClaw は異なるリクエストを送る可能性があります。`zcdiag config-check` は、実際の設定からリクエストを予測します。
drill-note-refused = ZeroClaw は次のホストにも接続しようとしましたが、遮断しました: { $hosts }。
drill-recovers = ターミナルでは、現在の設定でストリームの切断 1 回から回復できます。WebSocket、RPC、ACP では、テキストが出た後の切断は再試行されません。
drill-needs-model = 現在の設定では、ストリームが 1 回切断されるとターンが終了します。モデルがもう 1 つあれば回復できます。[providers.models.{ $profile }] の fallback_models に追加してください。
drill-never-recovers = モデルをもう 1 つ追加しても、ストリームが 1 回切断されるとターンが終了します。`zcdiag config-check` を実行してください。
drill-as-predicted = すべてのリクエストが、{ $version } に対する config-check の予測どおりでした。
drill-not-as-predicted = リクエストが { $version } に対する config-check の予測と異なります。ドリルの結果を信頼し、その --json 出力を zcdiag のメンテナーに送ってください。
drill-timed-out = ZeroClaw がターンを終えなかったため停止させました。ドリルはここで終了します。--timeout で待ち時間を延ばしてください。
drill-did-not-run = ZeroClaw がターンを実行しなかったため、ドリルはここで終了します。ZeroClaw の出力は上記のとおりです。--zeroclaw がラッパーではなくバイナリ本体を指していることを確認してください。
