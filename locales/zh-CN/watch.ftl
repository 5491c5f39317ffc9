gap-rows-missed = 跟踪日志丢弃了 { $until } 之前的一些行，`zcdiag watch` 也没有保留它们。
remedy-rows-missed = 请让它持续运行，或在 [observability] 下设置 `log_persistence = "rotating"`。

watch-started = 正在监视 { $place }
watch-started-untraced = 正在监视 { $place }。其跟踪日志已关闭，因此只能看到已存储的回合，且不保留任何内容。
watch-waiting = 正在等待。
watch-second-watcher = 这里已有另一个监视在运行。本监视也会报告，但不会记住已报告的内容。
watch-no-progress = 无法使用 { $path }（{ $reason }）。重启后将不会报告期间错过的内容。
watch-cannot-keep = 无法保留跟踪日志的行：{ $path }（{ $reason }）。监视继续进行。

watch-rows-missed = { $since } 至 { $until } 之间的行在读取前已被丢弃。可能有失败未被报告。
watch-daemon-down = 守护进程已停止。最后一次出现于 { $time }。
watch-daemon-up = 守护进程已恢复。启动于 { $time }。
watch-daemon-restarted = 守护进程已于 { $time } 重启。
watch-outage = 自 { $since } 起有 { $count } 个回合失败（{ $facts }）：{ $verdicts }。
watch-newest = 最近的一个：
watch-answered-again = 回合已恢复应答。
watch-sample = 这是来自 zcdiag watch 的测试。警报将发送到这里。

watch-sent = 已发送
watch-not-accepted = 服务拒绝了请求或无法连接
watch-exit-status = 退出状态为 { $status }
watch-too-slow = 已在 { $seconds } 秒后终止
watch-will-retry = { $receiver } 失败：{ $reason }。将重试。
watch-gave-up = { $receiver } 失败了 { $count } 次，已丢弃一条消息。
watch-outbox-full = 有 { $count } 条消息等待发往 { $receiver }，正在丢弃最旧的消息。
error-notify-extra = 通知需要 Apprise。请安装 `zcdiag[notify]`。
error-notify-url = 第 { $number } 个通知 URL 为空，或 Apprise 无法识别。示例：`ntfys://ntfy.sh/TOPIC`
