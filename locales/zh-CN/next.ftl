next-safe = 请重发同一提示词。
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
        [cron] 请在任一聊天中发给智能体。
        [heartbeat] 请在任一聊天中发给智能体。
       *[other] 请发到第一次发送的地方。
    }
where-one-shot = 请传给 `zeroclaw agent -a { $agent } -m`。
where-new-conversation = 请在新的对话中发送。
next-paste-scrollback = 请补充终端回滚内容，其中列有工具：将它粘贴到 `zcdiag explain - --config-dir { $folder }`。
next-choose-turn = 如果这就是你的回合，请用 `zcdiag explain --turn { $id }` 确认。
next-no-turn = `zcdiag turns --all` 可列出已记录的回合，而 `zcdiag explain -` 可读取粘贴的屏幕内容。
