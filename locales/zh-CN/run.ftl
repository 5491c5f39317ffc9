run-recovered = 失败（{ $cause }）之后，{ $model } 给出了回答。
run-resending = { $seconds } 秒后重发（第 { $send } 次，共 { $sends } 次）。
run-not-recorded = 当前未能记录（{ $reason }）。如果轮次失败，不要认为重发是安全的。
run-no-verdict = 未能得出结论（{ $reason }）。不要认为重发是安全的。
run-no-terminal = 这里没有伪终端，因此不会记录提示词和屏幕。失败后请运行 `zcdiag explain`。
run-refused = 此 ZeroClaw 不接受记录所需的设置，因此将不带这些设置运行。
run-error-not-found = PATH 中没有 { $program }。
