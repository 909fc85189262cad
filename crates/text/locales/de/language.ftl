name = Deutsch
plurals = one other
complete = yes
