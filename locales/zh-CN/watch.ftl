### 本译文由模型撰写 (model-written translation)。

gap-rows-missed = 跟踪日志丢弃了 { $until } 之前的一些行，`zcdiag watch` 也没有保留它们。
remedy-rows-missed = 请让它持续运行，或在 [observability] 下设置 `log_persistence = "rotating"`。

watch-started = 正在监视 { $place }
watch-started-untraced = 正在监视 { $place }。其跟踪日志已关闭，因此只能看到已存储的回合，且不保留任何内容。
watch-waiting = 正在等待。
watch-second-watcher = 这里已有另一个监视在运行。本监视也会报告，但不会记住已报告的内容。

watch-no-progress = 无法使用 { $path }（{ $reason }）。警报会继续发送，但在该文件恢复可写之前，重启可能导致部分警报重复或丢失。
watch-progress-damaged = { $path } 已损坏（{ $reason }），已被移到别处。警报会继续发送，但先前的警报可能已丢失。`zcdiag status` 可显示仍未了结的事项。
watch-cannot-keep = 无法在 { $path } 中保留跟踪日志的行（{ $reason }）。警报会继续发送，但较长的回合可能无法得到完整的说明。
watch-rules-broken = 警报会继续发送，但在规则文件修好之前，任何回合都不会被判定为安全。{ $error }
watch-cannot-judge = 回合 { $id } 可能需要人工处理，但无法对它作出判定。{ $error }
watch-internal-error = zcdiag 发生了内部错误（{ $type }）。请设置 ZCDIAG_TRACEBACK=1 并运行 `zcdiag status`，查看出错位置。
watch-reply-failed = `zeroclaw channel send` 在 { $channel } 上失败：{ $reason }。请你亲自告知回合 { $id } 的发送者不要重发该请求。

watch-rows-missed = { $since } 至 { $until } 之间的行在读取前已被丢弃。可能有失败未被报告。
watch-daemon-down = 守护进程已停止。最后一次出现于 { $time }。
watch-daemon-up = 守护进程已恢复。启动于 { $time }。
watch-daemon-restarted = 守护进程已于 { $time } 重启。
watch-sample = 这是来自 zcdiag watch 的测试。警报将发送到这里。

notify-source = { $host } 上的 ZeroClaw
notify-turn =
    { $verdict ->
        [answered] 回合 { $id }
       *[other] 回合 { $id }（{ $verdict }）
    }
notify-job = cron 任务 { $name }
notify-place =
    { $transport ->
        [terminal] 终端
        [one-shot] 脚本（agent -m）
        [websocket] 网页聊天
        [rpc] RPC 客户端
        [acp] 编辑器
        [channel] 聊天
        [webhook] Webhook
        [cron] cron 任务
        [heartbeat] 心跳任务
       *[unknown] ZeroClaw
    }
label-sender = 来自
label-ran = 已运行
label-may-have-run = 可能已运行
notify-times = { $call }（{ $count } 次）
notify-sender-is-told = zcdiag 正在聊天中警告发送者。

notify-title-repeated = { $place }：某项操作被执行了不止一次
notify-title-delegate-failed = { $place }：后台工作在回答之后失败
notify-title-reply-lost = { $place }：有回答未送达
notify-title-half-done =
    { $asker ->
        [job] { $place }：有一次运行只完成了一部分
       *[person] { $place }：有一个请求只完成了一部分
    }
notify-title-maybe-half-done =
    { $asker ->
        [job] { $place }：有一次运行可能已执行了一部分
       *[person] { $place }：有一个请求可能已执行了一部分
    }
notify-title-cut-short = { $place }：有回答被截断
notify-title-failed =
    { $asker ->
        [job] { $place }：有一次运行失败
       *[person] { $place }：有一个请求未得到回答
    }

notify-lead-repeated =
    { $asker ->
        [job] 任务中断后又从头运行，因此某项操作被再次执行。
       *[person] 请求中断后又被重发，因此某项操作被再次执行。
    }
notify-lead-delegate-failed = 该回合已得到回答，但它交给另一个智能体的工作失败了。该请求可能只完成了一部分。
notify-lead-reply-lost = 智能体已完成工作，但回答未送达。
notify-lead-half-done = 该回合在部分工作已执行之后中断。
notify-lead-maybe-half-done = 该回合在一个调用之后中断，而该调用可能已更改了某些内容。
notify-lead-cut-short = ZeroClaw 报告成功，但回答不完整。
notify-lead-failed =
    { $verdict ->
        [safe] 没有任何操作生效。
        [fix-first] 没有任何操作生效，但在排除原因之前，它仍会以同样的方式失败。
        [answered] 后来的一次尝试已得到回答。
        [unsafe] 先前或后来的一次尝试已执行了部分工作。
       *[unknown] 记录无法排除本次或先前的尝试已更改了某些内容。
    }

notify-next-repeated = 请核实哪些操作被重复执行；如有影响，请撤销多做的部分。
notify-next-delegate-failed = 请核实另一个智能体做了什么，然后只安排完成剩余的部分。
notify-next-reply-lost =
    { $asker ->
        [job] 工作已完成，因此不要再次运行该任务。
       *[person] 请让智能体重复它的回答。重发请求会把工作再做一遍。
    }
notify-next-half-done =
    { $asker ->
        [job] 请核实已执行的内容，并手动完成剩余的部分。再次运行该任务会重复已执行的操作。
        [sender] 请核实已执行的内容，并让发送者只请求剩余的部分。“再试一次”可能会重复已执行的操作。
       *[person] 请核实已执行的内容，并只请求剩余的部分。同一提示词可能会重复已执行的操作。
    }
notify-next-cut-short =
    { $asker ->
        [job] 请检查该任务的结果是否可用。
       *[person] 请让智能体给出回答的剩余部分。
    }
notify-next-failed =
    { $asker ->
        [job]
            { $verdict ->
                [safe] 请等待该任务下次运行；如果不能等，请自行启动它。
                [fix-first] 请在该任务下次运行之前排除原因。
               *[unknown] 请在该任务再次运行之前核实它做了什么。
            }
       *[person]
            { $verdict ->
                [safe] 可以重发该请求。
                [fix-first] 请先排除原因，之后才可以重发该请求。
                [answered] 无需再做任何操作。
               *[unknown] 重发该请求之前，请先核实已做了什么。
            }
    }

notify-title-outage =
    { $waiting ->
        [0] { $place }：回合持续失败
       *[other] { $place }：回合持续失败，有 { $waiting } 人在等待
    }
notify-title-recovery =
    { $waiting ->
        [0] { $place }：回合已恢复应答
       *[other] { $place }：回合已恢复应答，但仍有 { $waiting } 人在等待
    }
notify-outage-count = 自 { $since } 起已有 { $count } 个回合失败（{ $cause }）。
notify-outage-doubtful =
    { $count ->
        [0] 这些回合都没有任何操作生效。
       *[other] 其中有 { $count } 个无法确定能否安全地重复，因此请先核实。
    }
notify-still-waiting =
    { $waiting ->
        [1] ZeroClaw 不会回头处理失败的请求。请告知此人智能体已恢复工作。
       *[other] ZeroClaw 不会回头处理失败的请求。请告知这些人智能体已恢复工作。
    }

notify-title-problem =
    { $id ->
        [daemon-down] ZeroClaw 的守护进程未在运行
        [token-refused] { $subject }：令牌被拒绝，因此收不到消息
        [poll-conflict] { $subject }：消息被发到了别处
        [queue-blocked] { $subject }：一条消息阻塞了其他所有消息
        [channel-failing] { $subject }：无法接收消息
        [reply-held] { $subject }：有回复因速率限制而受阻
        [cron-failing] cron 任务 { $subject } 持续失败
        [heartbeat-failing] 心跳持续失败
        [budget-spent] ZeroClaw 的预算已用完
       *[other] { $subject } 持续失败
    }
notify-title-problem-over =
    { $id ->
        [daemon-down] ZeroClaw 的守护进程已恢复
        [budget-spent] ZeroClaw 的预算不再阻止回合
        [cron-failing] cron 任务 { $subject }：问题已消除
       *[other] { $subject }：问题已消除
    }
notify-title-restarted = ZeroClaw 的守护进程已重启
notify-title-rows-missed = 可能漏掉了失败的回合
notify-rows-missed-fix = 要避免这种情况，请在 [observability] 下设置 `log_persistence = "rotating"`。
notify-title-reply-failed = 未能警告某位发送者
notify-title-watch-fault = zcdiag watch 需要你处理

reply-half-done = 那个请求没有完成，但其中一部分已经执行了。再次发送该请求，或让我再试一次，都可能重复执行这一部分。请先核实哪些已经完成，然后只让我做剩下的部分。
reply-maybe-half-done = 那个请求没有完成，而且其中一部分可能已经执行了。再次发送该请求，或让我再试一次，都可能重复执行这一部分。请先核实哪些已经完成，然后只让我做剩下的部分。
reply-answer-lost = 那个请求已经执行了，但回答没能送达本聊天。再次发送该请求可能会重复执行这项工作。请改为让我把回答再说一遍。

watch-sent = 已发送
watch-not-accepted = 服务拒绝了请求或无法连接
watch-exit-status = 退出状态为 { $status }
watch-too-slow = 已在 { $seconds } 秒后终止
watch-system-error = 系统报告“{ $reason }”
watch-will-retry = { $receiver } 失败：{ $reason }。将重试。
watch-gave-up = { $receiver } 失败了 { $count } 次，已丢弃一条消息。
watch-outbox-full = 有 { $count } 条消息等待发往 { $receiver }，正在丢弃最旧的消息。
error-notify-extra = 通知需要 Apprise。请安装 `zcdiag[notify]`。
error-notify-url = 第 { $number } 个通知 URL 为空，或 Apprise 无法识别。示例：`ntfys://ntfy.sh/TOPIC`
