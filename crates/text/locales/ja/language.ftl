name = 日本語
plurals = other
complete = yes
