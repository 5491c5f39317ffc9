### 本译文由模型撰写 (model-written translation)。

effect-reads = 只读取数据
effect-both = { $first }，并且{ $second }
effect-by-rule = 使用 { $name }，你的规则将其标为 { $effect }

effect-some-file = 某个文件
effect-writes = 写入 { $name }
effect-appends = 追加内容到 { $name }
effect-edits = 编辑 { $name }
effect-creates = 创建 { $name }
effect-deletes = 删除 { $name }
effect-moves = 移动 { $name }
effect-sets-permissions = 更改 { $name } 的权限
effect-uploads = 上传 { $name }

effect-some-host = 另一台机器
effect-sends-data = 发送更改到 { $name }
effect-acts-by-get = 请求 { $name } 上的一个 URL，从其用词看可能会更改某些内容
effect-gets-private-host = 请求私有主机 { $name } 上的一个 URL，在这类主机上即使是 GET 也可能更改某些内容
effect-gets-secret-path = 请求 { $name } 上的一个 URL，其路径似乎像 webhook 的 URL 那样含有密钥
effect-runs-remotely = 对 { $name } 执行操作

effect-changes-files = 用 { $name } 更改文件
effect-deletes-data = 用 { $name } 删除数据
effect-changes-state = 用 { $name } 更改本地状态
effect-adds-record = 用 { $name } 添加记录
effect-changes-settings = 用 { $name } 更改设置
effect-changes-memory = 用 { $name } 更改智能体的记忆
effect-changes-repository = 用 { $name } 更改仓库
effect-commits = 用 { $name } 创建提交
effect-discards-work = 用 { $name } 丢弃工作成果
effect-changes-database = 可能用 { $name } 更改数据库
effect-changes-packages = 用 { $name } 更改已安装的软件包
effect-changes-services = 用 { $name } 更改进程或服务
effect-builds = 用 { $name } 写入构建产物
effect-publishes = 用 { $name } 发布内容
effect-sends-message = 用 { $name } 发送消息
effect-changes-remote = 用 { $name } 更改远程服务
effect-deletes-remote = 用 { $name } 删除远程数据
effect-operates-page = 用 { $name } 操作网页
effect-operates-device = 用 { $name } 操作设备
effect-starts-work = 用 { $name } 启动其他工作
effect-schedules = 用 { $name } 安排定时任务
effect-runs-code = 用 { $name } 运行代码
effect-not-known = 使用 { $name }，无法确认它是只读的

effect-arguments-missing = 未被完整记录
effect-unparsed = 使用了 zcdiag 无法解析的 shell 语法
effect-no-parser = 运行 shell 命令，而 shell 解析器未安装
effect-too-complex = 运行的命令过长或嵌套过深，无法分析
effect-redacted = 运行的命令已被 ZeroClaw 部分隐去
effect-flattened = 可能原本是多条命令，因为终端会把它们显示在一行
effect-differs-in-dash = 使用的 bash 语法可能被普通的 sh 当作写入或另一条命令
effect-url-unseen = 请求只有在运行时才能确定的 URL
effect-computed-command = 运行一条只有在运行时才能确定的命令
effect-computed-argument = 向 { $name } 传入只有在运行时才能确定的参数
effect-unknown-option = 向 { $name } 传入无法确认为只读的选项
effect-redefines = 重新定义命令 { $name }
effect-sets-variable = 设置 { $name }，这可能改变程序的行为

rules-teach = 可以用规则告诉 zcdiag 它的作用。请将以下内容加入 { $path }。如果它从不更改任何内容，请将 EFFECT 替换为 read-only，否则替换为 local、external 或 delegates。
effect-rules-unreadable = 无法读取规则文件 { $path }：{ $reason }。
effect-rules-invalid = 规则文件 { $path } 不是有效的 TOML：{ $reason }。每条规则只写一次，且单独占一行，例如：tools."crm__lookup" = "read-only"
effect-rules-bad-key = 规则文件 { $path } 中的键 { $key } 不是规则。请写成 tools."NAME"、programs."COMMAND"、urls."PATTERN" 或 profiles."FAMILY.ALIAS".runs_tools，并保留引号。
effect-rules-bad-switch = 规则文件 { $path } 必须将 { $key } 设为 true 或 false，不带引号。
effect-rules-bad-effect = 规则文件 { $path } 为 { $key } 指定了不存在的效果。请从以下各项中选择：{ $choices }。
