### 本译文由模型撰写 (model-written translation)。

done-which = 请指定已处理完的回合，或加上 --all。
done-open-now =
    { $count ->
        [0] 过去一天没有未结的工作。
       *[other] 过去一天有 { $count } 个未结的回合：
    }
done-marked =
    { $count ->
        [0] 没有未结的工作，因此未做任何标记。
        [1] 此回合已标记为已处理，不再影响对后续回合的判定：
       *[other] 以下 { $count } 个回合已标记为已处理，不再影响对后续回合的判定：
    }
done-others-count = 另有 { $count } 个回合仍使重发无法判定为安全。如果也已处理完，请运行 `{ $command }`。
done-taken-back =
    { $count ->
        [0] 没有可撤销的标记。
        [1] 标记已撤销，该回合重新计入判定。
       *[other] 已撤销 { $count } 个标记，这些回合重新计入判定。
    }
open-age = { $length }前
run-open-work =
    { $others ->
        [0] 有 { $length }前的未结工作：{ $request }。参见 `{ $command }`。
       *[other] 有 { $length }前的未结工作：{ $request }，另有 { $others } 项。参见 `{ $command }`。
    }
error-done-needs-install = 标记属于安装目录或网关，因此压缩包不能有标记。
error-no-such-turn = 没有 ID 为 { $id } 的回合。`zcdiag turns --all` 可列出所有回合。
