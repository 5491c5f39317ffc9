### この翻訳はモデルが作成しました (model-written translation)。

effect-reads = 読み取りだけを行う
effect-both = { $first }うえに、{ $second }
effect-by-rule = ユーザールールで { $effect } とされた { $name } を使う

effect-some-file = 何らかのファイル
effect-writes = { $name } に書き込む
effect-appends = { $name } に追記する
effect-edits = { $name } を編集する
effect-creates = { $name } を作成する
effect-deletes = { $name } を削除する
effect-moves = { $name } を移動する
effect-sets-permissions = { $name } の権限を変更する
effect-uploads = { $name } をアップロードする

effect-some-host = 別のマシン
effect-sends-data = { $name } に変更を送信する
effect-acts-by-get = { $name } の、何かを変更しそうな語を含む URL にアクセスする
effect-gets-private-host = GET でも何かが変更されうるプライベートホスト { $name } の URL にアクセスする
effect-gets-secret-path = { $name } の、Webhook のようにパスにキーを含むとみられる URL にアクセスする
effect-runs-remotely = { $name } を操作する

effect-changes-files = { $name } でファイルを変更する
effect-deletes-data = { $name } でデータを削除する
effect-changes-state = { $name } でローカルの状態を変更する
effect-adds-record = { $name } でレコードを追加する
effect-changes-settings = { $name } で設定を変更する
effect-changes-memory = { $name } でエージェントのメモリを変更する
effect-changes-repository = { $name } でリポジトリを変更する
effect-commits = { $name } でコミットを作成する
effect-discards-work = { $name } で作業内容を破棄する
effect-changes-database = { $name } でデータベースを変更する可能性がある
effect-changes-packages = { $name } でインストール済みパッケージを変更する
effect-changes-services = { $name } でプロセスやサービスを変更する
effect-builds = { $name } でビルド成果物を書き出す
effect-publishes = { $name } で公開を行う
effect-sends-message = { $name } でメッセージを送信する
effect-changes-remote = { $name } でリモートサービスを変更する
effect-deletes-remote = { $name } でリモートのデータを削除する
effect-operates-page = { $name } で Web ページを操作する
effect-operates-device = { $name } でデバイスを操作する
effect-starts-work = { $name } で別の作業を開始する
effect-schedules = { $name } でジョブを予約する
effect-runs-code = { $name } でコードを実行する
effect-not-known = 読み取り専用と確認できない { $name } を使う

effect-arguments-missing = 一部が記録されていない
effect-unparsed = zcdiag が解析できないシェル構文を使う
effect-no-parser = シェルコマンド（シェルパーサーが未インストールのため解析不可）を実行する
effect-too-complex = 長すぎるかネストが深すぎて解析できないコマンドを実行する
effect-redacted = ZeroClaw が一部を伏せたコマンドを実行する
effect-flattened = ターミナルでは 1 行に表示されるため、実際は複数のコマンドだった可能性がある
effect-differs-in-dash = 通常の sh では書き込みや別のコマンドと解釈されうる bash 構文を使う
effect-url-unseen = 実行時にしか分からない URL にアクセスする
effect-computed-command = 実行時にしか分からないコマンドを実行する
effect-computed-argument = 実行時にしか分からない引数を { $name } に渡す
effect-unknown-option = 読み取り専用と確認できないオプションを { $name } に渡す
effect-redefines = コマンド { $name } を再定義する
effect-sets-variable = プログラムの動作を変えうる { $name } を設定する

rules-teach = この動作はルールで zcdiag に教えられます。次の内容を { $path } に追加してください。EFFECT は、何も変更することがない場合は read-only に、それ以外は local、external、delegates のいずれかに置き換えてください。
effect-rules-unreadable = ルールファイル { $path } を読み取れません: { $reason }。
effect-rules-invalid = ルールファイル { $path } は有効な TOML ではありません: { $reason }。ルールは重複させず、1 行に 1 つずつ書いてください。例: tools."crm__lookup" = "read-only"
effect-rules-bad-key = ルールファイル { $path } のキー { $key } はルールではありません。引用符も含めて、tools."NAME"、programs."COMMAND"、urls."PATTERN"、profiles."FAMILY.ALIAS".runs_tools のいずれかの形で書いてください。
effect-rules-bad-switch = ルールファイル { $path } の { $key } には、引用符なしの true または false を設定する必要があります。
effect-rules-bad-effect = ルールファイル { $path } で { $key } に存在しない効果が指定されています。次から選んでください: { $choices }。
