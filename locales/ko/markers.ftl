### The markers that ZeroClaw writes. They are matched, so they must stay exactly as it has them.

turn-stream-interrupted = [스트림 중단됨]
turn-interrupted-by-user = [사용자에 의해 중단됨]
turn-cancelled-client-rpc = [클라이언트를 통해 턴 취소됨]
turn-tool-interrupted-before-result = [이 도구가 결과를 생성하기 전에 사용자에 의해 중단됨]
turn-failed = [턴 실패]
