### 이 번역은 모델이 작성했습니다 (model-written translation).

drill-error-no-binary = PATH에서 zeroclaw를 찾지 못했습니다. --zeroclaw PATH로 바이너리를 지정하세요.
drill-error-not-a-program = { $path } 파일은 실행할 수 있는 프로그램이 아닙니다. --zeroclaw에 zeroclaw 바이너리의 경로를 지정하세요.
drill-error-no-version = `{ $path } --version` 명령이 ZeroClaw 버전을 출력하지 않았습니다. --zeroclaw에는 래퍼가 아닌 바이너리 자체를 지정하세요.
drill-error-too-old = { $path } 바이너리는 드릴에 필요한 ZeroClaw { $series }보다 오래되었습니다. --zeroclaw로 더 새로운 바이너리를 지정하세요.
drill-error-agent-does-not-start = ZeroClaw가 `{ $agent }` 에이전트를 시작할 수 없습니다. 이유를 보려면 `zcdiag config-check`를 실행하세요.

drill-notice = 임시 설정과 더미 키로 로컬 서버를 상대로 { $path } 바이너리를 실행합니다.

drill-list-own = ZeroClaw { $version }, 에이전트 { $agent }, 현재 설정된 모델: { $models }
drill-list-extra = 같은 조건에서 fallback_models에 { $model } 추가
drill-cut-before-output = 첫 요청을 텍스트가 나오기 전에 끊음:
drill-cut-after-output = 첫 요청을 텍스트가 일부 나온 뒤 끊음:
drill-cut-every-request = 모든 요청을 끊음:
drill-outcome-answered = 복구됨
drill-outcome-failed = 턴 실패
drill-outcome-void = 결과 없음
drill-label-sent = 전송
drill-label-predicted = 예측
drill-label-shown = 터미널
drill-label-note = 참고:
drill-request-streaming = { $model }, 스트리밍
drill-request-plain = { $model }, 비스트리밍
drill-request-answered = { $request }: 답변됨
drill-request-cut = { $request }: 끊김
drill-request-none = 요청 없음

drill-note-stand-ins = 다음 프로필은 네트워크에 접속할 수 있어 드릴에서 각각 비슷한 공급자 계열로 대체했습니다: { $profiles }.
drill-note-unfaithful = 드릴이 요청에 영향을 주는 설정 중 일부를 복사하지 못했으므로 실제 ZeroClaw는 다른 요청을 보낼 수 있습니다. `zcdiag config-check`는 실제 설정으로 요청을 예측합니다.
drill-note-refused = ZeroClaw가 다음 호스트에도 접속하려 했으나 차단되었습니다: { $hosts }.
drill-recovers = 터미널에서는 현재 설정으로 스트림이 한 번 끊겨도 복구됩니다. WebSocket, RPC, ACP에서는 텍스트가 일부 나온 뒤 끊기면 재시도하지 않습니다.
drill-needs-model = 현재 설정에서는 스트림이 한 번 끊기면 턴이 끝납니다. 모델이 하나 더 있으면 복구됩니다. [providers.models.{ $profile }]의 fallback_models에 하나 추가하세요.
drill-never-recovers = 모델을 하나 더 추가해도 스트림이 한 번 끊기면 턴이 끝납니다. `zcdiag config-check`를 실행하세요.
drill-as-predicted = 모든 요청이 { $version }에 대한 config-check의 예측과 같았습니다.
drill-not-as-predicted = 요청이 { $version }에 대한 config-check의 예측과 다릅니다. 드릴 결과를 믿고, 그 --json 출력을 zcdiag 메인테이너에게 보내 주세요.
drill-timed-out = ZeroClaw가 턴을 끝내지 못해 중지되었으므로 드릴을 여기서 마칩니다. --timeout으로 시간을 더 주세요.
drill-did-not-run = ZeroClaw가 턴을 실행하지 않아 드릴을 여기서 마칩니다. ZeroClaw의 출력은 위에 있습니다. --zeroclaw가 래퍼가 아닌 바이너리 자체를 가리키는지 확인하세요.
