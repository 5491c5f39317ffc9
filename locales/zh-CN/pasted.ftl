gap-source-unrecognised = { $source } 中没有可识别为来自 ZeroClaw 的内容。
remedy-unrecognised = zcdiag 可读取跟踪日志、存储、终端回滚内容、客户端帧、服务日志和错误行。
