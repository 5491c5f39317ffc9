### 本译文由模型撰写 (model-written translation)。

next-safe = 请重发同一提示词。
next-open-work =
    { $count ->
        [1] 如果这是不同的请求，请重发。如果是同一个请求，请改为完成那个回合，方法见 `zcdiag explain --turn { $id }`。
       *[other] 如果这是不同的请求，请重发。如果是其中之一，请改为完成那个回合，方法见 `zcdiag explain --turn ID`。
    }
next-mark-done = 未结的工作处理完后，请用此命令标明：
next-fix-first = 请先完成上述修复，再重发提示词。
next-answered = 无需操作。
next-undelivered = 请让智能体重复上一条回答。不要重发提示词。
next-wait = 请稍候，然后再次运行 `zcdiag explain`。
next-approve = 请在客户端中查找批准请求并作出答复。
next-undo = 检查重复的调用，并撤销多做的部分。
next-fix-then = 请先完成上面的修复。
next-continue =
    { $transport ->
        [terminal] 模型仍能看到已执行的内容。请在同一终端输入：
        [websocket] 模型仍能看到已执行的内容。请勿刷新，在同一标签页输入：
       *[other] 模型仍能看到已执行的内容。请在同一会话输入：
    }
next-words = 请继续，不要重复已执行的调用。
next-if-gone =
    { $transport ->
        [terminal] 若已执行 /new 或重启，请改发 --prompt 的输出。
        [websocket] 若已重新连接，请改发 --prompt 的输出。
       *[other] 若已重启，请改发 --prompt 的输出。
    }
next-if-gone-resume = 如果该终端已关闭，请改为运行 `{ $command }`。
next-resume-narrow = 不要重发提示词。此命令会完成该回合，模型能看到已执行的内容：
next-resume-check = 请先核实已做了什么，再用此命令完成该回合。模型能看到已记录的调用，并会被要求核实其余部分：
next-stop-daemon = 请先停止守护进程（`zeroclaw service stop`），因为此 ZeroClaw 不会在它运行期间运行 `agent`。
next-narrow = 模型看不到已执行的内容。加上 --prompt 再运行一次，可得到只请求剩余部分的提示词。{ $where }
next-check = 重复之前请先确认已做了什么。--prompt 会给出让智能体先行检查的提示词。{ $where }
next-lead-narrow = 模型看不到已执行的内容，因此只请求剩余的部分。
next-lead-check = 让智能体先检查已完成的内容，再重复任何操作。
next-by-command = 下面的 shell 命令会输出相应的提示词。{ $where }
next-by-prompt = 相应的提示词如下。{ $where }
next-look-at-terminal = 请查看终端。若没有回答，把回滚内容粘贴给 `zcdiag explain - --config-dir { $folder }`。
where =
    { $transport ->
        [terminal] 请粘贴到 ZeroClaw 的终端。
        [channel] 请在同一聊天中发送。
        [webhook] 请发往同一 webhook。
       *[other] 请发到第一次发送的地方。
    }
where-one-shot = 请传给 `zeroclaw agent -a { $agent } -m`。
where-new-conversation = 请在新的对话中发送。
next-paste-scrollback = 请补充终端回滚内容，其中列有工具：将它粘贴到 `zcdiag explain - --config-dir { $folder }`。
next-choose-turn = 如果这就是你的回合，请用 `zcdiag explain --turn { $id }` 确认。
next-no-turn = `zcdiag turns --all` 可列出已记录的回合，而 `zcdiag explain -` 可读取粘贴的屏幕内容。

job-cron = cron 任务“{ $name }”
job-cron-unnamed = 该 cron 任务
job-heartbeat = 心跳任务
next-job-safe = 没有需要撤销的操作。{ $job }下次按计划运行时会完成这项工作。如果那时太晚，或没有下次运行，请在聊天中让智能体完成它。
next-job-fix = 请完成上述修复。否则，{ $job }下次运行时仍会以同样的方式失败。没有需要撤销的操作。
next-job-check = { $job }下次运行时会从头开始，因此请核实它已做了什么。如果只想完成本次运行，请在任一聊天中把 `zcdiag explain --prompt` 针对本回合的输出发给智能体。
