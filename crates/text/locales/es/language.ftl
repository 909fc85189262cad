name = Español
plurals = one other
complete = yes
