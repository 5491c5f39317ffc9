### 本译文由模型撰写 (model-written translation)。

label-problem = 问题
problem-in-a-copy = 截至最后一条记录：{ $problem }
problem-next = 下一步：{ $help }
problem-since = 此问题始于 { $time }。

problem-daemon-down = 守护进程未在运行，因此所有渠道都得不到回答，任务也不会运行。它最后一次出现于 { $time }。
problem-daemon-stopped = 守护进程已于 { $time } 被停止，因此所有渠道都得不到回答，任务也不会运行。
help-daemon-down = 请用 `zeroclaw service start` 或 `zeroclaw daemon` 启动守护进程。
problem-over-daemon-down = 守护进程已恢复运行。

problem-token-refused = { $subject } 收不到消息，因为服务拒绝了它的令牌或密码。
help-token-refused = 请从该服务获取新的令牌或密码，填入 { $subject } 的配置，然后重启守护进程。
problem-over-token-refused = { $subject } 的凭据不再被拒绝。

problem-poll-conflict = 另一个进程正在用 { $subject } 的机器人令牌轮询（409 Conflict），因此消息可能会发到那个进程。
help-poll-conflict = 请停止使用 { $subject } 令牌的另一个进程，例如第二个守护进程或容器。如果找不到它，请获取新令牌。
problem-webhook-set = { $subject } 收不到消息，因为机器人设有 webhook，Telegram 会把消息发到那里（409 Conflict）。
help-webhook-set = 请用 Telegram 的 `deleteWebhook` 方法移除机器人的 webhook，或为 { $subject } 单独配一个机器人。
problem-over-poll-conflict = { $subject } 不再报告消息接收冲突。

problem-queue-blocked = { $subject } 上有一条消息反复处理失败，在它成功之前，后续消息都不会被读取。
help-queue-blocked = 请修复 { $subject } 上那条消息遇到的错误。在 Telegram 上，也可以调用 `deleteWebhook?drop_pending_updates=true` 并重启守护进程来清空队列，但这会丢弃所有等待中的消息。
problem-voice-blocks-queue = { $subject } 上有一条语音消息无法转写。ZeroClaw 会反复尝试，在成功之前不会读取任何后续消息。
help-voice-blocks-queue = 请修复该语音消息遇到的错误。如果想跳过该消息，请设置 `transcription.enabled = false` 并重启守护进程。
problem-over-queue-blocked = { $subject } 的队列不再阻塞。

problem-channel-failing = { $subject } 接收消息持续失败。
help-channel-failing = 请检查网络和 { $subject } 的设置，并确认没有其他进程在使用它的账户。`zeroclaw channel doctor` 可测试该渠道。
problem-over-channel-failing = { $subject } 不再报告失败。

problem-component-failing = 守护进程的 `{ $subject }` 组件持续失败。
help-component-failing = 请修复 `{ $subject }` 报告的错误，然后重启守护进程。`zeroclaw doctor` 可检查安装。
problem-over-component-failing = 守护进程的 `{ $subject }` 组件不再报告失败。

problem-budget-spent =
    { $key ->
        [monthly_limit_usd] 每月
       *[daily_limit_usd] 每日
    }预算已用完（已支出 { $spent }，上限 { $limit }），因此 ZeroClaw 会拒绝所有回合。
help-budget-spent = 请调高 `{ $key }` 并重启守护进程，或等待预算在 { $time } 重置。
problem-over-budget-spent = 回合不再因预算而被阻止。

problem-cron-failing = cron 任务 `{ $subject }` 已连续失败 { $count } 次。
help-cron-failing = 请修复该任务遇到的错误，或用 `zeroclaw cron pause { $id }` 暂停它。
problem-over-cron-failing = cron 任务 `{ $subject }` 不再失败。

problem-heartbeat-failing = 有一个心跳任务已连续失败 { $count } 次。
help-heartbeat-failing = `{ $command }` 会给出原因和修复方法。
problem-over-heartbeat-failing = 心跳不再失败。

problem-reply-held = { $subject } 上有一条回复因服务的速率限制而尚未送达。
help-reply-held = 请等待，不要重发请求。速率限制允许时，ZeroClaw 会在 { $subject } 上发送该回复。
problem-over-reply-held = { $subject } 上的回复不再受阻。

label-waiting = 等待中

status-all-well = 没有需要你处理的事项。
status-needs-you = 需要你处理：{ $summary }。
status-count-problems = { $count } 个问题
status-count-open = { $count } 个未结的回合
status-count-waiting = { $count } 个未得到回答的请求
status-count-unreadable = { $count } 个无法读取的来源

status-no-daemon = 没有守护进程的记录。
status-daemon-runs = 守护进程正在运行。
status-daemon-last-seen = 守护进程自 { $time } 起未再运行。
status-running = 有 { $count } 个回合正在进行。
status-watching = `zcdiag watch` 正在运行。
status-not-watching = `zcdiag watch` 未在运行。

status-sender = { $channel } 上的 { $sender }
status-job = cron 任务 { $name }
status-call =
    { $status ->
        [ran] 它运行过：
       *[other] 它可能运行过：
    }
status-to-resume = 要完成它：
status-to-explain = 要了解如何完成它：
status-to-mark-done = 如果已处理完：
status-more = `{ $command }` 可列出另外 { $count } 项。
status-terminal-turns = 有 { $count } 个终端回合没有结束记录。要记录结束方式，请用 `zcdiag run -- zeroclaw agent` 启动终端。
status-clear-them = `{ $command }` 可清空此列表。
status-safe-to-resend = 标为 SAFE 的请求没有产生任何影响，因此发送者可以重发。
status-look-first = 重发未标为 SAFE 的请求之前，请先查看原因：
status-to-dismiss = 发送者得到回答后，请求就会从此列表中移除。也可以用此命令移除：
