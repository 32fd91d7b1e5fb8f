# Prints a page in WebKitGTK for paper.js. Reads { url, prepare, papers } as JSON, and writes a line "pdf BASE64" a paper.
import base64
import json
import os
import signal
import sys
import tempfile
from pathlib import Path

# No real printer is looked for, and the file printer keeps its English name.
os.environ.update(GTK_PRINT_BACKENDS="file", LC_ALL="C.UTF-8", LANGUAGE="en", GDK_BACKEND="x11", NO_AT_BRIDGE="1")

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import GLib, Gtk, WebKit2

MM = Gtk.Unit.MM
PATIENCE_SECONDS = 90


def wait_for(answers):
    # A stuck page ends this program, and with it the display.
    signal.alarm(PATIENCE_SECONDS)
    while not answers:
        GLib.MainContext.default().iteration(True)
    if isinstance(answers[0], GLib.Error):
        sys.exit(answers[0].message)
    return answers[0]


def load(view, url):
    answers = []
    view.connect("load-failed", lambda _view, _event, _url, error: answers.append(error))
    view.connect("load-changed", lambda _view, event: event == WebKit2.LoadEvent.FINISHED and answers.append(None))
    view.load_uri(url)
    wait_for(answers)


def run(view, function):
    answers = []
    view.call_async_javascript_function(
        f"await ({function})(); return true;", -1, None, None, None, None, lambda _view, result: answers.append(result)
    )
    view.call_async_javascript_function_finish(wait_for(answers))


def printed(view, paper, file):
    setup = Gtk.PageSetup()
    setup.set_paper_size(Gtk.PaperSize.new_custom("paper", "paper", paper["width"], paper["height"], MM))
    setup.set_orientation(Gtk.PageOrientation.LANDSCAPE if paper["landscape"] else Gtk.PageOrientation.PORTRAIT)
    for set_margin in (setup.set_top_margin, setup.set_right_margin, setup.set_bottom_margin, setup.set_left_margin):
        set_margin(paper["margin"], MM)

    settings = Gtk.PrintSettings()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_FILE_FORMAT, "pdf")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, file.as_uri())

    answers = []
    operation = WebKit2.PrintOperation(web_view=view, page_setup=setup, print_settings=settings)
    operation.connect("failed", lambda _operation, error: answers.append(error))
    operation.connect("finished", lambda _operation: answers.append(None))
    operation.print_()
    wait_for(answers)
    return file.read_bytes()


job = json.load(sys.stdin)
view = WebKit2.WebView(web_context=WebKit2.WebContext.new_ephemeral())
window = Gtk.Window(default_width=1200, default_height=850)
window.add(view)
window.show_all()
load(view, job["url"])
run(view, job["prepare"])
with tempfile.TemporaryDirectory() as folder:
    for number, paper in enumerate(job["papers"]):
        print("pdf", base64.b64encode(printed(view, paper, Path(folder, f"{number}.pdf"))).decode())
