gap-source-unrecognised = { $source } には ZeroClaw のものと認識できる内容がありません。
remedy-unrecognised = zcdiag が読めるのは、トレース、ストア、スクロールバック、クライアントのフレーム、サービスのログ、エラー行です。
