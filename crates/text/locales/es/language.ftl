name = Español
plurals = one many other
complete = yes
