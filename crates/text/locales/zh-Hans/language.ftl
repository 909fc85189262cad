name = 简体中文
plurals = other
complete = yes
