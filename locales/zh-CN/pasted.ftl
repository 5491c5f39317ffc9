### 本译文由模型撰写 (model-written translation)。

gap-source-unrecognised = { $source } 中没有可识别为来自 ZeroClaw 的内容。
gap-source-only-listed = { $source } 只列出了各行，没有其中的错误和工具调用。请粘贴 `zeroclaw doctor traces --id { $reason }` 的输出，或在那台机器上运行 `zcdiag explain`。
gap-source-other-pane = 另一个窗格显示了错误（{ $source }），但没有显示该回合做过什么。请一次只粘贴一个窗格。

remedy-unrecognised = 请粘贴终端中从提示词到错误的内容，或 `tail -n 200 ~/.zeroclaw/data/state/runtime-trace.jsonl` 的输出。在 ZeroClaw 所在的机器上，只需运行 `zcdiag explain` 即可读取其记录。
error-paste-too-many-lines = { $path } 超过 { $limit } 行，对粘贴的文本而言太多了。请传入其末尾部分：`tail -n 5000 FILE | zcdiag explain -`。
