### 本译文由模型撰写 (model-written translation)。

probe-notice =
    { $requests ->
        [1] 正在发送 1 个极小的请求，可能花费几个 token。最多等待 { $seconds } 秒。
       *[other] 正在发送 { $requests } 个极小的请求，每个可能花费几个 token。每个最多等待 { $seconds } 秒。
    }
probe-version-assumed = 没有记录显示你的 ZeroClaw 版本，因此按 { $version } 判定。请用 --zeroclaw-version 指定你的版本。
probe-version-newer = 此版本比 zcdiag 已知的版本更新，因此按 { $version } 判定。

probe-status-sound = 正常
probe-status-faulty = 异常[{ $cause }]
probe-status-not-probed = 未探测
probe-share = { $total } 个请求中的 { $count } 个
probe-accepts = ZeroClaw { $version } 会接受此响应。
probe-accepts-unawares = ZeroClaw { $version } 不会察觉异常：它会把这当作完整的回答。
probe-rejects = ZeroClaw { $version } 会将此请求判为失败。
probe-label-note = 注意:
probe-label-help = 建议:
probe-label-detail = 详情
probe-label-endpoint = 端点
probe-label-first-byte = 首字节
probe-label-silence = 最长静默
probe-label-buffered = 缓冲
probe-label-usage = token 用量
probe-seconds = { $seconds } 秒
probe-silence = { $seconds } 秒（ZeroClaw 的上限：{ $limit } 秒）
probe-buffered-yes = 似乎有：文本一次性到达，因此长回答就是一段长时间的静默
probe-buffered-no = 无
probe-buffered-unknown = 文本太少，无法判断
probe-usage-yes = 已收到
probe-usage-no = 未收到
probe-usage-never = 未收到，因此 ZeroClaw 不会记录费用
probe-note-uncapped = 端点拒绝了探测所设的 { $tokens } 个 token 上限，因此去掉上限重新发送了请求。
probe-note-proxy = 已通过代理 { $host } 发送。
probe-note-proxy-bypassed = 已设置代理，但它能读取明文 HTTP 请求，因此探测改为直连。
probe-note-setup-token = 该密钥是 setup token。探测不发送系统提示词，因此 Anthropic 可能拒绝探测，却仍为 ZeroClaw 提供服务。

probe-signal = 流以完成信号结束。
probe-stop-reason = 流给出停止原因后关闭，没有发送 { $signal }。
probe-probe-cap = 流一直持续到探测自身的 token 上限，这不是故障。
probe-closed-early = 流在完成信号 { $signal } 之前关闭。
probe-closed-early-help = 请查看服务器及其前置代理的日志。要了解 ZeroClaw 随后的行为，请运行 `zcdiag drill`。
probe-no-message-stop = 流给出停止原因后关闭，没有发送 message_stop。
probe-no-message-stop-help = 请更新服务器或代理，使其发送 message_stop。ZeroClaw 从 { $since } 起需要它。
probe-silent-error = 流报告了错误，随后却像正常完成一样结束。
probe-silent-error-help = 回答可能在毫无警告的情况下被截断。请让服务器或代理在出错后关闭流，且不发送完成信号。
probe-error-event = 端点接受了请求，随后发送了错误。
probe-error-event-help = 如果可能只是暂时的，请运行 `zcdiag probe --repeat 5`。否则请将错误反馈给端点的运营方。
probe-unreadable = 流中有一行 ZeroClaw 无法解码。
probe-unreadable-help = 请更新服务器或代理。每个 data 行都必须是 JSON 块，且其中的 choices 和 delta 不为 null。
probe-empty = 流正常结束，但没有文本。
probe-empty-help = 请确认该模型是聊天模型，且推理之后仍有余量用于回答。
probe-output-limit = 连这么短的响应都在 token 上限处被截断。
probe-output-limit-help = 请调高配置档中的 max_tokens 或服务器上的上限。
probe-declined = 提供商的过滤器拦截了一个无害的请求。
probe-declined-help = 请检查账户或网关的内容过滤器。
probe-other-wire = 配置档预期 { $expected } 协议，但端点使用的是 { $spoken }。
probe-other-wire-help =
    { $spoken ->
        [messages] 请将配置档移到 anthropic 系列。
        [responses] 请使用设置了 wire_api = "responses" 的 custom 配置档。
       *[chat] 请使用未设置 wire_api 的 custom 配置档。
    }
probe-not-a-stream = 响应不是事件流。
probe-not-a-stream-help = 请确认 uri 指向 API 而非网页，且服务器和代理都允许流式传输。
probe-http-error = 端点返回了 HTTP { $status }。
probe-http-error-help = 请对照提供商给出的信息，检查配置档的 model 和设置。
probe-http-error-help-auth = 请检查配置档的 api_key。如果 ZeroClaw 从 ZEROCLAW_* 变量获取它，请在这里也设置该变量。
probe-http-error-help-rate-limited = 请稍后重试，并检查账户配额。
probe-http-error-help-model-not-found = 请检查配置档的 model，并确认 uri 和 wire_api 指向正确的路径。
probe-http-error-help-provider-error = 故障在提供商一侧。请稍后重试，或添加回退项。
probe-redirect = 端点发生了重定向（HTTP { $status }）。探测绝不会把密钥带到别处。
probe-redirect-help = 如果你信任新地址，请将其填入配置档的 uri。
probe-no-connection = 无法建立连接。
probe-no-connection-help = 请检查 uri，并确认服务器已启动且可从这里访问。如果 ZeroClaw 在容器中运行，请在该容器中运行探测。
probe-broken = 连接在响应完成之前断开。
probe-broken-help = 请查看服务器日志中是否有崩溃，或是否有代理断开连接。
probe-timed-out = 等待 { $seconds } 秒后，已超过 ZeroClaw 的上限。
probe-timed-out-help = 请检查服务器负载，以及模型是否仍在加载。
probe-gave-up = 探测在 { $seconds } 秒后放弃。ZeroClaw 此时还会继续等待。
probe-gave-up-help = 请检查服务器负载，或用 --timeout 延长等待时间。
probe-held-open = 流给出停止原因后仍保持打开，没有发送 { $signal }。除非它关闭，否则 ZeroClaw 会一直等到上限然后失败。
probe-held-open-help = 请更新服务器或代理，使其发送 { $signal }。
probe-too-long = 对这么小的请求而言响应过长，因此探测停止了读取。
probe-too-long-help = 请确认 uri 指向模型 API，且服务器遵守 token 上限。

probe-agent-does-not-start = ZeroClaw 无法启动智能体 `{ $agent }`，因此未发送任何内容。
probe-agent-does-not-start-help = 请运行 `zcdiag config-check` 查看原因。
probe-does-not-stream = ZeroClaw 不通过此配置档进行流式传输，因此未发送任何内容。
probe-does-not-stream-help = 如果有回退项支持流式传输，流式回合就由它处理：请用 --every-candidate 探测它。
probe-login = 此配置档使用了 zcdiag 无法使用的登录方式或密码管理器，因此未发送任何内容。
probe-login-help = 要探测接受 API 密钥的端点，请用 ZEROCLAW_* 变量为本次运行设置 api_key，参见 docs/probe-and-drill.md。
probe-no-key = 配置档没有密钥，而 ZeroClaw 没有密钥就不会发送任何内容。探测也未发送。
probe-no-key-help = 请在 [providers.models.{ $profile }] 中设置 api_key。如果 ZeroClaw 从 ZEROCLAW_* 变量获取它，请在这里也设置该变量。
probe-unusable-secret = 未发送任何内容。{ $reason }
probe-unusable-secret-help = 请用 `zeroclaw config set` 重新输入密钥。
probe-key-has-control-code = { $profile } 的 api_key 含有换行符或其他控制字符。
probe-key-not-two-parts = { $profile } 的 api_key 不是 id.secret 格式。
probe-unusable-setting = zcdiag 无法使用 { $key } 的值，因此未发送任何内容。
probe-unusable-setting-help = 地址必须以 http:// 或 https:// 开头，证书必须是可读取的 PEM 文件。
