from site_src.build.hook import command_line
from site_src.deploy.build_log import run_and_report
from site_src.deploy.summary import on_github

if on_github():
    run_and_report(command_line)
else:
    command_line()
