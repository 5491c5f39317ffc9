### The markers that ZeroClaw writes. They are matched, so they must stay exactly as it has them.

turn-stream-interrupted = [流已中断]
turn-interrupted-by-user = [被用户中断]
turn-cancelled-client-rpc = [已通过客户端取消回合]
turn-tool-interrupted-before-result = [在此工具产生结果前被用户中断]
turn-failed = [回合失败]
