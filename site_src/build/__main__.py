from site_src.build.hook import command_line

command_line()
