### 本译文由模型撰写 (model-written translation)。

resume-nothing-sent = 未发送任何内容。
resume-obstacle-nothing-to-finish = 只有已中断且可能已产生影响的回合才能续做。
resume-obstacle-not-local = 只有终端回合和 -m 回合才能续做，因为续做其他回合可能会用你的工具执行别人的请求。
resume-obstacle-no-install = 回合只能在原先运行它的安装上续做。
resume-obstacle-marked-done = 此回合已标记为已处理。如果仍要续做，请先运行 `{ $undo }`。
resume-obstacle-no-results = 没有任何跟踪日志包含为此请求发起的全部调用，因此无法将它们提供给模型。跟踪日志开启时，`zcdiag run` 会记录这些调用。
resume-obstacle-tracing-off = 跟踪日志已关闭，因此不会有任何记录表明该回合已完成。请先在 [observability] 下设置 `log_persistence = "rotating"`。
resume-obstacle-no-agent = 没有记录表明此回合由哪个智能体运行。`zcdiag run` 会记录这一点。
resume-obstacle-no-request = 没有记录包含请求的原文。`zcdiag run` 会记录原文。
resume-obstacle-other-work = 此回合本身什么都没做。存疑的是另一个回合；如果两者是同一个请求，请用那个回合的 ID 续做它。
resume-obstacle-go-running = 另一个回合此刻可能正在完成此请求。请等它结束。
resume-just-resumed = 本命令启动之后，此请求又被继续处理过。`zcdiag explain` 可说明其结果。
resume-later-go = 此请求后来又被继续处理过。`{ $command }` 可说明其结果。
resume-too-long = 请求及其调用的长度超过了 ZeroClaw 单行可接受的 1 MiB。
resume-another-process = 有守护进程或其他终端在运行时，此 ZeroClaw 不会运行 `agent`。请停止该进程（守护进程用 `zeroclaw service stop`），然后再次续做。也可以让它继续运行，并把 `zcdiag explain --prompt --results` 的输出发给它。
resume-not-started = ZeroClaw 尚未准备好接收提示词就已退出。请解决它报告的问题，然后再次续做。
resume-error-not-recorded = 未发送任何内容，因为无法记录续做的回合（{ $reason }）。

resume-starting = 正在续做。模型会看到这些调用及其结果，并被要求只完成剩余的部分。
resume-results-missing = 有 { $count } 个调用没有结果。模型会被告知这些调用可能已运行。
resume-results-cut = 有 { $count } 个较长的结果被截短。模型能看到每个结果的开头和结尾。
resume-results-scrubbed = ZeroClaw 写日志时隐去了 { $count } 个结果中的某些值，因此模型看不到这些值。
resume-log-incomplete = 日志中可能缺少一些调用。模型会被要求在执行每一步之前先核实。
resume-image-not-sent = 请求中引用了一张图像，该图像不会再次发送。
resume-terminal-open = 此回合的终端仍然开着。不要同时在那里继续该请求。

resume-history-dropped = 为了适应模型的上下文，ZeroClaw 丢弃了重建的历史。模型仍有请求和调用列表，但没有调用的结果，因此请核实它使用的值。
resume-repeated = 模型重复了一个已经运行过的调用。请核实，并撤销重复执行的部分：{ $call }
resume-may-have-repeated = 模型再次发起了一个调用，它现在可能已运行两次。请核实：{ $call }
resume-call-denied = 此调用需要批准但被拒绝，因此请求中的这一部分没有完成：{ $call }
resume-not-reviewed = 无法检查续做的回合中是否有重复的调用。请运行 `zcdiag explain`。

history-no-result = （没有记录到结果。此调用可能已经运行过。重做之前，请先在不更改任何内容的前提下核实。）
history-not-run = （此调用没有运行。）
history-scrubbed = （日志隐去了此结果中的一个值，并标为 REDACTED。不要使用该值，也不要猜测它。）
history-unpaired = （日志没有说明此结果来自本轮对该工具的哪一次调用。其中任何一次都可能已经运行过。）
