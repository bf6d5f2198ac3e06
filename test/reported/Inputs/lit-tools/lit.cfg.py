import os

import lit.formats

config.name = "lit-tools"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.environment["PATH"] = os.environ["PATH"]
