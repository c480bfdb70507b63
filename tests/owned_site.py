"""A site whose owner has filled in all of site.yaml, with text that could be taken for markup."""

import shutil
import tempfile
from pathlib import Path

from loba_site.build import build_site
from loba_site.source.files import CONTENT, TEMPLATES
from tests.builds import shared_build

NAME = 'The </script><b>Thursday</b> & "Friday" Table of Old Friends {n}'
BASE = "https://example.org/%D9%88%D8%B1%D9%82/a&b/"
SITE_YAML = f"""
name:
  en: '{NAME}'
  fa: میز پنجشنبه‌های دوستان قدیمیِ محله‌ی پایین
author: "<i>Owner</i>"
logo: mark.PNG
links:
  - name: {{en: Channel, fa: کانال}}
    url: https://t.me/example
corrections: you@example.org
base_url: https://example.org/ورق/a&b
verification:
  google-site-verification: 'a"b'
"""


def _build(out):
    with tempfile.TemporaryDirectory() as folder:
        content = shutil.copytree(CONTENT, Path(folder, "content"))
        (content / "site.yaml").write_text(SITE_YAML, "utf-8")
        shutil.copy(TEMPLATES / "art/icon-192.png", content / "mark.PNG")
        build_site(out, content=content)


def owned_site():
    return shared_build("owned", _build, [Path(__file__)])
