gap-source-unrecognised = { $source }에는 ZeroClaw의 것으로 인식되는 내용이 없습니다.
remedy-unrecognised = zcdiag는 트레이스, 저장소, 스크롤백, 클라이언트 프레임, 서비스 로그, 오류 줄을 읽습니다.
