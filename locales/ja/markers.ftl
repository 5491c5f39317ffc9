### The markers that ZeroClaw writes. They are matched, so they must stay exactly as it has them.

turn-stream-interrupted = [ストリームが中断されました]
turn-interrupted-by-user = [ユーザーによって中断されました]
turn-cancelled-client-rpc = [クライアント経由でターンがキャンセルされました]
turn-tool-interrupted-before-result = [このツールが結果を生成する前にユーザーによって中断されました]
turn-failed = [ターンが失敗しました]
