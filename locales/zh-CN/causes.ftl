### 本译文由模型撰写 (model-written translation)。

cause-stream-closed = 端点在回答完成之前关闭了流。
cause-connection-lost = 与端点的连接断开。
cause-idle-timeout = 端点长时间未发送任何数据，ZeroClaw 停止了等待。
cause-unreachable = ZeroClaw 无法连接到端点。
cause-provider-error = 提供商或其前置代理出错。
cause-rate-limited = 已达到提供商的速率限制。这类限制稍等片刻即会解除。
cause-quota = 账户在提供商处的余额、套餐或用量配额不足以支持此请求。
cause-auth = 密钥或登录缺失，或被拒绝。
cause-model-not-found = 端点不提供此模型。
cause-request-rejected = 提供商拒绝了请求。
cause-context-overflow = 请求超出了模型的上下文窗口。
cause-empty-response = 模型既没有返回文本，也没有发起工具调用。
cause-output-limit = 回答在输出 token 上限处被截断。
cause-iteration-limit = 该回合达到了 ZeroClaw 的工具调用轮次上限。
cause-tool-loop = 模型反复发起同一工具调用，因此 ZeroClaw 停止了该回合。
cause-budget = 已达到 ZeroClaw 自身的支出上限。
cause-turn-timeout = 该回合超出了 ZeroClaw 的时限。
cause-cancelled = 用户、客户端或更新的消息停止了该回合。
cause-delivery-failed = 渠道未接受回复。
cause-config = 按目前的配置，ZeroClaw 无法运行该回合。
cause-other = 错误信息未说明原因。
failure-then = 随后
failure-after = { $length } 后
failure-times = { $count } 次

advice-finding = { " " }(config-check: { $id })
advice-single-candidate = 智能体只有一个模型时，ZeroClaw { $until } 不会重试中断的流。请升级到 { $since }，或运行 `zcdiag config-check --fix`。
advice-cron-reruns = cron 从头重试了该任务，这会再次运行其中的工具。要阻止这种情况，请设置 `reliability.scheduler_retries = 0`。
advice-primary-cannot-stream = 智能体的第一个模型无法流式传输，因此 ZeroClaw 把该回合发给了回退模型。
advice-flaky = 如果再次出现，请用 `zcdiag probe --repeat 5` 测试端点。
advice-unreachable = 请启动模型服务器，或更正 [{ $profile }] 中的 `uri`。
advice-rate-limited = 请等一分钟。如果反复出现，请在 [{ $profile }] 的 `fallback` 中列出其他提供商的配置档。
advice-quota = 请在提供商处充值或提高上限，或在 [{ $profile }] 的 `fallback` 中列出其他提供商的配置档。
advice-auth = 请在 [{ $profile }] 中设置有效的 `api_key`，然后用 `zcdiag probe` 测试。
advice-model-not-found = 请更正 [{ $profile }] 中的 `model` 或 `uri`，然后用 `zcdiag probe` 测试。
advice-request-rejected = 如果错误指出了某项设置，请在 [{ $profile }] 中修改它，并用 `zcdiag probe` 测试。如果同样的配置在本次对话中先前可用，请开始新对话。
advice-context-overflow = 请开始新对话。要让 ZeroClaw 及时丢弃旧消息，请将 [{ $profile }] 中的 `context_window` 设为模型的实际大小。
advice-overflow-sized = 该模型最多接受 { $limit } 个 token。请开始新对话。要让 ZeroClaw 及时丢弃旧消息，请在 [{ $profile }] 中设置 `context_window = { $value }`。
advice-overflow-despite-setting = 该模型最多接受 { $limit } 个 token。请开始新对话。ZeroClaw 只是估算请求的大小，因此如果再次出现，请调低 [{ $profile }] 中的 `context_window`。
advice-output-limit = 请调高 [{ $profile }] 中的 `max_tokens`，或减少单次要求的内容。
advice-output-limit-fixed = 请减少单次要求的内容。对于 Gemini，ZeroClaw 会忽略 `max_tokens`，始终发送自己的上限。
advice-iteration-limit = 请调高智能体运行时配置档中的 `max_tool_iterations`，或拆分任务。
advice-tool-rounds = 一个回合最多只能有 { $limit } 轮工具调用。请调高 [{ $table }] 中的 `max_tool_iterations`，或拆分任务。
advice-shared-tool-rounds = 智能体及其委派对象用完了共用的工具调用轮次。请调高 [{ $table }] 中的 `max_execution_tree_iterations`，或拆分任务。
advice-tool-loop = 请查明模型为何重复该调用，并在提示词中告诉它应该改做什么。如果重复是有意的（如轮询），请将该工具加入 `pacing.loop_ignore_tools`。
advice-approval = 模型再次请求了一个未获批准的调用。请在能够批准调用的地方（如交互式终端）发送提示词。也可以在 [{ $table }] 中将该工具加入 `auto_approve` 并从 `always_ask` 中移除，但这样它的所有调用都会不经询问直接运行。
advice-repeated-failure = 同一工具调用因同样的错误失败了多次。请排除导致失败的原因，或让模型换一种做法。
advice-budget = 请调高已达到的那项上限，即 [cost] 中的 `daily_limit_usd` 或 `monthly_limit_usd`，或等到次日或下个月。
advice-budget-day = ZeroClaw 当天已支出 { $spent }，而每日上限为 { $limit }。请调高 [cost] 中的 `daily_limit_usd`，或等到 UTC 午夜。
advice-budget-month = ZeroClaw 当月已支出 { $spent }，而每月上限为 { $limit }。请调高 [cost] 中的 `monthly_limit_usd`，或等到下个月。
advice-budget-agent = 智能体 { $agent } 当天已支出 { $spent }，而它自己的每日上限为 { $limit }。请调高 [{ $table }] 中的 `max_cost_per_day_cents`，或等到 UTC 午夜。
advice-config = 请运行 `zcdiag config-check` 找出有问题的设置。
advice-delivery-failed = 请确认本机能够访问聊天服务，且渠道的令牌有效。
advice-delivery-wait = 机器人发送的消息过多，聊天服务要求它等待 { $length }。无需更改任何设置。
advice-delivery-flood = 机器人发送的消息过多，聊天服务正在对它限流。请等一分钟。无需更改任何设置。
advice-delivery-outage = 聊天服务自身出错。请等几分钟。
advice-delivery-refused = 聊天服务拒绝了这一条消息，原因见上文。如果是长度或格式的问题，请要求用纯文本给出更短的回答。
advice-delivery-token = 聊天服务拒绝了机器人的令牌。请在渠道的配置中填入有效的令牌，然后重启 ZeroClaw。
advice-delivery-forbidden = 机器人无权在此聊天中发消息。请解除对它的屏蔽、将它重新加入群组，或授予它发言权限。
advice-step-timeout = 模型的耗时超过了 `pacing.step_timeout_secs` 对单次回复的限制。请调高该设置。
advice-channel-timeout = 请调高 `channels.message_timeout_secs`。渠道上一个回合的时限是该秒数乘以允许的工具调用轮次数，最多按四轮计。
advice-request-timeout = 请求的耗时超过了 [{ $profile }] 中 `timeout_secs` 的限制。请调高该设置。
advice-request-timeout-fixed = 请求的耗时超过了 ZeroClaw 对此提供商的限制，而 `timeout_secs` 对此提供商无效。请减少单次要求的内容，或在 [{ $profile }] 中选择更快的 `model`。
advice-idle-anthropic = Anthropic 的流 90 秒没有数据时，ZeroClaw 就会放弃，任何设置都无法改变这一点。它在日志中会将此记为连接断开。
advice-idle-movable = ZeroClaw 在 { $seconds } 秒未收到数据后放弃了等待。要等待更久，请将 [{ $profile }] 中的 `timeout_secs` 设为大于 { $seconds } 的值。
advice-idle-fixed = ZeroClaw 在 300 秒未收到数据后放弃了等待。对此提供商而言，任何设置都无法改变这一点。
advice-idle-upgrade = ZeroClaw 在 300 秒未收到数据后放弃了等待。要等待更久，请使用 ZeroClaw { $since } 或更高版本，并将 `timeout_secs` 设为大于 300 的值。
advice-overloaded = 请等一分钟。如果反复出现，请在 [{ $profile }] 的 `fallback` 中列出其他提供商的配置档。
advice-wait = 提供商要求等待 { $length }。如需更早继续，请在 [{ $profile }] 的 `fallback` 中列出其他提供商的配置档。
advice-window = 请等待配额重置、在提供商处提高配额，或在 [{ $profile }] 的 `fallback` 中列出其他提供商的配置档。
advice-plan = 你的套餐不包含此请求。请续订或更换套餐，或在 [{ $profile }] 中选择其他 `model`。
advice-over-limit-alone = 仅此一个请求就超过了提供商每分钟的 token 上限，因此等待无济于事。请开始新对话、调低 [{ $profile }] 中的 `max_tokens`，或升级到更高等级。
advice-login = 请用错误中给出的命令或 `zeroclaw auth login --model-provider NAME` 重新登录，其中 NAME 为 `openai-codex`、`gemini` 或 `xai`。对于其他提供商，请在 [{ $profile }] 的 `api_key` 中填入新令牌。
advice-account = 提供商不允许此账户发出该请求。请向提供商申请权限，或在 [{ $profile }] 中填入其他账户的 `api_key`。
advice-forbidden = 请确认 [{ $profile }] 中的 `api_key` 有效且有权使用此模型，然后用 `zcdiag probe` 测试。如果该密钥在另一台机器上可用，说明提供商屏蔽了此网络或所在国家。
advice-region = 提供商不向请求来源的国家或地区提供服务。请改用在当地可用的提供商或模型。
advice-content-filter = 请求被内容过滤器拦截。请改写提示词；如果触发过滤器的是之前的消息或工具输出，请开始新对话。
advice-history = 提供商拒绝本次对话中较早的一条消息，而 ZeroClaw 会随每条提示词再次发送它。请开始新对话：在终端或聊天中输入 `/new`。如果新对话仍以同样的方式失败，请在 [{ $profile }] 中选择其他 `model`。
advice-replayed-reasoning = 提供商拒绝 ZeroClaw 回传给它的模型先前的推理内容。请在 [{ $profile }] 中设置 `replay_assistant_reasoning = false`。
advice-system-role = 该模型不接受 ZeroClaw 以这种形式发送的系统消息。请在 [{ $profile }] 中设置 `merge_system_into_user = true`。该设置在 `custom`、`ollama` 或 `llamacpp` 配置档中有效。
advice-responses-only = 提供商只通过其 Responses API 处理此请求。请在 [{ $profile }] 中设置 `wire_api = "responses"`。`openai` 或 `custom` 配置档会遵循该设置，但其他大多数配置档不会。
advice-responses-unavailable = 提供商只通过其 Responses API 处理此请求，而 [{ $profile }] 无法使用该 API。请选择其他 `model`，或让智能体使用 `custom` 配置档，并在其中设置该提供商的 `uri` 和 `wire_api = "responses"`。
advice-max-tokens = 请求允许的回答长度超过了模型能给出的长度。请调低 [{ $profile }] 中的 `max_tokens`，使其不超过错误中给出的上限。
advice-tool-schema = 提供商不接受某个工具的定义，或不接受这么多工具。请在定义该工具的地方（如它的 MCP 服务器）更正它，或将它加入 [{ $table }] 中的 `excluded_tools`。
advice-bad-generation = 模型生成了有误的工具调用，重试通常可以成功。
advice-blocked = 端点前的防火墙拦截了本机。请检查 [{ $profile }] 中的 `uri`、关闭 VPN 再试，或请端点的所有者放行这些请求。
advice-cannot-load = 服务器无法加载此模型，原因见其日志。请释放一些内存、更新服务器，或在 [{ $profile }] 中选择更小的 `model`。
advice-loading = 服务器仍在加载模型，请等它就绪。
advice-certificate = 如果服务器证书由你自己的 CA 签发，请将 [{ $profile }] 中的 `tls_ca_cert_path` 设为该 CA 的文件。只有 chat completions 配置档会读取该键；对于其他配置档，请将文件路径写入变量 `SSL_CERT_FILE`。服务器证书须未过期、包含此主机名，且不能是 CA 证书本身。
advice-scheme = 请更正 [{ $profile }] 中的 `uri`：它须按该端口所用协议以 `http://` 或 `https://` 开头。
advice-path = 服务器在此路径上没有模型 API。请更正 [{ $profile }] 中的 `uri`（通常以 `/v1` 结尾），或更正代理的路由。
advice-password = 模型前面的 Web 服务器要求用户名和密码（basic auth）。请在 [{ $profile }] 的 `uri` 中于主机名前写上 `user:password@`。请使用不带 `api_key` 的 `custom` 配置档，因为密钥和密码通过同一个请求头发送。
advice-network = 找不到或无法连接该主机。请检查 [{ $profile }] 中的 `uri`，再检查网络、VPN 和防火墙。
advice-network-fixed-address = ZeroClaw 无法连接到提供商。请检查本机的网络、VPN 和防火墙。
advice-tool-format = ZeroClaw 无法解析模型的工具调用。若服务器支持，请在 [{ $profile }] 中设置 `native_tools = true`，或选择其他 `model`。
advice-proxy = 代理拒绝了连接。请检查 [proxy] 或 `HTTPS_PROXY` 中的地址、用户名和密码。
advice-vision = 模型及其每个回退项都必须接受图像。如果它们都接受，请在各自的配置档中设置 `vision = true`。否则请在 [{ $profile }] 中设置 `vision = false`，并将 `multimodal.vision_model_provider` 设为带有 `vision = true` 的配置档。
advice-needs-stream = 此端点只接受流式请求，而 ZeroClaw 对重试、`-m` 提示词和 cron 任务不使用流式传输。对于这些情况，请在 [{ $profile }] 中选择其他 `model`。
advice-no-tools = 请选择能调用工具的 `model`，或在 [{ $profile }] 中设置 `native_tools = false`。旧版 ZeroClaw 仅在 `custom` 或 `groq` 配置档中遵循该设置。
advice-own-window = 请求超过了 [{ $profile }] 中的 `context_window`，因此 ZeroClaw 未将其发出。请将该值设为模型的实际大小。如果它已经正确，请开始新对话或换用更大的模型。
advice-window-set = 请求需要约 { $needed } 个 token，而 [{ $profile }] 中的 `context_window` 为 { $limit }，因此 ZeroClaw 未将其发出。请将该值设为模型的实际大小。如果它已经正确，请开始新对话或换用更大的模型。
advice-window-assumed = 请求需要约 { $needed } 个 token，而 ZeroClaw 假定模型只能接受 { $limit } 个，因此未将其发出。请将 [{ $profile }] 中的 `context_window` 设为模型的实际大小。
advice-context-budget = 仅 ZeroClaw 的指令和工具就占用了 { $needed } 个 token，而整个请求的预算为 { $limit } 个。请调高 [{ $table }] 中的 `{ $key }`。如果模型无法接受更多，请换用更大的模型或关闭部分工具。
advice-too-large = 请求的字节数过多。请开始新对话，并去掉大图片和大文件。
advice-upstream-down = 网关未收到其后端服务器的应答。如果该服务器是你的，请确认它在运行。
advice-timeout = 模型的耗时超过了其前置代理的限制。如果该代理是你的，请调高其超时：{ $settings }。
advice-timer = 每次尝试都在 { $seconds } 秒后中断，说明请求是被代理的超时切断的。请调高该超时：{ $settings }。
advice-timer-likely = 流几乎恰好在 { $seconds } 秒后中断，可能是代理超时所致。如果有代理的超时正是该值，请将其调高：{ $settings }。

advice-hop-timeout = { $hop } 等待模型超时。请调高其配置中的 `{ $setting }`。
advice-hop-too-large = { $hop } 拒绝了这种大小的请求。请调高其配置中的 `{ $setting }`。
advice-hop-upstream-down = { $hop } 未收到其后端服务器的应答。请启动该服务器，或更正 `{ $setting }`。
advice-hop-overloaded = { $hop } 在请求到达模型之前就拒绝了它。请等待；如果此代理由你运行，也可以调高 `{ $setting }` 中的速率。
advice-hop-rate-limited = { $hop } 在请求到达模型之前就拒绝了它。请等待；如果此代理由你运行，也可以调高 `{ $setting }` 中的速率。
advice-hop-context-overflow = 请用 `{ $setting }` 等方式加大 { $hop } 的上下文，并将 [{ $profile }] 中的 `context_window` 设为相同大小。模型必须支持该大小。
advice-hop-unreachable = { $hop } 未运行，或不在 [{ $profile }] 的 `uri` 处。请用 `{ $setting }` 启动它。
advice-hop-model-not-found = { $hop } 没有此模型。请运行 `{ $setting }`，或更正 [{ $profile }] 中的 `model`。
advice-hop-no-tools = { $hop } 启动时未启用工具调用支持。请用 `{ $setting }` 重启它。
advice-hop-gateway-budget = { $hop } 中的预算已用完。请为错误所指的模型、密钥或团队调高 `{ $setting }`，或等待其周期结束。
advice-hop-gateway-key = { $hop } 不认识此密钥。请将 [{ $profile }] 中的 `api_key` 设为其 `{ $setting }` 或它签发的密钥。
advice-hop-upstream-key = { $hop } 接受了你的密钥，但其后的提供商拒绝了 { $hop } 使用的密钥。请在 { $hop } 的配置中更正该模型的 `{ $setting }`。
advice-hop-gateway-model = 请将 [{ $profile }] 中的 `model` 设为 { $hop } 配置中 `{ $setting }` 里的名称。
advice-litellm-log = LiteLLM 在流中发送原因，而 ZeroClaw 会将其丢弃。请查看 LiteLLM 的日志。
advice-cloudflare-timeout = Cloudflare 等待模型超时，且只有 Enterprise 套餐能调高该限制。请通过不经 Cloudflare 代理的域名访问服务器，或使用更快的模型。
advice-cloudflare-origin = Cloudflare 无法连接其后端服务器。如果该服务器是你的，请确认它和隧道（如有）都在运行，且其证书有效。

note-unchecked-release = zcdiag 从未用实际运行的 ZeroClaw { $version } 验证过。它对此版本的了解仅来自发行说明和部分源代码。
