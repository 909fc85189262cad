name = Русский
plurals = one few many other
complete = yes
