### 本译文由模型撰写 (model-written translation)。

run-recovered = 失败（{ $cause }）之后，{ $model } 给出了回答。
run-resending = { $seconds } 秒后重发（第 { $send } 次，共 { $sends } 次）。
run-not-recorded = 当前未能记录（{ $reason }）。如果回合失败，不要认为重发是安全的。
run-no-verdict = 未能得出结论（{ $reason }）。不要认为重发是安全的。
run-no-terminal = 这里没有伪终端，因此不会记录提示词和屏幕。失败后请运行 `zcdiag explain`。
run-refused = 此 ZeroClaw 不接受记录所需的设置，因此将不带这些设置运行。
run-error-not-found = PATH 中没有 { $program }。
run-resend-needs-message = 它只能重发通过 -m 传给 `zeroclaw agent` 的提示词。对于管道输入，请使用 -m "$(cat)"。请将 sudo、docker、ssh 或带选项的 `env` 放在 zcdiag 之前。
run-resend-needs-install = --resend 需要安装目录中的记录。{ $reason }

gap-record-elsewhere = 此回合是通过 `zcdiag run` 运行的，但从这里看不到它的记录。
remedy-record-elsewhere = 请在原来的安装上，以运行该回合的用户身份并使用其 XDG_STATE_HOME 运行 zcdiag。如果记录已不存在，请自行核实该回合做了什么，然后运行 `zcdiag done { $turn }`。
gap-record-not-kept = 此回合是通过 `zcdiag run` 运行的，而跟踪日志关闭时它不保留记录。
remedy-record-not-kept = 请自行核实该回合做了什么，然后运行 `zcdiag done { $turn }`。要保留记录，请在 [observability] 下设置 `log_persistence = "rotating"`。
gap-record-not-written = 此回合是通过 `zcdiag run` 运行的，但它未能写入记录。
remedy-record-not-written = 请自行核实该回合做了什么，然后运行 `zcdiag done { $turn }`。
gap-record-of-answer = 此回合是通过 `zcdiag run` 运行的。由于从这里看不到它的记录，其调用未被列出。
gap-provider-tools-named = 提供商运行了自己的工具，而 ZeroClaw 不记录这些工具：{ $tools }。
advice-another-process = 请停止 ZeroClaw 守护进程（`zeroclaw service stop`），或退出正在使用此安装的另一个 `zeroclaw`。也可以让它继续运行，并通过它发送提示词。
