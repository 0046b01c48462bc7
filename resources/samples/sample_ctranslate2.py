"""Shows what CTranslate2 can compute with on the GPU. Change it as you like: this file is yours.

To run a model that you have converted:

    translator = ctranslate2.Translator("your-model", device="cuda")
"""

import ctranslate2

print("CTranslate2", ctranslate2.__version__, "on the GPU:", sorted(ctranslate2.get_supported_compute_types("cuda")))
