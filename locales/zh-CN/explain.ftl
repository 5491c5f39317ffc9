### 本译文由模型撰写 (model-written translation)。

reason-safe = 可以重发：回合已结束，且没有任何操作生效。
reason-safe-by-mark = 可以重发：本回合没有任何操作生效，且此前的工作已标记为已处理。
reason-open-work =
    { $count ->
        [1] 本回合没有更改任何内容。只有当它与下面的未结请求不是同一件事时，才可以重发。
       *[other] 本回合没有更改任何内容。只有当它与下面任何一个未结请求都不是同一件事时，才可以重发。
    }
reason-open-work-after-fix =
    { $count ->
        [1] 本回合没有更改任何内容，但重发仍会以同样的方式失败。它还可能与下面的未结请求是同一件事。
       *[other] 本回合没有更改任何内容，但重发仍会以同样的方式失败。它还可能与下面某个未结请求是同一件事。
    }
reason-answered-later = 此请求后来已在回合 { $id } 中得到回答，没有需要重发的内容。
reason-fix-first = 没有任何操作生效，但重发仍会以同样的方式失败。
reason-answered = 该回合已得到回答，没有需要重发的内容。
reason-undelivered = 该回合已完成工作，但回复未送达。
reason-repeated = 已有 { $count } 个调用各生效了至多 { $times } 次。请勿重发。
reason-running = 暂时不要重发：该回合可能仍在运行。
reason-cron-retry = 不要重发：cron 即将再次运行此任务。
reason-took-effect = 不要重发：已有 { $count } 个调用生效。
reason-may-have = 不要重发：有 { $count } 个调用可能已生效。
reason-some-took-effect = 不要重发：已有 { $count } 个调用生效，另有 { $more } 个可能已生效。
reason-earlier-attempt = 不要重发：可能会重复先前尝试已做过的操作。
reason-only-earlier-unsafe = 本回合没有改动任何东西，但未完成的回合 { $id } 有改动，重发可能重复它。
reason-only-earlier-unknown = 本回合没有改动任何东西，但未完成的回合 { $id } 可能有改动，重发可能重复它。
reason-only-later-unsafe = 本回合没有更改任何内容，但同一请求后来的一次尝试（回合 { $id }）做了更改。重发可能会重复这些更改。
reason-only-later-unknown = 本回合没有更改任何内容，但同一请求后来的一次尝试（回合 { $id }）可能做了更改。重发可能会重复这些更改。
reason-no-install = 本回合未见任何影响，但没有 ZeroClaw 自己的记录，就无法排除更早的尝试。
reason-unknown = 重发前请先核实：记录未能反映本回合所做的全部操作。
reason-whose-turn = 该回合没有更改任何内容，但它可能不是你要找的回合。
reason-no-turn = 未找到任何回合，因此 zcdiag 无法判断重发是否安全。

reason-delegate-failed = 该回合已得到回答，但它在后台启动的委派对象失败了。
reason-delegate-unfinished = 该回合已得到回答，但没有记录表明它在后台启动的委派对象已经结束。
reason-still-open = 该请求仍未了结。
next-delegate = 请核实委派对象做了什么，然后只请求剩余的部分。
reason-outcome-unknown = 该回合已得到回答，但有 { $count } 个调用的结果不明。无论回答怎么说，调用都可能已生效。
next-outcome-unknown = 再次请求之前，请先核实该工作是否已完成。
reason-printed-call = 模型把一个工具调用当作文本写在了回答中。该调用没有运行。
next-printed-call = 请先完成上述修复，再请求该调用本应完成的工作。
reason-refused = 该回合已得到回答，但其中有 { $count } 个调用被拒绝。
next-refused = 请先完成上述修复，然后只请求被拒绝的部分。
reason-call-failed = 该回合已得到回答，但其中有 { $count } 个调用失败。
next-call-failed = 请核实工作是否已完成。如果没有，请只请求失败的部分。
reason-client-left = 该回合已完成工作，但客户端在回复到达之前已经离开。
next-read-reply = 请阅读上面的回复。没有需要重发的内容。

label-turn = 回合
label-prompt = 提示词
label-outcome = 结果
label-cause = 原因
label-partial = 输出
label-reply = 回复
label-recovery = 重试
label-tools = 工具
label-repeated = 已重复
label-zeroclaw = ZeroClaw
label-platform = 平台
label-provider = 提供商
label-files = 文件
label-open = 未结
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
outcome-running = 该回合尚未结束。
outcome-unfinished = 未能完成：ZeroClaw 被强制终止，或停止时未记录原因。
outcome-unknown = 没有记录结束方式。

break-before-output = 流在产生任何输出之前中断。
break-no-stream = 错误发生在任何输出之前。
break-after-output = 流在输出开始之后中断。
break-unknown = 记录未显示失败之前是否已有输出。

reply-more = 回复还有后续内容。查看全文：`zcdiag explain --turn { $id } --verbose`。

marker-turn-stream-interrupted = 输出中途停止。此前可能已有工具运行过。在 ZeroCode 中，它也可能表示回合被取消或强制终止。
marker-output-stopped = 输出中途停止。
marker-turn-interrupted-by-user = 回合已取消，但不一定是用户取消的。管理员强制终止会话时，ZeroClaw 也会写下此标记；在 { $since } 之前，关闭标签页时也是如此。
marker-interrupted-not-by-tab = 回合已取消，但不一定是用户取消的。管理员强制终止会话时，ZeroClaw 也会写下此标记。
marker-turn-cancelled-client-rpc = 客户端程序请求取消该回合。这并不能说明是人为取消的。
marker-turn-tool-interrupted-before-result = 工具没有给出结果。它可能完成了全部工作，可能只完成一部分，也可能什么都没做。
marker-turn-failed = 回合失败。此标记没有说明原因，也没有说明哪些工具运行过。

recovery-none = ZeroClaw 没有重试。在 WebSocket、RPC 和 ACP 上，输出一旦开始，它就绝不会重试。
recovery-not-sent = ZeroClaw 在日志中记录了将要重试，但没有再发送请求。
recovery-announced = ZeroClaw 在日志中记录了将要重试。记录未显示它是否真的重试了。
recovery-sent = ZeroClaw 从头重新发送了请求。
recovery-failed = ZeroClaw 从头重新发送了请求，但同样失败。
recovery-served = ZeroClaw 从头重新请求，由 { $model } 作出回答。
recovery-other-model = ZeroClaw 从头重新请求，由 { $model } 作出回答，但日志中可能写的是 { $requested }。
recovery-shown-twice = 回答的开头可能在屏幕上出现了两次。

tool-ran = 已运行
tool-may-have-run = 可能已运行
tool-not-run = 未运行
tool-denied = 已拒绝
tool-not-approved = 因未获批准而被拒绝
tool-refused = 被拒绝，未运行
tool-probably-refused = 很可能被拒绝
tool-outcome-unknown = 结果不明
tool-failed = 已运行但失败
tool-read-only = 只读
tool-earlier = 先前的尝试
tool-later = 后来的尝试
tool-child = 由 { $name } 调用
tool-refusal-distrusted = 这条拒绝信息可能是工具自己输出的，因此它可能已运行。
tool-check = 核实方法:
tool-times = 执行了 { $count } 次
tools-read = { $count } 个只读调用：
tool-rule = 你的规则:
tools-none = 没有工具运行过。
tools-none-recorded = 没有记录到任何调用，但可能有调用运行过。
tools-more = 另有 { $count } 个。列出它们：`zcdiag explain --turn { $id } { $option }`。

repeat-overwrite = 此调用{ $why }。重复执行只会再做一遍同样的事，没有危害。
repeat-duplicate = 此调用{ $why }。再次执行会产生重复。
repeat-irreversible = 此调用{ $why }。重复执行将无法撤销。
repeat-unknown = 此调用{ $why }。重复执行可能造成损害。

open-broke = 回合 { $id }，{ $when }，未能完成，且可能已产生影响。
open-no-answer = 回合 { $id }，{ $when }，可能已产生影响，且没有记录表明其回答已送达。
open-known-by-a-call = 它的提示词没有记录。它运行过 { $call }
open-terminal-logs-no-answer = ZeroClaw 的终端不会在日志中记录回合已得到回答。

files-written = 那段时间前后写入的工作区文件:

gap-no-turn = 记录中没有任何回合。
gap-no-match = 已记录的回合都不符合所给选项。
gap-rounds = 记录中缺少 { $count } 轮工具调用。
gap-rounds-uncounted = 没有任何记录列出该回合的全部工具调用。
gap-calls-not-started = 模型请求了 { $count } 个调用，而跟踪日志未显示其是否已开始。
gap-no-ending-quiet = ZeroClaw 的终端不会在日志中记录回合是得到了回答还是被强制终止。
gap-no-ending-unknown = 证据未显示该回合是如何结束的。
gap-no-ending-unfinished = 记录在回合中途停止，最后几步可能缺失。
gap-no-ending-running = 该回合可能还会运行更多工具。
gap-agent-program = 提供商 { $family } 本身就是智能体，ZeroClaw 不记录它运行的工具。
gap-endpoint-runs-tools = 你的规则表明 { $profile } 的端点会运行自己的工具，而 ZeroClaw 不记录其中任何一个。
gap-endpoint-may-run-tools = 你的规则表明某个端点会运行自己的工具，而记录未显示本回合使用的是哪个端点。
gap-provider-tools-reported = 提供商运行了自己的工具，而 ZeroClaw 不记录这些工具。
gap-output-not-text = 输出已到达客户端，却没有存下文本：该输出是推理内容，或是提供商运行的工具。
gap-output-unread = 输出已到达客户端，但保存其文本的存储缺失，因此它可能是提供商运行的工具。
gap-break = 跟踪日志未显示失败之前是否已出现文本。
gap-cause = 失败的原因只记录在 ZeroClaw 的跟踪日志中。
gap-in-attempt = 先前的尝试 { $turn }：{ $gap }
gap-whose-turn = 回合 { $other } 也在回合 { $this } 之前不久中断，重发它并不安全。
gap-later-prompt = 本次对话中后来还有回合 { $id }，它可能已产生影响。它的提示词没有记录，因此可能就是“再试一次”。
gap-open-work =
    { $count ->
        [1] 本回合可能只是换了说法，与回合 { $id } 的未结请求是同一件事。
       *[other] 本回合可能只是换了说法，与 { $count } 个未结请求中的某一个（如回合 { $id } 的请求）是同一件事。
    }
gap-too-much-to-read = 本回合前后的回合在跟踪日志中超过 256 MiB，因此未被读取。
gap-unattended = 在你询问的时间范围内，只记录到 cron 或心跳回合。
gap-no-install = 节选无法显示在它之前发生的事。
gap-older-attempts = 本次对话还有更早的回合，但跟踪日志中已不再保留。
gap-source-unreadable = 无法读取 { $source }（{ $reason }）。
gap-source-no-permission = 无权读取 { $source }。
gap-source-bad-rows =
    { $count ->
        [1] 已跳过 { $source } 处的 1 行损坏记录。
       *[other] 已跳过 { $count } 行损坏的记录，其中第一行位于 { $source }。
    }
gap-source-oversized = { $source } 超出大小上限（每行 16 MiB，解压后 16 GiB），已跳过该部分。
gap-source-pruned = { $source } 中缺少一些回合：它们已被清理，或未能写入。
gap-source-other-format = { $source } 由另一版本的 zcdiag 写入，无法读取。
gap-source-replaced = { $source } 在读取过程中被替换。
gap-source-not-exposed = 网关不公开 ZeroClaw 的费用记录、记忆存储、ACP 会话和配置。

remedy-no-turn = 跟踪日志可能已关闭，或终端的回合可能没有留下记录。
remedy-run = 要完整记录以后的回合，请定义：`zeroclaw() { "{" } zcdiag run -- zeroclaw "$@"; { "}" }`。
remedy-run-acp = 要完整记录以后的回合，请让编辑器启动 `zcdiag run -- zeroclaw acp`。
remedy-own-level = 你的 --log-level、--verbose 或 RUST_LOG 使一些记录行未写入跟踪日志。下次启动 ZeroClaw 时请去掉它。
remedy-trace-off = 跟踪日志已关闭：请在 [observability] 下设置 `log_persistence = "rotating"`。
remedy-trace-window = 要保留更多行，请在 [observability] 下设置 `log_persistence = "rotating"`。
remedy-no-install = 请加上 --config-dir 再运行一次，并指定 ZeroClaw 的目录（通常是 ~/.zeroclaw）或它的压缩包。
remedy-approval = 该回合当时可能在等待批准，也可能有记录行丢失。
remedy-scrollback = 终端回滚内容中可以看到。请将其保存为文件，并将该文件与 --config-dir 一起传入。
remedy-event-transport = 只有客户端的屏幕上能看到。
remedy-provider-tools = 请检查客户端收到的内容，或提供商自己的日志。
remedy-whose-turn = 请用 --turn 或 --session 指定你要找的回合。
remedy-too-much-to-read = 请将 --since 调晚，或查明是什么在大量写入跟踪日志。
remedy-later-prompt = 请用 `zcdiag explain --turn { $id }` 查看它。如果它是另一个请求，请用 `zcdiag done { $id }` 标明。
remedy-open-work = 该工作处理完后，请用 `zcdiag done` 标明。
remedy-permission = 请以 ZeroClaw 的用户身份运行 zcdiag。对于 Docker，请使用 `docker cp` 或只读挂载，参见 docs/unknown.md。
remedy-not-exposed = 如需包含这些内容，请将 ZeroClaw 的目录复制到本机并使用 --config-dir。
remedy-read-again = 请再次运行 zcdiag。
remedy-config = 请运行 `zcdiag config-check`。

assumes-no-provider-tools = 提供商没有运行自己的工具。
assumes-newest-turn-recorded = 此后的每个回合都留下了记录。
assumes-earlier-attempts-recorded = 先前的每次尝试都留下了记录。
assumes-no-model-switch = 该回合没有切换到其他模型后再切回。
assumes-get-only-reads = 该回合的 GET 请求没有更改任何内容。
assumes-scrollback-shows-commands = 终端回滚内容中的每条命令都只有一行。
assumes-earlier-try-finished = 此请求之前的一次尝试可能已产生影响。之后的回答没有调用任何工具，但被视为已完成该请求，因此这是一个新请求。
assumes-marked-done = 标记为已处理的工作确实已处理完。
assumes-user-rules = 你在 { $path } 中的规则是正确的。

cost-recorded = ZeroClaw 记录了 { $usd } 的费用。
cost-estimate = 有 { $count } 个请求未报告用量，推算共计 { $usd }。
cost-see-bill = 实际账单请查看端点的用量记录。
cost-local = 这是本地模型，重发只耗费时间。

note-rival = 你要找的可能是回合 { $id }，{ $when }。参见 `zcdiag explain --turn { $id }`。
note-earlier-turn = 回合 { $id }：{ $when }。见 `zcdiag explain --turn { $id }`。
note-set-aside = 回合 { $id }，{ $when }，已标记为已处理，因此不计入判定。
note-recent-failure = 回合 { $id }，{ $when }，未得到回答。参见 `zcdiag explain --turn { $id }`。
zeroclaw-crashed = ZeroClaw 自身崩溃了。请向其维护者报告。
note-repeated = 回合 { $id }（{ $when }）把同一件事做了两次。见 `zcdiag explain --turn { $id }`。
note-approval = 有一个调用被拒绝。如果重发，ZeroClaw 会再次请求批准。
note-newer-release = ZeroClaw { $version } 比 zcdiag 已知的版本更新，按 { $known } 判定。

in-table = 在 [{ $table }] 中
in-runtime-profile = 在智能体的运行时配置档中
in-new-runtime-profile = 在 [{ $table }] 中设置 `runtime_profile = "NAME"`，并在新建的 [runtime_profiles.NAME] 中
advice-action-cap = 已达到 ZeroClaw 每小时 { $value } 次的操作上限。请等待至多一小时，或{ $where }调高 `max_actions_per_hour`。更改后请重启 ZeroClaw。
advice-action-cap-zero = ZeroClaw 的上限是每小时 0 次操作，因此所有操作都会被拒绝。请{ $where }调高 `max_actions_per_hour`。更改后请重启 ZeroClaw。
advice-action-cap-unread = 已达到 ZeroClaw 每小时的操作上限，其默认值为 { $value }。请等待至多一小时，或{ $where }调高 `max_actions_per_hour`。更改后请重启 ZeroClaw。
approval-no-terminal = ZeroClaw 没有可用于请求批准的终端，因此同一命令会再次被拒绝。请在交互式终端中运行它，并回答询问。
approval-perhaps-no-terminal = 如果不是你自己拒绝了该调用，那就是 ZeroClaw 没有可用于询问的终端，同一命令会再次被拒绝。请在交互式终端中运行它。
approval-unattended = 这类回合无法向任何人请求批准，因此该调用会再次被拒绝。
approval-unanswered = 没有人及时答复批准请求，或客户端无法显示批准请求。
approval-skip-add = 要让所有 { $tool } 调用无需批准即可运行，请将 "{ $tool }" 加入 [{ $table }] 中的 `auto_approve`。
approval-skip-remove = 要让所有 { $tool } 调用无需批准即可运行，请从 [{ $table }] 的 `always_ask` 中移除 "{ $entry }"。
approval-skip-move = 要让所有 { $tool } 调用无需批准即可运行，请从 [{ $table }] 的 `always_ask` 中移除 "{ $entry }"，并将 "{ $tool }" 加入该表的 `auto_approve`。
approval-skip-unread = 要让所有 { $tool } 调用无需批准即可运行，请在智能体的风险配置档中将它列入 `auto_approve`，且不要列入 `always_ask`。
advice-printed-call = 如果服务器支持工具调用，请在 [{ $profile }] 中设置 `native_tools = true`。如果已经设置，请选择其他 `model`。
advice-printed-call-native = 工具已经以原生方式发送，因此是模型或其服务器处理有误。请开启服务器的工具调用解析器，或在 [{ $profile }] 中选择其他 `model`。
note-history-trimmed = 为了不超过 { $budget } 个 token，ZeroClaw 丢弃了本次对话中最早的 { $count } 个回合，因此模型已看不到这些内容。
note-trimmed-by-tokens = ZeroClaw 丢弃了本次对话中最早的一些回合，因此模型已看不到它们。
note-trimmed-by-count = 由于回合过多，ZeroClaw 丢弃了本次对话中最早的一些回合。要保留更多，请调高智能体运行时配置档中的 `max_history_messages`。
advice-trim = 要保留更多，请{ $where }调高 `{ $key }`。
advice-trim-window = 该上限是 [{ $profile }] 中的 `context_window`。只有模型能接受更多时才应调高它。
advice-trim-unread = 要保留更多，请调高智能体运行时配置档中的 `max_context_tokens`。如果模型配置档中的 `context_window` 更低，则以后者为准。

step-round = 第 { $number } 轮 { $model }
step-break = 流中断：{ $result }
step-fallback = 以非流式方式再次请求
step-fallback-unsent = 已记录重试，但未发送
step-retry = 对 { $model } 的请求失败：{ $result }
step-end = { $result }
