"""Reaching accessible-output2's classes one at a time."""

import importlib
import importlib.util
import sys
from types import ModuleType
from typing import Any

from ludo_audio.output.speech.base import Cause, Unavailable

_OUTPUTS = "accessible_output2.outputs"


def output_module(name: str) -> ModuleType:
    try:
        importlib.import_module(_OUTPUTS)
    except Exception:
        # The package imports all its outputs, so a damaged pywin32 would take NVDA down. Enter it without running it.
        spec = importlib.util.find_spec(_OUTPUTS)
        if spec is None:
            raise
        sys.modules[_OUTPUTS] = importlib.util.module_from_spec(spec)
    return importlib.import_module(f"{_OUTPUTS}.{name}")


def construct(name: str) -> Any:
    """The library's object for an output, to be used on this thread only."""
    module = output_module(name)
    if hasattr(module, "load_com"):
        return _construct_com(module)
    try:
        return module.output_class()
    except OSError as error:  # its DLL does not load
        raise Unavailable(Cause.NOT_INSTALLED) from error


def _construct_com(module: Any) -> Any:
    import pythoncom

    pythoncom.CoInitialize()
    absent = (output_module("base").OutputError, pythoncom.com_error)
    try:
        try:
            return module.output_class()
        except absent:
            raise
        except Exception:
            # A damaged gen_py cache. Late binding does without one.
            from win32com.client import dynamic

            module.load_com = lambda name, *_: dynamic.Dispatch(name)
            return module.output_class()
    except absent as error:
        raise Unavailable(Cause.NOT_INSTALLED) from error
