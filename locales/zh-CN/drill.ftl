### 本译文由模型撰写 (model-written translation)。

drill-error-no-binary = 在 PATH 中未找到 zeroclaw。请用 --zeroclaw PATH 指定二进制文件。
drill-error-not-a-program = { $path } 不是可运行的程序。请为 --zeroclaw 提供 zeroclaw 二进制文件的路径。
drill-error-no-version = `{ $path } --version` 未给出 ZeroClaw 版本。请为 --zeroclaw 提供二进制文件本身，而不是包装脚本。
drill-error-too-old = { $path } 低于演练所需的 ZeroClaw { $series }。请用 --zeroclaw 指定更新的二进制文件。
drill-error-agent-does-not-start = ZeroClaw 无法启动智能体 `{ $agent }`。请运行 `zcdiag config-check` 查看原因。

drill-notice = 正在使用临时配置和假密钥，针对本地服务器运行 { $path }。

drill-list-own = ZeroClaw { $version }，智能体 { $agent }，使用你的模型：{ $models }
drill-list-extra = 同上，并在 fallback_models 中加入 { $model }
drill-cut-before-output = 第一个请求在输出文本前被切断:
drill-cut-after-output = 第一个请求在输出部分文本后被切断:
drill-cut-every-request = 每个请求都被切断:
drill-outcome-answered = 已恢复
drill-outcome-failed = 回合失败
drill-outcome-void = 无结果
drill-label-sent = 已发送
drill-label-predicted = 预测
drill-label-shown = 终端
drill-label-note = 注意:
drill-request-streaming = { $model }，流式
drill-request-plain = { $model }，非流式
drill-request-answered = { $request }：已回答
drill-request-cut = { $request }：被切断
drill-request-none = 无请求

drill-note-stand-ins = 以下配置档可能会访问网络，因此演练将它们分别换成了类似的提供商系列：{ $profiles }。
drill-note-unfaithful = 演练未能复制影响请求的全部设置，因此你的 ZeroClaw 发送的请求可能有所不同。`zcdiag config-check` 可根据你自己的配置预测这些请求。
drill-note-refused = ZeroClaw 还尝试访问以下主机，已被阻止：{ $hosts }。
drill-recovers = 在终端中，你的配置能从一次流切断中恢复。通过 WebSocket、RPC 和 ACP 时，输出部分文本后的切断不会重试。
drill-needs-model = 按你的配置，流被切断一次，回合就会结束。多一个模型即可恢复：请在 [providers.models.{ $profile }] 的 fallback_models 中添加一个。
drill-never-recovers = 即使多一个模型，流被切断一次，回合也会结束。请运行 `zcdiag config-check`。
drill-as-predicted = 每个请求都与 config-check 对 { $version } 的预测一致。
drill-not-as-predicted = 请求与 config-check 对 { $version } 的预测不同。请以演练为准，并将其 --json 输出发给 zcdiag 的维护者。
drill-timed-out = ZeroClaw 未完成回合，已被停止，演练到此结束。请用 --timeout 给它更多时间。
drill-did-not-run = ZeroClaw 没有运行回合，演练到此结束。它的输出见上文。请确认 --zeroclaw 指向二进制文件本身，而不是包装脚本。
