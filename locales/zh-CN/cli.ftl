### 本译文由模型撰写 (model-written translation)。

where-to-start =
    zcdiag 说明 ZeroClaw 回合哪里出了问题，以及重发是否安全。

    回合刚刚失败：    zcdiag explain
    机器人正常吗？    zcdiag status
    只有屏幕内容：    zcdiag explain -   （然后粘贴）
    防范下次失败：    zcdiag config-check
    是端点的问题吗？  zcdiag probe
    全部命令：        zcdiag --help

error-no-install = 未找到 ZeroClaw 安装目录。已查找：{ $places }。请用 --config-dir 或 ZEROCLAW_CONFIG_DIR 指定 config.toml 所在的目录。
error-permission = 无权使用 { $path }。请以运行 ZeroClaw 的用户身份运行 zcdiag。对于 Docker，请使用 `docker cp` 或只读挂载，参见 docs/unknown.md。
error-file = 无法使用 { $path }：{ $reason }。
error-several-installs = 一次只能指定一个安装。找到了：{ $places }。
error-archive-too-big = { $path } 的内容超过 { $size } GiB 或 { $count } 个文件。请去掉 `agents` 文件夹后重新打包，或解压后指定其文件夹。
error-paste-too-long = { $path } 既不是跟踪日志也不是存储，而其他文本最多只读取 { $limit } MiB。请传入其末尾部分：`tail -n 5000 FILE | zcdiag explain -`。
error-pipe-too-long = { $path } 发送的内容已超过 { $limit } MiB，这是 zcdiag 从管道复制到本机磁盘的上限。请将其保存为文件，然后指定该文件。
error-ambiguous-turn = 有多个回合的 ID 以 { $id } 开头。请提供更长的 ID，可用 `zcdiag turns` 列出这些回合。
error-no-such-agent = 配置中没有智能体 `{ $agent }`。现有：{ $agents }。
error-which-agent = 此操作只接受一个智能体。请用 --agent 指定其中之一：{ $agents }。

error-gateway-url = --gateway 接受形如 http://127.0.0.1:42617 的地址，不能带密码或查询参数。请通过 ZCDIAG_GATEWAY_TOKEN 或 --token-file 提供令牌。
error-gateway-token-shape = 网关令牌必须是不含空白的 ASCII 字符串。请检查 ZCDIAG_GATEWAY_TOKEN 或令牌文件。
error-gateway-token-needed = { $url } 需要令牌（401）。请将配对得到的令牌放入 ZCDIAG_GATEWAY_TOKEN，或用 --token-file 指定令牌文件。
error-gateway-token-refused = { $url } 拒绝了令牌（401 或 403）。请重新配对以获取新令牌。
error-gateway-unreachable = 无法连接网关 { $url }：{ $reason }。请检查地址，并确认守护进程正在运行。
error-gateway-timeout = { $url } 未在 { $seconds } 秒内响应。请检查地址，并确认守护进程正在运行。
error-gateway-redirect = { $url } 返回了重定向，而 zcdiag 不跟随重定向。请提供网关的最终地址。
error-gateway-status = { $url } 对 { $route } 返回了 HTTP { $status }。请检查守护进程的日志，如有前置代理也请一并检查。
error-gateway-reply = { $url } 对 { $route } 的响应与 ZeroClaw 网关不符。请检查端口和 gateway.path_prefix。
error-gateway-too-long = { $url } 对 { $route } 的响应超过 { $limit } MiB 或过慢。请将安装目录复制到本机并使用 --config-dir。
warning-plain-http = 警告：令牌将以明文发送到 { $host }。请使用 https 或 SSH 隧道。

paste-now = 请粘贴文本，然后按 Ctrl-D（Windows 上按 Ctrl-Z 和 Enter）。
progress-read = 正在读取：{ $megabytes } MiB
two-sentences = { $first }{ $second }
and-more = 另有 { $count } 项
length-seconds = { $count } 秒
length-minutes = { $count } 分钟
length-hours = { $count } 小时
length-days = { $count } 天

column-id = ID
column-time = 时间
column-transport = 传输方式
column-outcome = 结果
column-cause = 原因
column-verdict = 判定
column-prompt = 提示词
column-model = 模型
column-failures = 失败
column-recovered = 已恢复
column-over-time = 趋势
summary-heading = 共 { $turns } 个回合，其中 { $failures } 个出现过失败。
summary-legend = “失败”的分母是该模型的全部回合数。每格代表 { $period }，从 { $start } 开始。

quote =
    { $count ->
        [1] 尝试一次为 { $each }。
       *[other] 每次尝试 { $each }，{ $count } 次共 { $total }。
    }
    这只是推算。实际账单请查看端点自己的用量记录。
quote-unpriced = 未设置单价。请提供 --input-rate 和 --output-rate，或将该模型加入 ZeroClaw 配置的 [cost.rates]。
quote-local = 这是本地模型，请求只耗费时间。
