"""A run as JUnit XML, with a test case for each criterion."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..measuring.summary import LoadSummary
from .text import as_text

SUITE = "hellowin load"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def as_junit(summary: LoadSummary) -> str:
    totals = {"tests": str(len(summary.criteria)), "failures": str(len(summary.failures)), "time": f"{summary.seconds}"}
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals, name=SUITE, errors="0")
    for name, failure in summary.criteria.items():
        case = SubElement(suite, "testcase", classname=SUITE, name=name)
        if failure:
            SubElement(case, "failure", message=failure).text = failure
    SubElement(suite, "system-out").text = as_text(summary)
    indent(root)
    return _NOT_XML.sub("?", tostring(root, encoding="unicode")) + "\n"
