# The language's name for itself.
name = English
# The plural categories that its numbers can have, as Unicode names them.
plurals = one other
# With "no", English stands in for each message that is missing. With "yes", a missing one stops the build.
complete = yes
