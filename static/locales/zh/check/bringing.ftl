file-too-large = “{ $name }”超过了1 MB文本的上限。
file-not-read = 无法读取“{ $name }”。请检查网络后重试。
