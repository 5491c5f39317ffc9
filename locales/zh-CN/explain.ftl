### 本译文由模型撰写 (model-written translation)。

reason-safe = 可以重发：回合已结束，且没有任何操作生效。
reason-fix-first = 没有任何操作生效，但重发仍会以同样的方式失败。
reason-answered = 该回合已得到回答，没有需要重发的内容。
reason-undelivered = 该回合已完成工作，但回复未送达。
reason-repeated = 已有 { $count } 个调用各生效了至多 { $times } 次。请勿重发。
reason-running = 暂时不要重发：该回合可能仍在运行。
reason-cron-retry = 不要重发：cron 即将再次运行此任务。
reason-took-effect = 不要重发：已有 { $count } 个调用生效。
reason-may-have =
    { $count ->
        [1] 不要重发：有 1 个调用可能已生效。
       *[other] 不要重发：有 { $count } 个调用已生效或可能已生效。
    }
reason-earlier-attempt = 不要重发：可能会重复先前尝试已做过的操作。
reason-only-earlier-unsafe = 本回合没有改动任何东西，但未完成的回合 { $id } 有改动，重发可能重复它。
reason-only-earlier-unknown = 本回合没有改动任何东西，但未完成的回合 { $id } 可能有改动，重发可能重复它。
reason-no-install = 本回合未见影响，但只有安装目录才能排除更早的尝试。
reason-unknown = 不要未经核实就重发：记录无法反映发生过的全部情况。
reason-whose-turn = 该回合没有更改任何内容，但它可能不是你要找的回合。
reason-no-turn = 未找到任何回合，因此无法判定为安全。

label-turn = 回合
label-prompt = 提示词
label-outcome = 结果
label-cause = 原因
label-partial = 输出
label-recovery = 重试
label-tools = 工具
label-repeated = 已重复
label-zeroclaw = ZeroClaw
label-platform = 平台
label-provider = 提供商
label-files = 文件
label-gaps = 未知
label-assumes = 假定
label-cost = 费用
label-fix = 修复
label-note = 注意
label-next = 下一步

when-ago = { $length }前（{ $time }）
when-undated = 文本未给出时间
turn-agent = 智能体 { $name }
turn-session = 会话 { $name }

outcome-completed = 已完成。
outcome-recovered = 出现过失败，但已回答。
outcome-truncated = ZeroClaw 报告成功，但内容被截断。
outcome-failed = 失败。
outcome-cancelled = 已取消。
outcome-running = 尚无结束记录。
outcome-unfinished = 未能完成：被强制终止或停止，且未留下记录。
outcome-unknown = 未记录。

break-before-output = 流在产生任何输出之前中断。
break-after-output = 流在输出开始之后中断。
break-unknown = 此前是否已有输出，没有记录。

marker-turn-stream-interrupted = 输出中途停止。这并不表示没有工具运行过。在 ZeroCode 中，它也可能表示取消或强制终止。
marker-output-stopped = 输出中途停止。
marker-turn-interrupted-by-user = 回合已取消，但不一定是人为的：管理端强制终止时显示相同，在 { $since } 之前关闭标签页也是如此。
marker-interrupted-not-by-tab = 回合已取消，但不一定是人为的：管理端强制终止时显示相同。
marker-turn-cancelled-client-rpc = 取消是经由客户端传来的。这指的是途径，而不是某个人。
marker-turn-tool-interrupted-before-result = 工具没有给出结果。它可能完成了全部工作，可能只完成一部分，也可能什么都没做。
marker-turn-failed = 回合失败。仅凭这一点无法得知原因，也无法得知哪些工具运行过。

recovery-none = 无：ZeroClaw 在输出之后不会重试，也没有任何版本能续传流。
recovery-not-sent = ZeroClaw 在日志中记录了回退，但没有再发送请求。
recovery-announced = ZeroClaw 在日志中记录了回退。是否真的发送了请求，没有记录。
recovery-sent = ZeroClaw 从头重新发送了请求。
recovery-failed = ZeroClaw 从头重新发送了请求，但同样失败。
recovery-served = ZeroClaw 从头重新请求，由 { $model } 作出回答。
recovery-other-model = ZeroClaw 从头重新请求，由 { $model } 作出回答，但日志中可能写的是 { $requested }。
recovery-shown-twice = 回答的开头可能在屏幕上出现了两次。

tool-ran = 已运行
tool-may-have-run = 可能已运行
tool-not-run = 未运行
tool-denied = 已拒绝
tool-read-only = 只读
tool-earlier = 先前的尝试
tool-child = 由 { $name } 调用
tool-check = 核实方法:
tool-times = 执行了 { $count } 次
tools-read = { $count } 个只读：
tool-rule = 你的规则:
tools-none = 没有工具运行过。
tools-none-recorded = 没有记录，但这并不表示没有工具运行过。
tools-more = 另有 { $count } 个，可用 --json 全部列出。

repeat-overwrite = 此调用{ $why }。重复执行只会再做一遍同样的事，没有危害。
repeat-duplicate = 此调用{ $why }。再次执行会产生重复。
repeat-irreversible = 此调用{ $why }。重复执行将无法撤销。
repeat-unknown = 此调用{ $why }。重复执行可能造成损害。

files-written = 其间写入工作区的文件:

gap-no-turn = 记录中没有任何回合。
gap-no-match = 已记录的回合都不符合所给选项。
gap-rounds = 有 { $count } 个工具轮次的调用没有记录。
gap-rounds-uncounted = 没有任何记录列出该回合的全部工具轮次。
gap-calls-not-started = 模型请求的调用中有 { $count } 个没有开始行。
gap-no-ending-quiet = 没有结束记录：终端既不记录回答，也不记录强制终止。
gap-no-ending-unknown = 证据未显示该回合是如何结束的。
gap-no-ending-unfinished = 记录在回合中途停止，最后几步可能缺失。
gap-no-ending-running = 可能还会有更多工具运行。
gap-agent-program = { $family } 是智能体程序，ZeroClaw 不记录它的任何工具。
gap-provider-tools-reported = 提供商运行了自己的工具，而 ZeroClaw 不记录这些工具。
gap-output-not-text = 输出已到达客户端，却没有存下文本：该输出是推理内容，或是提供商运行的工具。
gap-output-unread = 输出已到达客户端，但保存其文本的存储缺失，因此它可能是提供商运行的工具。
gap-break = 无论是否已显示文本，跟踪日志都一样。
gap-cause = 真正的原因只记录在跟踪日志中。
gap-in-attempt = 先前的尝试 { $turn }：{ $gap }
gap-whose-turn = 回合 { $other } 也在 { $this } 之前不久中断，重发它并不安全。
gap-unattended = 此后只记录到 cron 或心跳回合。
gap-no-install = 节选无法显示在它之前发生的事。
gap-older-attempts = 可能还有更早的尝试未被读取。
gap-source-unreadable = 无法读取 { $source }（{ $reason }）。
gap-source-no-permission = 无权读取 { $source }。
gap-source-bad-rows =
    { $count ->
        [1] { $source } 有 1 行损坏，已跳过。
       *[other] 从 { $source } 起有 { $count } 行损坏，已跳过。
    }
gap-source-oversized = { $source } 超出大小上限（每行 16 MiB，解压后 16 GiB），已跳过该部分。
gap-source-pruned = { $source } 中缺少一些轮次：它们已被清理，或未能写入。
gap-source-other-format = { $source } 由另一版本的 zcdiag 写入，无法读取。
gap-source-replaced = { $source } 在读取过程中被替换。
gap-source-not-exposed = 网关不公开费用账本、记忆存储、ACP 会话和配置。

remedy-no-turn = 跟踪日志可能已关闭，或终端的回合可能没有留下记录。
remedy-run = 下次要完整记录，请用：`zeroclaw() { "{" } zcdiag run -- zeroclaw "$@"; { "}" }`。
remedy-run-acp = 下次要完整记录，请让编辑器启动 `zcdiag run -- zeroclaw acp`。
remedy-own-level = 你的 --log-level、--verbose 或 RUST_LOG 使一些记录行未写入跟踪日志。
remedy-trace-off = 跟踪日志已关闭：请在 [observability] 下设置 `log_persistence = "rotating"`。
remedy-trace-window = 要保留更多行，请在 [observability] 下设置 `log_persistence = "rotating"`。
remedy-no-install = 请用 --config-dir 加上安装目录或它的压缩包。
remedy-approval = 该回合当时可能在等待批准，也可能有记录行丢失。
remedy-scrollback = 终端回滚内容中可以看到：请将其作为 FILE 与 --config-dir 一起传入。
remedy-event-transport = 只有客户端的屏幕上能看到。
remedy-provider-tools = 请检查客户端收到的帧或提供商自己的日志。
remedy-whose-turn = 请用 --turn 或 --session 指定你要找的回合。
remedy-older-attempts = 请使用 `zcdiag explain --turn ID`，并将 --since 调晚或省略。
remedy-permission = 请以 ZeroClaw 的用户身份运行 zcdiag。对于 Docker，请使用 `docker cp` 或只读挂载，参见 docs/unknown.md。
remedy-not-exposed = 如需这些内容，请将安装目录复制到本机并使用 --config-dir。
remedy-read-again = 请再次运行 zcdiag。
remedy-config = 请运行 `zcdiag config-check`。

assumes-no-provider-tools = 提供商没有运行自己的工具。
assumes-newest-turn-recorded = 此后没有未被记录的回合。
assumes-earlier-attempts-recorded = 没有未被记录的更早尝试。
assumes-no-model-switch = 回合中没有切换模型后再切回。
assumes-get-only-reads = 其中的 GET 请求没有改动任何东西。
assumes-scrollback-shows-commands = 终端回滚内容中的每条命令都只有一行。
assumes-prompt-is-new = 这条提示词不是对未完成请求的再次尝试。
assumes-user-rules = 你在 { $path } 中的规则是正确的。

cost-recorded = 已记录 { $usd } 的费用。
cost-estimate = 有 { $count } 个请求未报告用量，推算约有 { $usd } 的费用。
cost-see-bill = 实际账单请查看端点的用量记录。
cost-local = 这是本地模型，重发只耗费时间。

note-rival = 另一个是回合 { $id }，{ $when }。参见 `zcdiag explain --turn { $id }`。
note-earlier-turn = 回合 { $id }：{ $when }。见 `zcdiag explain --turn { $id }`。
note-set-aside = 回合 { $id }（{ $when }）可能只做了一半，但它是另一个请求：
note-recent-failure = 回合 { $id }，{ $when }，未得到回答。参见 `zcdiag explain --turn { $id }`。
note-resent = 此后同一提示词已在回合 { $id } 中发送过。再次发送之前，请先判定那个回合。
zeroclaw-crashed = ZeroClaw 自身崩溃了。请向其维护者报告。
note-repeated = 回合 { $id }（{ $when }）把同一件事做了两次。见 `zcdiag explain --turn { $id }`。
note-approval = 重发时会重新请求批准。
note-newer-release = ZeroClaw { $version } 比 zcdiag 已知的版本更新，按 { $known } 判定。

step-round = 第 { $number } 轮 { $model }
step-break = 流中断：{ $result }
step-fallback = 回退到非流式请求
step-fallback-unsent = 已记录回退，但未发送
step-retry = 对 { $model } 的请求失败：{ $result }
step-end = { $result }
