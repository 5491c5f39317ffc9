### 本译文由模型撰写 (model-written translation)。

config-unreadable = 无法读取 { $path }：{ $reason }。
config-not-utf8 = { $path } 不是 UTF-8 文本，因此 ZeroClaw 无法启动。
config-invalid-toml = { $path } 不是有效的 TOML，因此 ZeroClaw 以默认值运行。
config-schema-invalid = { $path } 中的 `schema_version` 不是正整数，因此 ZeroClaw 以默认值运行。
config-schema-too-new = { $path } 使用 schema { $number }，高于此版本能读取的范围。
config-secret-in-1password = 密钥保存在 1Password（op://）中，而 zcdiag 不会运行 `op`。
config-secret-key-missing = 该值已加密，但缺少 { $path }。
config-secret-key-wrong = { $path } 无法解密该值。

config-error-unusable = { $problem }请运行 `zcdiag config-check`。
config-error-no-agents = { $path } 中没有已启用的智能体。请运行 `zcdiag config-check`。
config-version =
    { $origin ->
        [option] 按 ZeroClaw { $version } 判定。
        [records] 按 ZeroClaw { $version } 判定，版本取自安装目录中的记录。
        [schema] 按 ZeroClaw { $version } 判定，依据是文件的 `schema_version`。
        [older] ZeroClaw { $version } 太旧，无法检查。以下是升级到 { $oldest }–{ $newest } 后的情况。
       *[unknown] 没有记录给出版本，因此按 ZeroClaw { $oldest }–{ $newest } 判定。请用 --zeroclaw-version 指定。
    }
config-version-newer = zcdiag 不了解此版本，假定其行为与 { $newest } 相同。
config-overrides = 已应用当前 shell 中的覆盖项，守护进程的可能不同：{ $names }
config-agent =
    智能体 `{ $agent }` 使用{ $route ->
        [vendor] 单一厂商：
        [gateway] 单一网关：
        [several] 以下模型，按此顺序：
        [local] 本地模型：
        [program] 智能体程序：
       *[endpoint] 单一端点：
    }
config-route-gives-up =
    { $route ->
        [vendor] 该厂商宕机期间，没有模型能够回答。
        [gateway] 该网关宕机期间，没有模型能够回答，而且网关自身的重试不会出现在 ZeroClaw 的日志中。
        [several] 无法预知由哪个模型回答，也无法预知一个回合的费用。
        [local] 该机器繁忙或关机期间，没有模型能够回答。重试只耗费时间。
        [program] 回复不使用流式传输，ZeroClaw 也不记录该程序运行的工具。
       *[endpoint] 该端点宕机期间，没有模型能够回答。
    }
config-agent-stopped = 智能体 `{ $agent }` 无法启动。
config-streams = 最先请求，使用流式传输
config-more = 另有 { $count } 项
config-shared-host = 所有模型都在 { $host } 上，一次故障就会全部失效。
config-sends-nothing = 每个回合都在发送请求之前失败。
config-on = 在 { $releases } 上：
config-differs =
    { $case ->
        [stopped] 在 { $releases } 上：不会运行任何回合。
        [ends] 在 { $releases } 上：不重试，中断即结束回合。
       *[retried] 在 { $releases } 上：最多 { $requests } 次请求，接下来询问 { $model }。
    }
config-column-break = 如果流中断于
config-column-requests = 请求数
config-column-twice = 文本重复
config-column-answer = 回答来源
config-break-before-output = 输出前
config-break-after-output = 输出后
config-break-after-output-terminal = 终端、渠道
config-break-after-output-client = WebSocket、RPC、ACP
config-break-unstreamed = 非流式
config-yes = 是
config-no = 否
config-no-answer = 无
config-worst-cost = 最坏情况：{ $count } 个请求共 ${ $usd }，每个输入 { $input }、输出 { $output } 个 token。
config-severity =
    { $severity ->
        [error] 错误
        [warning] 警告
       *[note] 注意
    }
config-on-releases = { $message }（在 { $releases } 上）
config-why = 原因:
config-so = 影响:
config-help = 建议:
config-help-with-lines =
    { $help }
    { $lines }
config-summary = 错误 { $errors } 项，警告 { $warnings } 项，注意 { $notes } 项。
config-more-findings = 另有 { $count } 项 `{ $id }` 未显示。`zcdiag config-check --json` 可全部列出。
config-fixable = 加上 --fix 可修复 { $ids }。
config-see-explain = 详情：zcdiag config-check --explain { $id }
config-type =
    { $type ->
        [text] 带引号的字符串
        [flag] 不带引号的 `true` 或 `false`
        [number] 不带引号的数字
        [integer] 不带引号的整数
        [bounded] 介于 0 和 { $largest } 之间的整数，不带引号
        [choice] 以下之一：{ $choices }
        [texts] 字符串列表，例如 `["a"]`
        [list] 列表
        [table] 表
       *[big-count] 不小于 0 的整数，不带引号
    }

config-fix-heading = 此更改将修复：
config-fix-price = 轮转的跟踪日志会在磁盘上保留一周的命令和工具输出。因此，只有加上 `--select { $id }`，--yes 才会开启它，此时不会修复其他问题。要跳过此修复，请加上 `--ignore { $id }`。
config-fix-question = 是否应用？
config-fix-done = 已完成。请重启 ZeroClaw 使其生效。旧文件保留为 { $backup }
config-fix-declined = 未做任何更改。要不经询问直接应用，请加上 --yes。
config-fix-nothing = 未做任何更改，因为没有 --fix 有把握修复的问题。
config-changed-meanwhile = { $path } 在读取后发生了变化，因此未写入任何内容。请再次运行该命令。
config-fallback-model-needs-agent = 有多个智能体都只有一个模型。请用 --agent 选择其中之一。
config-fallback-model-is-primary = `{ $model }` 是主模型，作为回退项会被 ZeroClaw 跳过。请指定其他模型，或省略 --fallback-model。

finding-not-utf8 = 文件不是 UTF-8 文本
finding-not-utf8-why = ZeroClaw 会报 "Failed to read config file" 并停止。
fix-not-utf8 = 请保存为 UTF-8。在 Windows PowerShell 5 中，`>` 写出的是 UTF-16。
finding-not-utf8-story = ZeroClaw 只读取 UTF-8，有无字节顺序标记、行尾是 LF 还是 CRLF 均可。文件是 UTF-16，或哪怕只有一个旧编码的带重音字母，所有命令都会停止。请保存为 UTF-8。

finding-invalid-toml =
    { $case ->
        [inside] 文件是内含配置的 { $format }
        [format] 文件是 { $format }，不是 TOML
       *[syntax] 文件不是有效的 TOML
    }
finding-invalid-toml-why = ZeroClaw 会忽略整个文件并以默认值运行，而默认值中没有智能体。
fix-invalid-toml =
    { $case ->
        [inside] 请去掉外层的 { $format }，单独保存配置，再检查该文件。
        [format] ZeroClaw 只读取 TOML。请检查它的 config.toml。
       *[syntax] 请检查是否缺少引号或括号、双引号内是否有单个反斜杠，以及是否有重复的键或表。
    }
finding-invalid-toml-story = 只要有一处语法错误，ZeroClaw 就会用默认值取代整个文件。错误在所示的行或其前面不远处。该行可能含有机密，因此不予引用。

finding-unsupported-schema = `schema_version` 不是 1 到 { $newest } 之间的数字
finding-unsupported-schema-why =
    { $case ->
        [future] zcdiag 不了解此 schema，因此无法检查该文件。
       *[refused] 此版本会忽略整个文件并以默认值运行。
    }
fix-unsupported-schema = 如果文件由更新的 ZeroClaw 写入，请升级 zcdiag 或用 --zeroclaw-version 指定该版本。否则请写 `schema_version = 3`。
finding-unsupported-schema-story = ZeroClaw { $series } 可读取 schema 1 到 3，{ $since } 还可读取 4。遇到其他值或带引号的数字时，它会加载默认值。这种情况最常见于降级之后。

finding-missing-schema-version = 文件按 schema 3 编写，却被当作 schema { $number } 读取
finding-missing-schema-version-why = ZeroClaw 会把它当作旧文件迁移。这会清空每个配置档，导致所有智能体都找不到模型。
fix-missing-schema-version = 请将此行放在文件顶部、所有表之前：
finding-missing-schema-version-story = 没有 `schema_version` 的文件被视为 schema 1。ZeroClaw 随后会迁移它，并把 `[providers.models.openai.main]` 这样的表误当作名为 `openai` 的配置档中的未知设置。请在第一行写 `schema_version = 3`。如果写在某个表头之下，该键就属于那个表。

finding-old-schema = 文件使用旧的 schema { $number }
finding-old-schema-why =
    { $case ->
        [read-only] ZeroClaw 仍会加载该文件，但在你运行 `zeroclaw config migrate` 之前，`zeroclaw config set` 会拒绝修改它。
       *[unchecked] ZeroClaw 每次启动时都在内存中迁移它。zcdiag 不会在这类文件中查找未知的键，--fix 也不会改动它。
    }
fix-old-schema = 请重写文件，然后再次检查：
finding-old-schema-story = ZeroClaw 每次启动时都在内存中转换旧文件，而 `zeroclaw config migrate` 会重写它。从 schema 1 或 2 转换时，`fallback_providers`、`model_fallbacks` 和 `cost.prices` 会被丢弃，因此智能体只剩一个模型，也没有单价。如果文件中没有 `[agents]`，智能体会使用按字母顺序排在最前的提供商系列，它未必是你原来的默认值。因此，迁移后请查看文件内容。

finding-bad-override = 此变量不对应任何设置，或其值的类型不对
finding-bad-override-why = 设置了它，ZeroClaw 就无法启动。
fix-bad-override = 请取消或更正它。变量名是 `ZEROCLAW_` 加上键的路径，每个点换成 `__`。
finding-bad-override-story = 凡是名称为 `ZEROCLAW_` 后接小写字母的变量都会覆盖某个键。未知的路径、错误的值或 `schema_version` 都会使加载中止。zcdiag 只能看到当前 shell 的变量，服务可能另有其他变量。

finding-undecryptable-secret = 有一个加密值无法读取
finding-undecryptable-secret-why = { $reason }只有能解密所有值，ZeroClaw 才会启动。
fix-undecryptable-secret = 请恢复与此文件配套的 `.secret_key`，或将该值换成明文。
finding-undecryptable-secret-story = 以 `enc2:` 或 `enc:` 开头的值是用 config.toml 旁的 `.secret_key` 加密的。将配置复制到另一台机器时也需要该文件。没有它，就得重新输入每一项机密。

finding-wrong-type = `{ $name }` 必须是{ $expected }
finding-wrong-type-why =
    { $scope ->
        [key] ZeroClaw 会使用默认值。
        [profile] ZeroClaw 会丢弃整个 `{ $lost }`。
       *[section] ZeroClaw 会将整个 `{ $lost }` 重置为默认值。
    }
fix-wrong-type =
    { $case ->
        [messages] 要使用 Messages API，请删除它，并将配置档放在 `providers.models.anthropic` 下。
       *[other] 请更正该值。
    }
finding-wrong-type-story = 只要有一个值的类型不对，ZeroClaw 丢弃的就不只是那个键。在模型配置档中，它会丢弃该配置档。在其他位置，它会重置整个顶层节，因此一个智能体有误就会失去所有智能体。负数或未知的可选值也算类型错误。

finding-missing-alias = `{ $table }` 含有设置，但没有别名
finding-missing-alias-why = ZeroClaw 会把每个键当作表名并将其丢弃。
fix-missing-alias = 请在表头中加上一个自选的名称：
finding-missing-alias-story = 配置档、智能体和 cron 任务都有名称，即表头的最后一段。请写成 `[providers.models.openai.main]`，并用 `openai.main` 引用。

finding-duplicate-key = `{ $name }` 是 `{ $meant }` 的旧名称，而两者都已设置
finding-duplicate-key-why = ZeroClaw 会丢弃整个 `{ $lost }`。
fix-duplicate-key = 请删除 `{ $name }`。
finding-duplicate-key-story = ZeroClaw 仍会读取一些旧名称，例如 `log_persistence` 的旧名称 `runtime_trace_mode`。两者出现在同一个表中时，它会拒绝该表并使用默认值。请只保留新名称。

finding-unknown-key =
    { $listed ->
        [no] `{ $name }` 不是 zcdiag 在此处已知的键
       *[yes] ZeroClaw 在此处没有 `{ $name }` 这个键
    }
finding-unknown-key-why =
    { $listed ->
        [no] zcdiag 没有此版本的键列表。如果该键不存在，ZeroClaw 会忽略它。
       *[yes] 它会被忽略，不起任何作用。
    }
fix-unknown-key =
    { $case ->
        [near] 是否想写 `{ $meant }`？
        [quote] 含有点的模型 ID 需要加引号：
       *[other] 请删除它，或在 `zeroclaw config list` 的输出中查找正确的名称。
    }
finding-unknown-key-story = 在表中，ZeroClaw 会忽略不认识的键，且没有任何提示。例如，把 `fallback_models` 写成 `fallback_model`，你就没有回退项，也不会收到警告。对于 zcdiag 不知道有哪些键的版本，此项只列为“注意”。

finding-misplaced-key = `{ $name }` 放错了表
finding-misplaced-key-why = ZeroClaw 在此处会忽略它。
fix-misplaced-key =
    { $case ->
        [header] 请写成表 `{ $table }`。
        [top] 请在文件顶部、所有表之前写成 `{ $meant }`。
       *[table] 请在 `{ $table }` 下写成 `{ $meant }`。
    }{ $link ->
        [none] {""}
       *[other] 智能体必须在 `{ $link }` 中指定该配置档。
    }
finding-misplaced-key-story = `fallback`、`fallback_models` 和 `timeout_secs` 属于配置档。`provider_retries` 属于 `[reliability]`，对所有配置档生效。放在其他位置，它们会被丢弃，且没有任何提示。键属于它上方最近的表头。

finding-retired-key = `{ $name }` 已不再被读取
finding-retired-key-why = 它属于旧版本，此版本会忽略它。
fix-retired-key =
    { $case ->
        [gone] 请删除它。
       *[replaced] 请改用 `{ $meant }`。
    }
finding-retired-key-story = schema 3 把密钥、模型和回退项移入了配置档。旧的键不会触发警告，迁移也不会转换 `fallback_providers` 或 `model_fallbacks`。请在主配置档中将它们改写为 `fallback` 和 `fallback_models`。

finding-newer-key = `{ $name }` 需要更新的 ZeroClaw
finding-newer-key-why = 此版本会忽略它。
fix-newer-key = 请升级 ZeroClaw，或删除该键。
finding-newer-key-story = 该键有效，但它是在判定所依据的版本之后才加入的。如果你已升级但还没运行过回合，记录中仍是旧版本：请用 --zeroclaw-version 指定新版本。

finding-no-agent = 没有已启用的智能体
finding-no-agent-why = 没有可检查的回合。
fix-no-agent = 请运行 `zeroclaw quickstart`，或添加 `[agents.<alias>]` 表。
finding-no-agent-story = ZeroClaw 没有默认智能体。每个 `[agents.<alias>]` 表都要指定 `model_provider` 和 `risk_profile`。要检查已禁用的智能体，请用 --agent 指定。

finding-dangling-provider =
    { $case ->
        [unset] 未设置 `model_provider`
       *[named] 不存在配置档 `{ $ref }`
    }
finding-dangling-provider-why = 没有它，智能体无法启动。
fix-dangling-provider = 请以 `<family>.<alias>` 的形式指定配置档。文件中现有：{ $known }
finding-dangling-provider-story = `model_provider = "custom.local"` 需要有 `[providers.models.custom.local]` 表。两部分都不可少，且必须完全一致。如果某个 `[[model_routes]]` 条目的提供商无法构建，即使其 hint 从未用到，所有智能体也都会停止。

finding-missing-risk-profile =
    { $case ->
        [unset] 智能体 `{ $agent }` 没有 `risk_profile`
       *[named] 不存在风险配置档 `{ $name }`
    }
finding-missing-risk-profile-why = 没有它，智能体无法启动。
fix-missing-risk-profile = 请将 `risk_profile` 设为如下这类表的名称，表可以为空：
finding-missing-risk-profile-story = 风险配置档规定智能体的工具可以做什么，每个智能体都必须指定一个实际存在的风险配置档。空的 `[risk_profiles.default]` 会采用 ZeroClaw 的受监督（supervised）默认值。

finding-missing-model = `{ $ref }` 没有 `model`
finding-missing-model-why = 只有为 `zeroclaw agent` 加上 --model 选项，使用此配置档的智能体才能启动。
fix-missing-model = 请在配置档中添加 `model`。
finding-missing-model-story = 任何提供商都没有默认模型。智能体指定的配置档需要有 `model`，其写法须与提供商一致。

finding-fallback-without-key = 回退项 `{ $ref }` 没有 `api_key`
finding-fallback-without-key-why = 即使主配置档正常，整个智能体也会因此停止。
fix-fallback-without-key = 请为该配置档设置自己的 `api_key`，或将其从 `fallback` 中移除。
finding-fallback-without-key-story = ZeroClaw 在启动时构建所有回退项，只要有一个缺少凭据就会放弃。回退项不从主配置档继承任何内容，`OPENAI_API_KEY` 之类的变量也不会被读取。如果你的服务通过 `ZEROCLAW_` 变量提供密钥，请在这里也设置该变量。

finding-unbuildable-profile =
    { $case ->
        [unknown-kind] `{ $detail }` 不是任何一种提供商
        [refuses-key] `{ $ref }` 不接受 `{ $name }`
        [foreign-key] `{ $ref }` 的密钥看起来是 { $detail } 的
       *[lacks-key] `{ $ref }` 需要 `{ $name }`
    }
finding-unbuildable-profile-why = ZeroClaw 无法构建此提供商，因此使用它的智能体都无法启动。
fix-unbuildable-profile =
    { $case ->
        [unknown-kind] 请使用系列名称或 `openai-compatible`，或删除 `kind`。
        [refuses-key] 请删除 `{ $name }`。
        [foreign-key] 请使用本系列的密钥，或将配置档移到 `{ $detail }`。
       *[lacks-key] 请在配置档中添加 `{ $name }`。
    }
finding-unbuildable-profile-story = ZeroClaw 在启动时构建主配置档、所有回退项和所有路由，只要一个失败，智能体就会停止。`custom` 需要 `uri`，`azure` 需要 `resource` 和 `deployment`。没有 `uri` 时，带有其他厂商前缀的密钥会被拒绝。

finding-strict-tools-mixed = 严格工具解析会使 `{ $agent }` 的每个回合都失败
finding-strict-tools-mixed-why = `{ $ref }` 不支持原生工具调用，而智能体的另一个模型支持，因此不会发送任何请求。
fix-strict-tools-mixed = 请在智能体使用的每个配置档中设置 `native_tools = true`，或设置 `strict_tool_parsing = false`。
finding-strict-tools-mixed-story = 从 { $since } 起，只有所有候选项都支持时，工具才以原生方式发送。启用 `strict_tool_parsing` 后，混合的列表在每个回合都会被拒绝。除非设置 `native_tools = true`，否则 `custom` 和 `groq` 没有原生工具。

finding-single-candidate = `{ $ref }` 没有回退项
finding-single-candidate-why =
    { $case ->
        [stranded] 流一旦中断，回合就会结束。ZeroClaw 会在日志中记录重试，但并不发送。
       *[retried] 此模型持续失败时，没有其他模型可以回答。
    }
fix-single-candidate =
    { $case ->
        [stranded] 请升级到 { $since } 或更高版本，或将配置档复制为 `{ $twin }`，并在原配置档中添加：
       *[retried] 如果允许其他模型回答，请将其加入配置档：
    }
finding-single-candidate-story =
    候选项是 ZeroClaw 可以请求的模型：配置档的 `model`、它的 `fallback_models`，以及它的 `fallback` 中各配置档的模型。流在输出前中断时，ZeroClaw 会以非流式方式再次请求各候选项。{ $until } 会跳过中断的那一个，即使它是唯一的候选项。此时无论 `provider_retries` 是多少，回合都会以 "failed after 0 failure event(s)" 结束。{ $earlier } 以及 { $since } 和更高版本则会重试唯一的候选项。
    在 { $until } 上，端点和模型都相同的第二个别名算作另一个候选项。这样既能恢复重试，又不改变由谁回答，`zcdiag config-check --fix` 会写入该配置。以后更改密钥或模型时，两份都要改。要让其他模型回答，请加上 `--fallback-model MODEL`。
    通过 WebSocket、RPC 或 ACP 时，输出一旦到达客户端，任何设置都无法恢复该回合。

finding-retries-unused = `provider_retries = { $retries }` 对 `{ $ref }` 不起作用
finding-retries-unused-why = 流中断后，此版本只会在其他模型上重试，而此配置档没有其他模型。
fix-retries-unused = 请在 `fallback_models` 中添加一个模型，重试就会发给该模型。
finding-retries-unused-story = `provider_retries` 计的是非流式请求，而流从不会重新打开。在 { $until } 上，流已中断的候选项不会收到这类请求，因此调高该值只对其他候选项和从不使用流式传输的回合（如 `-m`）有用。

finding-api-keys-unused = `reliability.api_keys` 中的密钥从不会被使用
finding-api-keys-unused-why = 遇到速率限制后，ZeroClaw 会从这些密钥中选一个，但从不发送它。
fix-api-keys-unused = 请为每个备用密钥单独建一个配置档，并将它们列入 `fallback`。
finding-api-keys-unused-story = 该列表看起来像密钥池，日志也提到轮换密钥，但每个请求携带的都是配置档自己的 `api_key`。该列表也不会增加候选项。使用另一个密钥的第二个配置档则两者都能做到。

finding-fallback-dangling =
    { $case ->
        [ambiguous] 回退项 `{ $ref }` 可能指多个系列中的配置档
       *[other] 回退项 `{ $ref }` 不对应任何配置档
    }
finding-fallback-dangling-why = ZeroClaw 会跳过它。
fix-fallback-dangling = 如果它是模型 ID，请将其移到 `fallback_models`。`fallback` 接受的是配置档的名称，文件中现有：{ $known }
finding-fallback-dangling-story = `fallback` 以 `<family>.<alias>` 的形式列出其他配置档。如果只有一个系列有该别名，也可以只写别名。`fallback_models` 列出同一端点上的其他模型。无法解析的条目会被跳过。

finding-fallback-cycle = `fallback` 循环回到 { $refs }
finding-fallback-cycle-why = ZeroClaw 会跳过指回先前配置档的回退项，因此这不会增加重试。
fix-fallback-cycle = 请删除该条目。要重试同一模型，请用另一个别名复制它的配置档，并将副本列入 `fallback`。
finding-fallback-cycle-story = ZeroClaw 按深度优先遍历 `fallback`，并跳过对配置档自身或其上游配置档的引用。循环没有危害，但不会像看上去那样再绕一圈。

finding-fallback-too-deep = `fallback` 永远到不了 { $refs }
finding-fallback-too-deep-why = ZeroClaw 最多只跟随 { $depth } 层回退。
fix-fallback-too-deep = 请将它们列入主配置档自己的 `fallback`，其长度不限。
finding-fallback-too-deep-story = 每个配置档依次指向下一个的链条，在距主配置档三步处终止。在主配置档上写一个扁平列表，顺序相同，且没有限制。

finding-fallback-repeats-primary =
    { $case ->
        [blank] `fallback_models` 中有空条目
       *[repeat] `fallback_models` 重复了主模型 `{ $model }`
    }
finding-fallback-repeats-primary-why = ZeroClaw 会跳过它。
fix-fallback-repeats-primary = 请指定其他模型。要重试同一模型，请用另一个别名复制该配置档，并将副本列入 `fallback`。
finding-fallback-repeats-primary-story = `fallback_models` 中为空或与配置档的 `model` 相同的条目不会增加候选项。把端点和模型都相同的第二个别名列入 `fallback` 则可以。

finding-fallback-without-model = 回退项 `{ $ref }` 没有 `model`
finding-fallback-without-model-why = ZeroClaw 会向它请求主配置档的模型 `{ $model }`，并忽略它的 `fallback_models`。
fix-fallback-without-model = 请在配置档中添加 `model`。
finding-fallback-without-model-story = 对没有 `model` 的回退项，请求的是主模型。其他厂商多半不认识该 ID，而你要到故障发生时才会发现。

finding-primary-cannot-stream =
    { $case ->
        [alone] `{ $ref }` 无法流式传输
       *[replaced] `{ $ref }` 无法流式传输，因此由 `{ $other }` 代为回答
    }
finding-primary-cannot-stream-why =
    { $case ->
        [alone] 每条回复都会一次性出现，且必须在时限内完成。
       *[replaced] 即使主配置档正常，所有流式回合也都会交给 `{ $model }`。
    }
fix-primary-cannot-stream =
    { $remedy ->
        [wire] 如果端点支持 Responses API，请按下面设置。对于 chat completions，请使用 `custom` 系列。
        [fallback] 请使用支持流式传输的主配置档，或只使用不支持流式传输的回退项。
       *[none] 如需流式传输，请通过支持它的系列（如 `custom`）访问该模型。
    }
finding-primary-cannot-stream-story =
    ZeroClaw 使用第一个支持流式传输的候选项进行流式传输。如果主配置档不支持，终端以及 WebSocket、RPC 或 ACP 上的每个回合都由回退项处理，只有它失败后才会请求主配置档。
    `openai` 只有在 `wire_api = "responses"` 时才进行流式传输。`azure`、`gemini`、`bedrock`、`copilot`、`telnyx`、`ovh`、`hailo_ollama` 和智能体程序从不进行流式传输，设置了 `thinking_passthrough` 的 chat 配置档也是如此。

finding-native-tools-lost = 回退项 `{ $ref }` 使主配置档的原生工具也被关闭
finding-native-tools-lost-why = 除非每个回退项都支持原生工具调用，否则 ZeroClaw 对所有模型都只在提示词中描述工具。
fix-native-tools-lost = 如果它支持原生工具，请为它设置 `native_tools = true`。否则请另选回退项。
finding-native-tools-lost-story = 从 { $since } 起，同一个请求必须适用于所有候选项。因此，添加没有原生工具的回退项会改变每个回合向主配置档提供工具的方式。`custom` 和 `groq` 只有在 `native_tools = true` 时才有原生工具。

finding-too-many-requests =
    { $case ->
        [candidates] 回退项使候选项超过 { $limit } 个
       *[requests] 一次失败的调用可能发送 { $total } 个请求
    }
finding-too-many-requests-why = 发生故障时，回合会持续数小时。zcdiag 只列出前 { $limit } 个。
fix-too-many-requests = 请调低 `provider_retries`，并让 `fallback` 列表保持简短、扁平。
finding-too-many-requests-story = ZeroClaw 对 `provider_retries` 没有上限，且每有一条路径通向某个配置档，就添加它一次。每个候选项都会用满全部重试，其间每次最多等待 10 秒。

finding-missing-api-key =
    { $case ->
        [malformed] `{ $ref }` 的密钥不是 `id.secret` 格式
       *[absent] `{ $ref }` 没有 `api_key`
    }
finding-missing-api-key-why = 除非服务的环境变量提供了密钥，否则对它的每次调用都会失败。
fix-missing-api-key = 请在配置档中设置 `api_key`。对于不需要密钥的服务器，填任意文本即可。
finding-missing-api-key-story = Messages、Responses 和 OpenAI 客户端没有密钥就不会发送任何内容，对本地服务器也一样。`OPENAI_API_KEY` 之类的变量不会被读取。如果不想把密钥写入文件，请设置 `ZEROCLAW_providers__models__<family>__<alias>__api_key`。

finding-invalid-uri = `{ $ref }` 的 `uri` 不是 HTTP 地址
finding-invalid-uri-why = 对它的每次调用都会在发送请求之前失败。
fix-invalid-uri = 请以 `http://` 或 `https://` 开头。
finding-invalid-uri-story = `uri` 为 `localhost:8080/v1` 这类值时，ZeroClaw 能启动，但每次调用都会失败。协议前缀不可省略。

finding-messages-on-custom = `{ $ref }` 向疑似 Messages 的端点发送 chat 请求
finding-messages-on-custom-why = 此系列不支持 Anthropic 的 Messages API。请求会发往 { $url }
fix-messages-on-custom = 请将配置档移到 `anthropic`，并去掉其 `uri` 中的 `/v1`：
finding-messages-on-custom-story = 决定协议的是系列，而不是地址。`custom` 使用 chat completions 或 Responses。对于任何提供 Messages API 的服务器，请使用 `anthropic` 系列并设置 `uri`。

finding-uri-doubled = `{ $ref }` 的 `uri` 末尾含有 ZeroClaw 会自行添加的部分
finding-uri-doubled-why = 请求会发往 { $url }
fix-uri-doubled = 请从 `uri` 末尾删去该部分。
finding-uri-doubled-story = `anthropic` 总会添加 `/v1/messages`，因此其 `uri` 必须在 `/v1` 之前结束。其他系列添加 `/chat/completions` 或 `/responses`，从不添加 `/v1`。路径重复通常会导致 404。

finding-setting-ignored = `{ $kind }` 会忽略此 `{ $name }`
finding-setting-ignored-why = 请求仍会发往 { $url }
fix-setting-ignored = 请删除它，或改用支持该设置的 `custom` 系列。
finding-setting-ignored-story = `openrouter`、`groq`、`azure`、`gemini`、`bedrock`、`copilot`、`telnyx` 和 `ovh` 会忽略 `uri`，因此在那里指定的代理会被绕过。只有 `custom`、`openai`、`llamacpp`、`xai` 和 `opencode` 支持 `wire_api`。设置了 `kind` 时，`wire_api` 从该系列中别名相同的配置档读取。

finding-idle-limit-fixed = `timeout_secs = { $timeout }` 不会延长 `{ $ref }` 的流可以静默的时间
finding-idle-limit-fixed-why = 静默达 { $limit } 秒的流仍会被放弃。
fix-idle-limit-fixed =
    { $case ->
        [upgrade] 请升级到 { $since } 或更高版本，届时 `timeout_secs` 可提高该上限。在此之前，请使用非流式的 `zeroclaw agent -m`。
       *[never] 任何设置都无法提高该上限。请让服务器发送保活消息，或使用非流式的 `zeroclaw agent -m`。
    }
finding-idle-limit-fixed-story =
    ZeroClaw 会放弃持续静默的流，慢速模型读取长提示词时就是这样。chat 和 Responses 的上限是 300 秒。从 { $since } 起，调高 `timeout_secs` 可延长该上限，但 OpenRouter 和 Codex 除外。Anthropic 在所有版本上都是 90 秒。
    上限固定时，请缩短提示词、让服务器或代理发送保活消息，或使用 `zeroclaw agent -m`。该命令不使用流式传输，因此只受 `timeout_secs` 限制。

finding-stream-time-limit = `{ $ref }` 会切断任何耗时超过 { $timeout } 秒的回复
finding-stream-time-limit-why = 在此版本上，`timeout_secs` 限制的是整个 OpenRouter 流，即使文本仍在到达。
fix-stream-time-limit = 请在配置档中调高它：
finding-stream-time-limit-story = 在 { $until } 及更早版本中，OpenRouter 流的总时限为 `timeout_secs`，默认 120 秒。长回复会在输出后中断，看起来像连接断开。从 { $since } 起，只有静默才会使它结束。

finding-cron-reruns-tools = 以下任一 cron 任务失败时，都会重新开始并重复其工具调用：{ $jobs }
finding-cron-reruns-tools-why = 如果流在工具已发送内容或付款之后中断，该操作可能发生 { $runs } 次。
fix-cron-reruns-tools = 除非每个任务都可以安全地重复，否则请在 `[reliability]` 下设置：
finding-cron-reruns-tools-story = 智能体任务失败时，调度器会从提示词重新开始，默认两次，且不记得哪些工具已经运行过。请在 `[reliability]` 下设置 `scheduler_retries = 0`，或让每个任务都可以安全地重复。该设置对所有任务生效，包括用 `zeroclaw cron` 创建的任务。

finding-unpriced-model = `{ $model }` 没有单价
finding-unpriced-model-why = 它的调用按 $0 记录，因此重试看似免费，任何预算都拦不住。
fix-unpriced-model = 请添加它每百万 token 的价格：
finding-unpriced-model-story = ZeroClaw 根据 `[cost.rates.providers.models.<family>."<model>"]` 中的 `input_per_mtok` 和 `output_per_mtok`（美元）计算调用费用。该表以系列而非别名为键。没有单价时，调用按 $0 计，每日和每月上限永远不会生效。中断且未报告 token 数的流完全不会被记录，但提供商可能照样计费。

finding-trace-off = 跟踪日志已关闭
finding-trace-off-why = 下次失败时，原因和哪些工具运行过都不会留下记录。
fix-trace-off =
    { $name ->
        [old] 请将 `runtime_trace_mode` 这一行替换为：
       *[new] 请在 `[observability]` 下设置：
    }
finding-trace-off-story = 跟踪日志是调用失败原因的唯一记录。{ $until } 默认关闭它，升级后仍会如此。请在 `[observability]` 下设置 `log_persistence = "rotating"`，如有 `runtime_trace_mode` 则将其替换。跟踪日志含有命令及其输出，请勿公开。

finding-trace-window = 跟踪日志只保留最后 { $rows } 行
finding-trace-window-why = 在长回合中，最早的行会被覆盖，之后就无从得知哪些工具运行过。
fix-trace-window =
    { $name ->
        [old] 请将 `runtime_trace_mode` 这一行替换为：
       *[new] 请在 `[observability]` 下设置：
    }
finding-trace-window-story =
    默认的跟踪日志是 200 行的滚动窗口，约合 15 个工具轮次。请在 `[observability]` 下设置 `log_persistence = "rotating"`，如有 `runtime_trace_mode` 则将其替换。这样每天追加写入一个文件，共保留七个。
    不要加大窗口。每写一行它都会整个重写，因此窗口越大，ZeroClaw 退出时丢失的末尾行就越多。

finding-terminal-log-level = 交互式终端和 ACP 只记录警告和错误
finding-terminal-log-level-why = 成功的工具不会留下记录行，因此无法证明重发是安全的。
fix-terminal-log-level = 没有配置键能改变这一点。请用以下方式之一启动 ZeroClaw：
finding-terminal-log-level-story = 不带 `-m` 的 `zeroclaw agent` 以及 `zeroclaw acp` 只记录警告和错误。请求、工具调用和回答属于更低的 INFO 级别，因此不会被记录。请通过 `zcdiag run` 启动 ZeroClaw，它会记录这些行，还会记录每条提示词及其回合的结束方式。`zeroclaw --log-level info` 会记录这些行，但不记录提示词和结束方式。

finding-missing-key = 缺少此表必需的 `{ $name }`
finding-missing-key-why = ZeroClaw 会丢弃整个 `{ $lost }`。
fix-missing-key = 请添加 `{ $name }`。它必须是{ $expected }。
finding-missing-key-story = 有些表有必需的键，例如委派对象中的 `agent` 或 cron 计划中的 `expr`。缺少时，ZeroClaw 会丢弃该模型配置档，或重置整个顶层节。因此，一个智能体有误就会失去所有智能体，一个 cron 任务有误就会失去所有任务。

finding-refused-key = 此表不允许 `{ $name }`
finding-refused-key-why = ZeroClaw 会丢弃整个 `{ $lost }`。
fix-refused-key = 请更正或删除它。此表只接受 { $known }。
finding-refused-key-story = 大多数表会忽略 ZeroClaw 不认识的键。委派对象不会：`agent` 和 `mode` 之外的任何键都会重置整个 `[agents]`。

finding-old-cron-table = `[cron]` 中是旧 schema 的设置
finding-old-cron-table-why = `[cron]` 现在只存放任务。ZeroClaw 会忽略这些设置，并丢弃其中的所有任务。
fix-old-cron-table = 请把 `enabled`、`catch_up_on_startup` 和 `max_run_history` 移到 `[scheduler]`。每个任务写成 `[cron.<alias>]`。
finding-old-cron-table-story = schema 2 把调度器的设置和 `jobs` 列表放在 `[cron]` 下。在 schema 3 中，设置位于 `[scheduler]`，每个任务是一个表，由智能体在 `cron_jobs` 中列出。旧的 `enabled = false` 不再能停止任何任务。

finding-dangling-reference = `{ $name }` 指定的 `{ $ref }` 尚未配置
finding-dangling-reference-why = ZeroClaw 只会把该错误记入日志，并在没有它的情况下启动智能体。
fix-dangling-reference =
    { $case ->
        [terminal] 请删除它。终端不是渠道，无需条目即可使用。
        [incomplete] 该渠道因缺少 { $lacking } 而被丢弃。请补上缺少的内容。
       *[absent] 请指定 `[{ $table }]` 下的一个表，不带开头的 `{ $table }.`。文件中现有：{ $known }
    }
finding-dangling-reference-story = 智能体按名称指定渠道、运行时配置档、委派对象、cron 任务、捆绑包和辅助模型。名称没有对应的表也不会使其停止，因此机器人可能在运行却从不回复。对于 `[channels.slack.team]`，请写 `channels = ["slack.team"]`。

finding-unexpanded-variable = `{ $name }` 中有 ZeroClaw 不会展开的变量
finding-unexpanded-variable-why = 除非在 ZeroClaw 启动前被替换，否则该文本会原样发送。
fix-unexpanded-variable =
    { $case ->
        [header] 请直接写入值。
       *[other] 请直接写入值，或删除该键并在 ZeroClaw 的环境中设置 `{ $variable }`。
    }
finding-unexpanded-variable-story = ZeroClaw 不会替换配置档或渠道凭据中的 `$NAME` 等占位符。这样的密钥会按字面发送，并被提供商拒绝。若不想把值写进文件，请设置以 `ZEROCLAW_` 加键路径命名的变量，每个点写成 `__`。如果文件是模板，请检查由它生成的文件。

finding-vision-lost = 回退项 `{ $ref }` 使主模型也无法接收图像
finding-vision-lost-why = 除非每个回退项都接受图像，否则即使主模型正常，带图像的消息也会失败。
fix-vision-lost = 如果其模型接受图像，请为它设置 `vision = true`。否则请换一个回退项，或在 `[multimodal]` 下设置 `vision_model_provider`。
finding-vision-lost-story = 一个请求必须适合所有候选，因此只要有一个纯文本回退项，ZeroClaw 就会拒绝图像。许多系列在未设置 `vision = true` 时都算作纯文本。主模型设有 `vision = true` 时这是警告，否则是提示。

finding-default-context = ZeroClaw 只使用 `{ $ref }` 上下文窗口中的 { $tokens } 个 token
finding-default-context-why = 超出后会丢弃较早的历史，还可能拒绝模型本可处理的回合。
fix-default-context =
    { $case ->
        [budget] 请在智能体的运行时配置档中设置 `max_context_tokens`。仅设 `context_window` 不会提高上限。
       *[window] 请把配置档的 `context_window` 设为模型的实际大小，并在智能体的运行时配置档中设置 `max_context_tokens`。
    }
finding-default-context-story = ZeroClaw 不会在回合中向模型询问上下文大小。配置档没有 `context_window` 时，它假定为 32,000 个 token；运行时配置档没有 `max_context_tokens` 时，它在 32,000 处裁剪历史。较小的模型会先溢出，较大的模型会过早遗忘。

finding-unused-setting = `{ $name }` 不起作用
finding-unused-setting-why =
    { $case ->
        [budget] ZeroClaw 从不读取它。达到每日或每月上限时，回合总会停止。
        [tool-log] ZeroClaw 从不应用它。跟踪日志照样会记录工具的参数和输出。
        [family] ZeroClaw 不会把它发送给此系列的提供商。
       *[other] ZeroClaw 接受该键，但从不使用它的值。
    }
fix-unused-setting =
    { $case ->
        [budget] 请删除它。要允许更多支出，请调高 `[cost]` 下的 `daily_limit_usd` 和 `monthly_limit_usd`。
        [history] 请删除它。要指定保留多少历史，请在智能体的运行时配置档中设置 `max_context_tokens`。
        [tool-log] 请删除它。如果跟踪日志已开启，请勿公开其文件。
        [ollama-context] 请删除它，并在运行 Ollama 服务器的环境中设置 `OLLAMA_CONTEXT_LENGTH`。
        [max-tokens] 请改用 `max_tokens`。
        [temperature] 请改用 `temperature`。
       *[other] 请删除它。
    }
finding-unused-setting-story = 有些键存在于 ZeroClaw 的 schema 中，加载时也不会报错，但没有任何代码使用它们。例如 `[cost.enforcement]` 下的所有键、运行时配置档中的 `context_compression`、`log_tool_io`，以及 `ollama` 配置档中的 `num_ctx`。ZeroClaw 自己会把许多默认值写入文件，因此只有当你改过某个键，或它的默认值会造成误解时，zcdiag 才会报告它。

finding-limit-overridden = `{ $name } = { $value }` 不会放宽 `{ $outer }`，后者为 { $limit }
finding-limit-overridden-why =
    { $case ->
        [daily] 所有智能体一天内的合计支出达到 ${ $limit } 后，每个回合都会被拒绝。
        [monthly] 所有智能体一个月内的合计支出达到 ${ $limit } 后，每个回合都会被拒绝。
        [actions] 一小时内的操作（如 shell 命令和文件写入）达到 { $limit } 次后，ZeroClaw 会拒绝其余操作。
        [rounds] 一个回合及其子智能体合计调用模型 { $limit } 次后就会停止。
        [step] 非流式的模型调用会在 { $limit } 秒后被停止。
        [channel] 在渠道上，整个回合会在 { $limit } 秒的几倍时间后被停止，而这个时限会先到。
       *[history] 达到 { $limit } 个 token 时，ZeroClaw 会丢弃较早的历史。
    }
fix-limit-overridden =
    { $case ->
        [window] 如果模型的上下文确实更大，请调高 `{ $outer }`。否则请调低 `{ $name }`，使两者一致。
       *[other] 如果想要较高的那个上限，请同时调高 `{ $outer }`。
    }
finding-limit-overridden-story = 两个上限针对同一事项时，ZeroClaw 会采用较低的那个，即使它是你的文件中没有写出的默认值。例如，即使运行时配置档设置了 `max_cost_per_day_cents = 5000`，在你调高 `[cost]` 下的 `daily_limit_usd` 之前，每天仍会在 $10 处停止。每月预算、每小时操作上限、历史大小和各项时限也是如此。

finding-profile-budget-unused = `max_cost_per_day_cents = { $value }` 不会限制智能体自己的回合
finding-profile-budget-unused-why = 它至多只限制其他智能体委派给此智能体的工作。此智能体自己的回合会继续运行，直到所有智能体一天内的支出达到 ${ $limit }。
fix-profile-budget-unused = 要限制支出，请调低 `[cost]` 下的 `daily_limit_usd`。该上限以美元计，由所有智能体共用。
finding-profile-budget-unused-story = 运行时配置档中的 `max_cost_per_day_cents` 看起来像每个智能体的每日预算，但你向该智能体发送提示词时，ZeroClaw 并不检查它。只有 `[cost]` 下的 `daily_limit_usd` 和 `monthly_limit_usd` 才会停止这类回合。

finding-zero-limit = `{ $name } = 0` 并不表示“不限”
finding-zero-limit-why =
    { $case ->
        [actions] ZeroClaw 会拒绝所有操作，例如 shell 命令或文件写入。
       *[budget] 只要有一次调用产生了费用，ZeroClaw 就会拒绝所有回合。
    }
fix-zero-limit = 请将它设为一个不会达到的数值。
finding-zero-limit-story = 对 ZeroClaw 的许多上限而言，0 表示关闭该上限。但 `max_actions_per_hour`、`daily_limit_usd` 和 `monthly_limit_usd` 并非如此：此时上限就是零。

finding-cron-without-agent = 没有智能体运行 cron 任务 `{ $job }`
finding-cron-without-agent-why = ZeroClaw 会跳过未被任何智能体列出的任务，只在日志中记录一条警告。
fix-cron-without-agent = 请将 `"{ $job }"` 加入某个智能体表中的 `cron_jobs`。
finding-cron-without-agent-story = `[cron.<alias>]` 表只是定义任务。哪个智能体在 `cron_jobs` 中列出该任务，任务就以它的权限运行，因此即使是 shell 任务也需要智能体。

finding-cron-not-delivered = cron 任务 `{ $job }` 的回答不会发给任何人
finding-cron-not-delivered-why =
    { $case ->
        [incomplete] 投递设置必须同时有 `channel` 和 `to`。
        [channel] 它的 `channel` 不对应 `[channels]` 下的任何表。
        [mode] 只有 `mode` 为 `"announce"` 时，ZeroClaw 才会投递回答。
       *[unset] 该任务没有投递设置，因此它会运行并被记为成功，但你永远看不到它的回答。
    }
fix-cron-not-delivered = 要收到回答，请为任务添加如下投递设置：
finding-cron-not-delivered-story = ZeroClaw 把 cron 任务的输出存入该任务的历史记录。只有当任务的 `delivery` 设置了 `mode = "announce"`、`channel`（如 `"telegram.home"`），并在 `to` 中写明接收者时，输出才会发到聊天中。通过工具完成工作的任务不需要投递，因此没有投递设置的任务只列为“注意”。
