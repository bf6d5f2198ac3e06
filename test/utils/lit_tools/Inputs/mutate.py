"""Usage: mutate.py TEST < OUTPUT. The test must accept the output, and no copy with a changed op
or operand."""
import re
import subprocess
import sys

output = sys.stdin.read()


def accepts(text):
    return not subprocess.run(["FileCheck", sys.argv[1]], input=text, text=True,
                              stderr=subprocess.DEVNULL).returncode


assert accepts(output)
mutants = [(found.end(), "X") for found in re.finditer(r'= "tf\.\w+', output)]
for line in re.finditer(r'(?m)(= "tf\.\w+"\(|return |fetch )(.*?)( :|\))', output):
    mutants += [(line.start(2) + use.end(), "9") for use in re.finditer(r"%\w+", line[2])]
assert len(mutants) > 10
for at, added in mutants:
    assert not accepts(output[:at] + added + output[at:]), output[at - 40:at + 20]
