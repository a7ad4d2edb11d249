"""Run the Python of a page of the docs with no test tools: examples.py PAGE [SECTION]"""

import doctest
import re
import sys
from pathlib import Path

page, *section = sys.argv[1:]
text = Path(page).read_text("utf-8")
if section:
    text = text.partition(f"## {section[0]}\n")[2].partition("\n## ")[0]
blocks = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
runner, names = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS), {}
for block in blocks:
    if block.startswith(">>>"):
        test = doctest.DocTestParser().get_doctest(block, names, page, page, 0)
        runner.run(test, clear_globs=False)
        names = test.globs
    else:
        exec(block, names)
print(f"{page}: {len(blocks)} examples, {runner.failures} failures")
sys.exit(not blocks or runner.failures > 0)
